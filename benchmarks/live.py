"""The real voice driver playing a real game in the simulated room, with its replies timed."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from unittest.mock import patch

from benchmarks.air import Air, simulated_air
from benchmarks.table import new_host
from tabletale import backends
from tabletale.conversation.effects import Heard, Listen
from tabletale.conversation.lines import Effect, Say
from tabletale.drivers.keyboard import Key, Typed
from tabletale.drivers.voice import VoiceDriver
from tabletale.errors import TabletaleError
from tabletale.host import Host
from tabletale.second_listening import choosing
from tabletale.second_listening.opinions import with_second_opinion
from voice.audio.sound import RATE, Samples
from voice.recognition.recogniser import Recogniser

_HUNG_SECONDS = 120.0
_IGNORED_SECONDS = 4.0


def wait_until(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return bool(condition())


@dataclass
class LiveGame:
    """The driver's output and keyboard."""

    air: Air
    host: Host
    shown: list[tuple[float, Effect]] = field(default_factory=list)
    press: Callable[[Key], None] | None = None

    def show(self, effect: Effect) -> None:
        self.shown.append((time.monotonic(), effect))

    def since(self, moment: float, kind: type[Effect]) -> list[Effect]:
        return [effect for when, effect in self.shown if when >= moment and isinstance(effect, kind)]

    def heard(self, since: float = 0) -> list[str]:
        return [effect.text for effect in self.since(since, Heard) if isinstance(effect, Heard)]

    def said(self, since: float) -> list[str]:
        return [effect.text for effect in self.since(since, Say) if isinstance(effect, Say)]

    def until_listening(self, since: float) -> None:
        if not wait_until(lambda: self.since(since, Listen) or self.host.finished, _HUNG_SECONDS):
            raise TabletaleError("The host never listened again.")

    def send(self, key: Key) -> float:
        wait_until(lambda: self.press, _HUNG_SECONDS)
        assert self.press
        now = time.monotonic()
        self.press(key)
        return now

    def type(self, line: str) -> float:
        return self.send(Typed(line))

    def hush(self) -> None:
        """Cuts the host off, so that a benchmark need not wait for the rest of a reply."""
        self.until_listening(self.type("Narrator, stop"))
        wait_until(lambda: time.monotonic() > max(self.air.sounded, default=0) + 0.7, _HUNG_SECONDS)

    def speak(self, samples: Samples) -> float:
        """Returns when the samples have been played, with the time at which they began."""
        began = self.air.say(samples)
        time.sleep(len(samples) / RATE)
        return began

    def first_line(self, after: float) -> float | None:
        """When the host next decided to say something."""
        wait_until(lambda: self.said(after), _IGNORED_SECONDS)
        return next((when for when, effect in self.shown if when >= after and isinstance(effect, Say)), None)

    def first_sound(self, after: float) -> float | None:
        """None if the host does not reply."""
        wait_until(lambda: self.air.sounded and self.air.sounded[-1] > after, _IGNORED_SECONDS)
        return next((when for when in self.air.sounded if when > after), None)


@contextmanager
def live_game(
    recogniser: Recogniser, room: Samples, game: str = "same-page", second_model: str | None = None, **flags: object
) -> Iterator[LiveGame]:
    """The host plays on a thread of its own, as its journal may be used by only one."""
    games: list[LiveGame] = []

    def keyboard(send: Callable[[Key], None], _: object) -> nullcontext[None]:
        games[0].press = send
        return nullcontext()

    def play(air: Air) -> None:
        with new_host(game, **flags) as host:  # type: ignore[arg-type]
            host.expect_referee()
            host.listen_twice(backlog := choosing.for_a_room(second_model))
            games.append(LiveGame(air, host))
            VoiceDriver(
                host, games[0], with_second_opinion(recogniser, backlog), backends.piper(backends.HOST_VOICE)
            ).run(status_bar=False)

    with simulated_air(room) as air, patch("tabletale.drivers.voice.keyboard", keyboard):
        thread = threading.Thread(target=play, args=(air,), name="game", daemon=True)
        thread.start()
        wait_until(lambda: games or not thread.is_alive(), _HUNG_SECONDS)
        if not games:
            raise TabletaleError("The game did not start.")
        try:
            yield games[0]
        finally:
            games[0].send("quit")
            thread.join()
