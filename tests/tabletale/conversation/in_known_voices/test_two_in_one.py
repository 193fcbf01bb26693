"""An answer and a request in one breath."""

import pytest

from tests.known_voices import PHRASES, ROUND, groups, says

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("Two, and can we only have thirty seconds this time?", "The timer is set: 30 seconds."),
        ("The first one, and what's the score?", "Nobody has a card yet."),
    ],
)
def test_a_prompt_is_picked_and_the_request_is_met(begin, words, reply):
    table = says(begin("byob"), "Maya", words)
    assert table.question == "seeking" and reply in table.said


def test_a_question_after_a_yes_is_about_the_game_as_it_then_stands(begin):
    table = says(begin("same-page", *ROUND, "Maya and Ben"), "Sam", "Yeah, that's right, and what's the score?")
    assert "Maya and Ben have 1 point each." in table.said


@pytest.mark.parametrize("words", ["Yes, and what was Sam's?", "Okay, and what's the score?", "Yes, and Sam too."])
def test_a_yes_that_is_still_about_the_groups_does_not_score_them(begin, words):
    table = says(begin("same-page", *ROUND, "Maya and Ben"), "Ana", words)
    assert table.question == "groups" and {"Maya", "Ben"} <= set(groups(table)[0])


def test_the_last_round_is_announced_where_its_question_would_be_cancelled(begin):
    table = says(begin("same-page"), "Ben", "Okay, last round, and we're ready.")
    assert table.said == "This is the last round. Maya, read yours after the chime."


def test_two_requests_after_the_wake_word_are_one_step(begin):
    table = says(begin("byob", *PHRASES), "Maya", "Narrator, give Ben a point and give Sam a point.")
    assert table.state["scores"] == {"Maya": 0, "Ben": 1, "Sam": 1, "Ana": 0}
    assert not any(table.say("Narrator, undo").state["scores"].values())


def test_nothing_is_erased_on_half_a_sentence(begin):
    table = says(begin("same-page", *ROUND), "Ana", "Yes, and erase that sentence.")
    assert table.on_disk("Gulls took the chips.")


@pytest.mark.parametrize(
    "lines",
    [
        ["Same Page, and it's Jake, Priya and Tom."],
        ["Let's play the book one with Jake, Priya and Tom."],
        ["Same Page.", "Jake.", "I'm Priya and that's Tom."],
    ],
)
def test_names_come_with_the_game_or_with_introductions(begin, lines):
    table = begin(None, players=())
    assert [table.speak(line).said for line in lines][-1].endswith("I have Jake, Priya and Tom. Is that everyone?")


def test_a_table_that_has_never_played_is_told_the_rules(begin):
    table = begin("smalltown", "Nina and Jake", players=()).speak("Yes, that's all of us, we've never played before.")
    assert "On your turn, play one Character" in table.said
    assert "The Picker chooses a prompt" in says(begin("byob"), "Sam", "Hang on, how does this work? I'm new.").said
