"""Runs the web server on a thread of its own, for as long as the game does."""

import asyncio
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from tabletale.conversation.inputs import Input
from tabletale.conversation.phones import Invitation
from tabletale.drivers.output import Output, label
from tabletale.drivers.phone_microphones.microphones import PhoneMicrophones
from tabletale.drivers.web import addresses, assets
from tabletale.drivers.web.auth import Auth
from tabletale.drivers.web.connections import Connections
from tabletale.drivers.web.encryption import Encryption
from tabletale.drivers.web.presence import Presence
from tabletale.drivers.web.relay import Relay
from tabletale.drivers.web.routes import Routes
from tabletale.drivers.web.seat_store import SeatStore
from tabletale.host import Host

if TYPE_CHECKING:
    from voice.recognition.recogniser import Recogniser

_PARTING_SECONDS = 0.25
_SETTLING_SECONDS = 0.01  # one reply is several effects, and a page should change once


class Server:
    def __init__(
        self,
        host: Host,
        output: Output,
        home: Path,
        recogniser: Callable[[], "Recogniser"],
        phones: bool,
        address: str | None = None,
        port: int | None = None,
    ) -> None:
        """Comes before the host starts, and tells it of the phones. The driver is then given `relay` as its output."""
        wanted = ([address] if address else addresses.home_addresses()) if phones else [addresses.LOOPBACK]
        self._sockets = addresses.listen(wanted, port)
        port = self._sockets[0].getsockname()[1]
        bound = [one.getsockname()[0] for one in self._sockets]
        first, *others = (f"{one}:{port}" for one in wanted if one in bound)
        seat_store = SeatStore(home)
        auth = Auth(seat_store.keys, secured=seat_store.secured)
        self.screen_url = f"http://{addresses.LOOPBACK}:{port}/screen#{auth.code}"
        self.invitation = Invitation(first, auth.code, tuple(others)) if phones else None
        self._presence = Presence()
        if self.invitation:
            host.invite(self.invitation, seat_store.phones, self._presence.is_connected)
        self.relay = Relay(host, output, seat_store if phones else None)
        encryption = Encryption(home, bound, wanted=phones and bool(auth.secured))
        self.microphones = PhoneMicrophones(host, recogniser)
        self._routes = Routes(self.relay, auth, seat_store, self._presence, encryption, self.microphones)
        self._connections = Connections(self._routes.app(), encryption.context)
        self._uvicorn = uvicorn.Server(self._configuration())
        self._loop = asyncio.SelectorEventLoop()  # Windows' usual one cannot wait for a first byte without taking it
        self._thread = threading.Thread(target=self._serve, name="web", daemon=True)
        self._wake_due = False

    def _configuration(self) -> uvicorn.Config:
        # No log: a request's line could tell who asked to change the story.
        return uvicorn.Config(
            self._connections.app,
            interface="asgi3",
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",
            timeout_graceful_shutdown=1,
            access_log=False,
            proxy_headers=False,
            server_header=False,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.relay.on_change = lambda: None
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._close)
            self._thread.join(3)
        self.microphones.close()
        for one in self._sockets:
            one.close()

    def start(self, post: Callable[[Input], None], now: Callable[[], float], real_time: bool = True) -> None:
        self.relay.attach(post, now, real_time)
        self.relay.on_change = self._changed
        self._presence.open()
        self._thread.start()

    def announce(self, screen: bool, pictures: bool) -> None:
        """Prints the addresses on standard error, so that scripted play's output is unchanged."""
        if self.invitation:
            if pictures and sys.stderr.isatty():
                with suppress(UnicodeError):
                    assets.qr_code(self.invitation).terminal(sys.stderr, compact=True, border=2)
            print(label("phones", address=self.invitation.address, code=self.invitation.code), file=sys.stderr)
            if others := self.invitation.others:
                print(label("other_addresses", addresses=", ".join(f"http://{one}" for one in others)), file=sys.stderr)
        if screen:
            print(label("screen", url=self.screen_url), file=sys.stderr, flush=True)

    def open_screen(self) -> None:
        """Opens a browser only on a desktop. Elsewhere Python would start a text browser in the game's terminal."""
        if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
            threading.Thread(target=webbrowser.open, args=(self.screen_url,), daemon=True).start()

    def _serve(self) -> None:
        accepting = self._loop.create_task(self._connections.serve(self._sockets, self._protocol))
        self._loop.run_until_complete(self._uvicorn.serve([]))
        accepting.cancel()
        self._loop.run_until_complete(asyncio.wait(asyncio.all_tasks(self._loop), timeout=1))
        self._loop.close()

    def _protocol(self) -> asyncio.Protocol:
        return H11Protocol(self._uvicorn.config, self._uvicorn.server_state, {}, self._loop)

    def _close(self) -> None:
        """Pages are told that the host has stopped. One that is between two requests gets a moment to ask."""
        self._routes.wake(closing=True)
        self._loop.call_later(_PARTING_SECONDS, setattr, self._uvicorn, "should_exit", True)

    def _changed(self) -> None:
        if not self._wake_due:
            self._wake_due = True
            self._loop.call_soon_threadsafe(self._loop.call_later, _SETTLING_SECONDS, self._wake)

    def _wake(self) -> None:
        self._wake_due = False
        self._routes.wake()
