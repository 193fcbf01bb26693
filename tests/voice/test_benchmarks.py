"""The speech benchmarks, on a folder made for the purpose."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from benchmarks.hearing import word_error
from benchmarks.players import SCRIPT
from benchmarks.table import WAYS, moment
from voice.audio.sound import RATE
from voice.backends.piper import Piper


@pytest.mark.parametrize("question", WAYS)
def test_each_question_can_still_be_reached(question: str) -> None:
    assert moment(question, SCRIPT["players"][:4]).listen.question == question


def test_word_error_ignores_case_and_punctuation_only() -> None:
    assert word_error(["MISTER BELL HAD TEN"], ["Mr. Bell had 10."]) == 0.25


@pytest.mark.models
def test_a_folder_of_other_clips_is_measured_and_what_it_lacks_is_skipped(tmp_path: Path, host: Piper) -> None:
    (tmp_path / "words").mkdir()
    (tmp_path / "words" / "manifest.tsv").write_text("file\ttext\na_pico_1.wav\tcomputer\n")
    soundfile.write(tmp_path / "words" / "a_pico_1.wav", host.synthesise("The weather is fine.").at(RATE), RATE)
    command = [sys.executable, "-m", "benchmarks.hearing", str(tmp_path), "--only", "wake", "noise"]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=300)
    assert "skipped" in result.stdout, result.stderr
    assert json.loads(result.stdout.splitlines()[-1]) == {"wake_word_heard": 0}
