"""A table that agrees beforehand how many rounds it will play."""

import pytest

from tests.known_voices import PHRASES, ROUND, TOWN
from tests.table import FOUR

SAME_PAGE = (*ROUND, "yes")
BYOB = (*PHRASES, "seat three")
TURN = ("I play card one", "It rained. End scene.", "no", "yes")


@pytest.mark.parametrize("words", ["let's just do three rounds of this", "stop after round 3", "three more rounds"])
def test_same_page_ends_after_that_round_and_says_when_it_begins(sit, words):
    table = sit("same-page", FOUR).say(words)
    assert table.said == "Round 3 will be the last. This is round 1."
    assert "last round" not in table.say(*SAME_PAGE).said
    assert table.say("what round is it").said == "This is round 2 of 3."
    assert "This is the last round." in table.resumed().say(*SAME_PAGE).said


def test_the_game_is_over_only_once_that_round_has_scored(sit):
    table = sit("same-page", FOUR).say("play two rounds", *SAME_PAGE, *ROUND)
    assert not table.state["over"]
    assert table.say("yes").state["over"]
    assert table.say("Narrator, regroup", "yes").state["over"]


def test_bring_your_own_book_ends_then_though_nobody_has_enough_cards(sit):
    table = sit("byob", FOUR).say("play two rounds", *BYOB)
    assert "This is the last round." in table.said
    assert table.say(*BYOB).state["winners"] == ["Sam"]


def test_in_smalltown_that_round_is_the_epilogue(sit):
    table = sit("smalltown", FOUR, choices=TOWN, seed=3).say("play two rounds")
    while table.state["round"] == 1:
        assert "Epilogue" not in table.said
        table.say({"choosing": TURN[0], "scene": TURN[1], "enhancing": TURN[2], "drawing": TURN[3]}[table.question])
    assert "It's the Epilogue" in table.said


@pytest.mark.parametrize("words", ["undo", "keep playing", "play five rounds"])
def test_the_number_can_be_taken_back(sit, words):
    assert not sit("same-page", FOUR).say("play two rounds", words, *SAME_PAGE, *SAME_PAGE).state["over"]


def test_a_round_that_is_past_is_refused_and_the_one_in_hand_is_made_the_last(sit):
    table = sit("same-page", FOUR).say(*SAME_PAGE, *SAME_PAGE, "play two rounds")
    assert table.refusal == "rounds_played"
    assert table.say("play three rounds").question == "confirm_last_round"
