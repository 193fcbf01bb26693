"""What the server turns away."""

import socket

import pytest

from tabletale.books.faults import LARGEST_FILE
from tabletale.cli import access
from tabletale.drivers.web import addresses
from tabletale.drivers.web.auth import MOST_DEVICES, TRIES_EACH, TRIES_IN_ALL, Auth, RequestRefusedError, key_of
from tabletale.drivers.web.routes import LARGEST_MESSAGE
from tabletale.errors import TabletaleError
from tests.tabletale.web.evening import Evening

GAME = ("play", "byob", "--players", "Maya,Ben,Sam")


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    running = Evening(tmp_path_factory.mktemp("home"), *GAME)
    yield running
    assert running.close() == ""


def test_the_game_needs_a_token(evening):
    stranger = evening.device(token="made-up")
    assert {stranger.client.get(path).status_code for path in ("/phone/page", "/screen/page")} == {401}
    assert {stranger.client.post(path).status_code for path in ("/phone/act", "/screen/act", "/phone/book")} == {401}
    assert evening.code not in stranger.client.get("/screen").text


@pytest.mark.parametrize("header", [{"host": "other.invalid"}, {"origin": "http://other.invalid"}, {"origin": "null"}])
def test_another_sites_name_or_page_is_refused(evening, header):
    client = evening.device().client
    assert client.get("/phone/page", headers={"origin": evening.url}).status_code == 200
    assert client.get("/phone/page", headers=header).status_code == 403
    assert client.post("/join", json={"code": evening.code}, headers=header).status_code == 403


def test_only_the_pages_own_files_are_served(evening):
    client = evening.device().client
    assert "default-src 'none'" in client.get("/").headers["content-security-policy"]
    assert client.get("/static/main.js").headers["cache-control"] == "no-store"
    assert {client.get(f"/static/{name}").status_code for name in ("..%2Fdoor.py", "page.html")} == {404}


def test_messages_and_uploads_are_bounded(evening):
    phone = evening.seat("Ben")
    for body in (b"", b"[]", b"\xff", b'{"id": 1}', b"[" * 20_000):
        assert phone.client.post("/phone/act", content=body).status_code == 400
    assert phone.client.post("/phone/act", content=b" " * (LARGEST_MESSAGE + 1)).status_code == 413
    assert (
        phone.upload("big.txt", iter([b"a" * (LARGEST_FILE // 2), b"a" * (LARGEST_FILE // 2 + 1)])).status_code == 413
    )
    assert phone.press("command", text="a" * 501) == {"text": "That can have 500 characters at most.", "refused": True}
    assert phone.upload("tale.epub", b"PK\x03\x04").json()["text"].startswith("tale.epub is damaged")
    assert phone.press("add_book")["refused"]


def test_a_phone_cannot_use_anothers_controls(evening):
    maya, sam = evening.seat("Maya"), evening.seat("Sam")
    assert sam.send(maya.action("pick:1"))["refused"]
    assert maya.page()["headline"] == "Pick a prompt"


def test_a_screen_alone_is_on_loopback_and_seats_nobody(host):
    evening = host(*GAME, phones=False)
    assert evening.device().client.get("/phone/page").json() == {"reason": "no_phones"}
    screen = evening.device("screen")
    assert screen.page()["invitation"] is None
    with socket.create_server(("127.0.0.2", evening.port)):  # it would be taken, had the host bound every address
        codes = [screen.client.post("/join", json={"code": "wrong"}).status_code for _ in range(TRIES_EACH + 1)]
    assert codes == [403] * TRIES_EACH + [429]


def refusal(auth, code, address):
    with pytest.raises(RequestRefusedError) as caught:
        auth.admit(code, address, ())
    return caught.value.reason


def test_wrong_codes_are_limited_for_each_address_and_in_all():
    now = [0.0]
    auth = Auth(clock=lambda: now[0])
    assert {refusal(auth, "é", "one") for _ in range(TRIES_EACH)} == {"wrong_code"}
    assert refusal(auth, auth.code, "one") == "too_many_tries"
    assert auth.recognise(auth.admit(f" {auth.code.lower()} ", "other", ()))
    assert {refusal(auth, "", str(at)) for at in range(TRIES_IN_ALL - TRIES_EACH)} == {"wrong_code"}
    assert refusal(auth, auth.code, "new") == "too_many_tries"
    now[0] = 61
    assert auth.recognise(auth.admit(auth.code, "one", ()))


def test_a_crowd_at_the_door_unseats_nobody():
    auth = Auth()
    seated = key_of(auth.admit(auth.code, "one", ()))
    for _ in range(MOST_DEVICES * 2):
        auth.admit(auth.code, "other", {seated})
    assert len(auth.keys) == MOST_DEVICES and seated in auth.keys


def test_a_port_in_use_gets_one_sentence(evening):
    with pytest.raises(TabletaleError, match="choose another with --port"):
        addresses.listen([addresses.LOOPBACK], evening.port)


@pytest.mark.parametrize(
    ("phones", "address", "port", "message"),
    [(False, "127.0.0.1", None, "add --phones"), (True, "kitchen", None, "addresses"), (True, None, 70_000, "0 to")],
)
def test_a_bad_address_or_port_gets_one_sentence(phones, address, port, message):
    with pytest.raises(TabletaleError, match=message):
        access.checked(True, phones, address, port, False)
