"""Bring Your Own Book: prompts, readings and votes, put right aloud."""

import pytest

from tests.known_voices import HUNT, PHRASES, VOTING, says

pytestmark = pytest.mark.models


def test_a_reading_that_was_asked_about_is_kept_when_the_next_reader_goes_on(begin):
    table = says(begin("byob", *HUNT), "Ben", "I have never finished a book in my life.")
    assert table.question == "is_that_it"
    assert says(table, "Ana", "The whole west wing was ablaze.").question == "is_that_it"
    says(table, "Sam", "The dragon sang to the moon.")
    assert list(table.state["readings"].values()) == [
        "I have never finished a book in my life.",
        "The dragon sang to the moon.",
    ]


def test_a_short_request_from_another_player_is_obeyed_and_the_judges_remark_is_left_alone(begin):
    table = begin("byob", *HUNT)
    assert says(table, "Maya", "Anyone but Sam, he's smug enough.").ignored
    assert says(table, "Ana", "Skip him.").said.startswith("We'll skip Ben.")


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


def test_a_phrase_that_cannot_be_found_never_starts_another_game(begin):
    table = begin("byob", "end the game", "yes", "no")
    assert says(table, "Ben", "Narrator, read the one about the soup again.").question == "over"


def test_same_as_ben_is_a_vote_for_his_choice(begin):
    table = begin("byob", *VOTING)
    assert says(table, "Ben", "Same as Sam.").refusal == "vote_not_known"
    assert says(table, "Ben", "I'll vote for mine.").refusal == "own_phrase"
    assert says(table.say("Ana"), "Sam", "Same as Ben.").said.startswith("That's for Ana.")
    assert table.say("Ben", "abstain").state["scores"]["Ana"] == 1


def test_a_tie_with_the_picker_is_explained(begin):
    assert "Ana and Maya tie" in begin("byob", *VOTING, "Ana", "Maya", "Maya", "Ana").said


def test_a_judge_who_is_not_sure_gives_no_card_and_one_given_too_soon_comes_back(begin):
    table = says(begin("byob", *PHRASES), "Maya", "I did like Ben's, but I'm not sure")
    assert table.state["scores"]["Ben"] == 0
    assert says(table.say("Ben"), "Maya", "No no, I hadn't decided! I want the dragon one.").question == "judging"


@pytest.mark.parametrize("words", ["Sam is sitting this round out", "carry on without Sam for now"])
def test_a_player_sits_out_one_round_from_before_its_prompt(begin, words):
    table = says(begin("byob"), "Ben", f"Narrator, {words}").say(*HUNT, "Stir it well.", "A dragon sang.")
    assert (list(table.state["readings"]), table.question) == (["Ben", "Ana"], "judging")
    assert "Sam" in table.say("Ben", "one").said


def test_a_request_to_read_later_is_no_phrase(begin):
    table = says(begin("byob", *HUNT), "Ben", "Can you come back to me? I've dropped my book")
    assert (table.state["readings"], table.state["turn"]) == ({}, "Sam")


@pytest.mark.parametrize(
    ("name", "words", "readings"),
    [
        ("Ana", "No, skip him", {"Ben": None}),
        ("Sam", "Oh, no, sorry, that's mine, I jumped the gun.", {"Sam": "A big dragon flew out of the volcano."}),
    ],
)
def test_more_is_said_with_the_answer_to_whose_words_they_were(begin, name, words, readings):
    table = says(begin("byob", *HUNT), "Sam", "A big dragon flew out of the volcano.")
    assert says(table, name, words).state["readings"] == readings


@pytest.mark.parametrize(
    "words",
    [
        "Narrator, Sam is going to read mine out for me.",
        "Narrator, Sam reads for me, please stop asking",
        "Yes. She always reads for me, you needn't ask every time",
    ],
)
def test_a_stand_in_is_remembered(begin, words):
    table = says(begin("byob", *HUNT), "Sam", "A big dragon flew out of the volcano.")
    assert "Sam reads for Ben." in says(table, "Ben", words).said


@pytest.mark.parametrize(
    ("lines", "words", "answer"),
    [
        (PHRASES, "I was laughing too hard, what was Sam's again?", "Sam: A dragon sang."),
        (PHRASES, "Narrator, what was Sam's again? I had my bad ear to him.", "Sam: A dragon sang."),
        (("one", "got it"), "How long have I got left? This book is all pictures.", "left."),
        ((), "I don't fancy either of those. Can I make up my own?", "read it to me"),
    ],
)
def test_a_question_is_found_beside_its_reason(begin, lines, words, answer):
    assert answer in says(begin("byob", *lines), "Maya", words).said


def test_a_player_who_was_skipped_comes_back_by_calling(begin):
    table = begin("byob", "one", "Narrator, skip Ben", "Ben's got it", "everyone's got it")
    assert table.state["turn"] == "Ben"
