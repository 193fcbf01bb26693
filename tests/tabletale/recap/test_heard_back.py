"""Recaps made with real voices, and transcribed."""

import base64
import io
import re
from functools import cache

import jiwer
import numpy as np
import pytest
import soundfile

from benchmarks.recap import in_a_room
from grammars.text.words import plain_words
from tabletale import backends, downloads
from tabletale.recap import loudness
from tabletale.recap.own_voices import own_voice
from tabletale.store.codec import encode_recording
from tabletale.store.recordings import Stored
from tabletale.understanding.recordings import transcribe_recording
from tests import recap_games as games
from voice.audio.sound import RATE, Sound
from voice.backends.piper import Piper

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def hear():
    whisper = backends.whisper()
    return lambda samples: plain_words(transcribe_recording(whisper, samples))


@pytest.fixture(scope="module")
def voices():
    return cache(lambda name: Piper(downloads.ensure(f"piper-{name}"), steady=True))


@pytest.mark.parametrize("voice", ["john", "kristin", "ljspeech"])
@pytest.mark.parametrize(
    ("lead", "story", "tail"),
    [
        ("", "They walked home along the river", "end scene"),
        ("", "She put the money back in the box,", "done"),
        ("The title is", "the last train home", ""),
    ],
)
def test_commands_are_cut_and_the_story_is_not(voices, hear, voice, lead, story, tail):
    said = in_a_room(voices(voice).synthesise(f"{lead} {story} {tail}".strip() + ".").at(RATE))
    sound = own_voice([Stored(encode_recording(said), plain_words(lead), plain_words(tail))])
    assert hear(sound.samples) == plain_words(story)


def test_the_narrator_is_as_loud_as_tellers_are_made(voices):
    level = loudness.speech_level(voices("ljspeech").synthesise(games.ROUNDS[0][0]))
    assert level == pytest.approx(loudness.NARRATOR_DB, abs=3)


def test_a_storybook_in_several_voices_says_each_sentence_when_it_is_lit(home, render, voices, hear):
    table = games.smalltown(home, record=True)
    scenes = {"john": "The teacher found a letter behind the piano", "kristin": "By morning it was covered in snow"}
    for voice, scene in scenes.items():
        games.take_the_floor(table)
        table.speak(f"{scene}, end scene.", in_a_room(voices(voice).synthesise(f"{scene} end scene.").at(RATE)))
    page = render(games.saved(table), ".html", voice=lambda: voices("ljspeech")).read_text("utf-8")
    mp3 = base64.b64decode(re.search(r"audio/mpeg;base64,([^\"]+)", page)[1])
    samples = Sound(*soundfile.read(io.BytesIO(mp3), dtype="float32")).at(RATE)
    cues = re.findall(r'data-start="([\d.]+)">([^<]+)', page)
    pieces = np.split(samples, [round(float(start) * RATE) for start, _ in cues])[1:]
    heard = {plain_words(text): hear(piece) for (_, text), piece in zip(cues, pieces, strict=True)}
    assert [heard[plain_words(scene)] for scene in scenes.values()] == list(map(plain_words, scenes.values()))
    # Invented names are most of what a recogniser misspells.
    assert jiwer.cer(list(heard), list(heard.values())) < 0.1
