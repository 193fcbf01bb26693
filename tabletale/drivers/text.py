"""Scripted play: one utterance a line, and a clock that only `/wait` moves."""

import math
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tabletale.conversation.effects import Listen
from tabletale.conversation.inputs import Input, Words
from tabletale.conversation.lines import Effect
from tabletale.drivers.output import Output
from tabletale.drivers.photo_line import photographed
from tabletale.drivers.typed_lines import typed
from tabletale.errors import BadInputError, TabletaleError
from tabletale.host import Host
from tabletale.understanding.resolver import Resolver
from voice.errors import VoiceError

if TYPE_CHECKING:
    from voice.audio.sound import Samples
    from voice.recognition.recogniser import Recogniser

# Aloud, the host needs about this long to call the next reader, and what is said meanwhile is not theirs.
_CALLING_SECONDS = 2.5


class TextDriver:
    def __init__(
        self, host: Host, output: Output, recogniser: Callable[[], "Recogniser"], keep_audio: bool = False
    ) -> None:
        self.now = 0.0
        self._host, self._output = host, output
        self._recogniser = cache(recogniser)
        self._keep_audio = keep_audio

    def run(self, lines: Iterable[str], notice: Input | None = None) -> None:
        self.start(notice)
        for line in lines:
            self.line(line)
            if self._host.finished:
                return

    def start(self, notice: Input | None = None) -> None:
        if notice:
            self._show(self._host.feed(notice, self.now))
        self._show(self._host.start(self.now))
        self.listen()

    def line(self, line: str) -> bool:
        """Ends with exactly one `listen`, whatever the line was. False if it was ignored."""
        command, _, argument = line.lstrip("\ufeff").strip().replace("\t", " ").partition(" ")
        acted = True
        if command == "/wait":
            self._wait_line(argument)
        elif command == "/audio":
            self._audio_line(argument.strip())
        elif command == "/photo":
            self._photo_line(argument.strip())
        else:
            acted = self._take(
                Resolver(self._host.dialogue)(typed(line, self._host.listen.id, self._host.dialogue)).words
            )
        self.listen()
        return acted

    def listen(self) -> None:
        self._output.show(self._host.listen)

    def feed(self, happened: Input) -> bool:
        return self._show(self._host.feed(happened, self.now))

    def wait(self, seconds: float) -> bool:
        """True if a timer had something to say."""
        until, acted = self.now + seconds, False
        while (deadline := self._host.deadline) is not None and deadline <= until:
            self.now = max(self.now, deadline)
            acted |= self._show(self._host.ring(self.now))
        self.now = until
        return acted

    def hear(self, samples: "Samples") -> bool:
        """Through the real hearing path, as if spoken now. False if none of it was acted on."""
        from tabletale.understanding.recordings import Hearing

        host, acted, floor_opens = self._host, False, -math.inf
        for utterance, words in Hearing(self._recogniser(), lambda: (host.dialogue, host.listen)).play(samples):
            before, too_soon = host.listen, utterance.began < floor_opens and utterance.cues.goes_on_after is None
            acted |= self._take(Resolver(host.dialogue)(replace(utterance, tag=None)).words if too_soon else words)
            if host.finished:
                break
            if before.mode == "reading" and host.listen.id != before.id:
                floor_opens = utterance.ended + _CALLING_SECONDS
        return acted

    def _take(self, words: Words | None) -> bool:
        return words is not None and self.feed(words if self._keep_audio else replace(words, recording=None))

    def _wait_line(self, argument: str) -> None:
        try:
            seconds = float(argument)
        except ValueError:
            seconds = -1
        if 0 <= seconds < math.inf:
            self.wait(seconds)
        else:
            _complain(BadInputError(f"/wait takes a number of seconds, such as /wait 30, not {argument!r}."))

    def _audio_line(self, argument: str) -> None:
        """A bad file costs that line only: the game and the rest of the script go on."""
        from voice.audio.files import load

        try:
            samples = load(Path(argument.strip("\"'")).expanduser())
            self._recogniser()
        except (VoiceError, TabletaleError) as error:
            _complain(error)
        else:
            self.hear(samples)

    def _photo_line(self, argument: str) -> None:
        try:
            taken = photographed(self._host.dialogue, argument)
        except TabletaleError as error:
            _complain(error)
        else:
            self.feed(taken)

    def _show(self, effects: list[Effect]) -> bool:
        shown = [effect for effect in effects if not isinstance(effect, Listen)]
        for effect in shown:
            self._output.show(effect)
        self._host.listening(self.now)
        return bool(shown)


def _complain(error: Exception) -> None:
    print(error, file=sys.stderr)
