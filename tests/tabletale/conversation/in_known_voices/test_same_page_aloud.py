"""Same Page: readings and groups, put right aloud."""

import pytest

from tests.known_voices import ROUND, groups, says

pytestmark = pytest.mark.models


@pytest.mark.parametrize("between", ["Sam, it's not your go.", "Done."])
def test_talk_while_the_host_asks_whose_words_they_were_does_not_replace_them(begin, between):
    table = says(begin("same-page", "we're ready"), "Sam", "A big dragon flew out of the volcano.")
    assert says(table, "Ben", between).state["readings"] == {}
    assert says(table, "Maya", "Yes.").state["readings"] == {"Maya": "A big dragon flew out of the volcano."}


def test_an_answer_with_a_reason_is_no_reading(begin):
    table = says(begin("same-page", "we're ready"), "Sam", "A big dragon flew out of the volcano.")
    says(table, "Maya", "No, that was Sam's own one, he jumped in.")
    assert (table.state["readings"], table.state["turn"]) == ({"Sam": "A big dragon flew out of the volcano."}, "Maya")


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


def test_a_player_who_has_not_read_is_told_so(begin):
    table = begin("same-page", *ROUND[:2])
    assert says(table, "Ben", "Narrator, what have you got down for me?").refusal == "has_not_read"


def test_one_regretted_sentence_is_erased_and_the_others_stay(begin):
    table = says(begin("same-page", *ROUND, "yes"), "Sam", "Narrator, delete my last sentence.")
    assert table.said == "Shall I erase Sam's sentence for good?"
    assert (table.say("yes").on_disk("Crabs"), table.on_disk("Gulls")) == (False, True)


def test_a_reader_takes_a_reading_back_or_adds_to_it(begin):
    table = says(begin("same-page", *ROUND[:2]), "Maya", "Narrator, please add at the end of mine, it was shut.")
    assert table.state["readings"] == {"Maya": "We drove to the beach it was shut."}
    table = begin("same-page", *ROUND[:2])
    says(table, "Maya", "Oh God, no, Narrator, scratch that, I shouldn't have said that.")
    assert table.state["readings"] == {}


def test_changing_a_word_in_the_story_never_offers_to_erase_it(begin):
    table = says(begin("same-page", *ROUND, "yes"), "Ben", "Narrator, in the story please change beach to harbour.")
    assert table.story[-1] == "We drove to the harbour."


@pytest.mark.parametrize(
    ("before", "words", "after"),
    [
        ("Ben and Sam", "No, no, I'm the one with Sam, we both had the sea.", [["Ben", "Maya", "Sam"]]),
        ("no groups", "It's me, Ben and Sam with the weather.", [["Ben", "Maya", "Sam"]]),
        ("no groups", "What? Everybody except Sam and Ana had the weather.", [["Ben", "Maya"]]),
        ("Maya and Ben", "I am not with Ben, I am with the crabs.", [["Maya", "Sam"]]),
    ],
)
def test_a_correction_in_the_first_person_moves_the_speaker(begin, before, words, after):
    table = says(begin("same-page", *ROUND, before), "Maya", words)
    assert groups(table) == after


def test_two_corrections_that_cannot_be_told_apart_make_no_group(begin):
    words = "Ana's isn't like mine at all, hers goes with Ben's. Mine goes with Sam's."
    assert groups(says(begin("same-page", *ROUND), "Maya", words)) == []


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("can you delete my sentence about the crabs? I don't want that saved", "confirm_erase"),
        ("forget the last sentence I read", "confirm_erase"),
        ("delete my sentence about my boss", "writing"),
    ],
)
def test_only_the_sentence_that_was_meant_is_offered_for_erasing_and_a_no_says_that_it_stays(begin, words, question):
    table = says(begin("same-page", *ROUND, "yes"), "Sam", f"Narrator, {words}")
    assert table.question == question
    assert question == "writing" or table.say("no").said.startswith("I've erased nothing.")


def test_an_early_reading_stays_its_readers_and_saying_so_arranges_nothing(begin):
    table = says(begin("same-page", "we're ready"), "Sam", "A big dragon flew out of the volcano.")
    assert list(says(table, "Sam", "No, that one's mine, sorry, I jumped in").state["readings"]) == ["Sam"]
    assert "from now on" not in says(table, "Sam", "Narrator, I already read mine").said
