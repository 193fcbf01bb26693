"""Who speaks in a turn's frames."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice.audio.sound import decibels, frames_in
from voice.speakers.model import shipped
from voice.speakers.parting import remarks
from voice.speakers.stretches import Span, stretches
from voice.speakers.voices import Voiceprint, Voices, combined
from voice.turns.turn import BREATH, Frame, Speech, joined

_FURTHER_OFF_DB = 10.0
_BY_A_REMARK = frames_in(0.4)


@dataclass(frozen=True)
class Parted:
    own: Speech
    remarks: tuple[Speech, ...] = ()  # other people's


def parted(frames: Sequence[Frame], voices: Voices | None) -> Parted:
    """Parts a story's reader from others' remarks. Any other speech stays whole."""
    if voices is None:
        return Parted(Speech(frames))
    samples = joined(frames)
    spans = [span for span in stretches(samples) if any(one.voiced for one in frames[span[0] : span[1] + BREATH])]
    prints = [shipped().voiceprint(samples, span) for span in spans]
    levels = [decibels(joined(frames[start:stop])) for start, stop in spans]
    runs = remarks(spans, prints, voices)
    kept = [at for at in range(len(spans)) if not any(at in run for run in runs)]
    cuts = [
        range(cut_before(frames, spans, run.start, False), cut_before(frames, spans, run.stop, True)) for run in runs
    ]
    own = [at for at in range(len(frames)) if not any(at in cut for cut in cuts)]
    theirs = (
        Speech(frames[cut.start : cut.stop], _voice(prints, levels, run), cut.start < own[0])
        for cut, run in zip(cuts, runs, strict=True)
    )
    return Parted(Speech([frames[at] for at in own], _voice(prints, levels, kept)), tuple(theirs))


def _voice(prints: Sequence[Voiceprint], levels: Sequence[float], some: Sequence[int]) -> Voiceprint | None:
    """The voiceprint of the louder stretches. The rest may be talk further off, which would blur it."""
    least = max((levels[at] for at in some), default=0) - _FURTHER_OFF_DB
    return combined([prints[at] for at in some if levels[at] >= least]) if some else None


def cut_before(frames: Sequence[Frame], spans: Sequence[Span], before: int, after_remark: bool) -> int:
    """The quietest frame before that stretch. The first and the last reach to the turn's ends.

    It is close to the remark, so that a word too soft to be a stretch stays with the reader.
    """
    if before in (0, len(spans)):
        return len(frames) if before else 0
    gap = range(spans[before - 1][1], spans[before][0])
    return min(gap[:_BY_A_REMARK] if after_remark else gap[-_BY_A_REMARK:], key=lambda at: decibels(frames[at].samples))
