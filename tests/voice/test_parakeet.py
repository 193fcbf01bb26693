"""Parakeet on our own runtime: the real model, and the sums over its alignments."""

from functools import cache

import numpy as np
import pytest

from benchmarks.adapting.rooms import made_up_room
from benchmarks.clips import convolved
from benchmarks.conditions import response
from tabletale.downloads import ensure
from voice.audio.sound import RATE, silence
from voice.backends.parakeet.alignments import Alignments
from voice.backends.parakeet.conversion import convert
from voice.backends.parakeet.recogniser import Parakeet
from voice.backends.piper import Piper
from voice.errors import VoiceError
from voice.inference.graph import quantised
from voice.inference.search import Prompted
from voice.language import words

LINE = "The lighthouse keeper hid the letter under a loose stone."


class Random:
    """A transducer of two tokens and a blank, whose chances depend on the row and the last token."""

    blank = 2

    def __init__(self, rows, seed):
        chance = np.random.default_rng(seed)
        self.tokens, self.skips = (chance.dirichlet(np.ones(size), (3, rows)).astype(np.float32) for size in (3, 5))

    def predict(self, token, memory):
        return token, None

    def join(self, rows, text):
        return self.tokens[text, rows], self.skips[text, rows]

    def chance_of(self, text):
        """By trying every alignment. A blank that skips nothing leads nowhere."""

        @cache
        def onward(row, written):
            if row >= self.tokens.shape[1]:
                return float(written == len(text))
            tokens, skips = self.join(row, text[written - 1] if written else self.blank)
            total = sum(tokens[-1] * skips[by] * onward(row + by, written) for by in range(1, 5))
            if written < len(text):
                total += sum(tokens[text[written]] * skips[by] * onward(row + by, written + 1) for by in range(5))
            return total

        return onward(0, 0)


@pytest.mark.parametrize("rows", [1, 5, 30])
def test_a_texts_score_is_the_sum_over_all_its_alignments(rows):
    transducer, texts = Random(rows, seed=rows), [(), (0,), (1, 0), (1, 1, 0), (0, 1, 0, 0, 1, 1, 0, 1)]
    tree = Alignments(transducer, np.arange(rows))
    scores = Prompted(tree, 0, tree.grow([(-1, 2)])[0], 2).scores([(*text, 2) for text in texts])
    assert scores == pytest.approx([np.log(transducer.chance_of(text)) for text in texts], abs=0.01)


@pytest.mark.parametrize(("bits", "error"), [(4, 0.12), (8, 0.01)])
def test_rounded_weights_stay_close_and_zeros_as_they_are(bits, error):
    weight = np.random.default_rng(0).normal(size=(4, 256)).astype(np.float32)
    weight[0] = 0
    levels, scales = quantised(weight, bits, 128)
    back = ((levels.astype(int) - 2 ** (bits - 1)) * scales[..., np.newaxis]).reshape(weight.shape)
    assert levels.max() < 2**bits and not back[0].any()
    assert np.linalg.norm(back - weight) < error * np.linalg.norm(weight)


def test_an_incomplete_folder_names_the_cure(tmp_path):
    with pytest.raises(VoiceError, match="download it again"):
        convert(tmp_path, tmp_path / "converted")
    with pytest.raises(VoiceError, match="download it again"):
        Parakeet(tmp_path)


@pytest.fixture(scope="module")
def player():
    return Piper(ensure("piper-john"), steady=True)


@pytest.fixture(scope="module")
def parakeet():
    return Parakeet(ensure("parakeet"))


@pytest.mark.models
def test_it_hears_a_sentence_across_a_table_and_scores_it_above_a_near_one(parakeet, player):
    samples = convolved(player.synthesise(LINE).at(RATE), response(made_up_room(np.random.default_rng(1)), 0))
    assert words(parakeet.transcribe(samples, careful=True).text) == words(LINE)
    said, bare, near = parakeet.weigh(samples, [LINE, LINE.lower().rstrip("."), LINE.replace("letter", "lantern")])
    assert said == pytest.approx(bare) and said > near + 3


@pytest.mark.models
@pytest.mark.parametrize("text", ["We're ready.", "Go back one step."])
def test_a_short_line_between_long_silences_is_not_lost(parakeet, player, text):
    samples = np.concatenate([silence(1.0), player.synthesise(text).at(RATE), silence(1.0)])
    assert words(parakeet.transcribe(samples).text) == words(text)


@pytest.mark.models
def test_a_hint_makes_a_spelling_likelier_and_is_not_written_over_other_words(parakeet, player):
    samples, texts = player.synthesise("Then Catherine left.").at(RATE), ["Then Catherine left.", "Then Kathryn left."]
    plain, hinted = (np.diff(parakeet.weigh(samples, texts, hints=hints))[0] for hints in ((), ["Kathryn"]))
    assert hinted > plain + 2
    heard = parakeet.transcribe(player.synthesise(LINE).at(RATE), hints=["Kathryn", "Narrator", "Lou Stowe"])
    assert words(heard.text) == words(LINE)


@pytest.mark.models
def test_an_accent_costs_a_name_nothing(parakeet, player):
    samples = player.synthesise("Zoe left early.").at(RATE)
    plain, accented = parakeet.weigh(samples, ["Zoe left early.", "Zoë left early."])
    assert accented == pytest.approx(plain)


@pytest.mark.models
@pytest.mark.parametrize("seconds", [0.01, 2.0])
def test_it_is_sure_of_no_words_in_silence(parakeet, seconds):
    heard = parakeet.transcribe(silence(seconds))
    assert parakeet.weigh(silence(seconds), [heard.text])[0] < -1
