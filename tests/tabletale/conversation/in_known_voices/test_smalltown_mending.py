"""Changing cards before a scene, erasing one sentence of it, and the rulings at the end."""

import pytest

from tests.known_voices import played, says

pytestmark = pytest.mark.models

PLAY = "I play Tammy and Confess"
SCENE = (PLAY, "Tammy ran home. Then she killed the dog. It was late.", "She slept badly.")
MENDED = ["Tammy ran home. It was late. She slept badly."]


@pytest.mark.parametrize(
    "words",
    [
        "Oh wait, actually, can I do Rescue Someone instead of confessing?",
        "Tammy and Rescue Someone.",
        "Narrator, change Confess to Rescue Someone.",
    ],
)
def test_a_card_is_changed_before_the_scene(begin, words):
    table = says(begin("smalltown", PLAY), "Maya", words)
    assert (played(table), table.story) == (["Runaway Tammy", "Rescue Someone"], [])


@pytest.mark.parametrize("words", ["And the Deserted Bar, I said.", "Narrator, add the Deserted Bar."])
def test_a_card_is_added_before_the_scene(begin, words):
    assert "the Deserted Bar" in played(says(begin("smalltown", PLAY), "Maya", words))


def test_a_play_is_taken_back_before_the_scene_but_a_character_may_ask_the_same(begin):
    assert (
        says(begin("smalltown", PLAY), "Maya", "Oh no, I need her later. Can I take that back?").question == "choosing"
    )
    line = "Tammy said, can I take that back?"
    assert says(begin("smalltown", PLAY), "Maya", line).story == [line]


@pytest.fixture
def two_of_a_name(begin):
    """Ben is asked which Dawn he means: his own, or the Pool's, which has fewer points."""
    table = begin("smalltown", "pass", "I play Dawn")
    assert table.question == "which"
    return table


def test_the_host_says_what_each_is_worth_and_asks_again(two_of_a_name):
    table = says(two_of_a_name, "Ben", "How many points are they each?")
    assert "Gentle Dawn: 1 point." in table.said and "Unmasked Dawn: " in table.said
    assert played(says(table, "Ben", "Whichever is worth more.")) == ["Unmasked Dawn"]


def test_a_teller_who_begins_before_saying_which_is_told_that_it_was_not_kept(two_of_a_name):
    table = says(two_of_a_name, "Ben", "Dawn threw a party at the diner so she could snoop through everybody's coats.")
    assert "I didn't take that down" in table.said


def test_one_sentence_is_erased_for_good_and_the_rest_stays(begin):
    table = says(begin("smalltown", *SCENE, "end scene"), "Ben", "Narrator, delete the sentence about the dog.")
    assert table.question == "confirm_erase" and "dog" not in table.said
    assert says(table, "Ben", "Yes.").story == MENDED
    assert (table.question, table.state["turn"]) == ("scene", "Maya")
    assert not table.say("Narrator, undo", "Narrator, redo").on_disk("killed")
    assert table.resumed().story == MENDED


def test_that_is_an_answer_to_erasing_the_whole_scene_and_names_nobody(begin):
    table = says(begin("smalltown", *SCENE), "Ben", "Oh no. Can we change the story please?")
    says(table, "Ben", "No, not the whole thing, just the bit about the dog.")
    assert table.story == ["Tammy ran home."]  # what followed may be about it too
    assert not table.on_disk("slept")
    assert not any(line.get("by") for line in table.reply if line["type"] == "heard")


def test_a_sentence_that_is_not_there_erases_nothing(begin):
    table = says(begin("smalltown", *SCENE), "Ben", "Narrator, delete the bit about the giraffe.")
    assert table.refusal == "no_such_sentence"
    assert table.on_disk("killed")


def test_a_listeners_words_before_a_call_are_not_asked_about(begin):
    table = says(begin("smalltown", *SCENE), "Ben", "Hold on, that's the door, pizza's here. Narrator, pause.")
    assert table.say("resume").question == "scene"
    assert not table.on_disk("pizza")


@pytest.mark.parametrize("words", ["No one's enhancing.", "Draw."])
def test_nobody_enhances(begin, words):
    assert says(begin("smalltown", *SCENE, "end scene"), "Maya", words).question == "drawing"


def test_a_card_is_added_to_anothers_scene_by_its_name_alone(begin):
    assert "Nosy Benito" in played(says(begin("smalltown", *SCENE, "end scene"), "Ben", "Add Benito."))


@pytest.fixture
def ruling(begin):
    """Only Maya and Ben could still win, so only they are asked about."""
    table = begin("smalltown", "everyone shared a plotline", "give Maya 20 points", "give Ben 25 points", *SCENE)
    table.say("end scene", "end the game", "yes")
    assert "follow the plot card" in table.said
    return table


def test_everyone_did_gives_the_plots_points_to_those_who_cannot_win_too(ruling):
    before = ruling.state["scores"]
    after = says(ruling, "Ana", "We all did, didn't we?").state
    assert after["over"]
    assert len({after["scores"][name] - score for name, score in before.items()} - {0}) == 1
    assert all(after["scores"][name] > score for name, score in before.items())


def test_a_claim_after_the_result_is_no_yes_to_the_recap(ruling):
    assert ruling.say("yes", "pass").question == "offer_recap"
    table = says(ruling, "Ana", "Hey, what about my points? I followed the plot too.")
    assert table.state["scores"]["Ana"] > 0


def test_a_ruling_during_set_up_does_not_stop_the_plot_from_being_chosen(begin):
    table = begin("smalltown", "cooperative", "standard", "Ben shared a plotline", "you choose", choices={})
    assert (table.refusal, table.question) == (None, "starter")


def test_asking_for_the_epilogue_is_no_offer_to_enhance_and_takes_one_back(begin):
    table = says(begin("smalltown", *SCENE, "end scene"), "Ben", "Yes, start the epilogue now, please.")
    assert table.question == "confirm_last_round"
    assert table.say("no", "Ben enhances", "start the epilogue", "yes").question == "enhancing"


def test_a_volunteer_can_withdraw_in_their_own_words(begin):
    table = begin("smalltown", *SCENE, "end scene", "Ben enhances")
    assert says(table, "Ben", "I don't want to add anything.").question == "enhancing"
