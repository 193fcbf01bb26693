"""Real games, brought to the question at which a benchmark listens."""

import tempfile
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from benchmarks.players import SCRIPT
from grammars.matching.matcher import Understanding, understand
from tabletale.conversation.dialogue import Dialogue, Options
from tabletale.conversation.effects import Listen
from tabletale.conversation.games import GAMES
from tabletale.conversation.inputs import Words
from tabletale.conversation.questions import scope_of
from tabletale.conversation.step import step
from tabletale.encoder import sentence_encoder
from tabletale.errors import TabletaleError
from tabletale.host import Host
from tabletale.store.game_store import GameStore
from tabletale.understanding.candidates import meaning
from tabletale.understanding.recordings import Hearing
from voice.audio.sound import Samples
from voice.recognition.recogniser import Recogniser

_EVERYONE_READS = "(everyone reads)"
# The game, and what is typed to reach each question.
WAYS: dict[str, tuple[str, list[str]]] = {
    "writing": ("same-page", []),
    "which": ("same-page", ["Narrator, give me a point"]),
    "confirm_end": ("same-page", ["Narrator, end the game"]),
    "reading": ("same-page", ["we're ready"]),
    "groups": ("same-page", ["we're ready", _EVERYONE_READS, "{0} and {1}"]),
    "picking": ("byob", []),
    "judging": ("byob", ["the first one", "everyone's got it", _EVERYONE_READS]),
    "choosing": ("smalltown", []),
    "enhancing": ("smalltown", ["I play card one", "Tammy locked the door.", "end scene"]),
    "drawing": ("smalltown", ["I play card one", "Tammy locked the door.", "end scene", "no"]),
    "seeking": ("byob", ["the first one"]),
    "scene": ("smalltown", ["I play card one"]),
}


@contextmanager
def new_host(game: str, players: Sequence[str] = SCRIPT["players"], **flags: object) -> Iterator[Host]:
    settled = {
        "wake_word": "Narrator",
        "choices": {"opening": SCRIPT["opening"], "quick": True},
        "record": False,
    } | flags
    options = Options(GAMES, game=game, players=tuple(players), encoder=sentence_encoder(), **settled)  # type: ignore[arg-type]
    with tempfile.TemporaryDirectory() as home, Host(GameStore(Path(home)), options, seed=1) as host:
        yield host


@dataclass(frozen=True)
class Moment:
    """A game at one question. The conversation is pure, so every clip meets the same moment."""

    dialogue: Dialogue
    listen: Listen

    def hearing(self, recogniser: Recogniser) -> Hearing:
        return Hearing(recogniser, lambda: (self.dialogue, self.listen))

    def hear(self, recogniser: Recogniser, samples: Samples) -> list[Words]:
        return [words for _, words in self.hearing(recogniser).play(samples)]

    def understand(self, text: str) -> Understanding:
        return understand(text, scope_of(self.dialogue))

    def meaning(self, said: str | Words) -> Hashable:
        """None for talk. A question back is not the command."""
        if isinstance(said, str):
            return meaning(self.understand(said))
        return "asks" if said.doubtful else meaning(said.understood or self.understand(said.text))

    def reacts_to(self, words: Words) -> bool:
        _, effects = step(self.dialogue, words, 0)
        return not all(isinstance(effect, Listen) for effect in effects)


def moment(question: str, players: Sequence[str] = SCRIPT["players"], wake_word: str = "Narrator") -> Moment:
    game, lines = WAYS[question]
    with new_host(game, players, wake_word=wake_word, referee=False) as host:
        host.start(0)
        for line in lines:
            readings = takewhile(lambda _: host.listen.question == "reading", SCRIPT["sentences"])
            for text in readings if line == _EVERYONE_READS else [line.format(*players)]:
                host.feed(Words(text, host.listen.id, typed=True), 0)
        if host.listen.question != question:
            raise TabletaleError(f"The way to {question} now leads to {host.listen.question}; mend {__file__}.")
        return Moment(host.dialogue, host.listen)
