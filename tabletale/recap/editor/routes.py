"""The editor's routes. The page itself holds nothing of the story, and everything else needs the token."""

import secrets
from collections.abc import Callable
from importlib import resources
from typing import Any

from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from grammars.data import read
from tabletale.errors import BadInputError, TabletaleError
from tabletale.recap import wording
from tabletale.recap.editor.story import Change, Place, Story, Title, Words
from tabletale.recap.editor.writing import Writer
from voice.errors import VoiceError

_LARGEST_REQUEST = 2**21  # bytes
_FILES = {
    "/": ("editor.html", "text/html"),
    "/editor.js": ("editor.js", "text/javascript"),
    "/editor.css": ("editor.css", "text/css"),
}
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; media-src blob:; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cache-control": "no-store",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
}


class _Kind(BaseModel):
    suffix: str


def app(story: Story, writer: Writer, host: str, token: str, leave: Callable[[], None]) -> Starlette:
    async def guard(request: Request, answer: RequestResponseEndpoint) -> Response:
        response = await answer(request) if _is_allowed(request, host, token) else _fault("editor.forbidden", 403)
        response.headers.update(_HEADERS)
        return response

    def changing(change: Callable[[Any], None]) -> Callable[[Any], Response]:
        def changed(asked: Any) -> Response:
            if writer.busy:  # the file would have the words from before
                raise BadInputError(wording.line("editor.busy"))
            change(asked)
            return JSONResponse(story.shown())

        return changed

    def write(kind: _Kind) -> Response:
        writer.start(kind.suffix)
        return JSONResponse(writer.status)

    def done(_: Request) -> Response:
        leave()
        return JSONResponse({})

    routes = [
        *(Route(path, _file) for path in _FILES),
        Route("/story", lambda _: JSONResponse(story.shown())),
        _post("/change", Change, changing(story.change)),
        _post("/erase", Place, changing(story.erase)),
        _post("/reword", Words, changing(story.reword)),
        _post("/title", Title, changing(story.retitle)),
        _post("/sound", Place, lambda place: Response(story.sound(place), media_type="audio/wav")),
        _post("/write", _Kind, write),
        Route("/writing", lambda _: JSONResponse(writer.status)),
        Route("/done", done, methods=["POST"]),
    ]
    handlers: dict[Any, Any] = {TabletaleError: _explain, VoiceError: _explain}
    return Starlette(routes=routes, middleware=[Middleware(BaseHTTPMiddleware, guard)], exception_handlers=handlers)


def _is_allowed(request: Request, host: str, token: str) -> bool:
    """Another site can point its own name at this address, or send a request here from its page."""
    headers = request.headers
    ours = headers.get("host") == host and headers.get("origin", f"http://{host}") == f"http://{host}"
    has_token = secrets.compare_digest(headers.get("authorization", "").encode(), f"Bearer {token}".encode())
    return ours and (has_token or request.scope["path"] in _FILES)


def _file(request: Request) -> Response:
    name, kind = _FILES[request.scope["path"]]
    text = resources.files(__package__).joinpath("static", name).read_text(encoding="utf-8")
    if kind == "text/html":
        from tabletale.recap.storybook import templates

        text = templates().from_string(text).render(words=read("storybook")["editor"])
    return Response(text, media_type=kind)


def _post(path: str, form: type[BaseModel], answer: Callable[[Any], Response]) -> Route:
    async def endpoint(request: Request) -> Response:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > _LARGEST_REQUEST:
                return _fault("editor.bad_request", 413)
        try:
            asked = form.model_validate_json(body)
        except ValidationError:
            return _fault("editor.bad_request", 400)
        return await run_in_threadpool(answer, asked)

    return Route(path, endpoint, methods=["POST"])


def _fault(key: str, status: int) -> Response:
    return JSONResponse({"fault": wording.line(key)}, status)


def _explain(_: Request, error: Exception) -> Response:
    return JSONResponse({"fault": str(error)}, 400 if isinstance(error, BadInputError) else 409)
