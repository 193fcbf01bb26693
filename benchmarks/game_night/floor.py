"""What the players can do and perceive: make a sound, type, wait, and follow the host's lines."""

import threading
import time
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

from benchmarks.game_night.adapter import Hosted
from benchmarks.game_night.cast import Speech
from benchmarks.game_night.score import Score
from voice.audio.sound import RATE, Samples

View = Mapping[str, Any]

_PATIENCE = 4.0  # seconds without a reaction, after which a player thinks that they were not heard
_TICK = 0.02  # also the length of a block of the host's sound
_SENTENCE_GAP = 0.3
_HUNG_SECONDS = 300.0


class HostStoppedError(Exception):
    """It quit, or never listened again."""


class Floor:
    def __init__(self, host: Hosted, score: Score) -> None:
        self._host, self._score = host, score
        self._notes: list[tuple[float, str]] = []
        self._closed = threading.Event()

    @property
    def view(self) -> View:
        return self._latest("state")

    @property
    def views(self) -> list[View]:
        """Every state so far."""
        return [line for line in self._host.lines if line["type"] == "state"]

    @property
    def question(self) -> str:
        return str(self._latest("listen")["question"])

    @property
    def mark(self) -> int:
        """For asking later what has happened since."""
        return len(self._host.lines)

    def since(self, mark: int, kind: str) -> list[str]:
        return [line["text"] for line in self._host.lines[mark:] if line["type"] == kind]

    def is_host_talking(self) -> bool:
        return time.monotonic() - max(self._host.air.sounded[-1:], default=-1) < 2 * _TICK

    def first_sound(self, after: float) -> float | None:
        """Of the host's."""
        return next((when for when in self._host.air.sounded if when > after), None)

    def last_sound(self) -> float:
        return self._host.air.sounded[-1]

    def last_pause(self) -> float:
        """When the host fell silent before its latest sentence."""
        return [one for one, after in pairwise([0.0, *self._host.air.sounded]) if after - one > _SENTENCE_GAP][-1]

    def start(self, speech: Speech, note: str) -> None:
        self.note(note)
        self._host.air.say(speech.samples)

    def speak(self, speech: Speech, note: str) -> None:
        self.start(speech, note)
        time.sleep(speech.seconds)

    def type(self, text: str) -> None:
        self.note(f"(typed) {text}")
        self._host.type(text)

    def enter(self, text: str) -> None:
        """Types a line, and waits for the reply."""
        mark = self.mark
        self.type(text)
        self.settle(mark)

    def murmur(self, babble: Samples) -> None:
        """Until `close`."""

        def repeat() -> None:
            self._host.air.say(babble)
            while not self._closed.wait(len(babble) / RATE):
                self._host.air.say(babble)

        threading.Thread(target=repeat, name="babble").start()

    def settle(self, mark: int, patience: float = _PATIENCE) -> None:
        """Waits for any reaction since the mark, and then for the floor."""
        self.wait(lambda: self.mark > mark, patience)

    def wait(self, reacted: Callable[[], object], patience: float = _PATIENCE) -> tuple[float, float] | None:
        """Until the host has reacted and listens again. Returns the delay and the work before its first sound."""
        host, began, interrupted = self._host, time.monotonic(), self.is_host_talking()
        work, blocks, reply = host.work(), len(host.air.sounded), None
        while not (self._is_listening() and (reacted() or time.monotonic() >= began + patience)):
            if not host.running or time.monotonic() > began + _HUNG_SECONDS:
                raise HostStoppedError
            time.sleep(_TICK)
            if reply is None and len(host.air.sounded) > blocks:
                reply = host.air.sounded[blocks] - began, host.work() - work
        return None if interrupted else reply

    def pause(self, seconds: float = 0) -> None:
        """At least so long, and until the host listens."""
        self.wait(lambda: False, seconds)

    def note(self, text: str) -> None:
        self._notes.append((time.monotonic(), text))

    def close(self) -> None:
        self._closed.set()
        score, host = self._score, self._host
        score.seconds, score.host_seconds = time.monotonic(), len(host.air.sounded) * _TICK
        shown = [
            (at, f"    {line['type']}: {line.get('text') or line.get('question') or line.get('reason')}")
            for at, line in zip(host.times, host.lines, strict=True)
            if line["type"] != "state"
        ]
        score.transcript = [f"{at:6.1f} {text}" for at, text in sorted(shown + self._notes, key=lambda one: one[0])]

    def _is_listening(self) -> bool:
        return any(line["type"] == "listen" for line in self._host.lines[-1:])

    def _latest(self, kind: str) -> View:
        return [line for line in self._host.lines if line["type"] == kind][-1]
