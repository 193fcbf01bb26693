import numpy as np
import pytest

from tabletale.second_listening.dereverberation import dereverberated

RATE = 16_000


def syllables():
    noise = np.random.default_rng(0).normal(0, 0.1, 4 * RATE)
    return (noise * (np.arange(len(noise)) % 4000 < 1200)).astype(np.float32)


def error(heard, said):
    return np.square(heard - said).sum() / np.square(said).sum()


def test_the_gaps_between_syllables_are_quieter_and_the_syllables_are_not():
    said, tail = syllables(), np.random.default_rng(1).normal(0, 0.035, 6000) * np.exp(-np.arange(6000) / 1200)
    heard = (said + np.convolve(said, tail)[: len(said)]).astype(np.float32)
    place, drier = np.arange(len(said)) % 4000, dereverberated(heard)
    kept = [np.square(drier[part]).sum() / np.square(heard[part]).sum() for part in (place < 1200, place > 1700)]
    assert kept[0] > 0.8 and kept[1] < 0.7


def test_dry_sound_stays_as_it_was():
    assert error(dereverberated(syllables()), syllables()) < 0.05


@pytest.mark.parametrize("size", [1, 300, RATE])
def test_silence_of_any_length_stays_silence(size):
    assert dereverberated(np.zeros(size, np.float32)).tolist() == [0] * size
