"""Joins the microphone, the speaker and their threads into one object, for speaking and listening."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from functools import cache as once
from functools import partial
from typing import Self

from voice.audio.owner import DeviceEvent, DeviceOwner, User
from voice.audio.sound import Sound
from voice.errors import VoiceError
from voice.expectation import Claim, Expectation
from voice.language import Language
from voice.recognition.recogniser import Recogniser
from voice.recognition.thread import RecognitionThread
from voice.speaking.renderer import Renderer
from voice.speaking.synthesiser import Synthesiser, clauses, sentences
from voice.turns.listener import Listener
from voice.turns.playback import Playback
from voice.turns.steps import Step, Steps
from voice.utterance import Utterance


def _nothing() -> None:
    """The default callback."""


class Room:
    """`say`, `lull`, `chime` and `listen` return at once and are carried out in order; the rest act now.

    With no recogniser the room only speaks, and with no synthesiser it only listens. A missing
    device is reported to `on_fault`, and the room goes on looking for it. Only a missing PortAudio raises.
    Callbacks come from the room's own threads, and should only put something on a queue.
    """

    def __init__(
        self,
        recogniser: Recogniser | None,
        synthesiser: Synthesiser | None,
        language: Language,
        on_utterance: Callable[[Utterance], None],
        on_fault: Callable[[VoiceError], None],
    ) -> None:
        self.pace = 1.0  # above 1 is faster
        self._language = language
        self._on_utterance = on_utterance
        # One that waits for a server would otherwise hold up the exit.
        self._release_recogniser: Callable[[], None] = getattr(recogniser, "close", _nothing)
        listener = Listener(recogniser, language) if recogniser else None
        self._hearing = RecognitionThread(listener, self._heard, on_fault)
        self._audio = self._hearing.audio
        self._renderer = Renderer(synthesiser) if synthesiser else None
        self._steps = Steps(on_fault)
        self.on_news: Callable[[DeviceEvent], None] = lambda _: None  # of a device that goes, or comes back
        self._devices = DeviceOwner(
            User(
                captured=self._audio.captured if recogniser else None,
                played=self._audio.played if synthesiser else None,
                on_microphone_closed=self._hearing.forget,
                on_news=lambda news: self.on_news(news),
                on_fault=on_fault,
                host_speaks=lambda: self.busy,
                table_speaks=lambda: self.hearing_since is not None,
            )
        )
        self._playback = Playback(self._audio, self._hearing, self._devices)
        self._opened = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            for thread in (self._hearing, self._audio):
                thread.start()
                stack.callback(thread.stop)
            stack.callback(self._release_recogniser)
            if self._renderer:
                stack.callback(self._renderer.close)
            stack.enter_context(self._devices)
            self._steps.start()
            stack.callback(self._steps.stop)
            self._opened = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def say(self, text: str, *, cache: bool = False, on_start: Callable[[], None] = _nothing) -> None:
        """`on_start` is called as the first sentence begins, also when there is no speaker to say it."""
        first, *rest = sentences(text, self._language) or [""]
        head, *tail = clauses(first)
        self._steps.add(
            self._sentence(head, cache, on_start),
            *(self._sentence(one, cache, _nothing, mid_sentence=True) for one in tail),
            *(self._sentence(one, cache, _nothing) for one in rest),
        )

    def prepare(self, text: str) -> None:
        """Put the beginning of a likely line in the cache, so that `say` need not wait for it."""
        if self._renderer and (first := sentences(text, self._language)[:1]):
            self._renderer.render(clauses(first[0])[0], self.pace, threading.Event(), cache=True)

    def forget_lines(self) -> None:
        """Empty the cache, because the voice has changed."""
        if self._renderer:
            self._renderer.forget()

    def play(
        self, make: Callable[[], Sound] | Future[Sound], words: str = "", on_start: Callable[[], None] = _nothing
    ) -> None:
        """Play a sound as the host's own, so that it is never taken for a player.

        It is made shortly before it is due. If another thread is making it, playback waits.
        """

        @once
        def sound() -> Future[Sound] | None:
            made = make if isinstance(make, Future) else Future[Sound]()
            if not isinstance(make, Future):
                made.set_result(make())
            return made if self.can_speak else None

        cancelled = threading.Event()
        self._steps.add(Step(lambda _: self._playback.say(words, sound(), on_start, cancelled), sound, cancelled))

    def rest(self, seconds: float) -> None:
        """Pause without giving the table the floor."""

        def wait(cancelled: threading.Event) -> None:
            cancelled.wait(seconds)

        self._steps.add(Step(wait))

    def lull(self) -> None:
        """Wait until nobody talks, for eight seconds at most."""
        self._steps.add(Step(self._playback.lull))

    def chime(self) -> None:
        self._steps.add(Step(self._playback.chime))

    def listen(self, expectation: Expectation, on_listening: Callable[[], None] = _nothing) -> None:
        """Give the table the floor once everything before this has been said. Speech in progress goes on."""
        self._hearing.tell(lambda listener: listener.expect(expectation))
        self._steps.add(Step(partial(self._playback.listen, expectation, on_listening)))

    def answer(self, utterance: Utterance, claim: Claim | None) -> None:
        """Say whether an utterance was meant for the host. Hearing goes on by itself if this comes late, or never."""
        self._hearing.answer(utterance, claim)

    def between_decodings(self, job: Callable[[], None]) -> None:
        """Run it on the thread that owns the recogniser, so that another microphone can use that too."""
        self._hearing.put(job)

    def hush(self) -> None:
        """Cut the host off and drop all that is queued, a `listen` too. Dropped callbacks are not called."""
        self._steps.cancel()
        self._hearing.tell(lambda listener: listener.host.starts_afresh())

    def drain(self, timeout: float | None = None) -> bool:
        """Block until everything has been said. False if the timeout came first."""
        return self._steps.drain(timeout)

    def set_microphone(self, on: bool) -> None:
        """Off closes the stream and drops the speech in progress."""
        self._devices.set_microphone(on)

    @property
    def wants_microphone(self) -> bool:
        """It is switched on, even if it is unplugged just now."""
        return self._devices.wants_microphone

    @property
    def can_hear(self) -> bool:
        return self._devices.microphone is not None

    @property
    def can_speak(self) -> bool:
        return self._devices.speaker is not None

    @property
    def volume(self) -> float:
        """A factor on the samples. Speech starts to clip above about 1.4."""
        return self._devices.volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._devices.volume = volume

    @property
    def level(self) -> float:
        """The microphone's level, from 0 to 1."""
        return self._audio.level

    @property
    def busy(self) -> bool:
        return self._steps.busy

    @property
    def has_time_to_spare(self) -> bool:
        """Nobody is talking and nothing is being synthesised, so `prepare` would hold nothing up."""
        return self._hearing.is_idle and not (self._renderer and self._renderer.busy)

    @property
    def hearing_since(self) -> float | None:
        """The `time.monotonic()` at which the oldest speech not yet delivered or rejected began."""
        return self._hearing.since

    def _sentence(self, sentence: str, cache: bool, on_start: Callable[[], None], mid_sentence: bool = False) -> Step:
        cancelled = threading.Event()

        @once
        def sound() -> Future[Sound] | None:
            if self._renderer is None or not self.can_speak or not sentence:
                return None
            return self._renderer.render(sentence, self.pace, cancelled, cache=cache)

        return Step(
            lambda _: self._playback.say(sentence, sound(), on_start, cancelled, mid_sentence), sound, cancelled
        )

    def _heard(self, utterance: Utterance) -> None:
        self._devices.heard_words()
        self._on_utterance(utterance)
