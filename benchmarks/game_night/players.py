"""How the players speak, what they notice, and how they mend it. Every correction is counted here."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from rapidfuzz import fuzz, utils

from benchmarks.clips import Clip
from benchmarks.game_night.adapter import WAKE_WORD
from benchmarks.game_night.cast import WORDINGS, Cast, Speech
from benchmarks.game_night.floor import Floor, View
from benchmarks.game_night.score import Score, word_error, words

SPOKEN_TRIES = 3  # and then it is typed
BADLY_WRONG = 0.5  # word error
MOST_MENDS = 3  # of one reading
HECKLE_TAKEN, TALK_TAKEN = "heckle taken as the reading", "talk after one reading taken as the next"

# How often each thing happens.
_HECKLE_BEFORE, _HECKLE_AFTER, _LAUGHTER = 0.15, 0.25, 0.5
_TWO_AT_ONCE, _REAL_WORD, _REMARK = 0.3, 0.25, 0.5

_CHORUS = ("yes", "no", "ready")  # anybody may give these answers
_SLOWER = 0.9  # the pace of somebody who was not understood
_SAME_COMMAND = 70  # likeness of spelling, out of 100
_MOST_UNDOS = 5
_READER_PATIENCE = 6.0  # seconds: a reader expects the host to wait for the laugh


@dataclass(frozen=True)
class Command:
    by: str
    key: str  # in wordings.yaml
    done: Callable[[], bool]  # has the host done what was meant?
    name: str = ""
    other: str = ""
    cards: str = ""

    def worded(self, wording: str, wake: bool = False) -> str:
        text = wording.format(name=self.name, other=self.other, cards=self.cards)
        return f"{WAKE_WORD}, {text}" if wake or WORDINGS["commands"][self.key].get("wake") else text

    @property
    def plain(self) -> str:
        return self.worded(WORDINGS["commands"][self.key]["plain"], wake=True)


@dataclass
class Reading:
    """What the table knows of one player's reading, or of their part of a scene."""

    said: str = ""  # nothing until they have read it
    heckle: str = ""  # just before or after it
    tries: int = 0
    ignored: int = 0
    mends: int = 0
    reread: bool = False  # because of its words, which a player does only once
    typed: bool = False

    def fault(self, written: str) -> str | None:
        """What is wrong enough to mend, as the captions show it."""
        said, heard = words(self.said), words(written)
        if self.mends >= MOST_MENDS or self.typed:
            return None
        if self.heckle and (not said or word_error([(self.heckle, written)]) <= BADLY_WRONG):
            return HECKLE_TAKEN
        if not said:
            return TALK_TAKEN
        if self.reread or word_error([(self.said, written)]) <= BADLY_WRONG:
            return None
        if len(heard) < len(said) * BADLY_WRONG:
            return "reading cut short"
        return "heckle mixed into a reading" if self.heckle and len(heard) > len(said) + 1 else "reading misheard"


class Players:
    def __init__(self, floor: Floor, cast: Cast, score: Score) -> None:
        self.floor, self.cast, self.score = floor, cast, score
        self._times: Counter[tuple[object, ...]] = Counter()

    def chance(self, *occasion: object) -> Random:
        key = (self.floor.view["round"], *occasion)
        self._times[key] += 1
        return self.cast.chance(*key, self._times[key])

    def correct(self, cause: str) -> None:
        self.score.causes[cause] += 1
        self.floor.note(f"CORRECTION: {cause}")

    def command(self, command: Command, over_talk: bool = False) -> None:
        """In their own words; in others, with the wake word; as the manual has it; and at last typed."""
        floor, chance = self.floor, self.chance(command.key)
        own = chance.sample(ours := self.cast.ours(WORDINGS["commands"][command.key]["own"]), len(ours))
        self.score.commands += 1
        for attempt in range(SPOKEN_TRIES):
            time.sleep(chance.uniform(0.2, 0.8))
            before, mark = floor.views, floor.mark
            if attempt == 0:
                trouble = self._first_try(command, own, chance, over_talk)
            else:
                text, trouble = command.worded(own[-1], wake=True) if attempt == 1 else command.plain, ""
                floor.speak(self.cast.saying(command.by, text, _SLOWER), f"{command.by}: {text}")
            reply = floor.wait(partial(self._has_reacted, command, mark))
            if reply and command.done():
                self.score.replies.append(reply)
            repeated = self._answer_question(command, mark)
            if command.done():
                self.score.commands_right += attempt == 0 and not repeated
                return
            self._notice_failure(command, before, mark, trouble)
            if floor.view != before[-1] and command.key != "end_scene":
                return  # it could not be put back, so the table goes on from where the game now is
        self.floor.enter(command.plain)

    def chat(self) -> None:
        """Talk that is not meant for the host."""
        floor, chance = self.floor, self.chance("chat")
        before, mark = floor.views, floor.mark
        floor.speak(self.cast.talk(chance, chance.uniform(4, 8)), "(table talk)")
        if chance.random() < _REMARK:
            time.sleep(chance.uniform(0.2, 1.0))
            self._remark("remarks", chance.choice(self.cast.names), chance)
        floor.pause(chance.uniform(0.8, 2.0))
        if floor.view != before[-1] and floor.since(mark, "heard"):
            self._undo("table talk made a move", before, mark)

    def read(self, name: str, clips: Sequence[Clip], reading: Reading, scene: bool = False) -> None:
        """The table makes its noise only the first time, and then keeps quiet for the reader."""
        floor, chance, mark = self.floor, self.chance("read", name), self.floor.mark
        first, reading.tries, reading.heckle = reading.tries == 0, reading.tries + 1, ""
        told = len(floor.view["story"])
        heckler = chance.choice([other for other in self.cast.names if other != name])
        said = " ".join(clip.text for clip in clips)
        time.sleep(chance.uniform(0.2, 0.8))
        if chance.random() < _HECKLE_BEFORE and first:
            reading.heckle = self._remark("heckles", heckler, chance)
            time.sleep(chance.uniform(0.3, 1.2))
            if floor.is_host_talking() or (floor.since(mark, "say") and not scene):
                floor.settle(mark)
                return
        for at, clip in enumerate(clips):
            time.sleep(chance.uniform(0.5, 1.2) if at else 0)
            floor.speak(self.cast.reading(name, clip), f"{name} reads: {clip.text}")
        reading.said = said
        if first:
            reading.heckle = self._react(heckler, chance) or reading.heckle
        if scene:
            return
        floor.settle(mark, _READER_PATIENCE)
        if len(floor.view["story"]) > told:  # no reading ends a round by itself
            self._undo("table talk made a move", [view for view in floor.views if len(view["story"]) <= told], mark)

    def type_reading(self, clip: Clip, reading: Reading) -> None:
        reading.said, reading.typed = clip.text, True
        self.floor.enter(clip.text)

    def _has_reacted(self, command: Command, mark: int) -> bool:
        return command.done() or bool(self.floor.since(mark, "say"))

    def _first_try(self, command: Command, own: Sequence[str], chance: Random, over_talk: bool) -> str:
        """Returns what made it hard to hear."""
        floor, text, trouble = self.floor, command.worded(own[0]), ""
        word = WORDINGS["commands"][command.key].get("word")
        real = self.cast.real_word(command.by, word, chance) if chance.random() < _REAL_WORD else None
        speech, text = (real, f"{word} (recorded)") if real else (self.cast.saying(command.by, text), text)
        if over_talk:
            floor.start(self.cast.talk(chance, 3 + speech.seconds), "(table talk)")
            time.sleep(2)
            trouble = " over talk"
        elif command.key in _CHORUS and chance.random() < _TWO_AT_ONCE:
            second = chance.choice([name for name in self.cast.names if name != command.by])
            also, lead = self.cast.saying(second, command.worded(own[-1])), chance.uniform(0.0, 0.4)
            floor.start(also, f"{second}: {command.worded(own[-1])}")
            time.sleep(lead)
            speech, trouble = Speech(speech.samples, max(speech.seconds, also.seconds - lead)), " from two at once"
        floor.speak(speech, f"{command.by}: {text}")
        return trouble

    def _answer_question(self, command: Command, mark: int) -> bool:
        """The host may ask back. True if a name had to be said again."""
        floor, asked = self.floor, " ".join(self.floor.since(mark, "say")[-1:])
        if command.done() or not asked:
            return False
        checked = floor.question == "their_choice" and asked.endswith(f" {command.name}?")
        meant = floor.question == "did_you_mean" and command.key not in ("yes", "no") and _proposes(asked, command)
        if checked or meant:
            self.score.confirmations += 1
            self.command(Command(command.by, "yes", lambda: floor.question not in ("did_you_mean", "their_choice")))
        elif floor.question == "their_move":
            self.correct("question that nobody wanted")
            self.command(Command(command.by, "yes", lambda: floor.question != "their_move"))
        elif (
            floor.question == "which" and command.name and not (command.other or command.cards or command.key == "name")
        ):
            self.correct("name asked for again")
            self.command(Command(command.by, "name", lambda: floor.question != "which", command.name))
            return True
        return False

    def _notice_failure(self, command: Command, before: list[View], mark: int, trouble: str) -> None:
        floor = self.floor
        if command.key == "end_scene":
            self.correct("end of a scene missed")
        elif floor.view != before[-1]:
            self._undo("command taken for another", before, mark)
        else:
            self.correct(f"command{trouble} {'not understood' if floor.since(mark, 'say') else 'ignored'}")

    def _undo(self, cause: str, before: list[View], mark: int) -> None:
        floor, chance = self.floor, self.chance("undo")
        self.score.unannounced += not floor.since(mark, "say")
        undo = Command(chance.choice(self.cast.names), "undo", lambda: floor.view in before)
        for attempt in range(_MOST_UNDOS):
            self.correct("undo said again" if attempt else cause)
            time.sleep(chance.uniform(0.2, 0.8))
            if attempt < SPOKEN_TRIES:
                own = undo.worded(chance.choice(self.cast.ours(WORDINGS["commands"]["undo"]["own"])))
                text, mark = own if attempt < SPOKEN_TRIES - 1 else undo.plain, floor.mark
                floor.speak(self.cast.saying(undo.by, text, _SLOWER if attempt else 1.0), f"{undo.by}: {text}")
                floor.settle(mark)
            else:
                self.floor.enter(undo.plain)
            if undo.done():
                return

    def _react(self, heckler: str, chance: Random) -> str:
        """Returns the heckle, if there was one."""
        laughs, heckles = chance.random() < _LAUGHTER, chance.random() < _HECKLE_AFTER
        if laughs:
            time.sleep(chance.uniform(0.1, 0.5))
            self.floor.speak(self.cast.laugh(chance), "(laughter)")
        if heckles:
            time.sleep(chance.uniform(0.2, 1.5))
            return self._remark("heckles", heckler, chance)
        return ""

    def _remark(self, kind: str, name: str, chance: Random) -> str:
        text = chance.choice(self.cast.ours(WORDINGS[kind]))
        self.floor.speak(self.cast.saying(name, text), f"{name}, aside: {text}")
        return text


def _proposes(asked: str, command: Command) -> bool:
    plain = command.plain.removeprefix(f"{WAKE_WORD}, ")
    alike = fuzz.partial_ratio(plain, asked, processor=utils.default_process) >= _SAME_COMMAND
    own = (command.worded(one).removeprefix(f"{WAKE_WORD}, ") for one in WORDINGS["commands"][command.key]["own"])
    alike = alike or any(f'"{one.rstrip(".!?")}"'.casefold() in asked.casefold() for one in own)
    by_name = command.key == "award" and "point" not in asked and len(words(asked)) <= 5
    return (alike or by_name) and all(part in asked for part in (command.name, command.other, command.cards))
