"""Chooses the driver that fits the flags and this machine's devices, and runs it."""

import sys
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from tabletale.conversation.books import Book
from tabletale.conversation.dialogue import Options
from tabletale.conversation.inputs import BookGrew, Notice
from tabletale.drivers import keyboard, terminal
from tabletale.drivers.output import JsonLines, Output, PlainLines
from tabletale.drivers.text import TextDriver
from tabletale.encoder import sentence_encoder
from tabletale.games import EXTRAS
from tabletale.host import Host
from tabletale.photos import scans
from tabletale.second_listening import choosing
from tabletale.speech_config import SpeechConfig
from tabletale.store.game_store import GameStore
from voice.errors import VoiceError

if TYPE_CHECKING:
    from tabletale.drivers.web.server import Server
    from tabletale.second_listening.backlog import Backlog
    from voice.recognition.recogniser import Recogniser


@dataclass(frozen=True)
class Access:
    """Ways into the game besides speech and the usual terminal."""

    screen: bool = False
    phones: bool = False
    address: str | None = None
    port: int | None = None
    books: Mapping[str, Book] = field(default_factory=dict)
    plain: bool = False
    scans: Iterable[BookGrew] = ()  # pages of those books that are still to be read


@dataclass(frozen=True)
class Setup:
    text: bool
    json: bool
    speech_config: SpeechConfig
    seed: int | None = None
    access: Access = field(default_factory=Access)

    @property
    def status_bar(self) -> bool:
        return not (self.json or self.access.plain)


def launch(game_store: GameStore, options: Options, setup: Setup) -> None:
    output = _output(setup)
    hears, speaks = (False, False) if setup.text else _devices()
    hears = hears or (options.appliance and not setup.text)  # an appliance waits for its microphone
    speaks = speaks or (hears and not options.recap)  # a speaker may be plugged in later
    notice = None if setup.text or hears or options.recap else Notice("notice.no_microphone")
    typing = bool(sys.stdin and sys.stdin.isatty())
    options = replace(options, can_record=hears, rate=setup.speech_config.rate, encoder=sentence_encoder())
    options = replace(options, voices=setup.speech_config.voices)
    with Host(game_store, options, setup.seed, setup.access.books) as host, ExitStack() as stack:
        if web := _web(host, output, game_store, setup, watched=typing):
            output = stack.enter_context(web).relay
        if options.referee:
            host.load_referee()
        if hears or (speaks and (typing or options.recap)):
            _play_aloud(host, output, setup, hears, speaks, notice, web)
            return
        host.expect_referee_once_read()
        host.listen_twice(backlog := choosing.for_recordings(setup.speech_config.second_model))
        host.stores_sound = typing
        driver = TextDriver(
            host, output, lambda: _consulting(setup.speech_config.recogniser(), backlog), keep_audio=True
        )
        inbox = terminal.Inbox()
        if web:
            web.start(inbox.put, lambda: driver.now, real_time=typing)
        if typing:
            scans.read_on(setup.access.scans, inbox.put)
            terminal.play(host, driver, setup.status_bar, notice, inbox)
        elif web:
            terminal.follow_script(host, driver, notice, inbox)
        else:
            driver.run(keyboard.lines(), notice)


def _consulting(first: "Recogniser", backlog: "Backlog") -> "Recogniser":
    from tabletale.second_listening.opinions import with_second_opinion  # late, because it loads numpy

    return with_second_opinion(first, backlog)


def _output(setup: Setup) -> Output:
    if not setup.status_bar:
        return JsonLines() if setup.json else PlainLines()
    from tabletale.drivers.transcript import Transcript

    return Transcript()


def _web(host: Host, output: Output, game_store: GameStore, setup: Setup, watched: bool) -> "Server | None":
    """`watched` is whether somebody is at this computer, to see a browser open."""
    access = setup.access
    if not (access.screen or access.phones):
        return None
    from tabletale.drivers.web.server import Server

    server = Server(
        host, output, game_store.home, setup.speech_config.recogniser, access.phones, access.address, access.port
    )
    server.announce(access.screen, pictures=not access.plain)
    if access.screen and watched and not setup.json:
        server.open_screen()
    return server


def _devices() -> tuple[bool, bool]:
    """Whether there is a microphone, and a speaker. Each fault is named once."""
    from voice.audio import probes

    faults: list[str] = []

    def works(probe: Callable[[], str]) -> bool:
        try:
            probe()
        except VoiceError as fault:
            faults.append(str(fault))
            return False
        return True

    found = works(probes.microphone_name), works(probes.speaker_name)
    for fault in dict.fromkeys(faults):
        print(fault, file=sys.stderr)
    return found


def _play_aloud(
    host: Host, output: Output, setup: Setup, hears: bool, speaks: bool, notice: Notice | None, web: "Server | None"
) -> None:
    options = host.dialogue.options
    if options.referee is None and (options.game is None or EXTRAS[options.game].uses_referee) and not options.recap:
        host.expect_referee()  # first, because converting it takes a lot of memory once
    from tabletale.warm_start import WarmStart  # late, because it loads numpy

    engines = WarmStart(setup.speech_config, lambda notice: driver.tell(notice))
    with ExitStack() as stack:
        synthesiser = stack.enter_context(closing(engines.synthesiser())) if speaks else None
        recogniser = engines.recogniser() if hears else None
        if recogniser and not options.recap:
            if options.encoder:
                engines.then(partial(options.encoder.purpose, ""))
                engines.then(partial(options.encoder.by_word, ("",)))
            host.listen_twice(backlog := choosing.for_a_room(setup.speech_config.second_model))
            recogniser = _consulting(recogniser, backlog)
        from tabletale.drivers.voice import VoiceDriver  # while the voice loads
        from tabletale.recap import background

        narrator = background.for_a_room(setup.speech_config, at_once=options.recap) if speaks else None
        if narrator:
            stack.callback(narrator.close)
        driver: VoiceDriver = VoiceDriver(host, output, recogniser, synthesiser, narrator)
        engines.on_failure(driver.fail)
        if web:
            driver.share_hearing(web.microphones)
            web.start(driver.post, time.monotonic)
        scans.read_on(setup.access.scans, driver.post)
        driver.run(status_bar=setup.status_bar, notice=notice)
