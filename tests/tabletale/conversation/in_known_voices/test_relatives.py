"""Players whom their family calls "Mum" or "Grandad"."""

import pytest

from tests.known_voices import PHRASES, ROUND, groups, says

pytestmark = pytest.mark.models

FAMILY = ("Karen", "Dave", "Mia", "Len")


@pytest.fixture
def table(begin):
    return begin("same-page", *ROUND, players=FAMILY)


def test_dad_is_asked_about_and_not_taken_for_dave(table):
    assert says(table, "Karen", "I'm with Dad.").said == "Who is Dad?"
    assert groups(says(table, "Mia", "Len.")) == [["Karen", "Len"]]


def test_each_word_is_asked_about_once_and_a_player_can_own_up_to_it(table):
    assert says(table, "Mia", "Mum's with Dad.").said == "Who is Mum?"
    assert says(table, "Karen", "That's me.").said == "Who is Dad?"
    assert groups(says(table, "Mia", "Dave.")) == [["Dave", "Karen"]]
    assert "Karen now has 1" in says(table, "Mia", "Narrator, give Mum a point.").said


def test_dad_is_not_the_same_player_to_everybody(table):
    says(says(table, "Mia", "Narrator, give Dad a point."), "Karen", "Dave.")
    assert says(table, "Karen", "Narrator, give Dad a point.").said == "Who is Dad?"
    says(table, "Karen", "Len.")
    assert table.state["scores"] == {"Karen": 0, "Dave": 1, "Mia": 0, "Len": 1}


def test_a_player_who_is_seated_under_that_name_is_not_asked_about(begin):
    table = begin("same-page", *ROUND, players=("Mum", "Dave", "Mia", "Grandad Len"))
    assert groups(says(table, "Mia", "Mum is with Grandad.")) == [["Grandad Len", "Mum"]]


@pytest.mark.parametrize("words", ["Mum!", "Mum, is there any cake?", "Pick mine, Mum, pick mine!"])
def test_a_child_who_calls_to_a_parent_gets_silence(begin, words):
    assert says(begin("byob", *PHRASES, players=FAMILY), "Mia", words).ignored


def test_a_relative_can_still_join(begin):
    table = says(begin("same-page", players=FAMILY), "Mia", "Narrator, Grandma wants to join.")
    assert table.state["players"] == [*FAMILY, "Grandma"]


def test_two_relatives_and_the_speaker_are_three_players(table):
    says(table, "Mia", "No, Mum and Dad are the weather, and me and Len are the thieves.")
    says(says(table, "Mia", "Her name's Karen."), "Mia", "Dave.")
    assert groups(table) == [["Dave", "Karen"], ["Len", "Mia"]]
