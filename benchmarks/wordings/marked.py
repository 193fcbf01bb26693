"""What the span model is fitted to: utterances in which the reading is marked, as written and put together anew."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, Self, get_args

from benchmarks.conversations import moments
from grammars.classifier.span import LONGEST
from grammars.text.rewording import with_full_stop
from tabletale.conversation.questions import scope_of
from voice.language import capital, words

# Scenes only teach it how characters talk. It judges them no better than the classifier, and would cut them.
Kind = Literal["sentence", "phrase", "title", "scene"]

MARKED: dict[Kind, str] = {kind: f"marked_{kind}s" for kind in get_args(Kind)}

_READINGS: dict[str, tuple[Kind, ...]] = {
    "story_sentences": ("sentence", "sentence", "sentence", "scene"),
    "sentences": ("sentence", "phrase"),
    "book_phrases": ("phrase",),
    "scene_pieces": ("scene", "scene", "scene", "phrase"),
    "titles": ("title",),
}
_TALK: dict[str, tuple[Kind, ...]] = {
    "talk_in_a_reading": ("sentence", "phrase"),
    "talk_at_a_title": ("title",),
    "talk_in_a_scene": ("scene",),
}
_LEAD_INS: dict[str, Kind] = {"lead_ins": "sentence", "title_lead_ins": "title"}
# In each pass: how many are drawn, beside those that were written with marks.
_ALONE, _MIXED, _WITH_A_REMARK, _REMARKS, _TWO_REMARKS, _MISHEARD = 4500, 2600, 1000, 700, 1900, 900
_SHORT_REMARK = 8  # words
_WORD_ERROR = 0.25


@dataclass(frozen=True)
class Marked:
    kind: Kind
    before: str  # with the space that ends it
    reading: str = ""  # empty where it is all talk
    after: str = ""

    @classmethod
    def of(cls, kind: Kind, line: str) -> Self:
        """From "Okay. [It rained], I put." """
        return cls(kind, *re.split(r"[][]", line))

    @classmethod
    def around(cls, kind: Kind, said: str, reading: str) -> Self | None:
        start = said.casefold().rfind(bare := reading.casefold().rstrip(".?!"))
        if start < 0 or said[:start][-1:].strip():
            return None
        stop = start + len(bare) + len(re.split(r"[^.?!]", said[start + len(bare) :])[0])
        return cls(kind, said[:start], said[start:stop], said[stop:])

    @property
    def text(self) -> str:
        return self.before + self.reading + self.after


def written() -> Iterator[Marked]:
    yield from (Marked.of(kind, line) for kind, key in MARKED.items() for line in moments.lines("fit", key))
    pairs = [(kind, *pair) for key, kind in _LEAD_INS.items() for pair in moments.lines("fit", key)]
    for moment in moments.moments("fit"):
        scope = scope_of(moment.before.dialogue)
        kind: Kind = scope.grammar.form(scope.dictating).takes if scope.dictating else "scene"
        if "story" in moment.label and (scope.dictating or moment.said == moment.label["story"]):
            pairs.append((kind, moment.said, moment.label["story"]))
    yield from filter(None, (Marked.around(*pair) for pair in pairs))


class Mixer:
    def __init__(self, transcripts: Sequence[str], chance: Random) -> None:
        self._chance, self._written = chance, list(written())
        self._frames = [one for one in self._written if one.reading and (one.before or one.after)]
        self._readings = [
            *(Marked(kind, "", text) for kind, text in self._loose(_READINGS)),
            *(Marked("sentence", "", text) for text in transcripts),
        ]
        self._talk = [Marked(kind, text) for kind, text in self._loose(_TALK)]
        self._talk_at = {kind: [one.text for one in self._talk if one.kind == kind] for kind in MARKED}
        self._openings = [one.before for one in self._frames if one.before.endswith((". ", "! ", "? "))]
        self._remarks = moments.lines("fit", "remarks")
        self._words = [word for one in self._readings for word in words(one.reading)]

    def draw(self) -> list[Marked]:
        """One pass."""
        chance, readings = (
            self._chance,
            [*self._readings, *(one for one in self._written if not one.before + one.after)],
        )
        by_kind = {kind: [one.reading for one in readings if one.kind == kind] for kind in MARKED}
        short = [
            one.text
            for one in self._talk
            if len(one.text.split()) <= _SHORT_REMARK and one.kind in ("sentence", "phrase")
        ]
        drawn = [
            *self._written,
            *self._talk,
            *chance.sample(self._readings, _ALONE),
            *(_refilled(one, chance.choice(by_kind[one.kind])) for one in chance.choices(self._frames, k=_MIXED)),
            *(self._beside(one, chance.choice(short)) for one in chance.sample(readings, _WITH_A_REMARK)),
            *(Marked(chance.choice(list(MARKED)), text) for text in chance.sample(self._remarks, _REMARKS)),
            *(self._talking_on(one) for one in chance.sample(self._talk, _TWO_REMARKS)),
            *(replace(one, reading=self._misheard(one.reading)) for one in chance.sample(readings, _MISHEARD)),
        ]
        return [self._restyled(one) for one in drawn if len(one.text.split()) <= LONGEST]

    def _loose(self, kinds: dict[str, tuple[Kind, ...]]) -> Iterator[tuple[Kind, str]]:
        return ((self._chance.choice(kinds[key]), text) for key in kinds for text in moments.lines("fit", key))

    def _beside(self, one: Marked, remark: str) -> Marked:
        if self._chance.random() < 0.6:
            return Marked(one.kind, f"{with_full_stop(remark)} ", with_full_stop(one.reading))
        return Marked(one.kind, "", with_full_stop(one.reading), f" {remark}")

    def _talking_on(self, talk: Marked) -> Marked:
        """Or it would learn that of two sentences one is always the reading."""
        if self._chance.random() < 0.3:
            return Marked(talk.kind, self._chance.choice(self._openings) + talk.text)
        return Marked(talk.kind, f"{with_full_stop(talk.text)} {self._chance.choice(self._talk_at[talk.kind])}")

    def _misheard(self, text: str) -> str:
        """Nonsense is likelier to be a reading from across the room than talk."""

        def heard(word: re.Match[str]) -> str:
            return self._chance.choice(self._words) if self._chance.random() < _WORD_ERROR else word[0]

        return re.sub(r"[\w']+", heard, text)

    def _restyled(self, one: Marked) -> Marked:
        """Recognisers add and leave out stops and capitals, so neither may decide alone."""
        reading, luck = one.reading, self._chance.random()
        if not reading:
            return replace(one, before=one.before.rstrip(".")) if luck < 0.15 else one
        if self._chance.random() < (0.3 if one.kind == "title" else 0.05):
            reading = reading[0] + reading[1:].lower().replace(" i ", " I ")
        if not one.after:
            reading = reading.rstrip(".") if luck < 0.15 else with_full_stop(reading) if luck < 0.8 else reading
        return replace(one, reading=capital(reading) if not one.before and self._chance.random() < 0.7 else reading)


def _refilled(frame: Marked, reading: str) -> Marked:
    """Another reading between the same words, begun and ended as the first was."""
    keeps_capital = frame.reading[0].isupper() or re.match(r"I\b", reading)
    reading = capital(reading) if keeps_capital else reading[0].lower() + reading[1:]
    return replace(frame, reading=reading.rstrip(".?!") if frame.reading[-1].isalnum() else with_full_stop(reading))
