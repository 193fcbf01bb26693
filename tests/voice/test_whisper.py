"""Our way of running Whisper gives what the usual way gives."""

import json
import math

import ctranslate2
import numpy as np
import pytest
from safetensors.numpy import save_file

from benchmarks import baseline_model
from tabletale.downloads import ensure
from voice.audio.sound import RATE, chime, levelled, silence
from voice.backends.piper import Piper
from voice.backends.whisper.conversion import convert
from voice.backends.whisper.network import Encoder, log_mel
from voice.backends.whisper.padding import ALL_ROWS, thinned
from voice.backends.whisper.recogniser import Whisper
from voice.inference.search import Prompted, Text
from voice.language import words

LINE = "The old man opened the door."
CHANGED = "model.encoder.layers.0.fc1.weight"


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


def toy_checkpoint(folder, change=0):
    """One layer each way. `change` is added to a weight of the encoder."""
    chance, width, tensors = np.random.default_rng(0), 64, {}

    def add(name, *shape, bias=True):
        tensors[f"model.{name}.weight"] = chance.normal(0, 0.3, shape).astype(np.float32)
        tensors.update({f"model.{name}.bias": np.zeros(shape[0], np.float32)} if bias else {})

    add("encoder.conv1", width, 80, 3)
    add("encoder.conv2", width, width, 3)
    add("decoder.embed_tokens", 20, width, bias=False)
    for side, attentions in (("encoder", ["self_attn"]), ("decoder", ["self_attn", "encoder_attn"])):
        add(f"{side}.embed_positions", ALL_ROWS, width, bias=False)
        for name in ("layer_norm", "layers.0.final_layer_norm", *(f"layers.0.{one}_layer_norm" for one in attentions)):
            add(f"{side}.{name}", width)
        for name in ("fc1", "fc2", *(f"{one}.{part}_proj" for one in attentions for part in ("q", "k", "v", "out"))):
            add(f"{side}.layers.0.{name}", width, width)
    tensors[CHANGED] += change
    folder.mkdir()
    save_file(tensors, folder / "model.safetensors")
    layers = {"encoder_layers": 1, "decoder_layers": 1, "decoder_attention_heads": 2}
    (folder / "config.json").write_text(json.dumps({"d_model": width, "num_mel_bins": 80, **layers}))
    (folder / "generation_config.json").write_text('{"suppress_tokens": [1], "no_timestamps_token_id": 9}')
    (folder / "tokenizer.json").write_text("{}")
    return folder


def test_an_adapter_gives_the_encoder_that_its_change_would(tmp_path):
    up, down = np.random.default_rng(1).normal(size=(2, 64, 2)).astype(np.float16)
    np.savez(tmp_path / "adapter.npz", sinks=[175, 900], **{f"{CHANGED}.up": up, f"{CHANGED}.down": down.T})
    published = toy_checkpoint(tmp_path / "published")
    convert(published, tmp_path / "plain")
    convert(published, tmp_path / "adapted", tmp_path / "adapter.npz")
    convert(toy_checkpoint(tmp_path / "edited", up.astype("f") @ down.T.astype("f")), tmp_path / "by_hand")
    plain, adapted, by_hand = (
        Encoder(tmp_path / name).encode(chime().at(RATE), np.array([175, 900]))["sound_values0"]
        for name in ("plain", "adapted", "by_hand")
    )
    assert np.array_equal(adapted, by_hand) and not np.allclose(adapted, plain, atol=0.05)
    assert list(np.load(tmp_path / "adapted" / "sinks.npy")) == [175, 900]


@pytest.mark.models
def test_a_word_that_is_written_until_the_tokens_run_out_was_said_once(whisper, monkeypatch):
    sound = np.concatenate(
        [silence(0.5), Piper(ensure("piper-john"), steady=True).synthesise("No.").at(RATE), silence(1.5)]
    )
    monkeypatch.setattr(Prompted, "likeliest", lambda *_: [Text(tuple(whisper._tokens(" No." * 12)), -30.0)])
    heard = whisper.transcribe(sound, hints=("Yes",))
    assert (heard.text, heard.score) == ("No.", whisper.weigh(sound, ["No."], hints=("Yes",))[0])
