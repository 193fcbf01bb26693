"""Middleware for every route: it checks Host and Origin, and sets the security headers."""

import socket

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cache-control": "no-store",  # erased words must not live on in a browser's cache
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
}


class OriginCheck:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        machine = socket.gethostname().casefold().partition(".")[0]
        self._names = ("localhost", f"{machine}.local")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app if self._is_ours(scope) else JSONResponse({"reason": "not_this_host"}, 403)
        await app(scope, receive, send_with_headers)

    def _is_ours(self, scope: Scope) -> bool:
        """Another site can point its own name at this address, or send a request here from its page."""
        headers, (address, port) = Headers(scope=scope), scope["server"]
        host = headers.get("host", "").casefold()
        unspoken, origin = 443 if scope["scheme"] == "https" else 80, f"{scope['scheme']}://{host}"
        known = any(host == (name if port == unspoken else f"{name}:{port}") for name in (address, *self._names))
        return known and headers.get("origin", origin).casefold() == origin
