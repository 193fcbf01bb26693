"""What the table means to do at each question of each game."""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz

from benchmarks.conditions import Condition
from benchmarks.game_night.adapter import hosted
from benchmarks.game_night.cast import WORDINGS, Cast
from benchmarks.game_night.floor import Floor, HostStoppedError, View
from benchmarks.game_night.players import HECKLE_TAKEN, MOST_MENDS, SPOKEN_TRIES, TALK_TAKEN, Command, Players, Reading
from benchmarks.game_night.score import Score
from benchmarks.split import Recordings, Split

SEATS = {"same-page": 3, "byob": 3, "smalltown": 2}

_MOST_STEPS_A_ROUND = 40
_OVER_TALK = 0.5  # of the calls in a hunt
_PAIRED = 0.5  # of the rounds of Same Page
_ENDED = ("offer_recap", "over")
_WAYS_OUT = {"paused": "resume", "which": "never_mind", "which_command": "never_mind", "command": "never_mind"}


@dataclass(frozen=True)
class Fixture:
    """Everything that decides one game."""

    folders: tuple[Path, ...]
    split: Split
    condition: Condition
    game: str
    seed: int
    rounds: int  # somebody calls the last round in this one
    seats: int | None = None  # where it is not the fewest that the game takes
    voices: bool = True


def play(fixture: Fixture) -> Score:
    cast = Cast(
        Recordings(fixture.folders, fixture.split),
        fixture.condition,
        fixture.seed,
        fixture.seats or SEATS[fixture.game],
    )
    score = Score()
    with hosted(fixture.game, cast.names, fixture.seed, cast.echo(), fixture.voices) as host:
        floor = Floor(host, score)
        floor.murmur(cast.babble())
        with suppress(HostStoppedError):
            _Game(Players(floor, cast, score), fixture.rounds).play()
        floor.close()
    return score


class _Game:
    """Each step looks at the game as it now is, so the table finds its way on from any mistake."""

    def __init__(self, players: Players, rounds: int) -> None:
        self._players, self._floor, self._cast, self._rounds = players, players.floor, players.cast, rounds
        self._readings: defaultdict[tuple[int, str], Reading] = defaultdict(Reading)  # by round or part, and name
        self._written: dict[tuple[int, str], str] = {}
        self._done: set[tuple[object, ...]] = set()
        self._steps: dict[str, Callable[[View], None]] = {
            "writing": self._write,
            "reading": self._read,
            "reading_on": self._read,
            "groups": self._group,
            "who_matches": self._group,
            "picking": self._pick,
            "seeking": self._seek,
            "everyone": lambda view: self._agree(view, "yes", lambda now: now["phase"] != "seeking"),
            "judging": self._judge,
            "choosing": self._choose,
            "scene": self._tell,
            "more": self._tell,
            "enhancing": self._enhance,
            "drawing": self._draw,
            "ruling": self._rule,
            "confirm_last_round": self._confirm_last_round,
            "title": self._title,
        }

    def play(self) -> None:
        try:
            for _ in range(_MOST_STEPS_A_ROUND * (self._rounds + 1)):
                self._floor.pause()
                view, question = self._floor.view, self._floor.question
                if view["over"] and question in _ENDED:
                    self._players.score.finished = True
                    return
                if set(view["players"]) != set(self._cast.names) and self._first_time("reseat", *view["players"]):
                    self._reseat(view["players"])
                elif question not in self._steps:
                    self._dismiss(view)
                elif not self._mend(view):
                    self._steps[question](view)
        finally:
            self._score_words()

    def _say(self, by: str, key: str, done: Callable[[View], bool], **slots: str) -> None:
        self._players.command(Command(by, key, lambda: done(self._floor.view), **slots))

    def _anyone(self, view: View) -> str:
        return str(view["turn"] or self._players.chance("anyone").choice(self._cast.names))

    def _agree(self, view: View, key: str, done: Callable[[View], bool]) -> None:
        self._say(self._anyone(view), key, done)

    def _first_time(self, *occasion: object) -> bool:
        first = occasion not in self._done
        self._done.add(occasion)
        return first

    def _reseat(self, seated: list[str]) -> None:
        """A seat changes only between rounds, so undo would not reach the words that caused it."""
        strangers = [name for name in seated if name not in self._cast.names]
        missing = [name for name in self._cast.names if name not in seated]
        self._players.correct("a player renamed, added or unseated")
        if strangers and missing:
            self._players.floor.enter(f"Narrator, rename {strangers[0]} to {missing[0]}")
        else:
            self._players.floor.enter(
                f"Narrator, {strangers[0]} is leaving" if strangers else f"Narrator, {missing[0]} is back"
            )

    def _dismiss(self, view: View) -> None:
        question = self._floor.question
        self._players.correct("question that nobody wanted")
        is_title = view["phase"] == "titling" or view["over"]
        if question == "is_that_it" and (is_title or self._readings[view["round"], view["turn"]].said):
            self._agree(view, "yes", lambda _: self._floor.question != question)
        elif self._first_time("dismiss", question, view["round"]) or question in _WAYS_OUT:
            self._agree(view, _WAYS_OUT.get(question, "no"), lambda _: self._floor.question != question)
        else:  # it is a step of the game, which a wrong move led to
            self._agree(view, "undo", lambda _: self._floor.question != question)

    def _mend(self, view: View) -> bool:
        """The latest reading first, since dropping it calls its reader again."""
        taken = self._taken(view)
        self._written |= taken
        for key, written in reversed(taken.items()):
            if cause := self._readings[key].fault(written):
                self._drop(key, cause, by_name=len(taken) > 1 or view["game"] == "smalltown")
                return True
        return False

    def _drop(self, key: tuple[int, str], cause: str, by_name: bool) -> None:
        reading, name = self._readings[key], key[1]
        self._players.correct(cause)
        if cause in (HECKLE_TAKEN, TALK_TAKEN):
            self._players.score.unannounced += not any(self._written[key] in one for one in self._floor.since(0, "say"))
        else:
            reading.reread = True

        def dropped(now: View) -> bool:
            return key not in self._taken(now)

        self._say(name, "again" if by_name else "not_it", dropped, name=name if by_name else "")
        if dropped(self._floor.view):
            reading.mends, reading.said, reading.heckle = reading.mends + 1, "", ""
        else:
            reading.mends = MOST_MENDS

    def _taken(self, view: View) -> dict[tuple[int, str], str]:
        """What the host has written down, and can still be mended."""
        if view["game"] != "smalltown":
            open_round = view["phase"] in ("reading", "grouping", "judging")
            return {(view["round"], name): text or "" for name, text in view["readings"].items() if open_round}
        parts = {(at, part["by"]): part["text"] for at, part in enumerate(view["story"])}
        self._written |= parts
        return dict(list(parts.items())[-1:]) if view["phase"] == "enhancing" else {}

    def _between_rounds(self, view: View) -> bool:
        """Once a game somebody is given a point, and in the end somebody calls the last round."""
        by, name = self._cast.chance("point").sample(self._cast.names, 2)
        if view["round"] == 2 and self._first_time("point"):
            scores = {**view["scores"], name: view["scores"][name] + 1}
            self._say(by, "point", lambda now: now["scores"] == scores, name=name)
            return True
        return view["round"] >= self._rounds and self._call_last_round(view)

    def _call_last_round(self, view: View) -> bool:
        if first := self._first_time("last", view["round"]):
            self._say(self._anyone(view), "last_round", lambda _: self._floor.question == "confirm_last_round")
        return first

    def _confirm_last_round(self, view: View) -> None:
        if ("last", view["round"]) not in self._done:
            self._dismiss(view)
        else:
            self._agree(view, "yes", lambda _: self._floor.question != "confirm_last_round")

    def _write(self, view: View) -> None:
        if self._between_rounds(view):
            return
        if self._first_time("chat", view["round"]):
            self._players.chat()
        else:
            self._agree(view, "ready", lambda now: now["phase"] == "reading")

    def _read(self, view: View) -> None:
        name = view["turn"]
        reading, clip = self._readings[view["round"], name], self._cast.sentence(name, view["round"])
        if reading.said:
            self._players.correct("no reply to a reading")
            reading.ignored += 1
        if reading.ignored >= SPOKEN_TRIES:
            self._players.type_reading(clip, reading)
        else:
            self._players.read(name, [clip], reading)

    def _group(self, view: View) -> None:
        """The sentences are unrelated, so a pair is the table's whim, which the host could not have known."""
        chance = self._cast.chance("groups", view["round"])
        readers = [name for name, text in view["readings"].items() if text]
        pair = chance.sample(readers, 2) if chance.random() < _PAIRED and len(readers) > 1 else []
        proposed, by = _groups(view), self._anyone(view)
        if self._floor.question == "groups" and proposed == ([set(pair)] if pair else []):
            self._say(by, "yes", lambda now: now["round"] > view["round"] or now["over"] or now["phase"] == "titling")
        elif pair and all(group <= set(pair) for group in proposed):
            self._say(
                by,
                "together",
                lambda now: _groups(now) == [set(pair)] or _moved_on(view, now),
                name=pair[0],
                other=pair[1],
            )
        else:
            if proposed:
                self._players.correct("wrong group")
            self._say(by, "no_groups", lambda now: (now != view and not now["groups"]) or _moved_on(view, now))

    def _pick(self, view: View) -> None:
        if not self._between_rounds(view):
            at = self._cast.chance("prompt", view["round"]).randrange(2)
            self._say(view["picker"], ("first", "second")[at], lambda now: now["prompt"] == view["prompts"][at])

    def _seek(self, view: View) -> None:
        if self._first_time("chat", view["round"]):
            self._players.chat()
            return
        seekers = [name for name in self._cast.names if name != view["picker"]]
        over_talk = self._cast.chance("call", view["round"], view["calls"]).random() < _OVER_TALK

        def counted() -> bool:
            now = self._floor.view
            return bool(now["phase"] != "seeking" or now["calls"] > view["calls"])

        self._players.command(Command(seekers[view["calls"] % len(seekers)], "found", counted), over_talk)

    def _judge(self, view: View) -> None:
        name = self._cast.chance("winner", view["round"]).choice(
            [one for one, text in view["readings"].items() if text]
        )
        scores = {**view["scores"], name: view["scores"][name] + 1}
        self._say(view["picker"], "award", lambda now: now["scores"] == scores and _moved_on(view, now), name=name)

    def _choose(self, view: View) -> None:
        if len(view["story"]) + 1 >= self._rounds and not view["epilogue"] and self._call_last_round(view):
            return
        name = view["turn"]
        if not view["epilogue"] and self._first_time("chat", len(view["story"])):
            self._players.chat()
            return
        kinds = ("character", self._cast.chance("cards", len(view["story"])).choice(("activity", "setting")))
        cards = [card for kind in kinds for card in _within_reach(view, name, kind)[:1]]
        self._say(name, "play", lambda now: _played(now) == set(cards), cards=" and ".join(cards))

    def _enhance(self, view: View) -> None:
        """Once a game, where the cards allow it."""
        name = next(one for one in self._cast.names if one != view["story"][-1]["by"]) if view["story"] else ""
        cards = _within_reach(view, name, "character")[:1] if name and _within_reach(view, name, "enhance") else []
        if cards and self._first_time("enhance"):
            self._say(
                name, "enhance", lambda now: cards[0] in _played(now) and now["turn"] == name, name=name, cards=cards[0]
            )
        else:
            self._say(name or self._anyone(view), "no", lambda now: now["phase"] not in ("enhancing", "telling"))

    def _tell(self, view: View) -> None:
        name, story = view["turn"], view["story"]
        begun = bool(story) and story[-1]["by"] == name and bool(self._readings[len(story) - 1, name].said)
        at = len(story) - (begun and (len(story) - 1, name) not in self._done)
        if not self._readings[at, name].said:
            clips = [self._cast.sentence(name, 2 * at + step) for step in (0, 1)]
            self._players.read(name, clips, self._readings[at, name], scene=True)
        if self._readings[at, name].said and self._floor.view["phase"] == "telling":
            self._say(name, "end_scene", lambda now: now["phase"] != "telling" or now["turn"] != name)
        if self._floor.view["phase"] != "telling":
            self._done.add((at, name))
        if len(self._floor.view["story"]) <= at and (lost := self._readings.pop((at, name)).said):
            self._players.correct("no reply to a reading")
            self._players.score.story.append((lost, ""))

    def _draw(self, view: View) -> None:
        name = view["turn"]
        self._say(name, "yes_please", lambda now: now["turn"] != name or now["phase"] != "drawing")

    def _rule(self, view: View) -> None:
        asked = self._floor.since(0, "say")[-1]
        self._agree(view, "yes", lambda now: now != view or self._floor.since(0, "say")[-1] != asked)

    def _title(self, view: View) -> None:
        chance, name, mark = self._players.chance("title"), self._anyone(view), self._floor.mark
        title = chance.choice(self._cast.ours(WORDINGS["titles"]))
        tries = next(number for number in range(len(self._done) + 1) if self._first_time("title", number))
        if tries:
            self._players.correct("no reply to a reading")
        time.sleep(chance.uniform(0.2, 0.8))
        if tries < SPOKEN_TRIES:
            self._floor.speak(self._cast.saying(name, title), f"{name}: {title}")
        else:
            self._floor.type(title)
        self._floor.settle(mark)

    def _score_words(self) -> None:
        """A reading that had to be typed counts as not heard at all."""
        score, view = self._players.score, self._floor.view
        self._taken(view)
        pairs = {
            key: (self._readings[key].said, "" if self._readings[key].typed else text)
            for key, text in self._written.items()
        }
        score.readings = list(pairs.values())
        for part in view["story"]:
            theirs = {
                key: fuzz.ratio(text, part["text"]) for key, text in self._written.items() if key[1] == part["by"]
            }
            if theirs:
                score.story.append(pairs[max(theirs, key=theirs.__getitem__)])


def _moved_on(before: View, now: View) -> bool:
    return len(now["story"]) > len(before["story"])


def _groups(view: View) -> list[set[str]]:
    return [set(group) for group in view["groups"] or ()]


def _played(view: View) -> set[str]:
    return {card["name"] for card in view["played"]}


def _within_reach(view: View, name: str, kind: str) -> list[str]:
    return [card["name"] for card in (*view["hands"][name], *view["pool"]) if card["type"] == kind]
