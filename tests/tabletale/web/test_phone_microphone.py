"""A phone as its player's microphone: the move to HTTPS, and a recording played into Chromium as its microphone."""

import re
import ssl
import time
from urllib.parse import parse_qsl, urlsplit

import httpx
import numpy as np
import pytest
import soundfile
from rapidfuzz import fuzz

from tabletale import backends
from tabletale.drivers.phone_microphones.arbiter import SILENT_SECONDS, Arbiter, Coverage
from tests.browser import chromium
from tests.tabletale.web.evening import PATIENCE
from tests.tabletale.web.viewer import Viewer

GAME = ("play", "same-page", "--players", "Maya,Ben,Sam", "--opening", "It was dark.")
SENTENCE = "The old keeper walked down to the sea."
_COUNT_OPEN_MICROPHONES = """{
  const [open, tracks] = [navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices), []];
  const noted = (stream) => (tracks.push(...stream.getTracks()), stream);
  if (open) navigator.mediaDevices.getUserMedia = (how) => open(how).then(noted);
  window.microphonesOpen = () => tracks.filter((track) => track.readyState === "live").length;
}"""


def test_one_utterance_counts_once_and_the_table_has_what_a_phone_drops():
    arbiter, phone = Arbiter(), Coverage(began=10, arrived=14, settled=11)
    arbiter.add(phone)
    arbiter.offer(5, 8, "before the phone listened")
    arbiter.offer(11, 13, "heard by both")
    arbiter.offer(12, 13, "change story", urgent=True)
    assert arbiter.released(14) == ["change story", "before the phone listened"]
    assert not arbiter.is_first(12.1, 13.1)
    phone.delivered, phone.settled, phone.arrived = [(11.1, 13.2)], 17, 17
    arbiter.offer(15, 16, "too far from the phone")
    arbiter.offer(17, 19, "cut off")
    assert arbiter.released(17 + SILENT_SECONDS - 0.1) == ["too far from the phone"]
    assert arbiter.released(19.5) == ["cut off"] and phone.dropped


def test_a_ticket_carries_a_seat_to_https_once_and_its_plain_token_is_then_useless(host, home):
    evening = host(*GAME)
    maya, secure = evening.seat("Maya"), evening.url.replace("http:", "https:")
    with pytest.raises(httpx.ConnectError):  # until a phone asks
        httpx.get(secure, verify=False, trust_env=False)
    ticket = {"code": maya.client.post("/phone/ticket").json()["ticket"]}
    assert maya.client.post("/secure", json=ticket).status_code == 403
    trusting = ssl.create_default_context(cafile=home / "certificate" / "host.pem")
    trusting.verify_flags &= ~ssl.VERIFY_X509_STRICT
    with httpx.Client(base_url=secure, verify=trusting, trust_env=False) as client:
        token = client.post("/secure", json=ticket).json()["token"]
        assert client.post("/secure", json=ticket).status_code == 403
        assert maya.client.get("/phone/page").json() == {"reason": "moved"}
        assert evening.device(token=token).client.get("/phone/page").status_code == 401
        client.headers["authorization"] = f"Bearer {token}"
        sound = {"session": "a", "number": 0, "rate": 16_000, "held": False, "last": False}
        assert client.post("/phone/sound", params=sound, content=bytes(320)).status_code == 409  # not her turn
        evening.close()
        host("resume", port=evening.port)
        assert client.get("/phone/page").json()["me"] == 0


def test_a_whisper_is_sealed_or_answered_and_the_table_hears_neither(host):
    evening = host(*GAME)
    maya = evening.seat("Maya")
    before = evening.said
    assert "Nobody has scored" in maya.press("whisper", text="Narrator, what's the score?")["text"]
    assert maya.press("whisper", text=SENTENCE)["text"] == f"Sealed: {SENTENCE}"
    assert evening.said == before and "keeper" not in str(evening.lines)


@pytest.fixture(scope="module")
def said():
    return backends.piper(backends.HOST_VOICE).synthesise(SENTENCE)


@pytest.mark.models
def test_the_host_hears_a_phones_sound_as_a_whisper_and_then_as_a_reading(host, said):
    """Each is one chunk, so that a busy machine cannot look like a phone that has dropped."""
    evening = host(*GAME)
    ben = evening.seat("Ben")
    ticket = {"code": ben.client.post("/phone/ticket").json()["ticket"]}
    ben.client.base_url = evening.url.replace("http:", "https:")
    ben.client.headers["authorization"] = f"Bearer {ben.client.post('/secure', json=ticket).json()['token']}"
    pcm = (np.pad(said.samples, said.rate // 2).clip(-1, 1) * 32767).astype("<i2").tobytes()

    def speak(session, held):
        whisper = ben.action("whisper")
        sound = {"session": session, "number": 0, "rate": said.rate, "held": held, "last": True}
        return ben.client.post("/phone/sound", params=whisper | sound, content=pcm).json()

    answer = speak("a", held=True)["text"]
    assert answer.startswith("Sealed: ") and fuzz.partial_ratio(answer, SENTENCE) > 70
    assert answer.removeprefix("Sealed: ") not in str(evening.lines)
    evening.say("we're ready")
    evening.until(lambda: evening.state["turn"] == "Maya")
    ben.page(lambda page: page["headline"] == "Maya reads")
    assert not ben.press("take_back_call")["refused"]
    evening.say("A walrus came.")
    ben.page(lambda page: page["my_floor"] and page["status"]["kind"] != "speaking")
    assert speak("b", held=False) == {"text": "", "refused": False}
    evening.until(lambda: evening.state["turn"] == "Sam")
    assert fuzz.ratio(evening.state["readings"]["Ben"], SENTENCE) > 70


@pytest.mark.models
def test_chromium_moves_to_https_and_listens_only_while_held_or_in_its_turn(host, said, tmp_path):
    """The sound is taken from the requests. A busy machine leaves gaps in it, so its words are not checked here."""
    soundfile.write(tmp_path / "said.wav", said.samples, said.rate, "PCM_16")
    fake = "--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"
    evening, sent = host(*GAME), []

    def take(route):
        query = dict(parse_qsl(urlsplit(route.request.url).query))
        sent.append(query | {"peak": abs(np.frombuffer(route.request.post_data_buffer or b"", "<i2")).max(initial=0)})
        route.fulfill(json={"text": "", "refused": False})

    def until_sent(holds):
        deadline = time.monotonic() + PATIENCE
        while not any(map(holds, sent)):
            assert time.monotonic() < deadline, sent
            page.wait_for_timeout(50)

    with chromium(*fake, f"--use-file-for-fake-audio-capture={tmp_path / 'said.wav'}") as browser:
        ben = Viewer(browser, evening, "phone", code=True, ignore_https_errors=True)
        page = ben.page
        page.add_init_script(_COUNT_OPEN_MICROPHONES)
        page.route(re.compile("/phone/sound"), take)
        ben.press("sit:Ben")
        ben.field("seal").fill("A draft")
        ben.open_drawer()
        page.locator("#microphone-on").press("Enter")
        assert ben.focused == "warning"
        page.locator("#microphone-go").press("Enter")
        page.locator("#talk").focus()
        assert page.url.startswith("https:") and ben.field("seal").input_value() == "A draft"
        assert (page.evaluate("microphonesOpen()"), sent) == (0, [])

        page.keyboard.down("Space")
        ben.sees("This phone is listening")
        until_sent(lambda chunk: chunk["held"] == "true" and chunk["peak"] > 3000)
        page.keyboard.up("Space")
        ben.sees("This phone is not listening")
        assert page.evaluate("microphonesOpen()") == 0

        evening.say("we're ready", "A walrus came.")
        until_sent(lambda chunk: chunk["held"] == "false" and chunk["peak"] > 3000)
        evening.say("A seal came.")
        ben.sees("Sam reads", "h1")
        ben.sees("This phone is not listening")
        assert (page.evaluate("microphonesOpen()"), ben.faults) == (0, [])
