"""Filled pauses, false starts and corrected slips."""

from random import Random

import pytest

from grammars.text.stumbles.commands import afterthought
from grammars.text.stumbles.story import without_restored, without_stumbles

MEANT = "The keeper had run off with a burglar."


@pytest.mark.parametrize(
    "heard",
    [
        "The keeper, um, had run off with, uh, a burglar.",
        "The the keeper had run off with a, a burglar.",
        "The keeper had run off with a with a burglar.",
        "The keeper had run off with A. With a burglar.",
        "The keeper had run off with a what have I written here, with a burglar.",
        "The kee- keeper had run off with a burglar.",
        "The kee... The keeper had run off with a burglar.",
        "The keeper had, the keeper had run off with a burglar.",
        "The keeper had run, um, had run off with a burglar.",
        "The keeper had rung, sorry, the keeper had run off with a burglar.",
        "The keeper had run... No wait. The keeper had run off with a burglar.",
        "The keeper sailed. Let me start again. The keeper had run off with a burglar.",
        "The keeper had run off with a burger. Sorry, burglar.",
        "The keeper had run off with a burger, I mean a burglar.",
        "The keeper had run off with a, oh, what does that say, burglar.",
        "The keeper had run off with a, sorry, I can't read my own writing, with a burglar.",
    ],
)
def test_only_what_the_reader_meant_is_left(heard):
    assert without_stumbles(heard) == MEANT


def test_one_word_in_common_does_not_take_the_sentences_start_away():
    assert without_stumbles("The map led straight to, hmm, the cellar.") == "The map led straight to the cellar."


def test_one_of_a_kind_replaces_another():
    assert without_stumbles("It sank on Monday, sorry, Friday, at noon.") == "It sank on Friday, at noon."


@pytest.mark.parametrize(
    "meant",
    [
        "Run, run, run, as fast as you can.",
        "After the wait, the wait was over.",
        "She went from door to door to door.",
        "My, my, what big eyes you have.",
        "I, I, I never touched it, stammered the cook.",
        "He says, would you, um, would you like some soup?",
        "They fell in love with 'er at once.",
        "They ran down to the, I mean, up to the roof.",
        "The waiter said um so often that we named him after it.",
        "It went on and on and on.",
        "No, no, no, no, no, not the walrus.",
        "She had had enough, and knew that that was that.",
        "She touched it, it was warm.",
        "I ate the cake. Sorry. I ate the biscuits too.",
        "I ate the cake, sorry, Mum.",
        "He wanted a cat. No, cats scared him.",
        "It was big, no, it was enormous.",
        "He was a fool, I mean a complete idiot.",
        "Um, I think not, said the frog.",
        'The note read "the the end".',
        "They drove to the ER and said uh oh.",
        "The keeper had run off, um",
    ],
)
def test_a_storys_own_repetitions_and_apologies_stay(meant):
    assert without_stumbles(meant) == meant


def test_words_are_only_ever_taken_out_and_the_last_one_stays():
    chance, pieces = Random(1), ["the", "a", "um", "no", "sorry", "I", "mean", "cat", "ca", "wait", "-", "é", "3"]
    for _ in range(300):
        said = [chance.choice(pieces) + chance.choice(["", "", ",", ".", "...", "-"]) for _ in range(12)] + ["end."]
        written = without_stumbles(" ".join(said))
        letters = iter("".join(said).lower())
        assert all(letter in letters for letter in written.lower() if letter.isalnum())
        assert written.lower().endswith("end.") and without_stumbles(written) == written


@pytest.mark.parametrize(
    ("said", "by_the_reader", "by_anybody"),
    [
        ("Wait, I mean burglar!", True, True),
        ("Burglar, not burger.", True, True),
        ("Sorry, burglar.", True, False),
        ("Burglar.", False, False),
        ("Sorry, Ben.", False, False),
        ("Probably not burger.", False, False),
    ],
)
def test_an_afterthought_names_the_word_that_it_mends(said, by_the_reader, by_anybody):
    for plainly, mends in ((False, by_the_reader), (True, by_anybody)):
        assert afterthought("He left with a burger.", said, plainly) == (("burger", "burglar") if mends else None)


@pytest.mark.parametrize(
    ("second", "kept"),
    [
        ("The keeper had the keeper had run off with a burglar.", MEANT),
        ("The keeper had run off sorry with a burglar.", MEANT),
        ("The keeper had run off with a very, very old burglar.", None),
    ],
)
def test_a_second_listening_adds_words_but_no_false_start(second, kept):
    assert without_restored(MEANT, second) == (kept or second)
