"""Between the seats' voices and hearing: what hearing is told, and how sure it must be before a seat is named."""

from collections.abc import Mapping
from typing import cast

from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.readers import may_go_on, readers
from tabletale.conversation.voices import Voice
from voice.speakers.voices import Voiceprint, Voices, combined
from voice.utterance import Utterance

# Chances.
_NAMED = 0.75
_CERTAIN = 0.9
_NOT_THE_READER = 0.8  # the chance from which the host asks. It is high, because asking delays a reading
_RULED_OUT = 0.03
_THE_READER = 0.3  # who was called, after all

_WORTH_LEARNING = 0.6  # seconds of speech
_TO_SPARE = 0.1  # seconds more than would just have been enough for a reader who was cut off


def at_the_table(dialogue: Dialogue) -> Voices | None:
    if not (dialogue.options.voices and (match := dialogue.match)):
        return None
    present, called = match.state.present, readers(dialogue)
    learnt = dialogue.voices.by_seat(match)
    known = {seat: combined(cast(tuple[Voiceprint, ...], learnt[seat])) for seat in present if seat in learnt}
    return Voices(known, len(present) - len(known), called, _more_quiet(dialogue, called))


def _more_quiet(dialogue: Dialogue, called: tuple[int, ...]) -> float | None:
    if not may_go_on(dialogue):
        return None
    too_soon_by = dialogue.voices.cut_off.get(dialogue.names[called[0]])
    return 0.0 if too_soon_by is None else too_soon_by + _TO_SPARE


def voice_of(utterance: Utterance, dialogue: Dialogue, story: bool) -> Voice:
    return judged(utterance, readers(dialogue) if story and utterance.cues.goes_on_after is None else ())


def judged(utterance: Utterance, called: tuple[int, ...]) -> Voice:
    cues, chances, heard = utterance.cues, utterance.speakers, utterance.voice
    seat = max(chances, key=chances.__getitem__, default=None)
    if seat is None or chances[seat] < _bar(seat, called, chances):
        seat = None
    # A voice that is likelier another player's is not learnt, unless it is the first that this seat has had.
    doubted = bool(called) and called[0] in chances and sum(chances.values()) - chances[called[0]] > _NAMED
    worth = heard is not None and heard.seconds >= _WORTH_LEARNING and not doubted
    certain = max(chances.values(), default=0) >= _CERTAIN
    return Voice(seat, heard if worth else None, cues.remark, cues.goes_on_after, certain, cues.too_soon_by)


def _bar(seat: int, called: tuple[int, ...], chances: Mapping[int, float]) -> float:
    if not called:
        return _NAMED
    if seat in called:
        return _THE_READER
    # Until the reader's voice is known, it may be just like this one.
    return _NOT_THE_READER if chances.get(called[-1], 1) < _RULED_OUT else float("inf")
