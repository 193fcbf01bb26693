import shutil
import sys
from pathlib import Path
from threading import Event

import numpy as np
import pytest

from voice.audio.sound import RATE, Sound
from voice.backends.failover import FailoverSynthesiser
from voice.backends.piper import Piper
from voice.backends.system import SystemVoice
from voice.errors import VoiceError
from voice.language import Language
from voice.speaking.renderer import Renderer
from voice.speaking.synthesiser import sentences
from voice.turns.steps import Step, Steps

LINE = "The lighthouse had been dark for a week."


class Hum:
    def __init__(self, broken: bool = False) -> None:
        self.asked: list[str] = []
        self._broken = broken

    def synthesise(self, text: str, pace: float = 1.0) -> Sound:
        self.asked.append(text)
        if self._broken:
            raise VoiceError("broken")
        return Sound(np.ones(100, dtype=np.float32), RATE)

    def close(self) -> None:
        self.asked.append("closed")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dr. Lee met J. Fox. Right?", ["Doctor Lee met J. Fox.", "Right?"]),
        ('"Stop!" she said. He did.', ['"Stop!" she said.', "He did."]),
        ("Hello [[h@l\noU]] there [[", ["Hello there"]),
        ("... !", []),
        ("la " * 50, [" ".join(["la"] * 40), " ".join(["la"] * 10)]),
    ],
)
def test_sentences(language: Language, text: str, expected: list[str]) -> None:
    assert sentences(text, language) == expected


def test_the_second_voice_takes_over_for_good() -> None:
    first, second, faults = Hum(broken=True), Hum(), []
    voice = FailoverSynthesiser(first, lambda: second, faults.append)
    voice.synthesise("a")
    voice.synthesise("b")
    assert (first.asked, second.asked, faults) == (["a"], ["a", "b"], ["lost", "fallback"])


def test_the_cache_is_bounded_and_keeps_only_what_it_is_asked_to() -> None:
    hum = Hum()
    renderer = Renderer(hum, cache_bytes=800)  # two of its sounds
    for text in ("story", "story", "a", "b", "a", "c", "a", "b"):
        renderer.render(text, 1, Event(), cache=text != "story").result()
    renderer.forget()
    renderer.render("b", 1, Event(), cache=True).result()
    renderer.close()
    assert hum.asked == ["story", "story", "a", "b", "c", "b", "b", "closed"]


def test_steps_run_in_order_outlive_a_fault_and_can_be_cut_off() -> None:
    done, faults, started = [], [], Event()

    def long_step(cancelled: Event) -> None:
        started.set()
        done.append(cancelled.wait(30))

    steps = Steps(faults.append)
    steps.start()
    steps.add(Step(lambda _: 1 / 0), Step(long_step), Step(lambda _: done.append("dropped")))
    assert started.wait(30) and steps.busy
    steps.cancel()
    steps.add(Step(lambda _: done.append("after")))
    assert steps.drain(30)
    steps.stop()
    assert (done, len(faults)) == ([True, "after"], 1)


@pytest.mark.models
def test_piper_takes_a_pace_and_ignores_phonemes(host: Piper) -> None:
    assert host.synthesise(LINE, 0.6).seconds > host.synthesise(LINE, 1.6).seconds > 0.5
    assert host.synthesise("[[hello]]").seconds == 0


def test_a_missing_piper_voice_is_named(tmp_path: Path) -> None:
    with pytest.raises(VoiceError, match="download it again"):
        Piper(tmp_path)


@pytest.mark.skipif(sys.platform == "linux" and not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_the_system_voice_takes_a_pace_and_prints_nothing(capfd: pytest.CaptureFixture[str]) -> None:
    voice = SystemVoice()
    assert voice.synthesise(LINE, 0.7).seconds > voice.synthesise(LINE, 1.5).seconds > 0.5
    assert capfd.readouterr().out == ""


def test_the_system_voice_has_a_deadline() -> None:
    with pytest.raises(VoiceError, match="in time"):
        SystemVoice(deadline=0.001).synthesise(LINE)


def test_the_second_voice_takes_over_from_one_that_hangs() -> None:
    first, second, faults, released = Hum(), Hum(), [], Event()
    first.synthesise = lambda text, pace: released.wait()
    voice = FailoverSynthesiser(first, lambda: second, faults.append, patience=0.05)
    voice.synthesise("a")
    released.set()
    assert second.asked == ["a"] and "No answer" in str(voice.fault)
