"""People describe what they do not name, say two things at once, and change their minds."""

import pytest

from grammars.text.denials import denies_anything
from tabletale.conversation.inputs import Words
from tabletale.conversation.questions import scope_of
from tabletale.conversation.voices import Voice
from tests.table import FOUR
from tests.tabletale.conversation.test_putting_right import at, state

pytestmark = pytest.mark.models


def played(table):
    return {card["name"] for card in state(table)["played"]}


@pytest.mark.parametrize(
    ("said", "game"),
    [
        ("So we take the one where everybody has brought a book, yeah?", "byob"),
        ("The children are asking for the one with the little town.", "smalltown"),
        ("Put on Same Page for us, would you?", "same-page"),
    ],
)
def test_a_game_can_be_described_or_asked_for_with_a_tag(said, game):
    assert at("which_game", said).dialogue.lobby.game == game


def test_a_game_that_was_only_described_is_named():
    table = at("which_game", "The children are asking for the one with the little town.")
    assert table.said[0] == "Smalltown Tales it is."


def test_a_question_about_a_game_does_not_choose_it():
    assert at("which_game", "Is the book one long, Mum?").dialogue.lobby.game is None


def test_an_episode_can_be_described():
    assert at("episode", "The scary one, go on.").said[0].startswith("The Thirteenth Chime")


@pytest.mark.parametrize(
    ("said", "cards"),
    [
        ("I'll play the runaway one.", {"Runaway Tammy"}),
        ("I'll take Dawn and the chase card, by the gate.", {"Gentle Dawn", "Give Chase", "the Graveyard Gate"}),
        ("The runaway one, Tammy.", {"Runaway Tammy"}),
        ("The gentle one, Dawn.", {"Gentle Dawn"}),
        ("I'll play Dawn, to cut to the chase.", {"Gentle Dawn"}),
        ("I'm playing Dawn, she's brilliant.", {"Gentle Dawn"}),
    ],
)
def test_one_word_of_a_card_can_play_it(said, cards):
    assert played(at("choosing", said)) == cards


def test_a_card_that_was_played_by_mistake_is_changed_and_goes_back_to_the_hand():
    table = at("choosing", "I play Runaway Tammy and Give Chase", "Narrator, I play Gentle Dawn.")
    assert played(table) == {"Gentle Dawn", "Give Chase"}
    assert "Runaway Tammy" in table.hear("Narrator, what are my cards?").said[0]


def test_a_card_from_the_pool_goes_back_there():
    table = at("choosing", "I play Gentle Dawn", "Narrator, I play Runaway Tammy.")
    assert played(table) == {"Runaway Tammy"}
    assert "Gentle Dawn" in table.hear("Narrator, what's in the Pool?").said[0]


def test_cards_stay_once_the_scene_has_begun():
    assert played(at("scene", "Narrator, I play Gentle Dawn.")) == {"Runaway Tammy"}


def test_printed_cards_are_not_changed_for_the_hosts_own():
    table = at("holding", "I play Odile")
    assert table.hear("Narrator, I play Hector.").dialogue.match.state == table.dialogue.match.state


def test_naming_printed_cards_that_the_host_does_not_know_starts_the_scene():
    table = at("calling", "Right, I'm putting down Stubborn Misha, Go Shopping and the Hushed Library.")
    assert table.dialogue.asked.question.name == "scene"


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ("I put down two and they add up to three points.", 3),
        ("I put down three cards and they come to seven.", 7),
        ("I've got seven. Oh, no, wait, that's a two, it's eight.", 8),
        ("Six big ones, baby.", 6),
        ("A two and a three.", 5),
        ("My three and a two.", 5),
        ("Six points, I have one more card.", 0),
        ("Five points, and I have two left.", 0),
        ("Four, and I earned every one.", 0),
    ],
)
def test_only_the_numbers_of_a_list_are_added_up(said, points):
    assert state(at("calling", said))["scores"]["Maya"] == points


@pytest.mark.parametrize(
    ("said", "groups"),
    [
        ("Maya and Sam both had weather, and so did Ben and Ana.", {(0, 2), (1, 3)}),
        ("You missed two. Maya and Ana both had noise, and Ben and Sam both had falling.", {(0, 3), (1, 2)}),
        ("Not quite, Ben's is its own thing, it's Sam that matches Maya.", {(0, 2)}),
        ("Are you mad? Maya, Ben and Sam all said rain.", {(0, 1, 2)}),
        ("Sam and Ana, they really belong with Maya and Ben.", {(0, 1, 2, 3)}),
    ],
)
def test_two_pairs_in_one_breath_are_two_groups(said, groups):
    assert {tuple(sorted(group)) for group in at("groups", said).dialogue.match.state.current.groups} == groups


def test_a_number_in_a_reason_does_not_spoil_a_choice_by_words():
    table = at("picking", "We've time for one more, so the lost sock, please.")
    assert state(table)["prompt"] == "What the lost sock wrote home"


@pytest.mark.parametrize(
    "said", ["I'll take the lost sock, not the other one.", "The sock one, I don't like the other."]
)
def test_a_word_about_the_other_prompt_does_not_choose_it(said):
    assert state(at("picking", said))["prompt"] == "What the lost sock wrote home"


@pytest.mark.parametrize("said", ["Narrator, go to two.", "Narrator, three cards to win?", "Narrator, first to three?"])
def test_a_pick_or_a_question_leaves_the_cards_to_win_alone(said):
    assert at("picking", said).dialogue.match.state.target == 5


def test_a_game_that_is_ruled_out_is_not_chosen():
    assert at("which_game", "I forgot my book, so let's play something else.").dialogue.lobby.game is None


def test_players_who_are_said_not_to_match_are_not_paired():
    groups = at("groups", "Maya and Ben match, Sam and Ana are way off.").dialogue.match.state.current.groups
    assert groups == ((0, 1),)


def test_cards_that_were_just_played_are_not_changed_by_numbers_that_have_moved():
    table = at("choosing", "I play card one", "Narrator, I play cards one and four.")
    assert table.refused and played(table) == {"Runaway Tammy"}


def test_a_keyword_does_not_show_whether_a_card_is_held():
    cards = scope_of(at("choosing").dialogue).catalogues["cards"]
    assert cards.pointed_to("runaway") and cards.pointed_to("stubborn")


@pytest.mark.parametrize("said", ["End scene, no wait, one more thing.", "End scene, actually no, Fred comes in."])
def test_an_end_that_is_taken_back_does_not_end_the_scene(said):
    assert at("scene", said).dialogue.asked.question.name == "scene"


def test_a_short_sentence_before_a_call_is_still_story():
    assert state(at("scene", "She ran, Narrator, end scene."))["story"][0]["text"].startswith(
        "Tammy locked the door. She ran"
    )


def test_the_other_is_not_the_one_that_was_named():
    table = at("picking", "Oh, socks give me the creeps. I'll take the other.")
    assert state(table)["prompt"] == "A line from a very boring action film"


@pytest.mark.parametrize("ending", ["End scene, before he starts.", "Okay, cut, end scene."])
def test_words_around_the_end_of_a_scene_are_not_kept(ending):
    table = at("scene", ending)
    assert table.dialogue.asked.question.name != "scene"
    assert [part["text"] for part in state(table)["story"]] == ["Tammy locked the door."]


@pytest.mark.parametrize(
    "reading",
    [
        "Look, Tom whispered. Did you hear that?",
        "Oh dear, said the vicar. Sorry, that's terrible.",
        "Well, said Mum, putting down the bags. That's the last time I do that.",
        "Is it my turn? asked the smallest mouse.",
    ],
)
@pytest.mark.parametrize(("situation", "reader"), [("reading", "Ben"), ("phrase", "Sam")])
def test_what_a_character_says_is_never_cut_off_a_reading(situation, reader, reading):
    assert state(at(situation, reading))["readings"][reader] == reading


def test_a_table_can_play_to_fewer_cards():
    table = at("judging", "Narrator, let's play to one card.", "Ben")
    assert table.dialogue.match.state.over and table.dialogue.match.state.winners == (1,)


@pytest.mark.parametrize("cards", ["zero", "two"])
def test_the_cards_to_win_must_be_more_than_anybody_has(cards):
    table = at("picking", "Narrator, Ben should be on two.", f"Narrator, play to {cards} cards.")
    assert table.refused and table.dialogue.match.state.target == 5


def test_a_score_can_be_set_up_and_down():
    table = at("writing", "Narrator, give Ben three points.", "Narrator, Ben should be on two.")
    assert state(table)["scores"]["Ben"] == 2
    assert state(table.hear("Narrator, set Ben's score to 4."))["scores"]["Ben"] == 4


def test_a_question_with_more_words_after_it_gives_nobody_a_point():
    assert not any(state(at("writing", "Narrator, what am I on? It's Ben. Points, I mean."))["scores"].values())


def test_a_polite_call_to_change_the_story_with_a_reason_erases_the_scene_after_a_check():
    table = at("scene", "Narrator, can we change the story? I don't want to do hospitals tonight.")
    assert "Tammy locked the door." in table.dialogue.match.passages
    table = table.hear("Yes.")
    assert "Tammy locked the door." not in table.dialogue.match.passages and not state(table)["story"]


def test_asking_for_a_card_from_the_pool_takes_it():
    table = at("drawing", "Actually, can I snag Gentle Dawn out of the Pool?")
    assert "Gentle Dawn" in table.hear("Narrator, what are Maya's cards?").said[0]


def test_the_host_says_once_why_a_sentence_won_a_tie(sit):
    table, tied = sit("same-page", FOUR), ("we're ready", "Rain fell.", "Rain came.", "Snow fell.", "Snow came.", "yes")
    assert "The groups tie" in table.say(*tied).said
    assert "The groups tie" not in table.say(*tied).said


@pytest.mark.parametrize("cry", ["Hold up", "Good grief"])
def test_a_call_after_any_short_cry_is_not_story(cry):
    table = at("calling", "four points", f"{cry}, Narrator, that was five points.")
    assert state(table)["scores"]["Maya"] == 5 and not any(table.dialogue.match.passages)


@pytest.mark.parametrize(
    "said",
    [
        "Yeah, I'm going to say no on that.",
        "Sure, but not mine.",
        "Sure, just don't record me.",
        "Yes, as long as it's not my voice.",
    ],
)
def test_a_yes_with_a_no_in_it_is_never_consent_to_record(said):
    assert denies_anything(said) and not at("recording", said).dialogue.options.record


@pytest.mark.parametrize(
    "said",
    ["Oh sure, I don't see why not.", "Yes, no problem.", "Fine, as long as Mum never hears.", "We don't mind a bit."],
)
def test_an_idiom_is_no_denial(said):
    assert not denies_anything(said)


def test_a_word_of_a_title_is_not_respelled_as_a_player(sit):
    table = sit("same-page", ("Niamh", "Ben", "Sam")).say("we're ready", "Rain.", "Rain fell.", "Snow.", "yes")
    table.say("end the game", "yes").speak("Call it, Never Draw After Drink.")
    assert table.state["title"] == "Never Draw After Drink"


def test_a_reader_who_asks_to_start_again_does_not_cost_the_last_one_their_sentence(sit):
    table = sit("same-page", FOUR).say("we're ready", "Rain fell hard.")
    table.feed(Words("Narrator, let me read that again.", table.host.listen.id, voice=Voice(seat=1)))
    assert table.state["readings"] == {"Maya": "Rain fell hard."}
