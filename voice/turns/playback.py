"""Decides when the host speaks, when it waits, and when it gives the floor back.

Each public method is one step of the speaking thread. It blocks until done, or until `cancelled` is set.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Event

from voice.audio.owner import DeviceOwner
from voice.audio.sound import Sound, chime
from voice.audio.thread import AudioThread
from voice.expectation import Expectation
from voice.recognition.thread import RecognitionThread
from voice.turns.listener import Listener
from voice.turns.pauses import KNOWN_READER

LONGEST_LULL_WAIT = 8.0
_LULL = 0.35
_SENTENCE_GAP = 0.45  # long enough for the echo to pass and a player's first syllable to be noticed
_CHIME_GAP = 0.1
_LONGEST_HOLD = 4.0
_LONGEST_READING = 150.0
_TO_BE_HUSHED = 0.4  # for the application to drop what the host was saying, once a reader has finished again
_POLL = 0.02


class Playback:
    def __init__(self, audio: AudioThread, hearing: RecognitionThread, devices: DeviceOwner) -> None:
        self._audio, self._hearing, self._devices = audio, hearing, devices
        self._spoke = float("-inf")  # when the last sentence ended

    def say(
        self,
        sentence: str,
        sound: Future[Sound] | None,
        on_start: Callable[[], None],
        cancelled: Event,
        mid_sentence: bool = False,
    ) -> None:
        self._hearing.tell(lambda listener: listener.take_floor(sentence))
        if sound is not None:
            while not wait([sound], _POLL).done and not cancelled.is_set():
                continue
            self._wait_until(self._spoke + (0 if mid_sentence else _SENTENCE_GAP), cancelled)
            since = float("inf") if mid_sentence else self._spoke
            _wait_while(lambda: self._is_held(since), _LONGEST_HOLD, cancelled)
        if cancelled.is_set():
            return
        on_start()
        if sound is not None:
            self._hearing.tell(lambda listener: listener.host.says(sentence))
            self._play(sound.result(), cancelled, voice=True)

    def _is_held(self, since: float) -> bool:
        """A reader who goes on is left to `_play`, which gives the application time to drop this line afterwards."""
        return self._hearing.deserves_floor(since) and not self._hearing.reader_goes_on

    def lull(self, cancelled: Event) -> None:
        """Where nobody has made a sound since a reading ended, the quiet that ended it was enough."""
        self._hearing.tell(Listener.take_floor)
        if self._audio.quiet_seconds < KNOWN_READER:
            _wait_while(lambda: self._audio.quiet_seconds < _LULL, LONGEST_LULL_WAIT, cancelled)

    def chime(self, cancelled: Event) -> None:
        self._hearing.tell(Listener.take_floor)
        self._wait_until(self._spoke + _CHIME_GAP, cancelled)
        self._hearing.tell(Listener.chime)
        self._play(chime(), cancelled, voice=False)

    def listen(self, expectation: Expectation, on_listening: Callable[[], None], cancelled: Event) -> None:
        self._hearing.tell(lambda listener: listener.give_floor(expectation))
        self._wait_until(self._spoke + self._audio.echo_seconds, cancelled)
        if not cancelled.is_set():
            on_listening()

    def _play(self, sound: Sound, cancelled: Event, *, voice: bool) -> None:
        """Plays a sound, and stops for a reader who goes on. If that comes to nothing, the sound starts again."""
        while (speaker := self._devices.speaker) and not cancelled.is_set():
            stop = _Either(cancelled, lambda: self._hearing.reader_goes_on)
            if not stop.is_set():
                self._audio.playing_voice = voice
                speaker.play(sound, stop)
                self._spoke = time.monotonic() if voice else self._spoke
            if not stop.is_set():
                return
            _wait_while(lambda: self._hearing.reader_goes_on, _LONGEST_READING, cancelled)
            cancelled.wait(_TO_BE_HUSHED)

    @staticmethod
    def _wait_until(moment: float, cancelled: Event) -> None:
        cancelled.wait(max(0.0, moment - time.monotonic()))


class _Either(Event):
    """Set by another event, or as soon as a condition is seen to hold."""

    def __init__(self, event: Event, condition: Callable[[], bool]) -> None:
        super().__init__()
        self._event, self._condition = event, condition

    def is_set(self) -> bool:
        if self._event.is_set() or self._condition():
            self.set()
        return super().is_set()

    def wait(self, timeout: float | None = None) -> bool:
        return self.is_set() or self._event.wait(timeout) or self.is_set()


def _wait_while(condition: Callable[[], bool], at_most: float, cancelled: Event) -> None:
    deadline = time.monotonic() + at_most
    while condition() and time.monotonic() < deadline and not cancelled.wait(_POLL):
        continue
