"""The routes. Each runs on the server's thread, and reaches the game only through the relay."""

import asyncio
import hashlib
import json
import secrets
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from tabletale.books.faults import LARGEST_FILE
from tabletale.conversation.effects import Answered
from tabletale.conversation.inputs import Tap
from tabletale.conversation.pages import whispers
from tabletale.conversation.pages.panel import words
from tabletale.conversation.photographing import holds_scan
from tabletale.conversation.photos import Subject
from tabletale.drivers.phone_microphones.microphones import Chunk, DroppedError, PhoneMicrophones
from tabletale.drivers.web import assets
from tabletale.drivers.web.auth import Auth, RequestRefusedError
from tabletale.drivers.web.connections import ADMITTED
from tabletale.drivers.web.encryption import Encryption
from tabletale.drivers.web.origin_check import OriginCheck
from tabletale.drivers.web.presence import Presence
from tabletale.drivers.web.relay import Relay
from tabletale.drivers.web.seat_store import SeatStore
from tabletale.errors import TabletaleError
from tabletale.photos import scans
from tabletale.photos.limits import LARGEST_PICTURE
from tabletale.photos.process import reader
from voice.errors import VoiceError

LARGEST_MESSAGE = 32_000  # bytes
_LARGEST_CHUNK = 1_000_000  # bytes of sound
_POLL_SECONDS = 20.0
_SENDING_SECONDS = {LARGEST_MESSAGE: 15.0, _LARGEST_CHUNK: 5.0, LARGEST_PICTURE: 60.0, LARGEST_FILE: 180.0}
_ANSWER_SECONDS = 60.0
_ACTIONS_REMEMBERED = 2000
_MOST_UNANSWERED = 4  # of one device, so that it cannot flood the game's queue

_Short = Annotated[str, Field(max_length=2000)]
M = TypeVar("M", bound=BaseModel)


class _Joining(BaseModel):
    code: _Short


class _Action(BaseModel):
    id: Annotated[str, Field(min_length=1, max_length=64)]  # the same again is a duplicate
    run: _Short
    control: _Short
    stamp: _Short
    text: str = ""
    picks: Annotated[tuple[int, ...], Field(max_length=20)] = ()


class _Sound(BaseModel):
    session: Annotated[str, Field(min_length=1, max_length=64)]
    number: Annotated[int, Field(ge=0)]
    rate: Annotated[int, Field(ge=8000, le=192_000)]
    held: bool
    last: bool
    run: _Short = ""
    stamp: _Short = ""  # of the page's `whisper` control


class Routes:
    def __init__(
        self,
        relay: Relay,
        auth: Auth,
        seat_store: SeatStore,
        presence: Presence,
        encryption: Encryption,
        microphones: PhoneMicrophones,
    ) -> None:
        self._encryption, self._microphones = encryption, microphones
        self._relay, self._auth, self._seat_store, self._presence = relay, auth, seat_store, presence
        self._run = secrets.token_hex(4)  # questions are numbered afresh after a restart
        self._changed = asyncio.Event()
        self._closing = False
        self._answers: OrderedDict[tuple[str, str], asyncio.Future[Answered]] = OrderedDict()
        self._uploading: set[str] = set()

    def app(self) -> Starlette:
        routes = [
            Route("/", lambda _: HTMLResponse(assets.shell("phone"))),
            Route("/screen", lambda _: HTMLResponse(assets.shell("screen"))),
            Route("/static/{name}", _asset),
            Route("/join", self._join, methods=["POST"]),
            Route("/phone/book", self._upload, methods=["POST"]),
            Route("/phone/camera", self._open_camera, methods=["POST"]),
            Route("/phone/photo", self._photo, methods=["POST"]),
            Route("/phone/sound", self._sound, methods=["POST"]),
            Route("/phone/ticket", self._ticket, methods=["POST"]),
            Route("/secure", self._secure, methods=["POST"]),
            Route("/{role}/page", self._page),
            Route("/{role}/act", self._act, methods=["POST"]),
        ]
        handlers = {RequestRefusedError: _refusal, TabletaleError: _fault, VoiceError: _fault}
        return Starlette(routes=routes, middleware=[Middleware(OriginCheck)], exception_handlers=handlers)

    def wake(self, closing: bool = False) -> None:
        self._closing |= closing
        self._changed.set()
        self._changed = asyncio.Event()

    async def _join(self, request: Request) -> Response:
        code = _parsed(_Joining, await _body(request, LARGEST_MESSAGE)).code
        dialogue = self._relay.snapshot.dialogue
        seated = {phone.key for phone in dialogue.phones if dialogue.seat_of(phone.key) is not None}
        token = self._auth.admit(code, request.client.host if request.client else "", seated)
        return self._admitted(token)

    def _admitted(self, token: str) -> Response:
        self._seat_store.keep_keys(self._auth.keys)
        self._seat_store.keep_secured(self._auth.secured)
        return JSONResponse({"token": token})

    async def _ticket(self, request: Request) -> Response:
        key = self._seated(request)
        if not await asyncio.to_thread(self._encryption.offer):
            raise RequestRefusedError(503, "no_certificate")
        return JSONResponse({"ticket": self._auth.ticket(key)})

    async def _secure(self, request: Request) -> Response:
        if request.url.scheme != "https":
            raise RequestRefusedError(403, "not_encrypted")
        return self._admitted(self._auth.redeem(_parsed(_Joining, await _body(request, LARGEST_MESSAGE)).code))

    def _seated(self, request: Request) -> str:
        key, phone = self._sender(request)
        if self._relay.snapshot.dialogue.seat_of(phone) is None:
            raise RequestRefusedError(403, "no_seat")
        return key

    def _sender(self, request: Request) -> tuple[str, str | None]:
        """The device's key, and the same again unless it is being the table screen."""
        role = request.path_params.get("role", "phone")
        if role not in ("phone", "screen"):
            raise RequestRefusedError(404, "not_found")
        if role == "phone" and self._relay.snapshot.dialogue.options.invitation is None:
            raise RequestRefusedError(403, "no_phones")
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        key = self._auth.recognise(token, encrypted=request.url.scheme == "https")
        request.scope[ADMITTED] = True
        if role == "phone":
            self._presence.heard_from(key)
        return key, key if role == "phone" else None

    async def _page(self, request: Request) -> Response:
        """Waits until this audience's own page differs from the one it has seen, so others' secret moves are silent."""
        _, phone = self._sender(request)
        page = self._page_for(phone)
        with suppress(TimeoutError), self._presence.watching(phone, request):
            async with asyncio.timeout(_POLL_SECONDS):
                while page["version"] == request.query_params.get("seen") and not self._closing:
                    await self._changed.wait()
                    page = self._page_for(phone)
        self._sender(request)  # its token may have been replaced meanwhile
        if page["clock"]:
            dialogue = self._relay.snapshot.dialogue
            running = self._relay.real_time and not (dialogue.paused or dialogue.deaf or self._closing)
            page["clock"] |= {"left": self._relay.seconds_left() or 0, "running": running}
        if page["invitation"] and (invitation := self._relay.snapshot.dialogue.options.invitation):
            page["invitation"] = {**page["invitation"], "picture": assets.qr_picture(invitation)}
        return JSONResponse(page)

    def _page_for(self, phone: str | None) -> dict[str, Any]:
        page = self._relay.snapshot.shown_to(phone) | {"run": self._run, "stopped": self._closing}
        return page | {"version": hashlib.sha256(json.dumps(page).encode()).hexdigest()[:16]}

    async def _act(self, request: Request) -> Response:
        key, phone = self._sender(request)
        action = _parsed(_Action, await _body(request, LARGEST_MESSAGE))
        return await self._answer(key, action, self._tap(phone, action))

    async def _upload(self, request: Request) -> Response:
        key, action = self._seated(request), _in_the_query(_Action, request)
        with self._one_upload(key):
            book, pages = await asyncio.to_thread(scans.opened, await _body(request, LARGEST_FILE), action.text)
        response = await self._answer(key, action, replace(self._tap(key, action), book=book))
        if book.scan:
            scans.read_on(pages, self._relay.post, lambda scan: holds_scan(self._relay.snapshot.dialogue, scan))
        return response

    async def _open_camera(self, request: Request) -> Response:
        """The models load while its player aims."""
        self._seated(request)
        await asyncio.to_thread(reader().start)
        return JSONResponse({})

    async def _photo(self, request: Request) -> Response:
        key, action = self._seated(request), _in_the_query(_Action, request)
        offered = self._relay.snapshot.shown_to(key)["controls"]
        subject: Any = next((control["takes"] for control in offered if control["id"] == action.control), None)
        photo = None
        with self._one_upload(key):
            content = await _body(request, LARGEST_PICTURE)
            if subject in get_args(Subject) and (key, action.id) not in self._answers:
                photo = await asyncio.to_thread(reader().read, content, subject)
        return await self._answer(key, action, replace(self._tap(key, action), photo=photo))

    async def _sound(self, request: Request) -> Response:
        """Only the last chunk waits to be heard, so a slow recogniser does not look like a phone that has dropped."""
        key, sound = self._seated(request), _in_the_query(_Sound, request)
        if request.url.scheme != "https":
            raise RequestRefusedError(403, "not_encrypted")
        if len(pcm := await _body(request, _LARGEST_CHUNK)) % 2:
            raise RequestRefusedError(400, "not_sent")
        chunk = Chunk(sound.session, sound.number, sound.rate, sound.held, sound.last, pcm)
        try:
            heard = self._microphones.take(key, chunk, self._relay.snapshot.being_said, self._relay.post)
        except DroppedError as error:
            raise RequestRefusedError(409, "dropped") from error
        text = await asyncio.wrap_future(heard) if sound.last else None
        if not text:
            return JSONResponse({"text": "" if text is None else words("whisper.nothing"), "refused": text is not None})
        action = _Action(id=sound.session, run=sound.run, control=whispers.CONTROL, stamp=sound.stamp, text=text)
        return await self._answer(key, action, self._tap(key, action))

    @contextmanager
    def _one_upload(self, key: str) -> Iterator[None]:
        if key in self._uploading:
            raise RequestRefusedError(429, "still_reading")
        self._uploading.add(key)
        try:
            yield
        finally:
            self._uploading.discard(key)

    def _tap(self, phone: str | None, action: _Action) -> Tap:
        stamp = action.stamp if action.run == self._run else ""
        return Tap(0, phone, action.control, stamp, action.text, action.picks)

    async def _answer(self, key: str, action: _Action, tap: Tap) -> Response:
        """A duplicate gets the first one's answer, and does nothing."""
        if (key, action.id) not in self._answers:
            unanswered = sum(sender == key and not one.done() for (sender, _), one in self._answers.items())
            if unanswered >= _MOST_UNANSWERED:
                raise RequestRefusedError(429, "not_sent")
            self._answers[key, action.id] = asyncio.wrap_future(self._relay.send(tap))
        answer = self._answers[key, action.id]
        if len(self._answers) > _ACTIONS_REMEMBERED:
            self._answers.popitem(last=False)
        await asyncio.wait([answer], timeout=_ANSWER_SECONDS)
        if not answer.done():
            raise RequestRefusedError(503, "not_sent")
        return JSONResponse({"text": answer.result().text, "refused": answer.result().refused})


async def _asset(request: Request) -> Response:
    if (found := assets.files().get(request.path_params["name"])) is None:
        raise RequestRefusedError(404, "not_found")
    return Response(found[0], media_type=found[1])


async def _refusal(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestRefusedError)
    return JSONResponse({"reason": error.reason}, error.status)


async def _fault(_: Request, error: Exception) -> Response:
    """A file that cannot be used, or a recogniser that cannot be had. The message names the cause."""
    return JSONResponse({"text": str(error), "refused": True})


def _in_the_query(kind: type[M], request: Request) -> M:
    return _parsed(kind, json.dumps(dict(request.query_params)).encode())


async def _body(request: Request, largest: int) -> bytes:
    """Counted as it arrives, since a sender need not say how long it is."""
    if int(request.headers.get("content-length", 0)) > largest:
        raise RequestRefusedError(413, "too_big")
    body = bytearray()
    try:
        async with asyncio.timeout(_SENDING_SECONDS[largest]):
            async for chunk in request.stream():
                body += chunk
                if len(body) > largest:
                    raise RequestRefusedError(413, "too_big")
    except (TimeoutError, ClientDisconnect) as error:
        raise RequestRefusedError(408, "not_sent") from error
    return bytes(body)


def _parsed(kind: type[M], body: bytes) -> M:
    try:
        return kind.model_validate_json(body)
    except ValidationError as error:
        raise RequestRefusedError(400, "not_sent") from error
