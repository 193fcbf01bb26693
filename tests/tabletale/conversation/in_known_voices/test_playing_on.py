"""After the winners are known: a tie break, one more round, and a last card that went to the wrong player."""

import pytest

from tests.known_voices import PHRASES, ROUND, says

pytestmark = pytest.mark.models

TIED = (*PHRASES, "Ben", "last round", "yes", *PHRASES, "Sam")
ENDED = ("last round", "yes", *ROUND, "Maya and Ben", "yes")


@pytest.mark.parametrize(
    "words", ["Can we do a tie break?", "No, we need a tiebreaker.", "No, no, we wanted one more round."]
)
def test_a_tie_is_broken_by_one_round_that_neither_of_them_judges(begin, words):
    table = says(begin("byob", *TIED), "Ana", words)
    assert (table.state["over"], table.state["round"], table.state["picker"]) == (False, 3, "Ana")
    assert table.say(*PHRASES, "Ben").state["winners"] == ["Ben"]


def test_same_page_plays_on_from_its_last_sentence_and_undo_ends_it_again(begin):
    table = says(begin("same-page", *ENDED), "Sam", "Can we do a tie breaker?")
    assert (table.question, table.state["round"]) == ("writing", 2) and "We drove to the beach." in table.said
    assert table.say("Narrator, undo").state["winners"] == ["Maya", "Ben"]


def test_a_title_may_still_be_those_words(begin):
    assert says(begin("same-page", *ENDED), "Maya", "Sudden Death.").state["title"] == "Sudden Death"


@pytest.mark.parametrize(("game", "lines"), [("byob", PHRASES[:3]), ("same-page", ROUND[:2])])
def test_a_round_that_was_cut_short_goes_on_with_its_readings(begin, game, lines):
    table = begin(game, *lines, "Narrator, end the game", "yes", "Narrator, one more round")
    assert table.question == "reading" and list(table.state["readings"].values()) == [lines[-1]]


def test_one_more_after_this_is_no_open_end(begin):
    table = says(begin("byob", "last round"), "Ben", "No, one more after this.")
    assert table.said.startswith("Round 2 will be the last.")


@pytest.fixture
def won_by_sam(begin):
    return begin("byob", *PHRASES, "Sam", "play to two cards", *PHRASES, "Sam")


def test_the_game_goes_on_if_the_winning_card_was_meant_for_another(won_by_sam):
    state = says(won_by_sam, "Ben", "No, I meant Maya.").state
    assert (state["over"], state["round"], state["scores"]["Maya"], state["scores"]["Sam"]) == (False, 3, 1, 1)


@pytest.mark.parametrize("words", ["No, I didn't pick yet, I was just thinking.", "Wait, I haven't decided."])
def test_the_judge_takes_back_a_winning_card(won_by_sam, words):
    assert says(won_by_sam, "Ben", words).question == "judging"


def test_a_rematch_is_the_same_game_and_no_new_player(begin):
    state = says(begin("byob", *TIED, "no"), "Ben", "Rematch!").state
    assert (state["game"], state["round"], len(state["players"])) == ("byob", 1, 4)


@pytest.mark.parametrize("lines", [["Crab Castle, no, actually, Sand Trap."], ["Crab Castle.", "No, just Sand Trap."]])
def test_a_title_is_the_last_thought(begin, lines):
    table = begin("same-page", *ENDED)
    assert [says(table, "Maya", line) for line in lines][-1].state["title"] == "Sand Trap"


def test_just_the_story_has_no_outtakes(begin):
    said = says(begin("same-page", *ENDED, "Crab Castle"), "Ana", "No, just the story.").said
    assert "We drove to the beach." in said and "Outtakes" not in said


def test_a_typed_title_stays_as_it_is(begin):
    assert begin("same-page", *ENDED, "Run, no wait, Hide").state["title"] == "Run, no wait, Hide"
