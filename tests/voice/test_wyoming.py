"""Wyoming against small servers that misbehave on purpose. The real ones are in test_contracts.py."""

import socketserver
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import numpy as np
import pytest
from wyoming import asr, info
from wyoming.audio import AudioChunk, AudioStop
from wyoming.error import Error
from wyoming.event import Event, read_event, write_event

from tests.speech_servers import HOST, free_port, until
from voice.audio.sound import RATE, Sound, chime
from voice.backends.failover import FailoverRecogniser
from voice.backends.wyoming.recogniser import WyomingRecogniser
from voice.backends.wyoming.server import ServerError, SlowServerError
from voice.backends.wyoming.synthesiser import WyomingSynthesiser
from voice.errors import VoiceError
from voice.recognition.recogniser import Transcript
from voice.speaking.tempo import at_pace

SOUND = chime().at(RATE)
HEARS = info.Info(asr=[info.AsrProgram("toy", info.Attribution("", ""), True, None, None, [])]).event()
HELLO = asr.Transcript(" Hello.\n").event()
HANG = "hang"


class Handler(socketserver.StreamRequestHandler):
    def handle(self):
        ends = {"describe", "audio-stop", "synthesize"}
        last = next(event for event in iter(lambda: read_event(self.rfile), None) if event.type in ends)
        if last.type == "describe":
            return write_event(HEARS, self.wfile)
        self.server.requests += 1
        reply = self.server.replies.pop(0) if len(self.server.replies) > 1 else self.server.replies[0]
        with suppress(OSError):
            for part in reply:
                self.send(part)
        return None

    def send(self, part):
        if part == HANG:
            self.rfile.read()
            self.server.hung_up.set()
        elif isinstance(part, Event):
            write_event(part, self.wfile)
        else:
            self.wfile.write(part)


@contextmanager
def serving(*replies):
    """Gives each request the next reply, and the last one from then on."""
    with socketserver.ThreadingTCPServer((HOST, 0), Handler) as server:
        server.daemon_threads, server.replies, server.requests = True, list(replies), 0
        server.hung_up = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


class Spare:
    def transcribe(self, samples, *, hints=(), careful=False):
        return Transcript("Local.")


def failover(server, spare, **options):
    news = []
    return FailoverRecogniser(WyomingRecogniser(*server.server_address), lambda: spare, news.append, **options), news


def test_pieces_are_skipped_and_hints_cost_no_second_request():
    with serving([asr.TranscriptChunk("Hel").event(), HELLO]) as server:
        recogniser = WyomingRecogniser(*server.server_address)
        assert recogniser.transcribe(SOUND) == recogniser.transcribe(SOUND, hints=["Maya"]) == Transcript("Hello.")
    assert server.requests == 1


@pytest.mark.parametrize(
    "reply",
    [[], [b"HTTP/1.1 400 Bad Request\r\n"], [b"[1]\n"], [Event("transcript")], [Error("a secret").event(), HELLO]],
)
def test_a_wrong_answer_is_one_sentence_without_the_servers_words(reply):
    with serving(reply) as server, pytest.raises(ServerError, match=r"server at 127\.0\.0\.1:\d+ ") as caught:
        WyomingRecogniser(*server.server_address).transcribe(SOUND)
    assert "secret" not in str(caught.value)


def test_a_server_that_stalls_is_hung_up_on():
    with serving([b'{"type": "trans', HANG]) as server:
        with pytest.raises(SlowServerError):
            WyomingRecogniser(*server.server_address, patience=1).transcribe(SOUND)
        until(server.hung_up.is_set)


def test_the_wrong_kind_of_server_is_named():
    with serving([]) as server, pytest.raises(VoiceError, match="does not speak"):
        WyomingSynthesiser(*server.server_address).probe()


@pytest.mark.parametrize("width", [2, 3, 4])
def test_any_sample_format_is_read(width):
    frame = b"".join((level << 8 * width - 3).to_bytes(width, "little", signed=True) for level in (-1, -3))
    with serving([AudioChunk(24_000, width, 2, frame * 100).event(), AudioStop().event()]) as server:
        sound = WyomingSynthesiser(*server.server_address).synthesise("Hello.")
    assert sound.rate == 24_000 and sound.samples == pytest.approx([-0.5 * 0.7] * 100)


@pytest.mark.parametrize(
    "reply",
    [
        [AudioChunk(RATE, 2, 1, bytes(100)).event()],
        [AudioStop().event()],
        [AudioChunk(0, 2, 1, bytes(100)).event(), AudioStop().event()],
        [AudioChunk(RATE, 2, 1, bytes(101)).event(), AudioStop().event()],
    ],
)
def test_sound_that_is_cut_off_or_malformed_is_not_played(reply):
    with serving(reply) as server, pytest.raises(ServerError):
        WyomingSynthesiser(*server.server_address).synthesise("Hello.")


@pytest.mark.parametrize("pace", [0.6, 1.3, 2.0])
def test_pace_changes_length_and_not_pitch_or_loudness(pace):
    tone = np.sin(2 * np.pi * 180 * np.arange(RATE) / RATE).astype(np.float32)
    paced = at_pace(Sound(tone, RATE), pace)
    assert paced.seconds == pytest.approx(1 / pace, abs=0.001)
    assert np.abs(np.fft.rfft(paced.samples, RATE)).argmax() == pytest.approx(180, abs=2)
    assert paced.samples.std() == pytest.approx(tone.std(), rel=0.05)


def test_one_dropped_connection_is_retried_and_not_announced():
    with serving([], [HELLO]) as server:
        recogniser, news = failover(server, Spare())
        assert recogniser.transcribe(SOUND).text == "Hello."
    assert news == []


def test_a_server_that_describes_itself_but_fails_is_announced_once():
    with serving([]) as server:
        recogniser, news = failover(server, Spare())
        until(lambda: recogniser.transcribe(SOUND).text == "Local." and server.requests > 2)
        recogniser.close()
    assert news == ["lost", "fallback"]


def test_with_no_spare_the_wait_has_an_end():
    with serving([]) as server:
        recogniser, news = failover(server, None, patience=0.1)
        with pytest.raises(VoiceError, match="gave no whole answer"):
            recogniser.transcribe(SOUND)
        recogniser.close()
    assert news == ["lost"]


@pytest.mark.parametrize("reply", [[], [HANG]], ids=["waiting for the server", "waiting for an answer"])
def test_closing_ends_a_wait(reply):
    with serving(reply) as server, ThreadPoolExecutor() as pool:
        recogniser, news = failover(server, None, patience=300)
        heard = pool.submit(recogniser.transcribe, SOUND)
        until(lambda: server.requests if reply else news)
        recogniser.close()
        assert isinstance(heard.exception(120), VoiceError)
    assert news == ([] if reply else ["lost"])


def test_with_no_spare_a_server_must_be_there_at_the_start():
    with pytest.raises(VoiceError, match="cannot be reached; check the address"):
        FailoverRecogniser(WyomingRecogniser(HOST, free_port()), lambda: None, pytest.fail)
