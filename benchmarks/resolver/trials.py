"""Single sounds at single questions, each with what was meant. Both sides of the split are made the same way."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import cycle, islice, pairwise, product
from pathlib import Path
from random import Random
from typing import Any, Literal

import numpy as np
import yaml

from benchmarks.adapting.rooms import free_noise, made_up_room, murmur
from benchmarks.clips import Clip, at_level
from benchmarks.conditions import BABBLE_BELOW, Acoustics, Condition, acoustics
from benchmarks.conversations import moments
from benchmarks.resolver import voices
from benchmarks.split import VOICES, Recordings, wordings
from benchmarks.table import WAYS, Moment, moment
from benchmarks.wordings.situations import DATA, entries
from grammars.data import word_list
from tabletale.conversation.view import view
from voice.audio.sound import RATE, Samples, Sound, decibels, frames_in, silence
from voice.recordings import frames_of
from voice.turns.turn import Frame

Kind = Literal["command", "story", "talk", "noise"]
Setting = Literal["alone", "after talk", "over talk", "over a meeting"]

WORDINGS: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text(encoding="utf-8"))
TABLES = [
    ("Maya", "Ben", "Sam", "Ana"),
    ("Lucia", "Tom", "Grace", "Omar"),
    ("Ravi", "Chloe", "Jack", "Mei"),
    ("Nina", "Felix", "Aisha", "Leo"),
]

_LEVEL = -26.0
_LEAD = 4.5  # seconds, in which the detector learns the room
_UNHEARD_LEAD = 4.0
_TALK_SECONDS = 3.0
_SHOUT_DB = 10.0
_MOST_WORDS, _CALL_WORDS, _FEW_WORDS = 11, 5, 3
_MOST_LAG = 0.4  # seconds between two people who answer at once
_MADE_UP = 0.6  # the share of rooms, and of babbles, in trials for fitting
_LEAST_TRIALS = 12  # of a recorded answer
_QUESTIONS = {"confirming": "confirm_end"}  # where the wordings call one by another name
_ASKING = ("groups", "judging", "picking", "confirm_end", "drawing", "seeking", "enhancing")
_ANYBODYS, _ONE_PERSONS = ("yes", "no", "call_everyone"), ("call", "pick", "choose")  # answers
_EACH_ANSWER, _EACH_CALL = 26, 60
_PLAYS = ("{} and {}.", "I play {} and {}.", "I'll go with {}, and {}.")


@dataclass(frozen=True)
class Trial:
    kind: Kind
    question: str
    text: str  # empty where it is not known
    condition: Condition
    number: int  # picks the room, the babble, the table and the voice
    recordings: Recordings
    clip: Clip | None = None  # or else it is synthesised
    setting: Setting = "alone"
    wake_word: str = "Narrator"
    fitting: bool = False  # in voices, and mostly in rooms, that Whisper's adapter has not heard
    also: str = ""  # the same answer in other words, which a second voice gives at once
    stray: bool = False  # ordinary talk, and not a remark that was written to resemble a command

    @property
    def name(self) -> str:
        sound = self.clip.path.name if self.clip else self.said + (self.also and f" + {self.also}")
        return f"{self.kind}, {self.question}, {self.condition}, {self.setting}, {self.number}: {sound}"

    @property
    def players(self) -> tuple[str, ...]:
        return TABLES[self.number // 2 % len(TABLES)]

    @property
    def moment(self) -> Moment:
        return _moment(self.question, self.players, self.wake_word)

    @property
    def said(self) -> str:
        own = dict(zip(word_list("sample_names"), self.players, strict=False))
        return re.sub(r"\w+", lambda word: own.get(word[0], word[0]), self.text)

    def sound(self) -> tuple[Iterator[Frame], float, float]:
        """Its frames, and when its speech begins and ends."""
        chance, room = Random(self.name), self._acoustics()
        samples = self.clip.samples if self.clip else self._synthesised(self.said, self.number, chance)
        if self.also:
            samples = _overlapped(samples, self._synthesised(self.also, self.number + 1, chance), chance)
        speech = at_level(_excerpt(samples, chance) if self.kind == "noise" else samples, _LEVEL)
        mixed, start = self._among_talk(speech, chance)
        heard = room.carried(np.concatenate([silence(_LEAD), mixed, silence(1.2)]))
        if below := BABBLE_BELOW.get(self.condition):
            heard = heard + at_level(np.resize(room.babble, len(heard)), _LEVEL - below)
        frames = islice(frames_of(heard), frames_in(_UNHEARD_LEAD), None)
        return frames, _LEAD + start, _LEAD + start + len(speech) / RATE

    def _acoustics(self) -> Acoustics:
        """The fit split has few rooms, and one steady babble."""
        recorded, chance = acoustics(self.recordings, self.condition, self.number), np.random.default_rng(self.number)
        if not self.fitting or self.condition != "table":
            return recorded
        babble = murmur(self.recordings, 20 * RATE, chance) if chance.random() < _MADE_UP else recorded.babble
        return Acoustics(self.condition, made_up_room(chance) if chance.random() < _MADE_UP else recorded.room, babble)

    def _synthesised(self, text: str, voice: int, chance: Random) -> Samples:
        names, pitch = voices.FOR_FITTING if self.fitting else VOICES[self.recordings.split], chance.uniform(0.88, 1.15)
        sound = voices.said(names[voice % len(names)], text, chance.uniform(0.9, 1.15) / pitch)
        return Sound(sound.trimmed().samples, round(sound.rate * pitch)).at(RATE)

    def _among_talk(self, speech: Samples, chance: Random) -> tuple[Samples, float]:
        if self.setting == "alone":
            return speech, 0.0
        reader = Sound(chance.choice(self.recordings.read("libri")).samples, RATE).trimmed().samples
        below = _SHOUT_DB
        if self.setting == "over a meeting":
            meetings = [one for one in free_noise(self.recordings) if one.kind == "talk"]
            reader, below = np.roll(chance.choice(meetings).samples, chance.randrange(60 * RATE)), chance.uniform(4, 10)
        before = round(_TALK_SECONDS * RATE)
        if self.setting == "after talk":
            gap = silence(chance.uniform(0.1, 0.6))
            return np.concatenate([at_level(reader[-before:], _LEVEL - 3), gap, speech]), (
                len(reader[-before:]) + len(gap)
            ) / RATE
        talk = at_level(np.resize(reader, before + len(speech) + 2 * RATE), decibels(speech) - below)
        talk[before : before + len(speech)] += speech
        return talk, _TALK_SECONDS


def _overlapped(one: Samples, other: Samples, chance: Random) -> Samples:
    other = np.concatenate(
        [silence(chance.uniform(0, _MOST_LAG)), at_level(other, decibels(one) + chance.uniform(-4, 4))]
    )
    size = max(len(one), len(other))
    return np.pad(one, (0, size - len(one))) + np.pad(other, (0, size - len(other)))


def _excerpt(samples: Samples, chance: Random) -> Samples:
    size = round(chance.uniform(0.6, 3) * RATE)
    start = chance.randrange(max(1, len(samples) - size))
    return samples[start : start + size]


_moment = lru_cache(maxsize=64)(moment)


def written(recordings: Recordings, key: str) -> list[tuple[str, str]]:
    """This side's wordings, each with its question."""
    return [
        (question, text)
        for question, lists in WORDINGS.items()
        for text in wordings(lists.get(key, []), recordings.split)
    ]


def for_fitting(recordings: Recordings) -> list[Trial]:
    """Most are at the table. Some are far, to stand for voices that are harder than the few synthetic ones."""
    conditions: tuple[Condition, ...] = ("table", "close", "table", "far", "table")
    makers = *_synthetic(recordings), *_recorded(recordings), *_own_words(), *_card_plays(), *_stray_talk(recordings)
    makers += (*_brief(), *_calls(), *_enhancements(), *_after_a_remark())
    return [
        make(
            condition=conditions[number % len(conditions)],
            number=number // len(conditions) + number,
            recordings=recordings,
            fitting=True,
        )
        for number, make in enumerate(makers)
    ]


def _synthetic(recordings: Recordings) -> Iterator[Callable[..., Trial]]:
    kinds: dict[str, Kind] = {"commands": "command", "remarks": "talk", "stories": "story"}
    for key, kind in kinds.items():
        for at, (question, text) in enumerate(written(recordings, key)):
            make = partial(Trial, kind, question, text)
            yield from (make, make)
            if question == "seeking":
                yield partial(make, setting="over talk")
            elif question in ("writing", "groups") and at % 3 == 0:
                yield partial(make, setting="after talk" if at % 9 else "over talk")


def _in_wordings(pattern: str, most_words: int) -> list[tuple[str, str, str]]:
    """The question, label and text of wordings that the classifier was fitted on."""
    listed = (one for path in sorted(DATA.glob(pattern)) for one in entries(path))
    asked = [(_QUESTIONS.get(situation, situation), label, text) for situation, label, text in listed]
    return [one for one in asked if one[0] in WAYS and len(one[2].split()) <= most_words]


def _own_words() -> Iterator[Callable[..., Trial]]:
    """Longer answers, which only the classifier understands."""
    for at, (question, label, text) in enumerate(_in_wordings("idioms-*.yaml", _MOST_WORDS)[::3]):
        setting: Setting = "over talk" if question == "seeking" and at % 2 else "alone"
        yield partial(Trial, "talk" if label == "remarks" else "command", question, text, setting=setting)


def _brief() -> Iterator[Callable[..., Trial]]:
    """A few words are the commonest answer, and the hardest to tell from an exclamation."""
    alike = defaultdict(list)
    for question, label, text in _in_wordings("*.yaml", _FEW_WORDS):
        if question in (*_ASKING, "writing") and label in (*_ANYBODYS, *_ONE_PERSONS):
            alike[question, label].append(text)
    for (question, label), texts in alike.items():
        for at, (text, also) in enumerate(pairwise(Random(0).choices(texts, k=_EACH_ANSWER))):
            yield partial(Trial, "command", question, text, also=also if at % 2 and label in _ANYBODYS else "")
    for question, text in zip(cycle(_ASKING), moments.lines("tuning", "remarks")[1::2]):
        if len(text.split()) <= _FEW_WORDS:
            yield partial(Trial, "talk", question, text, stray=True)


def _after_a_remark() -> Iterator[Callable[..., Trial]]:
    """An answer often follows a laugh or a remark. With none of these, any word after talk would count as more talk."""
    words = {"confirm_end": ("Yes.", "No.", "Sure.", "Yeah."), "picking": ("One.", "Two."), "judging": ("Ben.", "Sam.")}
    words |= {"groups": ("Yes.", "Yep."), "enhancing": ("No.",), "writing": ("We're ready.",)}
    for question, texts in words.items():
        for text in texts * _LEAST_TRIALS:
            yield partial(Trial, "command", question, text, setting="after talk")


def _calls() -> Iterator[Callable[..., Trial]]:
    """A call is seldom much louder than the talk, which comes and goes. Remarks over the same talk are its rivals."""
    brief = [(label, text) for question, label, text in _in_wordings("*.yaml", _CALL_WORDS) if question == "seeking"]
    calls, remarks = ([text for label, text in brief if label == wanted] for wanted in ("call", "remarks"))
    usual = _moment("seeking", TABLES[0], "Narrator").dialogue.match
    assert usual
    likely = [f"{one}!" for one in ("I've got it", "found one", *usual.game.grammar.commands["call"].usual)]
    for text in (*Random(0).choices(calls, k=_EACH_CALL), *Random(0).choices(likely, k=2 * _EACH_CALL)):
        yield partial(Trial, "command", "seeking", text, setting="over a meeting")
    for text in Random(0).choices(remarks, k=_EACH_CALL):
        yield partial(Trial, "talk", "seeking", text, setting="over a meeting", stray=True)


def _enhancements() -> Iterator[Callable[..., Trial]]:
    match = _moment("enhancing", TABLES[0], "Narrator").dialogue.match
    assert match
    for text in match.game.usual(match)[:_EACH_CALL]:
        yield partial(Trial, "command", "enhancing", text)


def _stray_talk(recordings: Recordings) -> Iterator[Callable[..., Trial]]:
    """Misheard talk can be any words. The classifier was not fitted on these remarks, so it is not too sure of them."""
    remarks = [text for text in moments.lines("tuning", "remarks") if len(text.split()) <= _MOST_WORDS]
    for question, text in zip(cycle(_ASKING), remarks[::2]):
        yield partial(Trial, "talk", question, text, stray=True)
    for question, clip in zip(cycle(_ASKING), recordings.read()[2::4]):
        yield partial(Trial, "talk", question, clip.text, clip=clip)


def _card_plays() -> Iterator[Callable[..., Trial]]:
    """Cards have rare names, which a recogniser finds unlikely even when it hears them well."""
    match = _moment("choosing", TABLES[0], "Narrator").dialogue.match
    assert match
    shown = view(match)
    cards = [*shown["hands"][shown["turn"]], *shown["pool"]]
    people, things = (
        [card["name"] for card in cards if (card["type"] == "character") == is_it] for is_it in (True, False)
    )
    for (person, thing), form in product(product(people, things), _PLAYS):
        yield partial(Trial, "command", "choosing", form.format(person, thing))


def _recorded(recordings: Recordings) -> Iterator[Callable[..., Trial]]:
    """Only sets whose licence allows weights to be fitted on them and passed on."""
    asked = {"yes": "confirm_end", "no": "confirm_end", "right": "confirm_end"} | dict.fromkeys(
        word_list("numbers")[1:5], "which"
    )
    clips = Counter(word.text for word in recordings.words() if word.kind == "gsc")
    for at, word in enumerate(recordings.words()):
        if word.kind == "pico":
            yield partial(Trial, "command", "writing", word.text, clip=word, wake_word=word.text.title())
        elif word.kind == "gsc" and word.text in asked:
            times = max(1, _LEAST_TRIALS // clips[word.text])
            yield from [partial(Trial, "command", asked[word.text], word.text, clip=word)] * times
        elif word.kind == "gsc":
            for question in ("confirm_end", ("writing", "judging")[at % 2]):
                yield partial(Trial, "talk", question, word.text, clip=word)
    questions = ("writing", "groups", "seeking", "judging", "reading")
    for at, clip in enumerate(recordings.read()[::4]):
        question = questions[at % len(questions)]
        yield partial(Trial, "story" if question == "reading" else "talk", question, clip.text, clip=clip)
    for at, noise in enumerate(one for one in recordings.noise() if "_snap" not in one.path.name):
        for question in (
            (questions[at % 2], questions[2 + at % 2]) if noise.kind == "talk" else ("reading", "reading", "groups") * 9
        ):
            yield partial(Trial, "talk" if noise.kind == "talk" else "noise", question, "", clip=noise)
