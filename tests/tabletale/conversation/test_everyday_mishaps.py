"""What goes wrong at most tables: a slip of one word, a reader out of turn, the wrong card, other players."""

import pytest

from tests.tabletale.conversation.test_putting_right import at, state

pytestmark = pytest.mark.models


def said(table):
    return " ".join(table.said)


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize(
    "correction",
    [
        "Narrator, Ben's should say stew instead of soup.",
        "Narrator, Ben's phrase should say stew, not soup.",
        "Narrator, it should be stew rather than soup.",
        "Oh no, I meant stew, not soup.",
        "Oops, I meant to say stew, not soup.",
        "No, that's wrong. Ben's is, the stew was cold.",
    ],
)
def test_a_slip_of_one_word_is_mended_in_the_next_readers_turn(correction, typed):
    table = at("phrase", correction, typed=typed)
    assert state(table)["readings"] == {"Ben": "The stew was cold."}
    assert state(table)["turn"] == "Sam"


def test_one_word_that_it_should_say_replaces_only_the_word_that_is_like_it():
    assert state(at("phrase", "Narrator, Ben's should say gold."))["readings"] == {"Ben": "The soup was gold."}


@pytest.mark.parametrize("text", ["We all had bread instead of soup.", "It was not cold."])
def test_a_whole_new_reading_may_hold_not_or_instead_of(text):
    assert state(at("phrase", f"Narrator, Ben's should say {text.lower()}"))["readings"] == {"Ben": text}


@pytest.mark.parametrize("words", ["She meant hot, not cold.", "Narrator, Ana meant stew, not soup."])
def test_what_somebody_else_meant_changes_no_reading(words):
    assert state(at("phrase", words))["readings"]["Ben"] == "The soup was cold."


@pytest.mark.parametrize(
    "scene",
    [
        "I meant Gentle Dawn. Tammy ran to the gate and locked it behind her.",
        "Tammy waited at the station all night, sorry, I meant Gentle Dawn, and nobody ever came for her.",
    ],
)
def test_a_scene_is_not_lost_to_a_card_that_was_meant(scene):
    assert state(at("choosing", "I play Runaway Tammy.", scene))["story"][0]["text"].endswith(scene[-20:])


def test_a_correction_answers_was_that_your_sentence():
    table = at("reading", "Hold on, where are my glasses, do you know?", "No, Maya wants to change hard to softly.")
    assert state(table)["readings"] == {"Maya": "Rain fell softly."}


def test_a_sentence_about_what_somebody_meant_is_never_lost():
    table = at("reading", "She meant north, not south.", "She meant north, not south.")
    assert state(table)["readings"] == {"Maya": "Rain fell hard.", "Ben": "She meant north, not south."}


@pytest.mark.parametrize(
    "words", ["Oh sorry, that was Ben, I went out of turn.", "Narrator, that last sentence was Ben's, not Maya's."]
)
def test_a_reading_out_of_turn_goes_to_its_reader(words):
    table = at("reading", words)
    assert (state(table)["readings"], state(table)["turn"]) == ({"Ben": "Rain fell hard."}, "Maya")


def test_a_reader_who_gives_their_name_does_not_use_up_anothers_turn():
    table = at("phrase", "This is Ana, mine is, the goose flies at dawn.")
    assert state(table)["readings"]["Ana"].startswith("The goose flies at dawn")
    assert state(table)["turn"] == "Sam"


def test_somebody_who_found_nothing_is_told_what_to_do():
    assert "open your book anywhere" in said(at("phrase", "I couldn't find anything."))


@pytest.mark.parametrize("situation", ["writing", "seeking"])
def test_lets_hear_them_starts_the_readings(situation):
    assert state(at(situation, "Alright, let's hear them."))["phase"] == "reading"


@pytest.mark.parametrize("situation", ["groups", "judging", "reading"])
def test_oops_take_that_back_is_undo(situation):
    assert state(at(situation, "Narrator, oops, take that back.")) == state(at(situation, "Narrator, undo."))


@pytest.mark.parametrize(
    "words", ["Narrator, we want to play again with different people.", "Can we play again with different people?"]
)
def test_another_game_with_different_people_asks_who_they_are(words):
    table = at("over", words, "The same game again.", typed=True)
    assert table.dialogue.asked.question.name == "who_plays"
    assert table.dialogue.lobby.game == "same-page"


def test_the_same_game_again_is_not_same_page():
    table = at("picking", "Narrator, new game.", "Yes.", "The same game again.")
    assert table.dialogue.lobby.game == "byob"


@pytest.mark.parametrize("situation", ["writing", "picking"])
@pytest.mark.parametrize("names", [["Maya", "Ben", "Priya"], ["Priya", "Marcus", "Jen"]])
def test_naming_the_players_again_seats_them(situation, names):
    asked = at(situation, "Narrator, no, the players are {}, {} and {}.".format(*names))
    assert state(asked) == state(at(situation))
    assert sorted(state(asked.hear("Yes."))["players"]) == sorted(names)


def test_changing_the_players_is_explained():
    assert "the players are" in said(at("writing", "Narrator, we need to change the players."))


def test_just_the_story_has_no_outtakes():
    assert "Frogs sang" in said(at("offer_recap", "Yes."))
    alone = said(at("offer_recap", "Just the story, no outtakes."))
    assert "Rain" in alone
    assert "Frogs sang" not in alone


def test_a_copy_of_the_story_is_explained_and_not_read():
    assert said(at("over", "Narrator, can we get a copy of the story?")).startswith("It's saved")


@pytest.mark.parametrize(
    "words", ["Oh wait, no, I meant {}, that's worth more.", "Narrator, I meant {}, not that one."]
)
def test_the_card_that_was_meant_is_played_instead(words):
    before = state(at("choosing"))
    first, second, *_ = (
        card["name"] for card in (*before["hands"]["Maya"], *before["pool"]) if card["type"] == "character"
    )
    table = at("choosing", f"I play {first}.", words.format(second))
    assert [card["name"] for card in state(table)["played"]] == [second]
    assert not any(part["text"] for part in state(table)["story"])


@pytest.mark.parametrize("words", ["Narrator, I played the wrong card.", "Narrator, I want to change my cards."])
def test_the_wrong_card_is_told_how_to_be_changed(words):
    assert "Name a card to change" in said(at("choosing", "I play card one.", words))


def test_one_more_sentence_reopens_the_scene():
    assert state(at("drawing", "Narrator, can I add one more sentence to my scene?"))["phase"] == "telling"


def test_wrapping_up_with_the_epilogue_does_not_skip_it():
    table = at("drawing", "It's getting late, can we wrap it up and go to the epilogue?", "Yes.", typed=True)
    assert state(table) == state(at("drawing", "Narrator, start the Epilogue.", "Yes."))


def test_we_all_did_answers_for_everybody():
    each = at("ruling", *["Yes."] * 4)
    assert state(at("ruling", "Yeah, I think we all did.")) == state(each)


def test_thats_mine_after_a_reading_does_not_claim_the_one_before():
    table = at("phrase", "Please, just lie down, it'll be quicker. That's mine.")
    assert table.dialogue.asked.question.name != "which"
    assert state(table)["readings"]["Ben"] == "The soup was cold."
