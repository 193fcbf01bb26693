"""Finds other people's remarks in a reader's turn.

Only a known voice is ever taken out. Whatever sounds like nobody may be the reader, putting on a voice.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from voice.audio.sound import frames_in
from voice.speakers.identity import twins
from voice.speakers.model import shipped
from voice.speakers.stretches import Span
from voice.speakers.voices import Voiceprint, Voices, combined

# These are log-odds.
_SURE = -0.5  # from which a remark is somebody else's
_SURE_OF_A_WORD = 1.5  # a reading has many more lone words than it has one-word remarks
_PUT_ON = -3.0  # log odds that the reader is putting on a voice
_UNLEARNT = -1.0  # for a reader whose voice is not known
_AT_A_PAUSE, _AT_A_DIP = 1.0, 4.0  # against a change of speaker

_PAUSE = frames_in(0.25)
_ONE_WORD = 0.55  # seconds


def remarks(spans: Sequence[Span], prints: Sequence[Voiceprint], voices: Voices) -> list[range]:
    """The runs of stretches that are in other voices, in order. Some stretches are always left to the reader."""
    found: list[range] = []
    alike = {who for pair in twins(voices.known) if set(pair) & set(voices.readers) for who in pair}
    others = [who for who in voices.known if who not in (*voices.readers, *alike)]
    while voices.readers and others and (run := _clearest(spans, prints, voices, others, found)):
        found.append(run)
    believable = found and _leaves_another(prints, voices, found) and _leaves_enough(prints, voices, found)
    return sorted(found, key=min) if believable else []


def _leaves_enough(prints: Sequence[Voiceprint], voices: Voices, found: Sequence[range]) -> bool:
    """A reader who is not yet known may sound like anybody, and is likeliest whoever says most."""
    taken = sum(prints[at].seconds for run in found for at in run)
    return voices.knows_reader or taken <= sum(one.seconds for one in prints) / 2


def _leaves_another(prints: Sequence[Voiceprint], voices: Voices, found: Sequence[range]) -> bool:
    """A turn that is all one other person's stays whole, and is not cut down to its least typical syllable."""
    rest = combined([one for at, one in enumerate(prints) if not any(at in run for run in found)])
    left = shipped().log_odds(rest, voices.known)
    own = max(left.get(who, _UNLEARNT) for who in voices.readers)
    taken = (shipped().log_odds(combined(prints[run.start : run.stop]), voices.known) for run in found)
    return all(left[max(scores, key=scores.__getitem__)] < max(own, _PUT_ON) for scores in taken)


def _clearest(
    spans: Sequence[Span], prints: Sequence[Voiceprint], voices: Voices, others: Sequence[int], found: Sequence[range]
) -> range | None:
    """Stretch by stretch decides how far a remark reaches, and all of it together whether it is one."""
    kept = [at for at in range(len(spans)) if not any(at in run for run in found)]
    if len(kept) < 2:
        return None

    def leads(run: range) -> tuple[np.ndarray, float]:
        """The odds of each other voice, and of the reader's, who is heard in the rest of the turn too."""
        reader, rest = voices.readers[-1], [prints[at] for at in kept if at not in run]
        own = combined([*rest, *([voices.known[reader]] if reader in voices.known else [])])
        scores = shipped().log_odds(combined(prints[run.start : run.stop]), {**voices.known, reader: own})
        return np.array([scores[who] for who in others]), max(scores.get(who, -np.inf) for who in voices.readers)

    def cost(run: range) -> float:
        joins = [at for at in (run.start, run.stop) if at in kept and at - 1 in kept]
        return sum(_against_a_change(spans[at][0] - spans[at - 1][1]) for at in joins)

    each = {at: np.subtract(*leads(range(at, at + 1))) for at in kept}
    _, start, stop = max((np.max(sum(each[at] for at in run)) - cost(run), run.start, run.stop) for run in _runs(kept))
    theirs, own = leads(run := range(start, stop))
    bar = _SURE if sum(prints[at].seconds for at in run) >= _ONE_WORD else _SURE_OF_A_WORD
    return run if np.logaddexp.reduce(theirs) - np.logaddexp(own, _PUT_ON) - cost(run) > bar else None


def _runs(kept: Sequence[int]) -> Iterator[range]:
    for at, start in enumerate(kept):
        for size, last in enumerate(kept[at:], start=1):
            if last - start == size - 1 and size < len(kept):
                yield range(start, last + 1)


def _against_a_change(gap: int) -> float:
    return np.inf if gap == 0 else float(np.interp(gap, (_PAUSE / 2, _PAUSE), (_AT_A_DIP, _AT_A_PAUSE)))
