"""Loading the referee, working ahead, forgetting and stopping."""

import gc
import os
import subprocess
import sys
import threading
import weakref
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from tabletale.downloads import ensure
from tabletale.errors import TabletaleError
from tabletale.referee import LazyReferee, Referee, load
from tabletale.referee.classifier import Evidence, PairClassifier
from tabletale.referee.comparison import Comparison
from tabletale.referee.worker import Worker

STORY = ["The baker found a goat in her kitchen."]
SENTENCES = ["The goat ate all the bread.", "A storm knocked out the power.", "It was eating every loaf she had baked."]
PATIENCE = 60  # Seconds, so that a deadlock fails the test and does not hang it.


@pytest.fixture
def referee() -> Iterator[Referee]:
    with closing(Referee(ensure("minilm"))) as made:
        yield made


@pytest.fixture
def scored_by(monkeypatch: pytest.MonkeyPatch) -> list[str]:
    """The name of the thread behind each pair that is scored."""
    threads: list[str] = []
    evidence = Comparison.evidence

    def noting(comparison: Comparison, one: str, other: str) -> Evidence:
        threads.append(threading.current_thread().name)
        return evidence(comparison, one, other)

    monkeypatch.setattr(Comparison, "evidence", noting)
    return threads


@pytest.fixture
def offline(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A models folder with only MiniLM in it."""
    (tmp_path / "minilm").symlink_to(ensure("minilm"))
    monkeypatch.setenv("TABLETALE_MODELS", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    return tmp_path


def finish_considering(referee: Referee) -> None:
    done = threading.Event()
    with referee._worker._changed:
        referee._worker.assign([*referee._worker._jobs, done.set])
    assert done.wait(PATIENCE)


def run_python(code: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=PATIENCE, check=False)


@pytest.mark.models
class TestWithModels:
    def test_what_was_considered_is_not_scored_again(self, referee: Referee, scored_by: list[str]) -> None:
        for read in (1, 2, 3):
            referee.consider(STORY, SENTENCES[:read])
        finish_considering(referee)
        assert referee.group(STORY, SENTENCES) == [[0, 2]]
        assert scored_by == ["referee"] * 3

    def test_considering_changes_no_answer(self) -> None:
        with closing(load()) as referee:
            referee.consider(["Another story."], SENTENCES)
            referee.consider(STORY, ["A reading that was taken back.", *SENTENCES[:2]])
            ahead = referee.likeness(STORY, SENTENCES)
        assert referee.likeness(STORY, SENTENCES) == ahead

    def test_grouping_does_not_wait_for_a_stalled_worker(self, referee: Referee) -> None:
        stalled, release = threading.Event(), threading.Event()

        def stall() -> None:
            stalled.set()
            release.wait(PATIENCE)
            stalled.clear()

        referee._worker.assign([stall])
        assert stalled.wait(PATIENCE)
        assert referee.group(STORY, SENTENCES) == [[0, 2]]
        assert stalled.is_set()
        release.set()

    def test_nothing_holds_a_sentence_after_forgetting(self, referee: Referee) -> None:
        class Watched(str):
            pass

        sentence = Watched("A secret was told.")
        watch = weakref.ref(sentence)
        referee.consider([sentence], [sentence, *SENTENCES])
        finish_considering(referee)
        del sentence
        gc.collect()
        assert watch() is not None
        referee.forget()
        assert watch() is None

    def test_the_program_ends_cleanly_in_the_middle_of_scoring(self) -> None:
        ended = run_python(
            "from tabletale.referee import load\n"
            "referee = load()\n"
            "referee.consider([], ['One.', 'Two.'])\n"
            "referee.group([], ['One.', 'Two.'])\n"
            "referee.consider([], [f'The clock struck {hour}.' for hour in range(200)])"
        )
        assert (ended.returncode, ended.stderr) == (0, "")

    def test_without_the_second_model_it_says_so_once(self, offline: Path, capsys: pytest.CaptureFixture[str]) -> None:
        with closing(load()) as referee:
            assert referee.group(STORY, SENTENCES) == [[0, 2]]
        assert referee.classifier == PairClassifier.named("minilm")
        (notice,) = capsys.readouterr().err.splitlines()
        assert "deberta-nli" in notice

    def test_without_either_model_there_is_no_referee(self, offline: Path) -> None:
        (offline / "minilm").unlink()
        with pytest.raises(TabletaleError, match="minilm"):
            load()

    def test_a_second_model_that_cannot_be_loaded_names_the_cure(self, tmp_path: Path) -> None:
        with pytest.raises(TabletaleError, match="tabletale models download deberta-nli"):
            Referee(ensure("minilm"), tmp_path)


def test_importing_the_package_loads_no_heavy_library() -> None:
    heavy = "{'numpy', 'onnx', 'onnxruntime', 'tokenizers'}"
    assert run_python(f"import sys, tabletale.referee; print(*{heavy} & set(sys.modules))").stdout == "\n"


def test_the_worker_outlives_a_failed_job_and_takes_none_once_closed() -> None:
    before = set(threading.enumerate())
    done = threading.Event()
    with closing(Worker()) as worker:
        worker.assign([lambda: 1 / 0, done.set])
        assert done.wait(PATIENCE)
    worker.assign([done.clear])
    assert set(threading.enumerate()) <= before
    assert done.is_set()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gives each thread its own niceness")
def test_only_the_worker_has_low_priority() -> None:
    own, found, done = os.nice(0), [], threading.Event()
    with closing(Worker()) as worker:
        worker.assign([lambda: found.append(os.nice(0)), done.set])
        assert done.wait(PATIENCE)
    assert (found, os.nice(0)) == ([19], own)


@pytest.mark.models
def test_an_expected_referee_is_loaded_only_in_spare_time_and_only_once() -> None:
    for name in ("minilm", "deberta-nli"):
        ensure(name)
    lazy = LazyReferee()
    lazy.preload()
    assert lazy.loaded is None
    lazy.on_idle()
    first = lazy.get()
    lazy.on_idle()
    assert lazy.get() is first is lazy.loaded
    lazy.close()


@pytest.mark.models
def test_with_no_voice_the_referee_is_loaded_once_a_round_is_being_read() -> None:
    for name in ("minilm", "deberta-nli"):
        ensure(name)
    lazy = LazyReferee()
    lazy.preload_when_read()
    lazy.on_idle()
    settle(lazy)
    assert lazy.loaded is None
    lazy.consider(STORY, SENTENCES[:1])
    lazy.on_idle()
    settle(lazy)
    assert lazy.loaded
    lazy.close()


def settle(lazy: LazyReferee) -> None:
    done = threading.Event()
    lazy.submit(done.set)
    assert done.wait(PATIENCE)
