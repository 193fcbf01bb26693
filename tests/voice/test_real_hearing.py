"""Synthesised players through Silero and Whisper. Piper's takes differ, hence `near`."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from rapidfuzz import fuzz

from benchmarks import players
from benchmarks.table import moment
from grammars.data import word_list
from tabletale.understanding.recordings import transcribe_recording
from tests.voice.fakes import expect
from voice.audio.sound import FRAME, RATE, Samples, chime, silence
from voice.backends.piper import Piper
from voice.backends.whisper.conversion import convert
from voice.backends.whisper.recogniser import Whisper
from voice.echo.filter import EchoFilter
from voice.errors import VoiceError
from voice.language import Language, words
from voice.recognition.passes import recognise
from voice.recognition.recogniser import Transcript
from voice.turns.detector import Silero
from voice.turns.listener import Listener
from voice.turns.turn import Frame

pytestmark = pytest.mark.models

LINE = "The old man walked down to the river in the morning."


def spoken(voice: Piper, text: str) -> Samples:
    return voice.synthesise(text).trimmed().at(RATE)


def near(heard: str, said: str) -> bool:
    return fuzz.ratio(" ".join(words(heard)), " ".join(words(said))) >= 80


@pytest.mark.parametrize("gain", [1, 0.01])
def test_a_reading_with_a_pause_is_one_utterance(
    whisper: Whisper, language: Language, player: Piper, gain: float
) -> None:
    parts = [
        spoken(player, "The old man walked down to the"),
        silence(0.8),
        spoken(player, "river at night."),
    ]
    [(one, _)] = moment("reading").hearing(whisper).play(np.concatenate(parts) * gain)
    assert near(one.text, "The old man walked down to the river at night.")
    assert len(one.samples) / RATE == pytest.approx(one.ended - one.began, abs=1.0)


def test_speech_longer_than_a_window_is_whole(whisper: Whisper, language: Language, host: Piper) -> None:
    story = (
        "The keeper climbed the stairs every night for forty years. One evening he found the door open "
        "and the lamp cold. There were wet marks on the floor and a strong smell of fish. He followed "
        "them down to the kitchen, where somebody had eaten all the bread. Outside the wind was rising "
        "and a ship was coming close to the rocks. He took a candle from the table and ran back up as "
        "fast as he could. The captain saw the little light just in time and turned away. In the morning "
        "the whole village came to thank him."
    )
    samples = host.synthesise(story, 0.9).at(RATE)
    assert len(samples) > 26 * RATE
    text = transcribe_recording(whisper, samples)
    assert near(text, story) and len(words(text)) == pytest.approx(len(words(story)), abs=4)


def test_knocks_hiss_and_the_chime_are_not_readings(whisper: Whisper, language: Language) -> None:
    hiss = np.random.default_rng(1).normal(0, 0.2, RATE)
    knock = hiss[:4000] * np.exp(-np.arange(4000) / 300)
    noise = np.concatenate([knock, knock, knock, chime().at(RATE), silence(1), hiss], dtype=np.float32)
    assert transcribe_recording(whisper, noise) == ""


@pytest.mark.parametrize("delay", [0.05, 0.45])
def test_in_an_echoing_room_only_the_player_is_heard(
    whisper: Whisper, language: Language, host: Piper, player: Piper, delay: float
) -> None:
    said = f"Narrator, stop. {LINE} Maya."
    own, reply = spoken(host, said), spoken(player, LINE)
    played = np.concatenate([silence(0.5), own, silence(delay + 0.4), 0 * reply, silence(3)])
    room = np.random.default_rng(2).normal(0, 0.02, RATE // 2) * np.exp(-np.arange(RATE // 2) / 1100)
    room = np.concatenate([silence(delay), [0.6], room])
    size = 2 * len(played)
    heard = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(room, size))[: len(played)].astype(np.float32)
    heard[-3 * RATE - len(reply) : -3 * RATE] += reply
    echo, listener, utterances = EchoFilter(), Listener(whisper, language), []
    detect = Silero()
    listener.give_floor(expect("reading"))
    listener.host.says(said)
    for start in range(0, len(played) - FRAME, FRAME):
        echo.played(played[start : start + FRAME], voice=True)
        frame, is_host = echo.heard(heard[start : start + FRAME])
        utterances += listener.feed(Frame(frame, start / RATE, detect(frame) * (not echo.only_echo), is_host))
    assert all(one.cues.over_host == said for one in utterances if one.tag is None)
    [one] = [one for one in utterances if one.final and one.tag is not None]
    assert one.tag == 1 and near(one.text, LINE) and one.began > 0.5 + len(own) / RATE + delay


@pytest.mark.parametrize(
    ("question", "text", "meant"),
    [
        ("writing", "Narrator, give Maya a point.", True),
        ("writing", "Excuse me, Narrator, undo.", True),
        ("groups", "No, no, no, no, no, no, no.", True),
        ("groups", "Guess.", False),
        ("writing", "The narrator lied.", False),
    ],
)
def test_a_spoken_command_is_understood_and_talk_like_one_is_not(whisper, question, text, meant) -> None:
    at = moment(question)
    heard = at.hear(whisper, players.spoken(1, text))
    assert [at.meaning(one) for one in heard if at.reacts_to(one)] == ([at.meaning(text)] if meant else [])


def test_a_folder_without_a_model_is_named(tmp_path: Path) -> None:
    with pytest.raises(VoiceError, match="cannot be loaded"):
        Whisper(tmp_path)
    with pytest.raises(VoiceError, match="complete Whisper checkpoint"):
        convert(tmp_path, tmp_path / "out")


class Mishearing:
    """Whisper's real scores, after a first text such as it writes across a room."""

    def __init__(self, whisper, text):
        self.weigh, self.whisper, self.text, self.whole = whisper.weigh, whisper, text, None

    def transcribe(self, samples, **how):
        self.whole = samples if self.whole is None else self.whole
        return Transcript(self.text, 0.6) if samples is self.whole else self.whisper.transcribe(samples, **how)


@pytest.mark.parametrize(
    ("last", "written", "meant"),
    [
        ("End scene.", "And the same.", "End scene."),
        ("End scene.", "", "End scene."),
        ("End of scene.", "End of seat.", "End of scene."),
        ("End of scene.", "And the scene.", "End of scene."),
        ("And scene.", "And see.", "And scene."),
        ("", "", ""),
        ("And she sang.", "And she sang.", "And she sang."),
        ("He fled the scene.", "He fled the scene.", "He fled the scene."),
    ],
)
def test_a_scenes_last_words_are_its_end_where_that_fits_the_sound(whisper, last, written, meant):
    samples = np.concatenate(
        [players.spoken(0, LINE), silence(0.4), *([players.spoken(0, last)] if last else []), silence(0.2)]
    )
    expected = replace(expect("scene"), endings=word_list("scene_endings"))
    heard = next(recognise(Mishearing(whisper, f"{LINE} {written}".strip()), samples, expected, story=True))
    assert heard.hypotheses[0].text == f"{LINE} {meant}".strip()
