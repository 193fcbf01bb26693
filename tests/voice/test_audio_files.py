import subprocess
import sys
from pathlib import Path

import av
import numpy as np
import pytest
import soundfile

from voice.audio.files import LONGEST_MINUTES, load
from voice.audio.sound import RATE
from voice.errors import AudioFileError


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 8000, 1), ("é.flac", 96000, 6), ("a.mp3", 44100, 2), ("a.ogg", 22050, 2)],
)
def test_any_format_comes_out_as_16_khz_mono(tmp_path: Path, name: str, rate: int, channels: int) -> None:
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    soundfile.write(tmp_path / name, np.tile(tone[:, np.newaxis], channels), rate)
    samples = load(tmp_path / name)
    assert samples.dtype == np.float32
    assert samples.shape == pytest.approx((RATE,), abs=RATE / 10)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440


@pytest.mark.parametrize("content", [b"", b"not audio", b"RIFF\xff\xff\xff\xffWAVEfmt "])
def test_a_broken_file_is_named(tmp_path: Path, content: bytes) -> None:
    (tmp_path / "bad.wav").write_bytes(content)
    with pytest.raises(AudioFileError, match=r"bad\.wav is empty, broken"):
        load(tmp_path / "bad.wav")


@pytest.mark.parametrize("name", ["missing.wav", "."])
def test_what_is_not_a_file_is_refused(tmp_path: Path, name: str) -> None:
    with pytest.raises(AudioFileError, match="no audio file"):
        load(tmp_path / name)


@pytest.mark.parametrize(("minutes", "message"), [(0, "no sound"), (LONGEST_MINUTES + 1, "longer than")])
def test_length_is_checked(tmp_path: Path, minutes: int, message: str) -> None:
    soundfile.write(tmp_path / "a.wav", np.zeros(minutes * 60 * 1000), 1000)
    with pytest.raises(AudioFileError, match=message):
        load(tmp_path / "a.wav")


def test_imports_stay_light_and_files_need_no_portaudio() -> None:
    script = (
        "import os, sys, voice, voice.expectation, voice.language, voice.errors\n"
        "assert 'numpy' not in sys.modules and os.environ['ORT_DISABLE_TELEMETRY'] == '1'\n"
        "import voice.audio.files, voice.recordings, voice.backends.whisper.recogniser\n"
        "assert 'sounddevice' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def tone(rate: int, pitch: int = 440, seconds: int = 2) -> np.ndarray:
    return (0.5 * np.sin(2 * np.pi * pitch * np.arange(rate * seconds) / rate)).astype(np.float32)


def strength(samples: np.ndarray, pitch: int = 440) -> float:
    return float(np.abs(np.fft.rfft(samples[RATE // 2 :], RATE))[pitch] * 2 / RATE)


def record(path: Path, codec: str, rate: int, channels: list[np.ndarray]) -> Path:
    layout = "mono" if len(channels) == 1 else "stereo"
    with av.open(path, "w") as file:
        stream = file.add_stream(codec, rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(np.stack(channels), format="fltp", layout=layout)
        frame.sample_rate = rate
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path


@pytest.mark.parametrize(
    ("name", "codec", "rate", "channels"),
    [
        ("memo.m4a", "aac", 44100, 1),
        ("lossless.m4a", "alac", 48000, 2),
        ("browser.webm", "libopus", 48000, 2),
        ("message.opus", "libopus", 48000, 1),
        ("recorder.aac", "aac", 22050, 1),
    ],
)
def test_what_phones_and_browsers_record_is_read_whatever_its_name(tmp_path, name, codec, rate, channels):
    samples = load(record(tmp_path / name, codec, rate, [tone(rate)] * channels).rename(tmp_path / "download"))
    assert samples.dtype == np.float32 and len(samples) == pytest.approx(2 * RATE, abs=RATE / 8)
    assert strength(samples) == pytest.approx(0.5, abs=0.05)


def test_a_voice_memo_that_was_cut_short_is_named(tmp_path):
    path = record(tmp_path / "memo.m4a", "aac", 44100, [tone(44100)])
    path.write_bytes(path.read_bytes()[:3000])
    with pytest.raises(AudioFileError, match=r"memo\.m4a is empty, broken"):
        load(path)


def test_a_playlist_does_not_open_the_files_that_it_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record(tmp_path / "memo.m4a", "aac", 44100, [tone(44100)])
    (tmp_path / "list.m4a").write_text("ffconcat version 1.0\nfile memo.m4a\n")
    with pytest.raises(AudioFileError, match="not audio"):
        load("list.m4a")


@pytest.mark.parametrize(("gains", "expected"), [((1, -1), 0.5), ((-0.6, 1), 0.4), ((0, 1, -1, 1), 0.375)])
def test_an_inverted_channel_cancels_nothing(tmp_path, gains, expected):
    soundfile.write(tmp_path / "a.flac", np.outer(tone(48000), gains), 48000)
    assert strength(load(tmp_path / "a.flac")) == pytest.approx(expected, abs=0.01)


def test_a_speaker_on_each_channel_is_heard(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.stack([tone(RATE), tone(RATE, 700)], axis=1), RATE)
    samples = load(tmp_path / "a.wav")
    assert [strength(samples), strength(samples, 700)] == pytest.approx([0.25, 0.25], abs=0.01)
