"""Corrections, requests and questions as players put them aloud, each in a known voice."""

import pytest

from tabletale.conversation.inputs import Words
from tabletale.conversation.voices import Voice
from tabletale.encoder import sentence_encoder
from tests.table import FOUR, Table

pytestmark = pytest.mark.models

ROUND = ("we're ready", "We drove to the beach.", "Rain fell all day.", "Crabs stole a pan.", "Gulls took the chips.")
HUNT = ("one", "everyone's got it")
PHRASES = (*HUNT, "The soup was cold.", "A dragon sang.", "Stir it well.")
TOWN = {"quick": True, "mode": "competitive"}


@pytest.fixture
def begin(home):
    tables = []

    def begun(game, *lines, players=FOUR, **options):
        options = {"choices": TOWN, "seed": 3, **options}
        tables.append(Table(home, game, players, encoder=sentence_encoder(), **options))
        return tables[-1].say(*lines)

    yield begun
    for table in tables:
        table.close()


def says(table, name, words):
    return table.feed(Words(words, table.host.listen.id, voice=Voice(table.host.dialogue.names.index(name))))


def groups(table):
    return sorted(map(sorted, table.state["groups"]))


def test_a_call_after_other_words_gets_a_reply_though_it_fits_no_command(begin):
    assert says(begin("byob"), "Ben", "That's not up to you. Narrator, please juggle the oranges.").said


@pytest.mark.parametrize("words", ["don't record any of the children", "stop recording the kids"])
def test_a_request_not_to_record_some_people_is_never_lost(begin, words):
    table = says(begin("byob", record=True), "Maya", f"No, Ben, that's not up to you. Narrator, please {words}.")
    assert table.question == "confirm_no_recordings"
    assert "not recording anyone" in says(table.say("yes"), "Maya", "Narrator, are you still recording them?").said


def test_the_host_says_who_it_records(begin):
    table = begin("same-page", record=True)
    assert "everyone's" in says(table, "Ben", "Narrator, are you recording me this time?").said
    assert "none of Sam" in says(table.say("don't record Sam"), "Ben", "Narrator, are we being recorded?").said


@pytest.mark.parametrize("words", ["Hang on, who gets to hear those?", "Where do the recordings go? They're children."])
def test_a_question_about_the_recordings_is_answered_before_consent(sit, words):
    table = sit(can_record=True, encoder=sentence_encoder()).say("Same Page", "Maya, Ben and Sam", "yes")
    assert (table.speak(words).said.split(",")[0], table.question) == ("They stay on this computer", "recording")


def test_change_the_story_after_a_reason_is_not_told_or_put_down_to_anybody(begin):
    table = begin("smalltown", "I play card one", "A nurse corners her with a syringe.")
    says(table, "Ben", "Sorry, can we not do needles? Change the story please.")
    assert (table.question, "Ben" in str(table.reply)) == ("confirm_erase", False)
    assert not table.say("yes").on_disk("syringe")


def test_a_pause_is_explained_once_and_ends_on_carry_on(begin):
    table = begin("same-page", "pause")
    assert [bool(says(table, "Ben", "Narrator, hello? Are you there?").said) for _ in range(2)] == [True, False]
    assert says(table, "Ben", "Narrator, carry on, we've all written one.").question == "writing"


def test_a_reading_that_was_asked_about_is_kept_when_the_next_reader_goes_on(begin):
    table = says(begin("byob", *HUNT), "Ben", "I have never finished a book in my life.")
    assert table.question == "is_that_it"
    assert says(table, "Ana", "The whole west wing was ablaze.").question == "is_that_it"
    says(table, "Sam", "The dragon sang to the moon.")
    assert list(table.state["readings"].values()) == [
        "I have never finished a book in my life.",
        "The dragon sang to the moon.",
    ]


@pytest.mark.parametrize("between", ["Sam, it's not your go.", "Done."])
def test_talk_while_the_host_asks_whose_words_they_were_does_not_replace_them(begin, between):
    table = says(begin("same-page", "we're ready"), "Sam", "A big dragon flew out of the volcano.")
    assert says(table, "Ben", between).state["readings"] == {}
    assert says(table, "Maya", "Yes.").state["readings"] == {"Maya": "A big dragon flew out of the volcano."}


def test_an_answer_with_a_reason_is_no_reading(begin):
    table = says(begin("same-page", "we're ready"), "Sam", "A big dragon flew out of the volcano.")
    says(table, "Maya", "No, that was Sam's own one, he jumped in.")
    assert (table.state["readings"], table.state["turn"]) == ({"Sam": "A big dragon flew out of the volcano."}, "Maya")


def test_a_short_request_from_another_player_is_obeyed_and_the_judges_remark_is_left_alone(begin):
    table = begin("byob", *HUNT)
    assert says(table, "Maya", "Anyone but Sam, he's smug enough.").ignored
    assert says(table, "Ana", "Skip him.").said.startswith("We'll skip Ben.")


def test_a_reader_who_falters_keeps_the_turn(begin):
    table = says(begin("same-page", "we're ready"), "Maya", "Um, um... I forgot.")
    assert says(table, "Maya", "It was a dragon the size of a...").question == "reading_on"
    assert says(table, "Maya", "bus.").state["readings"] == {"Maya": "It was a dragon the size of a bus."}


@pytest.mark.parametrize(
    "words",
    [
        "Oh wait, Narrator, I read that wrong, it's drove to the harbour, not the beach.",
        "Narrator, that's not mine! Mine was we drove to the harbour.",
    ],
)
def test_a_reader_mends_their_own_reading(begin, words):
    assert says(begin("same-page", *ROUND), "Maya", words).state["readings"]["Maya"] == "We drove to the harbour."


def test_that_is_not_my_sentence_is_no_answer_about_the_groups(begin):
    table = says(begin("same-page", *ROUND), "Ben", "No, that's not my sentence. Let me read mine again.")
    assert (table.question, table.state["turn"]) == ("reading", "Ben")


def test_another_players_sentence_is_not_retyped_unasked(begin):
    table = says(begin("same-page", *ROUND), "Ben", "Narrator, change the last sentence to we forgot the dog.")
    assert (table.question, table.state["readings"]["Ana"]) == ("their_sentence", ROUND[-1])
    assert table.say("yes").state["readings"]["Ana"] == "We forgot the dog."


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ((), "No, two pairs. Me and Ben, and then Sam and Ana."),
        ((), "Me and Ben both had weather. Sam and Ana both had thieves."),
        (("Sam and Ana",), "And Ben and I."),
        (("Ben, Sam and Ana",), "Narrator, Ben is with me, not with them."),
    ],
)
def test_two_pairs_with_the_speaker_in_one(begin, before, words):
    table = says(begin("same-page", *ROUND, *before), "Maya", words)
    assert groups(table) == [["Ana", "Sam"], ["Ben", "Maya"]]


@pytest.mark.parametrize("words", ["Me too, a nap counts.", "So am I.", "I was in that group too."])
def test_a_player_speaks_up_to_join_the_group(begin, words):
    assert groups(says(begin("same-page", *ROUND, "Sam and Ana"), "Ben", words)) == [["Ana", "Ben", "Sam"]]


def test_those_left_out_of_everyone_do_not_become_a_pair_and_the_groups_can_be_cleared(begin):
    table = says(begin("same-page", *ROUND), "Ben", "All of us except Sam and Ana had weather.")
    assert groups(table) == [["Ben", "Maya"]]
    assert (groups(says(table, "Ben", "Narrator, start the groups over.")), table.question) == ([], "who_matches")


def test_a_protest_at_the_score_reopens_the_round(begin):
    table = begin("same-page", *ROUND, "Sam and Ana", "yes")
    assert says(table, "Ben", "Narrator, hang on, that's wrong, I should have had a point too.").question == "groups"


def test_a_title_is_mended_said_back_and_read_without_the_outtakes(begin):
    table = begin("same-page", *ROUND, "yes", "end the game", "yes", "Volcano Bum")
    assert says(table, "Maya", "Narrator, the title isn't Volcano Bum, it's Wet.").state["title"] == "Wet"
    assert says(table, "Maya", "Narrator, what's it called now?").said.startswith("The title is: Wet.")
    said = says(table, "Maya", "Yes please, just the story, not all the outtakes.").said
    assert said.startswith("Wet. By") and "Outtakes" not in said


@pytest.mark.parametrize(
    ("words", "players"),
    [
        ("let's play Same Page, just me, Maya and Sam", "Maya, Ben and Sam"),
        ("let's play Same Page, but Ana's off to bed and Raj is taking her place", "Maya, Ben, Sam and Raj"),
        ("let's play Same Page without Ana and Sam, and Raj is joining", "Maya, Ben and Raj"),
    ],
)
def test_the_next_games_players_are_read_back(begin, words, players):
    table = begin("byob", *PHRASES, "Ben", "end the game", "yes", "no")
    assert f"I have {players}." in says(table, "Ben", f"Narrator, {words}.").said


def test_only_the_pickers_voice_picks_without_a_check(begin):
    table = says(begin("byob"), "Ben", "The second one!")
    assert (table.question, table.state["prompt"]) == ("their_prompt", None)
    assert says(table, "Maya", "No, the first one.").state["prompt"] == table.state["prompts"][0]


@pytest.mark.parametrize(
    "words",
    [
        "Narrator, switch to number two.",
        "Narrator, I've changed my mind, can we have the {word} instead?",
        "Narrator, I didn't choose that, Ben did. I want the {word} one.",
        "Narrator, go back to the two prompts.",
    ],
)
def test_the_picker_changes_to_the_other_prompt_until_a_phrase_is_found(begin, words):
    table = begin("byob", "one")
    second = table.state["prompts"][1]
    words = words.format(word=second.rstrip(".").split()[-1])
    assert says(table, "Maya", words).state["prompt"] == second
    assert says(begin("byob", "one", "got it"), "Maya", words).refusal == "prompt_is_found"


def test_wanting_the_other_one_without_the_wake_word_is_asked_about_and_only_of_the_picker(begin):
    table = begin("byob", "one")
    assert not says(table, "Ben", "I want the other one.").said
    assert says(table, "Maya", "No wait, I want the other one.").question == "their_prompt"


def test_not_that_prompt_but_the_other(begin):
    table = begin("byob")
    first, second = table.state["prompts"]
    assert says(table, "Maya", f"Not the {first.rstrip('.').split()[-1]}. The other one.").state["prompt"] == second


def test_the_judge_who_meant_another_is_heard_without_the_wake_word(begin):
    table = says(begin("byob", *PHRASES, "Ben"), "Maya", "No, hang on, sorry, I meant Sam. The dragon one.")
    assert "The card goes to Sam" in table.said


def test_time_that_was_given_is_taken_back_and_not_turned_into_no_clock(begin):
    table = says(
        begin("byob", "give Ana time", "one"), "Maya", "Narrator, Ana doesn't need the longer clock, she's back."
    )
    assert table.said.startswith("Ana is back to the usual timing.")


def test_a_player_who_has_not_read_is_told_so(begin):
    table = begin("same-page", *ROUND[:2])
    assert says(table, "Ben", "Narrator, what have you got down for me?").refusal == "has_not_read"


def played(table):
    return [card["name"] for card in table.state["played"]]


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


def test_a_setting_is_played_by_part_of_its_name_but_not_on_anothers_advice(begin):
    table = begin("smalltown", "pass", "pass")
    assert played(says(table, "Ben", "Repentant Shiloh in the basement.")) == []
    assert played(says(table, "Sam", "Repentant Shiloh in the basement.")) == [
        "Repentant Shiloh",
        "the Library Basement",
    ]


def test_a_teller_drops_the_last_sentence_and_is_not_read_anothers_scene_as_their_own(begin):
    table = begin("smalltown", "I play Tammy", "Tammy locked the door. End scene.", "no", "yes", "I play card one")
    assert "locked" not in says(table, "Ben", "Narrator, read my scene back.").said
    table.say("Dawn hid the key.", "She ate a pie.")
    assert says(table, "Ben", "Narrator, scratch that last sentence.").story[-1] == "Dawn hid the key."


def test_a_card_is_asked_about_by_one_word_and_a_leaver_is_told_what_to_do(begin):
    table = begin("smalltown", "pass", "pass", "pass")
    assert says(table, "Ana", "Narrator, what does the ripple thing do?").said.startswith("Ripple Effect")
    assert "skip" in says(table, "Ben", "Narrator, Sam has to leave.").said


def test_a_phrase_that_cannot_be_found_never_starts_another_game(begin):
    table = begin("byob", "end the game", "yes", "no")
    assert says(table, "Ben", "Narrator, read the one about the soup again.").question == "over"
