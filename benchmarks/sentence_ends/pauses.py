"""Speech up to a pause, as the listener would have it, and whether its sentence was over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from math import inf

import numpy as np
from numpy.random import Generator

from benchmarks.adapting.rooms import Rooms
from benchmarks.clips import Clip, at_level, trimmed
from benchmarks.resolver import voices
from voice.audio.sound import FRAME_SECONDS, RATE, Samples, Sound, silence
from voice.language import words
from voice.recognition.recogniser import Recogniser
from voice.recordings import frames_of
from voice.turns.turn import STARTS_AT, STORY_LEAD_IN, Turn, joined

_LEAD, _TAIL = 4.5, 1.0  # seconds. The detector learns the room in the lead
_LOOK = 4  # frames of quiet, as in `pauses.before_decoding`
_LAST_WORD = 0.45  # seconds: a pause that begins this near the end of the speech is its end
_CLOSE = 0.15  # the share of sounds with no room
_LEVEL = -26.0
_LONGEST_CLIP = 16 * RATE
_JOINS = (", and ", ", but ", ", so ", " because ", " while ", " and then ")
_VOICES = ("piper-kristin", "piper-bryce", "flite-slt", "piper-kristin", "piper-bryce", "flite-rms")


@dataclass(frozen=True)
class Pause:
    samples: Samples
    seconds: float  # until the voice came back
    finished: bool


def in_a_room(speech: Samples, rooms: Rooms, chance: Generator) -> Samples:
    sound = np.concatenate([silence(_LEAD), at_level(speech, _LEVEL), silence(_TAIL)])
    hiss = chance.normal(0, 10 ** (-70 / 20), len(sound)).astype(np.float32)
    return sound + hiss if chance.random() < _CLOSE else rooms.heard(sound, chance)


def pauses(speech: Samples, rooms: Rooms, chance: Generator) -> list[Pause]:
    """Of one sentence. The quiet that was recorded after it stays, or its absence would give the end away."""
    frames = list(frames_of(in_a_room(speech, rooms, chance)))
    first = next((at for at, one in enumerate(frames) if one.speech >= STARTS_AT and one.time > _LEAD - 0.1), None)
    if first is None:
        return []
    turn, found = Turn(None, frames[first - STORY_LEAD_IN : first + 1], frames[first].time), list[Pause]()
    last_word = _LEAD + (len(speech) - _quiet_after(speech)) / RATE - _LAST_WORD
    for frame in frames[first + 1 :]:
        quiet = turn.quiet
        turn.add(frame)
        if quiet >= _LOOK and not turn.quiet:
            found[-1] = replace(found[-1], seconds=quiet * FRAME_SECONDS)
        elif turn.quiet == _LOOK:
            found.append(Pause(joined(turn.frames), inf, turn.ended > last_word))
    return [one for one in found if one.finished == (one.seconds == inf)]


def _quiet_after(speech: Samples) -> int:
    return len(speech) - int(np.flatnonzero(np.abs(speech) > np.abs(speech).max() / 15)[-1])


def of_a_passage(clip: Clip, rooms: Rooms, recogniser: Recogniser, chance: Generator) -> Iterator[Pause]:
    """Its text is not known, so the marks that the recogniser puts in the whole say where its sentences end.

    It may stop in the middle of one, so its last pause is left out.
    """
    speech = trimmed(clip.samples)[:_LONGEST_CLIP]
    whole, start = recogniser.transcribe(speech).text.split(), 0
    for pause in (one for one in pauses(speech, rooms, chance) if not one.finished):
        last = _last_word(recogniser.transcribe(pause.samples).text.split(), whole)
        if last and len(pause.samples) - start > RATE:
            finished = last.rstrip("\"'").endswith((".", "?", "!"))
            yield Pause(pause.samples[start:], inf if finished else pause.seconds, finished)
            start = len(pause.samples) if finished else start


def _last_word(part: Sequence[str], whole: Sequence[str]) -> str | None:
    """As the whole has it, where both have the same word there."""
    short, long = ([" ".join(words(word)) for word in text] for text in (part, whole))
    blocks = SequenceMatcher(None, short, long, autojunk=False).get_matching_blocks()[:-1]
    ends = [block.b + block.size for block in blocks if block.a + block.size == len(part)]
    return whole[ends[0] - 1] if ends and ends[0] < len(whole) else None


def of_a_line(sentences: Sequence[str], rooms: Rooms, chance: Generator) -> list[Pause]:
    """A synthesised sentence, as often broken off as not, so that no length says that it is over."""
    one, other = (sentences[at] for at in chance.integers(len(sentences), size=2))
    text = one if chance.random() < 0.6 else f"{one[:-1]}{chance.choice(_JOINS)}{other[0].lower()}{other[1:]}"
    parts, broken = text.split(), chance.random() < 0.45
    if broken:
        text = " ".join(parts[: chance.integers(min(3, len(parts) - 1), len(parts))]).rstrip(",.?!") + ","
    pitch = chance.uniform(0.88, 1.15)
    sound = voices.said(str(chance.choice(_VOICES)), text, chance.uniform(0.85, 1.15) / pitch)
    found = pauses(Sound(sound.trimmed().samples, round(sound.rate * pitch)).at(RATE), rooms, chance)
    return [replace(one, finished=one.finished and not broken) for one in found]
