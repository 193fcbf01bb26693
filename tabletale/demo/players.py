"""What each game's demo players say. Their words are in that game's `demo.yaml`."""

from collections import Counter
from dataclasses import dataclass

import yaml

from tabletale.errors import TabletaleError
from tabletale.games import EXTRAS
from tabletale.games.demo_script import Script, View

_MOST_ATTEMPTS = 6


@dataclass(frozen=True)
class Cue:
    seat: int
    words: str
    attempt: int  # how often it has been said already


class Players:
    def __init__(self, game: str) -> None:
        text = EXTRAS[game].deck.with_name("demo.yaml").read_text(encoding="utf-8")
        self.script: Script = yaml.safe_load(text)
        self._play = EXTRAS[game].demo_answer
        self._attempts: Counter[tuple[object, ...]] = Counter()
        self._before_the_scene = ""  # the story's words when the floor was last given

    def cue(self, view: View, question: str | None) -> Cue:
        """An answer that depends on the game so far, or else the script's one answer to that question."""
        words = self._sign_off(view, question) or self._play(self.script, view, question)
        words = words or self.script["answers"].get(question, self.script["lost"])
        players = view["players"]
        moment = view["round"], len(view["story"]), view["turn"], question, words
        attempt = self._attempts[moment]
        if attempt == _MOST_ATTEMPTS:
            raise TabletaleError(f"The recogniser kept mishearing {words!r}; run `tabletale doctor`.")
        self._attempts[moment] += 1
        return Cue(players.index(view["turn"]) if view["turn"] else view["round"] % len(players), words, attempt)

    def _sign_off(self, view: View, question: str | None) -> str | None:
        """Once the host has taken down some of a scene, its teller ends it."""
        story = " ".join(part["text"] for part in view["story"])
        if question not in ("scene", "more"):
            self._before_the_scene = story
        return None if story == self._before_the_scene else str(self.script["lines"]["end_scene"])
