"""Accepts connections, plain or encrypted on the one port, and ends those that only take up room.

A phone on poor Wi-Fi leaves half-open connections behind, and browsers open some in advance. None of them may keep
a seated phone out.
"""

import asyncio
import socket
import ssl
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send

IDLE_SECONDS = 10.0  # to send a request's head, from connecting or from the last answer
MOST_CONNECTIONS = 200  # macOS lets a program open 256 files
ADMITTED = "tabletale.admitted"  # set in a request's scope once its token is recognised
_TLS_HANDSHAKE = b"\x16"
_UNREAD_SECONDS = 60.0  # for an answer that nobody takes

_Peer = tuple[str, int]


@dataclass(eq=False)
class _Connection:
    opening: asyncio.Task[None]
    since: float  # when it last did anything
    transport: asyncio.Transport | None = None
    request: Scope | None = None  # the one being answered

    @property
    def is_admitted(self) -> bool:
        return bool(self.request and self.request.get(ADMITTED))

    def end(self) -> None:
        self.opening.cancel()
        if self.transport:
            self.transport.abort()


class Connections:
    def __init__(self, app: ASGIApp, encryption: Callable[[], ssl.SSLContext | None]) -> None:
        self._app, self._encryption = app, encryption
        self._open: dict[_Peer, _Connection] = {}

    async def app(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The application, with a note of which connections are in use."""
        connection = self._open.get(scope["client"])
        if connection is None:
            return await self._app(scope, receive, send)
        connection.request = scope
        try:
            await self._app(scope, receive, send)
        finally:
            if connection.request is scope:
                connection.request, connection.since = None, asyncio.get_running_loop().time()

    async def serve(self, listeners: list[socket.socket], protocol: Callable[[], Any]) -> None:
        try:
            await asyncio.gather(self._sweep(), *(self._accept(listener, protocol) for listener in listeners))
        finally:
            for connection in self._open.values():
                connection.end()

    async def _accept(self, listener: socket.socket, protocol: Callable[[], Any]) -> None:
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            try:
                accepted, peer = await loop.sock_accept(listener)
            except OSError:  # it hung up first, or files have run out for a moment
                await asyncio.sleep(0.05)
                continue
            self._make_room()
            if stale := self._open.pop(peer, None):
                stale.end()
            self._open[peer] = _Connection(loop.create_task(self._begin(accepted, peer, protocol)), loop.time())
            await asyncio.sleep(0)  # so that it has begun before the next can end it

    async def _begin(self, accepted: socket.socket, peer: _Peer, protocol: Callable[[], Any]) -> None:
        loop, connection = asyncio.get_running_loop(), self._open[peer]
        try:
            with suppress(OSError):
                first = await _first_byte(accepted)
                encryption = self._encryption() if first == _TLS_HANDSHAKE else None
                if first and (encryption or first != _TLS_HANDSHAKE):
                    connection.transport, _ = await loop.connect_accepted_socket(protocol, accepted, ssl=encryption)
        finally:
            if connection.transport is None:
                accepted.close()
                if self._open.get(peer) is connection:
                    del self._open[peer]

    def _make_room(self) -> None:
        """Closes the oldest connection that has no token, from the address that has the most connections."""
        if len(self._open) >= MOST_CONNECTIONS:
            self._drop_finished()
        if len(self._open) >= MOST_CONNECTIONS:
            crowd = Counter(address for address, _ in self._open)
            rank = {peer: (one.is_admitted, -crowd[peer[0]], one.since) for peer, one in self._open.items()}
            self._open.pop(min(rank, key=rank.__getitem__)).end()

    def _drop_finished(self) -> None:
        now = asyncio.get_running_loop().time()
        for peer, one in list(self._open.items()):
            unread = one.transport and not one.transport.is_closing() and one.transport.get_write_buffer_size()
            is_idle = one.request is None and now - one.since > (_UNREAD_SECONDS if unread else IDLE_SECONDS)
            if is_idle or (one.transport and one.transport.is_closing() and now - one.since > 1 and not one.request):
                self._open.pop(peer).end()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(1)
            self._drop_finished()


async def _first_byte(accepted: socket.socket) -> bytes:
    """Peeks at the first byte, and leaves it for whoever reads the connection."""
    loop, arrived = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(accepted, arrived.set)
    try:
        await arrived.wait()
    finally:
        loop.remove_reader(accepted)
    return accepted.recv(1, socket.MSG_PEEK)
