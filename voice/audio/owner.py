"""Opens the microphone and the speaker, and keeps looking for one that is missing without disturbing the other."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, Self

from voice.audio import portaudio
from voice.audio.devices import Microphone, OnBlock, Speaker
from voice.audio.portaudio import Kind
from voice.audio.sound import Sound
from voice.audio.watchdog import MicrophoneEvent, Watchdog
from voice.errors import NoMicrophoneError, NoSoundSystemError, NoSpeakerError, VoiceError

DeviceEvent = MicrophoneEvent | Literal["speaker_lost", "speaker_back"]

_TICK_SECONDS = 0.5
_LOOK_SECONDS = 3.0


@dataclass(frozen=True)
class User:
    """Whoever the devices are for. These are called from other threads, and must return at once."""

    captured: OnBlock | None  # None needs no microphone
    played: OnBlock | None  # None needs no speaker
    on_microphone_closed: Callable[[], None]
    on_news: Callable[[DeviceEvent], None]
    on_fault: Callable[[VoiceError], None]
    host_speaks: Callable[[], bool]
    table_speaks: Callable[[], bool]


class DeviceOwner:
    def __init__(self, user: User) -> None:
        self.microphone: Microphone | None = None
        self.speaker: Speaker | None = None
        self.wants_microphone = False  # it is switched on, even if it is unplugged just now
        self._user, self._volume = user, 1.0
        self._watchdog = Watchdog(time.monotonic(), time.monotonic())
        self._speaker_missed = False
        self._looked = time.monotonic()
        self._seen: dict[Kind, frozenset[str]] = {}  # what was plugged in at the last look for a missing device
        self._lock = threading.RLock()
        self._closing = threading.Event()

    def __enter__(self) -> Self:
        """Raises only if PortAudio is missing. A missing device may still be plugged in."""
        with suppress(NoSoundSystemError):
            portaudio.library()
        try:
            self._open_speaker()
        except NoSpeakerError as error:
            self._speaker_missed = True
            self._user.on_fault(error)
        self.set_microphone(True)
        threading.Thread(target=self._watch, name="devices", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closing.set()
            self.set_microphone(False)
            self._close_speaker()

    def set_microphone(self, on: bool) -> None:
        with self._lock:
            self.wants_microphone = on and self._user.captured is not None
            if not on:
                self._close_microphone()
            elif self.wants_microphone and not self.microphone:
                self._watchdog.switched_on(time.monotonic())
                try:
                    self._open_microphone()
                except NoMicrophoneError as error:
                    self._user.on_fault(error)

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = volume
        if speaker := self.speaker:
            speaker.volume = volume

    def heard_words(self) -> None:
        """Heard words prove that the microphone works, however soon after the host's own they come."""
        self._watchdog.last_sound = time.monotonic()

    def tick(self) -> None:
        now = time.monotonic()
        if self.wants_microphone and (news := self._watchdog.tick(now, self._user.host_speaks())):
            self._user.on_news(news)
        self._watch_speaker()
        if self.wants_microphone and not self._user.host_speaks() and self._watchdog.should_reopen(now):
            self._reopen_microphone()
        if now - self._looked >= _LOOK_SECONDS:
            self._close_what_left_the_server()
            if self._user.played and not self.speaker:
                self._look_for("output")
            self._looked = time.monotonic()

    def _watch(self) -> None:
        while not self._closing.wait(_TICK_SECONDS):
            self.tick()

    def _watch_speaker(self) -> None:
        """A speaker counts as back only once it takes sound, since a stream to a missing one can open too."""
        if (speaker := self.speaker) and speaker.stopped:
            self._close_speaker()
        if self._user.played is None or self._closing.is_set():
            return
        if not self.speaker and not self._speaker_missed:
            self._speaker_missed = True
            self._user.on_news("speaker_lost")
        elif (speaker := self.speaker) and speaker.started and self._speaker_missed:
            self._speaker_missed = False
            self._seen.pop("output", None)
            self._user.on_news("speaker_back")

    def _reopen_microphone(self) -> None:
        self._close_microphone()
        if self._watchdog.trouble == "microphone_lost":
            self._look_for("input")
        else:
            self._open_what_is_missing()

    def _close_what_left_the_server(self) -> None:
        if (speaker := self.speaker) and speaker.device.left_the_server:
            self._close_speaker()
        if (microphone := self.microphone) and microphone.device.left_the_server:
            self._close_microphone()

    def _look_for(self, kind: Kind) -> None:
        """PortAudio finds a new device only by a restart, which closes the other one too. So it waits for a reason."""
        plugged_in = portaudio.plugged_in(kind)
        with self._lock:
            if self._closing.is_set():
                return
            if plugged_in and plugged_in != self._seen.get(kind):
                if (self.speaker and self._user.host_speaks()) or (self.microphone and self._user.table_speaks()):
                    return
                self._close_microphone()
                self._close_speaker()
                portaudio.restart()
            self._seen[kind] = plugged_in
            self._open_what_is_missing()

    def _open_what_is_missing(self) -> None:
        with self._lock:
            if self._closing.is_set():
                return
            with suppress(NoSpeakerError):
                self._open_speaker()
            with suppress(NoMicrophoneError):
                self._open_microphone()

    def _open_speaker(self) -> None:
        if self._user.played and not self.speaker:
            self.speaker = Speaker(self._user.played)
            self.speaker.volume = self._volume

    def _open_microphone(self) -> None:
        if self.wants_microphone and not self.microphone:
            self.microphone = Microphone(self._captured)

    def _close_speaker(self) -> None:
        with self._lock:
            speaker, self.speaker = self.speaker, None
            if speaker:
                speaker.close()

    def _close_microphone(self) -> None:
        with self._lock:
            microphone, self.microphone = self.microphone, None
            if microphone:
                microphone.close()
                self._user.on_microphone_closed()

    def _captured(self, block: Sound) -> None:
        self._watchdog.heard(time.monotonic(), bool(block.samples.any()))
        self._seen.pop("input", None)
        if self._user.captured:
            self._user.captured(block)
