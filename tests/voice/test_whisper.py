"""Our way of running Whisper gives what the usual way gives."""

import math

import ctranslate2
import numpy as np
import pytest

from benchmarks import baseline_model
from tabletale.downloads import ensure
from voice.audio.sound import RATE, levelled, silence
from voice.backends.piper import Piper
from voice.backends.whisper.mel import log_mel
from voice.backends.whisper.padding import ALL_ROWS, thinned
from voice.backends.whisper.recogniser import Whisper
from voice.language import words

LINE = "The old man opened the door."


@pytest.fixture(scope="module")
def line():
    return np.concatenate([silence(0.3), Piper(ensure("piper-john"), steady=True).synthesise(LINE).at(RATE)])


@pytest.mark.parametrize("speech", [0, 1, 115, 700, 1480, 1499, 1600])
def test_every_row_is_stood_for_once_and_speech_and_sinks_stand_for_themselves(speech):
    places, counts = thinned(speech, np.array([175, 1453]))
    alone = set(places[counts == 1])
    assert (counts.sum(), len(set(places))) == (ALL_ROWS, len(places))
    assert alone >= {*range(min(speech, ALL_ROWS)), 175, 1453} and len(places) <= speech + 50


@pytest.mark.models
def test_it_agrees_with_ctranslate2_on_the_whole_window(line):
    model = ctranslate2.models.Whisper(str(baseline_model.folder()), compute_type="float32")
    start = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
    features = ctranslate2.StorageView.from_array(log_mel(levelled(line), 30, 80))
    [usual] = model.generate(features, [start], beam_size=1, return_scores=True, length_penalty=0)
    heard = Whisper(ensure("whisper-base")).transcribe(line)
    assert heard.text == "".join(usual.sequences[0]).replace("Ġ", " ").strip()
    assert heard.score == pytest.approx(usual.scores[0], abs=0.35)


@pytest.mark.models
def test_no_length_of_speech_upsets_the_thinned_padding(whisper, line):
    for extra in range(0, 60, 5):
        heard = whisper.transcribe(np.concatenate([line, silence(extra / 50)]))
        assert words(heard.text) == words(LINE) and heard.score > math.log(0.3), extra


@pytest.mark.models
def test_weighing_agrees_with_decoding_and_with_the_sound(whisper, line):
    texts = [LINE, "The old man opened the drawer.", "The old man", "Narrator, stop.", "<|endoftext|>", ""]
    said, *others = whisper.weigh(line, texts)
    assert said == pytest.approx(whisper.transcribe(line).score, abs=0.4)
    assert all(other < said - 3 for other in others)
    assert whisper.weigh(line, texts[1:2]) == pytest.approx(others[:1], abs=0.5)
    assert whisper.weigh(line, texts[1:2], hints=texts[1:2])[0] > others[0]
