"""A turn to read or tell: the reader's words, in parts if they are long, and other people's remarks beside them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from voice.expectation import Expectation
from voice.recognition.recogniser import Recogniser
from voice.turns import going_on
from voice.turns.heckles import without_talk
from voice.turns.speakers import parted
from voice.turns.turn import Speech, Turn
from voice.utterance import Hypothesis, Utterance

_LONGEST_READING = 120.0  # seconds
_BESIDE_A_STORY = 0.8  # seconds of the reader's voice. With less, what another says may be the story itself


@dataclass(frozen=True)
class Story:
    turn: Turn
    question: Expectation  # the latest that was put, which may be later than the turn's
    recognised: Callable[[Speech, float], Iterator[Utterance]]  # speech, and when it began: one for each pass

    def offers(self, recogniser: Recogniser) -> Iterator[Utterance]:
        """The reader's words. They are offered again if a remark in an unknown voice turns out to be among them."""
        turn = self.turn
        parts = parted(turn.speech, turn.expectation.voices if turn.expectation else None)
        turn.own, turn.remarks = parts.own.frames, parts.remarks
        yield from (as_one([*turn.settled, one]) for one in self.recognised(parts.own, turn.began))
        if turn.talk and (trimmed := without_talk(parts, turn.talk, recogniser)) != parts:
            turn.own, turn.remarks = trimmed.own.frames, trimmed.remarks
            yield from (as_one([*turn.settled, one]) for one in self.recognised(trimmed.own, turn.began))

    def settle_part(self) -> Iterator[Utterance]:
        """Recognises the first part of long speech for good. A scene's part is final at once."""
        turn = self.turn
        head = turn.cut(len(turn.frames) // 2, len(turn.frames) - 1 - turn.quiet)
        turn.reopen()
        parts = parted(head, turn.expectation.voices if turn.expectation else None)
        turn.settled += islice(self.recognised(parts.own, turn.began), 1)
        turn.settled_remarks += parts.remarks
        if turn.settled and (turn.is_scene or turn.seconds > _LONGEST_READING):
            whole, rest = as_one(turn.settled), turn.frames[0].time
            turn.settled, turn.began = [], rest
            yield from self.remarks(whole, before=True)
            yield replace(whole, ended=rest, final=True)
            yield from self.remarks(whole, before=False)

    def remarks(self, story: Utterance | None, *, before: bool) -> Iterator[Utterance]:
        """Yields others' remarks, which may be calls to the host. They keep their order: an "undo" may come first."""
        turn = self.turn
        remarks = [one for one in (*turn.settled_remarks, *turn.remarks) if one.leads == before]
        turn.settled_remarks = turn.settled_remarks if before else []
        beside = story is not None and story.voice is not None and story.voice.seconds >= _BESIDE_A_STORY
        for speech in remarks:
            for one in islice(self.recognised(speech, speech.frames[0].time), 1):
                in_turn = turn.goes_on and going_on.is_next_reader(one, self.question)
                measured = replace(one.cues, remark=beside and not in_turn, goes_on_after=None)
                yield replace(
                    one, tag=self.question.tag if in_turn else one.tag, cues=measured, final=True, beside=story
                )


def as_one(parts: Sequence[Utterance]) -> Utterance:
    """A long reading as one utterance, with the figures of its clearest part."""
    if len(parts) == 1:
        return parts[0]
    clearest = max(parts, key=lambda part: part.cues.voiced_seconds * part.cues.clarity)
    text, finished = " ".join(part.text for part in parts if part.text), parts[-1].recognition.finished
    return replace(
        parts[-1],
        recognition=replace(clearest.recognition, hypotheses=(Hypothesis(text),), rescored=False, finished=finished),
        cues=replace(clearest.cues, voiced_seconds=sum(part.cues.voiced_seconds for part in parts)),
        samples=np.concatenate([part.samples for part in parts]),
        voice=clearest.voice,
        speakers=clearest.speakers,
    )
