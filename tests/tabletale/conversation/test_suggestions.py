"""A table that leaves a choice to the host gets a suggestion, and still decides."""

import pytest

from tests.table import THREE


@pytest.mark.parametrize("words", ["You choose.", "I don't mind, surprise us.", "Narrator, what do you recommend?"])
def test_a_game_is_suggested(sit, words):
    table = sit().speak(words)
    assert table.said == "How about Same Page?"
    assert table.say("yes", "Maya, Ben and Sam", "yes").state["game"] == "same-page"


def test_the_suggestion_is_not_the_game_that_was_just_played(sit):
    sit("same-page", THREE).say("we're ready", "It rained.", "pass", "pass", "Narrator, end the game", "yes").close()
    table = sit()
    assert table.say("you choose").said == "How about Bring Your Own Book?"


def test_the_table_can_name_another_game_instead(sit):
    assert sit().say("you choose", "Smalltown Tales", "Maya, Ben and Sam", "yes").state["game"] == "smalltown"


def test_the_prompt_that_was_suggested_is_the_one_taken(sit):
    table = sit("byob", THREE).speak("Either.")
    suggestion = table.said
    assert table.state["prompt"] is None
    assert table.say("yes").state["prompt"] in suggestion


def test_a_no_goes_back_to_the_question(sit):
    assert sit("byob", THREE).say("you choose", "no").question == "picking"


def test_smalltown_is_set_up_by_a_table_that_leaves_everything_to_the_host(sit):
    table = sit("smalltown", THREE).say("you choose", "yes", "you choose", "yes", "you choose", "you choose")
    assert (table.state["mode"], table.question) == ("cooperative", "first_title")


def test_the_host_does_not_choose_a_winner(sit):
    table = sit("byob", THREE).say("one", "everyone's got it", "It has no backbone.", "Stir well.", "you choose")
    assert (table.question, sum(table.state["scores"].values())) == ("judging", 0)
