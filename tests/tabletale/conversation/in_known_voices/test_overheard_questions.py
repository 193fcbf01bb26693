"""Questions about the game that come with no wake word."""

import pytest

from tests.known_voices import ROUND, says

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("game", "lines", "words", "answer"),
    [
        ("same-page", (), "What's the score?", "Nobody has scored"),
        ("same-page", (), "Who are we waiting for?", "waiting for Maya"),
        ("same-page", (), "Wait, are we supposed to write the same thing as other people on purpose?", "score by"),
        ("byob", ("one",), "Who's the Picker?", "Maya is the Picker"),
    ],
)
def test_a_busy_table_gets_an_answer_if_nobody_else_speaks(begin, game, lines, words, answer):
    table = says(begin(game, *lines), "Ben", words)
    assert table.ignored
    assert answer in table.say("/wait 2").said
    assert not table.say("/wait 600").said
    assert words not in str(table.lines)


def test_a_question_that_somebody_takes_up_is_left_to_the_table(begin):
    table = says(says(begin("same-page"), "Ben", "What's the score?"), "Sam", "Nil all, I reckon.")
    assert not table.say("/wait 600").said


def test_a_question_after_the_hosts_own_is_answered_at_once(begin):
    table = says(begin("same-page", *ROUND), "Ana", "What did Ben say?")
    assert "Rain fell all day" in table.said
    assert table.question == "groups"


@pytest.mark.parametrize(
    "words",
    [
        "What's the score in the football?",
        "Who's got a pen?",
        "Are we allowed to use swear words?",  # the host does not know
        "Why did we give the horse a mortgage?",
        "Can you give Ben a point?",
        "Shall we end the game?",
    ],
)
def test_chatter_and_moves_get_silence(begin, words):
    table = begin("same-page")
    before = table.state
    assert says(table, "Ben", words).ignored
    assert not table.say("/wait 600").said
    assert table.state == before


def test_a_paused_host_answers_nothing(begin):
    table = says(begin("same-page", "pause"), "Ben", "What's the score?")
    assert not table.said + table.say("/wait 5").said
