"""Notices a microphone that was unplugged or muted, and when it is back.

PortAudio reports neither: an unplugged microphone's blocks just stop, and a muted one's are all zeros.
"""

from dataclasses import dataclass
from typing import Literal

MicrophoneEvent = Literal["microphone_lost", "microphone_silent", "microphone_back"]

_STALLED_SECONDS = 3.0
_SILENT_SECONDS = 15.0
# A headset with a noise gate is all zeros whenever the table is quiet, which is not worth saying every round.
_SILENT_AGAIN_SECONDS = 600.0
_RETRY_SECONDS = 3.0
_ECHO_SECONDS = 1.5


@dataclass
class Watchdog:
    """The caller reports each block of sound and each tick of time, so this needs no clock of its own."""

    last_block: float
    last_sound: float
    trouble: MicrophoneEvent | None = None
    _host_spoke: float = float("-inf")
    _said_silent: float = float("-inf")
    _tried: float = float("-inf")
    _since: float = 0.0

    def heard(self, now: float, any_sound: bool) -> None:
        self.last_block = now
        self._tried = now if any_sound else self._tried  # never reopened under somebody's first words
        # A loopback of the host's own voice is no sign that a silent microphone works.
        if any_sound and not (self.trouble and now - self._host_spoke < _ECHO_SECONDS):
            self.last_sound = now

    def switched_on(self, now: float) -> None:
        self.last_block, self.last_sound, self.trouble = now, now, None

    def tick(self, now: float, host_speaks: bool) -> MicrophoneEvent | None:
        """What has changed, if anything."""
        self._host_spoke = now if host_speaks else self._host_spoke
        before, self.trouble = self.trouble, self._diagnose(now)
        if self.trouble == before:
            return None
        self._since = now
        if self.trouble == "microphone_silent":
            self._said_silent = now
        elif self.trouble is None:
            self.last_sound = now
        return self.trouble or "microphone_back"

    def should_reopen(self, now: float) -> bool:
        """A silent one too: a sound server moves the stream of an unplugged microphone to some other source."""
        due = self.trouble is not None and now - max(self._tried, self._since) >= _RETRY_SECONDS
        self._tried = now if due else self._tried
        return due

    def _diagnose(self, now: float) -> MicrophoneEvent | None:
        if self.trouble == "microphone_lost":
            return None if self.last_block > self._since else self.trouble
        if now - self.last_block > _STALLED_SECONDS + _RETRY_SECONDS * bool(self.trouble):
            return "microphone_lost"
        if self.trouble:
            return None if self.last_sound > self._since else self.trouble
        silent = now - self.last_sound > _SILENT_SECONDS and now - self._said_silent > _SILENT_AGAIN_SECONDS
        return "microphone_silent" if silent else None
