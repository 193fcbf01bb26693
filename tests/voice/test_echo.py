"""The echo filter, with bursts of noise for the host's voice."""

import numpy as np
import pytest

from voice.audio.sound import FRAME, RATE, Samples, decibels, silence
from voice.echo.filter import EchoFilter

BLOCK = 320  # a speaker's blocks are not the microphone's frames


def bursts(seed: int, seconds: int) -> Samples:
    random = np.random.default_rng(seed)
    loudness = np.repeat(random.choice([0.002, 0.03, 0.1], seconds * 10), RATE // 10)
    return (random.normal(0, 1, seconds * RATE) * loudness).astype(np.float32)


def filtered(played: Samples, heard: Samples) -> tuple[Samples, list[bool]]:
    echo, frames, only_echo, given = EchoFilter(), [], [], 0
    for start in range(0, len(heard) - FRAME + 1, FRAME):
        while given < start + FRAME - BLOCK:  # and they may be late
            echo.played(played[given : given + BLOCK], voice=True)
            given += BLOCK
        frames.append(echo.heard(heard[start : start + FRAME])[0])
        only_echo.append(echo.only_echo)
    return np.concatenate(frames), only_echo


@pytest.mark.parametrize("delay", [0.08, 0.6])
def test_the_echo_goes_and_a_player_over_it_stays(delay: float) -> None:
    played, player = bursts(1, 10), np.concatenate([silence(8), bursts(2, 2)])
    room = np.random.default_rng(3).normal(0, 0.02, 2000) * np.exp(-np.arange(2000) / 500)
    echo = np.convolve(played, np.concatenate([silence(delay), [0.6], room]))[: len(played)].astype(np.float32)
    cleaned, only_echo = filtered(played, echo + player)
    both = slice(8 * RATE, len(cleaned))
    assert decibels(cleaned[both] - player[both]) < decibels(echo[both]) - 12
    alone, together = only_echo[6 * RATE // FRAME : 8 * RATE // FRAME], only_echo[8 * RATE // FRAME :]
    assert np.mean(alone) > 0.8 and np.mean(together) < 0.2


def test_a_silent_speaker_changes_nothing() -> None:
    player = bursts(2, 1)
    cleaned, only_echo = filtered(silence(1), player)
    assert np.array_equal(cleaned, player[: len(cleaned)]) and not any(only_echo)


@pytest.mark.parametrize("off_seconds", [2, 30])
def test_what_the_host_said_while_the_microphone_was_off_is_not_expected_once_it_is_on(off_seconds):
    echo, quiet = EchoFilter(), np.zeros(FRAME, np.float32)
    echo.played(np.full(FRAME, 0.1, np.float32), voice=True)
    assert echo.heard(quiet)[1]
    for at in range(round(off_seconds * RATE / FRAME)):
        echo.played(quiet + 0.1 * (at < 5), voice=True)
    assert not echo.heard(quiet)[1]


@pytest.mark.parametrize("delay", [0.08, 1.2])
def test_echo_alone_seldom_passes_the_likely_leak_even_where_none_of_it_is_cancelled(delay):
    played = bursts(1, 10)
    heard = np.concatenate([silence(delay), 0.6 * played])[: len(played)] + bursts(2, 10) / 100
    echo, levels = EchoFilter(), []
    for start in range(0, len(heard) - FRAME, FRAME):
        echo.played(played[start : start + FRAME], voice=True)
        levels.append((decibels(echo.heard(heard[start : start + FRAME])[0]), echo.leak))
    left, leak = np.array(levels).T
    assert np.isinf(leak[: 2 * RATE // FRAME]).all() and np.isfinite(leak[-1])
    assert np.mean(left[5 * RATE // FRAME :] > leak[5 * RATE // FRAME :] + 12) < 0.05
