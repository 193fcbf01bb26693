"""Smalltown Tales: cards, scenes and points, put right aloud."""

import pytest

from tests.known_voices import BOX, played, says

pytestmark = pytest.mark.models


def test_change_the_story_after_a_reason_is_not_told_or_put_down_to_anybody(begin):
    table = begin("smalltown", "I play card one", "A nurse corners her with a syringe.")
    says(table, "Ben", "Sorry, can we not do needles? Change the story please.")
    assert (table.question, "Ben" in str(table.reply)) == ("confirm_erase", False)
    assert not table.say("yes").on_disk("syringe")


@pytest.mark.parametrize(
    "words",
    [
        "Oh wait, actually, can I swap the confession for Rescue Someone?",
        "Narrator, can I swap Confess for Rescue Someone?",
        "What? No. Narrator, I meant the cards. Put Confess back and play Rescue Someone instead.",
    ],
)
def test_a_card_is_swapped_before_the_scene_and_the_request_is_no_story(begin, words):
    table = says(begin("smalltown", "I play Tammy and Confess"), "Maya", words)
    assert (played(table), table.state["story"]) == (["Runaway Tammy", "Rescue Someone"], [])


def test_once_the_scene_has_begun_the_host_says_how_to_change_the_cards(begin):
    table = begin("smalltown", "I play Tammy and Confess", "Tammy locked the door.")
    assert "start my scene over" in says(table, "Maya", "Narrator, take back my cards.").said
    table.say("Narrator, start my scene over", "Narrator, I meant Rescue Someone")
    assert played(table) == ["Runaway Tammy", "Rescue Someone"]


@pytest.mark.parametrize(
    ("lines", "card"),
    [
        (["I'll take Dawn from the pool."], "Gentle Dawn"),
        (["I play Dawn.", "The one in my hand."], "Unmasked Dawn"),
        (["I play Dawn.", "Dawn goes to the auction. End scene.", "The one from the pool."], "Gentle Dawn"),
    ],
)
def test_where_a_card_lies_says_which_is_meant(begin, lines, card):
    table = begin("smalltown", "pass")
    assert all(says(table, "Ben", line).said for line in lines)
    assert played(table) == [card]


def test_a_setting_is_played_by_part_of_its_name(begin):
    table = begin("smalltown", "pass", "pass")
    assert played(says(table, "Sam", "Repentant Shiloh in the basement.")) == [
        "Repentant Shiloh",
        "the Library Basement",
    ]


def test_a_teller_drops_the_last_sentence_and_is_not_read_anothers_scene_as_their_own(begin):
    table = begin("smalltown", "I play Tammy", "Tammy locked the door. End scene.", "no", "yes", "I play card one")
    assert "locked" not in says(table, "Ben", "Narrator, read my scene back.").said
    table.say("Dawn hid the key.", "She ate a pie.")
    assert says(table, "Ben", "Narrator, scratch that last sentence.").story[-1] == "Dawn hid the key."


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        (["OK I'm playing the Vicar, he's two points, and the Allotments which is one"], 3),
        (["I play the Baker, two points, and the Mill, two points"], 4),
        (["I'm playing the Judge for four and the Show Tent for three"], 7),
        (["I've got the Mayor for four and Village Hall for two", "Yes I'm playing those"], 6),
        (["I play two cards"], None),
    ],
)
def test_printed_cards_that_are_named_with_their_points_score_them(begin, lines, points):
    table = begin("smalltown", **BOX)
    for line in lines:
        says(table, "Maya", line)
    assert table.say("The vicar crept in. End scene.", "no").state["scores"]["Maya"] == (points or 0)


def test_points_that_are_put_right_go_to_the_speaker_and_change_by_the_difference(begin):
    table = begin("smalltown", "I'm ready", "The vicar crept in. End scene.", "no", "five points", **BOX)
    assert says(table, "Maya", "Narrator, hang on, I should have six points.").said.startswith("6 points for Maya.")
    table.say("The mayor fled. End scene.", "no")
    assert says(table, "Sam", "Narrator, actually Maya's was five, not six.").state["scores"]["Maya"] == 5


def test_picking_up_a_plot_is_no_card(begin):
    table = says(begin("smalltown", **BOX), "Ben", "Narrator, I picked up Maya's plot in my last scene")
    assert table.state["qualified"] == ["Ben"]


def test_a_pool_card_is_taken_after_the_character_that_must_be_drawn_first(begin):
    table = begin("smalltown", "I play Tammy and Confess", "Tammy locked the door. End scene.", "no")
    says(table, "Maya", "I'll take Rescue Someone, and draw the rest")
    hand = table.state["hands"]["Maya"]
    assert "Rescue Someone" in [card["name"] for card in hand] and "character" in [card["type"] for card in hand]


def test_the_one_from_the_pool_is_about_that_card_alone(begin):
    table = says(begin("smalltown", "pass"), "Ben", "ok I'll do Dawn at the diner, and the rescue one from the pool")
    assert table.said == "Gentle Dawn or Unmasked Dawn?"


@pytest.mark.parametrize(
    "words",
    [
        "actually no, make it the rescue instead of the disguise",
        "Narrator, swap the disguise for the rescue",
        "Narrator, I meant the rescue one",
    ],
)
def test_a_played_card_is_changed_by_one_word_of_its_name(begin, words):
    table = says(begin("smalltown", "pass", "I play Unmasked Dawn and Wear a Disguise"), "Ben", words)
    assert (played(table), table.state["story"]) == (["Unmasked Dawn", "Rescue Someone"], [])


def test_a_character_is_drawn_alone_and_a_card_is_taken_by_one_word(begin):
    table = begin("smalltown", "I play Tammy and Confess", "Tammy locked the door. End scene.", "no")
    assert says(table, "Maya", "ok draw me a character then").question == "drawing"
    assert "Maya gets Rescue Someone" in says(table, "Maya", "take the rescue").said


def test_a_listeners_question_is_passed_over_and_a_teller_who_answers_and_goes_on_loses_nothing(begin):
    table = begin("smalltown", "I play Tammy", "Tammy locked the door.")
    assert says(table, "Ben", "wait is she the monster?").ignored
    assert says(table, "Ben", "And then the roof fell in on the whole town.").question == "whose_words"
    says(table, "Maya", "no I'm not finished! She hisses and the whole diner finally sees her fangs")
    assert table.story[-1].endswith("She hisses and the whole diner finally sees her fangs")
