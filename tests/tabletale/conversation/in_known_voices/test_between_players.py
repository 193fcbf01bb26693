"""What players say to each other, and the host takes up: that all are ready, that it is time to stop, or "speak up"."""

import pytest

from tests.known_voices import ROUND, says

pytestmark = pytest.mark.models

TOLD = ("I play Tammy", "Tammy ran home.", "end scene")


def talk(table, *lines):
    for line in lines:
        says(table, *line.split(": "))
        assert not table.said, line
    return table.say("/wait 3")


@pytest.mark.parametrize(("game", "lines"), [("same-page", []), ("byob", ["one", "Ana's got it"])])
@pytest.mark.parametrize(
    "heard",
    [
        ["Maya: Everyone done?", "Ben: Yep."],
        ["Maya: Is everybody ready?", "Sam: Oh, yes!"],
        ["Maya: Then I think we can begin."],
        ["Ben: Shall I go first?"],
    ],
)
def test_the_host_asks_once_the_table_seems_ready(begin, game, lines, heard):
    table = talk(begin(game, *lines), *heard)
    assert table.said == "Is everyone ready?"
    assert says(table, "Maya", "Yes.").question == "reading"


@pytest.mark.parametrize(
    "heard",
    [
        ["Maya: Is everybody ready?"],
        ["Maya: Is everybody ready?", "Ben: Yes!", "Sam: Not yet."],
        ["Maya: Is everybody ready?", "Ben: Yes!", "Sam: No."],
        ["Maya: Does everybody want tea?", "Ben: Oh, yes!"],
    ],
)
def test_and_otherwise_leaves_it_in_peace(begin, heard):
    assert talk(begin("same-page"), *heard).ignored


def test_a_yes_to_are_you_ready_counts_for_its_speaker_alone(begin):
    table = talk(begin("same-page"), "Maya: Are you ready, Ben?", "Ben: Yes, I am.", "Sam: And me.")
    assert table.say("Narrator, who are we waiting for?").said == "We're waiting for Maya and Ana."


def test_a_proposal_of_the_last_round_is_asked_about_and_not_assumed(begin):
    table = talk(
        begin("same-page"), "Ben: Let's make this the last one, I've got a train to catch.", "Sam: Fine by me."
    )
    assert table.said == "Shall this be the last round?" and not table.host.dialogue.match.state.is_last_round
    assert says(table, "Ben", "Yes.").said == "This is the last round."


@pytest.mark.parametrize(
    ("game", "lines", "words"),
    [
        ("byob", [], "That's the bell, everyone. We'll have to stop there."),
        ("same-page", [], "Narrator, we have to stop now. Who's the winner?"),
        ("smalltown", TOLD, "Okay, let's finish there."),
        ("smalltown", [*TOLD, "no"], "We'd like to stop now, please, and hear who won."),
        ("smalltown", [*TOLD, "no"], "No need, dear, I think that's the end of our story."),
    ],
)
def test_plain_words_for_stopping_bring_the_question(begin, game, lines, words):
    assert says(begin(game, *lines), "Maya", words).question == "confirm_end"


def test_an_argument_that_is_left_there_does_not_end_the_game(begin):
    assert talk(begin("same-page"), "Ben: You always say that about my mother.", "Sam: Let's leave it there.").ignored


def test_speak_up_is_for_the_host_only_straight_after_it_spoke(begin):
    request = "Ben: Could you speak up a bit, please?"
    assert talk(begin("same-page"), request).said == "I'll speak up."
    assert talk(begin("same-page"), "Sam: My aunt had one of those.", request).ignored


def test_after_a_break_the_host_says_where_the_story_was(begin):
    table = begin("same-page", *ROUND, "no groups", "yes", "Narrator, pause")
    assert "We drove to the beach." in says(table, "Ben", "Right, Narrator, he's back. Where were we?").said


def test_names_are_taken_from_greetings(begin):
    table = begin("same-page", "Margaret", players=()).speak("And I'm Jean. How do you do.").speak("Oh. Harold.")
    assert table.speak("No, I'm just helping. That's everyone.").state["players"] == ["Margaret", "Jean", "Harold"]


def test_leaving_a_scene_there_does_not_end_the_game(begin):
    assert says(begin("smalltown", *TOLD), "Ben", "No, we'll leave it there.").question == "drawing"
