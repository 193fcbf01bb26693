"""A linear echo canceller: it learns the path from speaker to microphone, and subtracts what that path predicts.

Cancellers made for calls go on to suppress whatever is left, and a player who talks over the host goes with it.
Subtraction leaves the player whole. The filter is a Kalman filter for each frequency and each frame of delay, so
it learns fast while it is unsure, and hardly at all while somebody else is talking.
"""

import numpy as np

from voice.audio.sound import FRAME, Samples

SPAN = 18  # frames of delay that the filter covers
_DRIFT = 0.002  # the share of the path that may change in a frame
_FADE = 0.6  # of a room's echo, in power, from one frame to the next


class Canceller:
    def __init__(self, direct: int | None = None) -> None:
        """`direct` is the frame of the span in which the sound first arrives, if that is known."""
        lags = np.arange(SPAN)
        likely = np.ones(SPAN) if direct is None else _FADE ** np.maximum(lags - direct - 1, 3 * (direct - 1 - lags))
        self._doubt = np.outer(np.minimum(likely, 1), np.ones(FRAME + 1))
        self._path = np.zeros((SPAN, FRAME + 1), dtype=np.complex128)
        self._rest = np.zeros(FRAME + 1)  # the power that the path does not explain

    def echo_in(self, frame: Samples, played: Samples) -> Samples:
        """`played` is the SPAN + 1 frames that lead up to this one."""
        blocks = np.lib.stride_tricks.sliding_window_view(played, 2 * FRAME)[::FRAME][::-1]
        spectra = np.fft.rfft(blocks)
        echo = np.fft.irfft((self._path * spectra).sum(axis=0))[FRAME:].astype(np.float32)
        self._learn(spectra, np.fft.rfft(np.pad(frame - echo, (FRAME, 0))))
        return echo

    def _learn(self, spectra: np.ndarray, error: np.ndarray) -> None:
        power = np.abs(spectra) ** 2
        self._rest = (self._rest + np.abs(error) ** 2) / 2
        gain = self._doubt / ((self._doubt * power).sum(axis=0) / 2 + self._rest + 1e-10)
        change = np.fft.irfft(gain * spectra.conj() * error)
        self._path += np.fft.rfft(change[:, :FRAME], 2 * FRAME)  # the other half would wrap round
        self._doubt = (1 - _DRIFT) * (1 - gain * power / 4) * self._doubt + _DRIFT * np.abs(self._path) ** 2
