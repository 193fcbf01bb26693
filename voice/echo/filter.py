"""Keep the host's voice out of what it hears.

The canceller removes most of the echo, but never all. So each frame is also marked if the host's voice can be in
it, and if it is no louder than what usually leaks through. That needs the true delay from speaker to microphone,
which drivers misreport (Bluetooth can add a third of a second), so it is measured by lining up the loudness of the
two signals.
"""

import math
from collections import deque

import numpy as np

from voice.audio.sound import FRAME, FRAME_SECONDS, SILENCE_DB, Samples, decibels, frames_in, silence
from voice.echo.canceller import SPAN, Canceller

_LONGEST_DELAY = frames_in(0.8)
_ASSUMED_DELAY = frames_in(0.3)
_MARGIN = frames_in(0.13)
_HISTORY = frames_in(5)
_AUDIBLE_DB = -60.0
_EARLY = 2  # frames of the canceller's span that lie before the measured delay
_ABOVE_LEAK_DB = 6.0
_FADE_DB = 1.5  # a frame: no room's echo lingers longer
_HOLD = frames_in(0.16)
_USUAL = 60  # the percentile of what was left of the echo that counts as usual
_LEARNT = frames_in(3)  # of the host's voice


class _Reference:
    """What was played, lined up with the microphone by counting samples, since blocks arrive unevenly."""

    def __init__(self) -> None:
        self._samples = silence(3)
        self._ahead = 0  # samples played and not yet paired with the microphone; below 0 when the speaker is late
        self._leads: deque[int] = deque(maxlen=frames_in(0.5))

    def add(self, samples: Samples) -> int:
        """Returns how many older samples will now never be paired, as happens while the microphone is off."""
        self._samples = np.concatenate([self._samples, samples])[-len(self._samples) :]
        unpaired = max(0, self._ahead + len(samples) - len(self._samples) // 3)
        self._ahead += len(samples) - unpaired
        return unpaired

    def advance(self) -> None:
        """If playback stays ahead of the microphone, sound was lost or the clocks drifted, so the excess is dropped."""
        self._ahead -= FRAME
        self._leads.append(self._ahead)
        if len(self._leads) == self._leads.maxlen and (min(self._leads) > FRAME or max(self._leads) < -FRAME):
            self._ahead -= min(self._leads, key=abs)
            self._leads.clear()

    def frames(self, count: int, ago: int = 0) -> Samples:
        end = len(self._samples) - self._ahead - ago * FRAME
        known = self._samples[end - count * FRAME : end]
        return np.pad(known, (0, count * FRAME - len(known)))

    @property
    def ahead(self) -> int:
        return self._ahead


class EchoFilter:
    def __init__(self) -> None:
        self.only_echo = False  # of the latest frame: it holds nothing but the host
        self.leak = math.inf  # of that frame too: the likely level of what is left of the echo, or infinite if unknown
        self._reference = _Reference()
        self._canceller = Canceller()
        self._tuned_to: int | None = None  # the delay for which the canceller was made
        self._levels: deque[tuple[float, float]] = deque(maxlen=_HISTORY)
        self._delay = _ASSUMED_DELAY
        self._idle = _HISTORY  # frames since the reference last held anything
        self._since_voice = _HISTORY  # and since it last held speech
        self._voice_left = 0  # samples of the reference up to the end of the speech in it
        self._loudness = SILENCE_DB  # of the echo, fading as a room does
        self._leaks: deque[float] = deque([0.0], maxlen=frames_in(3))  # what was left of it, in dB
        self._left: deque[float] = deque(maxlen=_LEARNT)  # the level of each frame that it was subtracted from
        self._since_player = _HOLD

    @property
    def tail_seconds(self) -> float:
        """How long after it is handed to the speaker a word can still arrive at the microphone."""
        return (self._delay + _MARGIN) * FRAME_SECONDS

    def played(self, samples: Samples, *, voice: bool) -> None:
        """Take everything that goes to the speaker, silence too. `voice` is false for the chime."""
        if unpaired := self._reference.add(samples):  # that time has passed, though no frame counted it
            self._voice_left -= unpaired
            self._since_voice = max(self._since_voice, -self._voice_left // FRAME)
        if voice and samples.any():
            self._voice_left = max(1, self._reference.ahead)

    def heard(self, frame: Samples) -> tuple[Samples, bool]:
        """The frame to listen to, and whether the host's voice can be in it."""
        self._since_voice = 0 if self._voice_left > 0 else self._since_voice + 1
        self._voice_left -= FRAME
        self._reference.advance()
        reference = self._reference.frames(1)
        self._idle = 0 if reference.any() or not self._since_voice else self._idle + 1
        self._levels.append((decibels(frame), decibels(reference)))
        self.only_echo, self.leak = False, SILENCE_DB
        if self._idle > _LONGEST_DELAY + SPAN:
            return frame, False
        if self._since_voice <= _LONGEST_DELAY:
            self._measure_delay()
        echo = self._canceller.echo_in(frame, self._reference.frames(SPAN + 1, _first_lag(self._tuned_to)))
        cleaned = min(frame - echo, frame, key=decibels)  # a path that is not learnt yet can add more than it takes
        host = self._since_voice <= self._delay + _MARGIN
        left, echo_level = decibels(cleaned), decibels(echo)
        self._loudness = max(echo_level, self._loudness - _FADE_DB)
        predicted = self._loudness + float(np.percentile(self._leaks, _USUAL))
        self.only_echo = self._is_leak(left, echo_level, predicted) and host
        self.leak = max(predicted, self._usually_left(left))
        return cleaned, host

    def _usually_left(self, left: float) -> float:
        """A canceller that has not found the path predicts no echo, and leaves all of it."""
        if self._since_voice <= self._delay:
            self._left.append(left)
        faded = _FADE_DB * max(0, self._since_voice - self._delay)
        return float(np.percentile(self._left, _USUAL)) - faded if len(self._left) == _LEARNT else math.inf

    def _is_leak(self, left: float, echo: float, predicted: float) -> bool:
        stands_out = left > predicted + _ABOVE_LEAK_DB
        if echo >= self._loudness - _FADE_DB / 2 and self._since_voice <= self._delay:
            self._leaks.append(min(0.0, left - self._loudness))
        self._since_player = 0 if stands_out else self._since_player + 1
        return self._since_player >= _HOLD

    def _measure_delay(self) -> None:
        heard, played = np.array(self._levels).T
        if np.count_nonzero(played > _AUDIBLE_DB) < _LONGEST_DELAY:
            return
        # Rises in loudness line up sharply, whereas reverberation smears the falls.
        heard, played = (np.diff(np.maximum(x, x.max() - 40)).clip(0, 10) for x in (heard, played))
        heard, played = heard - heard.mean(), played - played.mean()
        match = np.correlate(heard, played, "full")[len(played) - 1 :][: _LONGEST_DELAY + 1]
        if match.max() > 0.5 * np.linalg.norm(heard) * np.linalg.norm(played):
            self._delay = int(match.argmax())
            if self._tuned_to is None or abs(self._delay - self._tuned_to) > 1:
                self._tuned_to = self._delay
                self._canceller = Canceller(self._delay - _first_lag(self._delay))


def _first_lag(delay: int | None) -> int:
    return max(0, (delay or 0) - _EARLY)
