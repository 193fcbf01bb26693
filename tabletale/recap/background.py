"""Narrates ahead of time, in a child process, so that a slow voice is ready when the story is asked for.

The sound stays in memory, and goes as soon as its words are no longer wanted. During play the child has the lowest
priority, and ends after each batch to give its memory back.
"""

import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future

from tabletale import downloads
from tabletale.child_process import BROKEN_PIPE, IDLE, Child, requests, serving
from tabletale.recap.cast import Script
from tabletale.speech_config import SpeechConfig
from voice.audio.sound import Sound
from voice.errors import VoiceError

_NICENESS = {True: 5, False: IDLE}  # by whether it is urgent
_BATCH = 400  # letters. Less than this can be narrated while the winners are named and choose a title
_SPOKEN = 0.075  # seconds that a letter takes to hear, with its share of the pauses
_HEAD_START = 4.0  # seconds: the opening tune, and a breath
_USUAL_COST = {"kokoro": 0.05, "piper": 0.01}  # seconds that a letter takes to narrate, until that has been measured


class BackgroundNarrator:
    def __init__(self, config: SpeechConfig) -> None:
        self._config = config
        self._sounds: dict[Script, Future[Sound]] = {}  # in the order of the story
        self._urgent = self._closed = self._failed = False
        self._child: _Child | None = None
        self._letters, self._seconds = 50.0, 50 * _USUAL_COST[config.tts]
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="narrating", daemon=True)
        self._thread.start()

    def want(self, scripts: Sequence[Script], urgent: bool) -> None:
        """Narrates these scripts and drops all others. `urgent` means that the story may be asked for at any moment."""
        with self._changed:
            self._sounds = {script: self._sounds.get(script) or Future() for script in scripts}
            self._urgent = urgent
            if self._child and self._child.urgent != urgent:
                self._child.stop()  # a process cannot take back the priority that it gave up
            self._changed.notify()

    def sound(self, script: Script) -> Future[Sound] | None:
        return self._sounds.get(script)

    def keeps_up(self, scripts: Sequence[Script]) -> bool:
        """Whether each of these would be ready by its turn. On a slow machine the host's own voice serves better."""
        ahead = _HEAD_START
        for script in scripts:
            sound = self._sounds.get(script)
            ahead -= 0 if sound and sound.done() else len(script.text) * self._seconds / self._letters
            if sound is None or ahead < 0:
                return False
            ahead += len(script.text) * _SPOKEN / script.pace
        return not self._failed

    def close(self) -> None:
        with self._changed:
            self._closed = True
            if self._child:
                self._child.stop()
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        while due := self._next():
            child, script, sound = due
            try:
                made, seconds = child.read(script)
            except BROKEN_PIPE:
                self._lost(child)
                continue
            sound.set_result(made)
            if child.urgent:
                self._letters, self._seconds = self._letters + len(script.text), self._seconds + seconds

    def _next(self) -> "tuple[_Child, Script, Future[Sound]] | None":
        with self._changed:
            while not self._closed:
                due = [(script, sound) for script, sound in self._sounds.items() if not sound.done()]
                if self._failed:
                    for _, sound in due:
                        sound.set_exception(VoiceError('The narrator stopped; say "read the story" for the host to.'))
                elif due and (self._child or self._urgent or sum(len(one.text) for one, _ in due) >= _BATCH):
                    self._child = self._child or _Child(self._config, self._urgent)
                    return self._child, *due[0]
                if self._child and (self._child.stopped or not self._urgent):
                    self._release()
                self._changed.wait()
            self._release()
        return None

    def _lost(self, child: "_Child") -> None:
        with self._changed:
            self._failed = not child.stopped
            self._release()

    def _release(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()


class _Child:
    def __init__(self, config: SpeechConfig, urgent: bool) -> None:
        self.urgent, self.stopped = urgent, False
        self._child = Child(__name__, _NICENESS[urgent], config.tts, config.voice, "urgent" * urgent)

    def read(self, script: Script) -> tuple[Sound, float]:
        """The script's sound, and the seconds that it took to make."""
        made: tuple[Sound, float] = self._child.ask(script)
        return made

    def stop(self) -> None:
        self.stopped = True
        self._child.process.kill()

    def close(self) -> None:
        self.stop()
        threading.Thread(target=self._child.close, daemon=True).start()  # at its priority, even ending can take a while


def _serve(tts: str, voice: str, urgent: str) -> None:
    with serving(_NICENESS[bool(urgent)]) as reply, downloads.on_disk_only():
        from tabletale.recap.casting import cast

        voices, loaded = cast(SpeechConfig(tts=tts, voice=voice)), set[tuple[str, ...]]()
        for script in requests():
            began = time.monotonic()
            sound = voices.read(script)
            # A voice's first line pays for loading it, which says nothing of its speed.
            seconds = time.monotonic() - began if script.seats in loaded else len(script.text) * _USUAL_COST[tts]
            loaded.add(script.seats)
            reply((sound, seconds))


def for_a_room(config: SpeechConfig, at_once: bool) -> BackgroundNarrator | None:
    """Kokoro narrates if it is here, unless the story is to be told `at_once`. Another `--tts` reads for itself."""
    if config.tts not in _USUAL_COST:
        return None
    kokoro = config.tts == "kokoro" or (not at_once and downloads.on_disk(["kokoro"]))
    return BackgroundNarrator(SpeechConfig(tts="kokoro" if kokoro else "piper", voice=config.voice))


if __name__ == "__main__":
    _serve(*sys.argv[1:])
