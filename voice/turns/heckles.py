"""Cuts a remark off either end of a reading, before its speaker's voice has been learnt.

Two signs must agree. The words alone may be the story's dialogue, and the voice alone may be the reader's, put on.
"""

from collections.abc import Sequence

from voice.audio.sound import frames_in
from voice.recognition.names import likeness
from voice.recognition.recogniser import Recogniser
from voice.speakers.model import shipped
from voice.speakers.stretches import stretches
from voice.speakers.voices import combined
from voice.turns.speakers import Parted, cut_before
from voice.turns.turn import Speech, joined

_PAUSE = frames_in(0.2)
_LONGEST_REMARK, _SHORTEST_READING = 2.5, 0.8  # seconds of speech
_MOST_LONGER = 1.5  # times the reading. Beyond that, the reading may be the part that looks like talk
# Log odds that it is the reader. On the fit split, 98% of others' remarks fall below it, and 25% of the reader's own.
_ANOTHER_VOICE = 2.0
_SAME_WORDS = 60  # likeness of spelling, out of 100


def without_talk(parts: Parted, talk: Sequence[str], recogniser: Recogniser) -> Parted:
    """`talk` is the reading's first or last sentence, or both, where they look like table talk."""
    for leads in (True, False):
        for rest, remark in _in_another_voice(parts.own, leads):
            heard = recogniser.transcribe(joined(remark.frames)).text
            if any(likeness(heard, sentence) >= _SAME_WORDS for sentence in talk):
                parts = Parted(rest, (*parts.remarks, remark))
                break
    return parts


def _in_another_voice(speech: Speech, leads: bool) -> list[tuple[Speech, Speech]]:
    """Ways to part it at a pause, as the rest and a short start or end. The two least alike come, the least first."""
    frames, samples = speech.frames, joined(speech.frames)
    spans = stretches(samples)
    prints, found = [shipped().voiceprint(samples, span) for span in spans], []
    for at in (at for at in range(1, len(spans)) if spans[at][0] - spans[at - 1][1] >= _PAUSE):
        cut = cut_before(frames, spans, at, after_remark=leads)
        first, last = Speech(frames[:cut], combined(prints[:at]), leads), Speech(frames[cut:], combined(prints[at:]))
        rest, remark = (last, first) if leads else (first, last)
        assert rest.voice and remark.voice
        if (
            remark.voice.seconds <= min(_LONGEST_REMARK, _MOST_LONGER * rest.voice.seconds)
            and rest.voice.seconds >= _SHORTEST_READING
        ):
            found.append((shipped().log_odds(remark.voice, {0: rest.voice})[0], rest, remark))
    return [(rest, remark) for odds, rest, remark in sorted(found, key=lambda one: one[0])[:2] if odds < _ANOTHER_VOICE]
