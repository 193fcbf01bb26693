"""A reader is given time in the middle of a sentence, and none at its end."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.clips import at_level
from benchmarks.players import spoken
from benchmarks.sentence_ends.__main__ import fitted
from tabletale import backends
from tests.voice.fakes import expect
from voice.audio.sound import FRAME, FRAME_SECONDS, silence
from voice.backends.whisper.sentence_ends import log_odds
from voice.speakers.voices import Voiceprint, Voices
from voice.turns import pauses
from voice.turns.turn import Frame, Turn
from voice.utterance import Hypothesis, Recognition, Utterance

KNOWN = Voices({0: Voiceprint(np.ones(2, np.float32), 3.0)}, readers=(0,), more_quiet=0.0)
HALVES = [
    ("The baker carried the cake up,", "The baker carried the cake up the hill."),
    ("When the last train had left,", "When the last train had left, we walked home."),
    ("She found a little green,", "She found a little green frog."),
    ("Nobody in the house could,", "Nobody in the house could sleep."),
]


@pytest.fixture
def wait(language):
    def wait(finished, voices=KNOWN, own_voice=1.0, text="The keeper ran off to sea.", mode="reading", whole=None):
        loud = Frame(np.full(FRAME, 0.1, np.float32), 0.0, 1.0)
        turn = Turn(
            replace(expect(mode), voices=voices, endings=("end scene",) if mode == "scene" else ()), [loud], 0.0
        )
        for at in range(1, 60):
            turn.add(
                replace(loud, time=at * FRAME_SECONDS)
                if at < 50
                else Frame(silence(FRAME_SECONDS), at * FRAME_SECONDS, 0)
            )
        turn.heard = Utterance(
            Recognition((Hypothesis(text),), finished=finished), 1, speakers={0: own_voice}, whole=whole
        )
        return pauses.needed(turn, language)

    return wait


def test_the_less_finished_it_sounds_the_longer_the_host_waits(wait):
    assert wait(5) < 0.4 < wait(0) < wait(-2) < wait(-50) <= 2


@pytest.mark.parametrize("unsure", [{"voices": None}, {"voices": replace(KNOWN, known={})}, {"own_voice": 0.2}])
def test_a_reader_who_could_not_go_on_is_never_hurried(wait, unsure):
    assert 0.8 <= wait(None, **unsure) == wait(5, **unsure) < wait(-3, **unsure)


def test_a_teller_may_think_in_a_sentence_but_a_sign_off_is_not_waited_on(wait):
    assert wait(-2, mode="scene") > 1.4 > wait(4, mode="scene") == wait(-2, mode="scene", text="He ran off. End scene.")


def test_the_last_words_of_a_reader_who_went_on_are_judged_with_those_before(wait):
    whole = Utterance(Recognition((Hypothesis("It will rain, he said."),), finished=4), 1)
    assert wait(-3, text="He said.", whole=whole) == wait(4) < wait(-3, text="He said.")


def test_a_seat_that_was_cut_off_gets_that_much_longer(wait):
    assert wait(1, replace(KNOWN, more_quiet=0.7)) == pytest.approx(wait(1) + 0.7)


def test_after_a_plain_ending_it_gets_little_of_that_but_still_more_than_others(wait):
    assert wait(5) < wait(5, replace(KNOWN, more_quiet=0.5)) < wait(5) + 0.1


def test_a_recogniser_that_cannot_judge_is_waited_for_by_its_words(wait):
    assert wait(None) < 0.4 and wait(None, text="The keeper ran off to") > 1.5


def test_the_fit_finds_the_feature_that_matters_at_any_scale():
    features = np.random.default_rng(0).normal(size=(400, 8)) * 50 + 300
    weights = fitted(features, (features[:, 0] > 300).astype(np.float32), np.ones(400))
    assert np.mean([(log_odds(one, weights) > 0) == (one[0] > 300) for one in features]) > 0.9


@pytest.mark.models
def test_whisper_tells_half_a_sentence_from_the_whole():
    whisper = backends.whisper()

    def finished(text):
        sound = np.concatenate([silence(0.5), at_level(spoken(0, text), -26), silence(0.13)])
        return whisper.transcribe(sound, careful=True).finished

    halves, wholes = (np.array([finished(text) for text in texts]) for texts in zip(*HALVES, strict=True))
    assert (halves < wholes).all() and np.median(wholes - halves) > 1
