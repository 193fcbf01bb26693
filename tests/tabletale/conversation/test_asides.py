"""Requests and answers with a cry before them, a reason around them, or the speaker's name after them."""

from dataclasses import replace

import pytest

from benchmarks.questions.written import GRAMMARS, questions
from benchmarks.wordings.situations import reach
from grammars.answers import NO_ANSWER, WEIGHTS
from grammars.classifier.network import Network
from grammars.matching.matcher import understand
from tabletale.conversation.questions import scope_of
from tests.tabletale.conversation.test_putting_right import at, scorers, state

pytestmark = pytest.mark.models


def told(table):
    return " ".join(part["text"] for part in state(table)["story"])


@pytest.mark.parametrize(
    "said",
    [
        "Uh, Josh, Maya, Theo, and the lovely Dana.",
        "Naw, Josh, Maya, Theo and Dana.",
        "Josh, uh, Maya, Theo and, eh, Dana.",
        "Hang on, we have Josh, Maya, Theo and Dana.",
    ],
)
def test_a_cry_before_the_names_is_no_player(sit, said):
    assert sit().say("Same Page").speak(said).said.startswith("I have Josh, Maya, Theo and Dana.")


@pytest.mark.parametrize("cry", ["Oh shoot", "Hang on", "Blimey"])
def test_a_call_after_a_cry_is_no_part_of_a_scene(cry):
    table = at("scene", f"{cry}, Narrator, whose turn is it?")
    assert told(table) == "Tammy locked the door." and "Maya" in table.said[0]


@pytest.mark.parametrize(
    "said",
    ["Her dog, Narrator, barked all night.", "Blimey, Narrator, said the frog.", '"Good grief, Narrator, what now?"'],
)
def test_a_character_may_talk_to_a_narrator(said):
    assert "Narrator" in told(at("scene", said))


def test_the_reason_for_a_change_of_story_is_not_shown():
    scope = scope_of(at("scene").dialogue)
    assert understand("Oh gosh, Narrator, change story, it's about my mum", scope).own_words == "change story"


def test_a_title_keeps_its_name(sit):
    said = sit().say("Same Page").speak("Going around the rug we have Ms. Ortiz, Mason and Ava.").said
    assert said.startswith("I have Ms. Ortiz, Mason and Ava.")


def test_none_is_no_points_whatever_follows():
    assert at("tally", "None at all, I never had one.").dialogue.match == at("tally", "zero").dialogue.match


def test_a_correction_of_points_is_no_hand_of_cards():
    table = at("calling", "5 points", "Narrator, I've told you wrong, that's a two, not a one. It's six points.")
    assert state(table)["hands"]["Maya"] == []


def test_a_character_is_described_when_asked_about_by_their_card():
    assert "Tammy" in at("choosing", "Narrator, who is this Runaway Tammy exactly?").said[0]


def test_a_hesitation_is_no_player(sit):
    assert not sit().say("Same Page").speak("Uh,").host.dialogue.lobby.players


@pytest.mark.parametrize("said", ["Narrator, give me a point, this is Sam.", "Narrator, Sam here, give me a point."])
def test_me_is_whoever_the_speaker_says_they_are(said):
    assert scorers(at("writing", said)) == ["Sam"]


def test_a_volunteer_who_names_no_card_is_asked_for_one():
    assert at("enhancing", "Yeah, I'll add a bit on, it's Ana.").dialogue.asked.question.name == "adding"


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ("Ooh, Ben wants to, he's got a three pointer.", 3),
        ("Me, Ben, I'm adding a card for two points.", 2),
        ("Ben wants to, he's on ten points already.", 0),
    ],
)
def test_a_volunteers_points_are_not_asked_for_twice(said, points):
    assert state(at("calling", "5 points", "Tammy hid. End scene.", said))["scores"]["Ben"] == points


def test_the_rest_is_drawn_after_a_card_from_the_pool():
    played = at("choosing", "I play cards one, two and four", "Tammy ran. End scene.", "no")
    assert len(state(played.hear("I'll take Gentle Dawn and draw the rest."))["hands"]["Maya"]) == 4
    assert len(state(played.hear("I'll take Gentle Dawn."))["hands"]["Maya"]) == 2


def test_a_typed_request_to_read_later_is_no_reading():
    table = at("reading", "I'm not done writing, can you come back to me", typed=True)
    assert list(state(table)["readings"]) == ["Maya"] and table.dialogue.asked.question.seat == 2
    assert "Ben" in state(at("reading", "Come back to me, my love.", typed=True))["readings"]


@pytest.mark.parametrize("said", ["Boom. End scene.", "Aaand end scene.", "Dun dun dun! End scene."])
def test_a_flourish_is_no_part_of_a_scene(said):
    table = at("scene", said)
    assert (told(table), state(table)["phase"]) == ("Tammy locked the door.", "enhancing")


@pytest.mark.parametrize("words", ["Just go.", "The stove went boom."])
def test_a_last_line_is_kept(words):
    assert told(at("scene", f"{words} End scene.")).endswith(words)


def test_the_end_of_a_sentence_is_no_flourish():
    assert told(at("scene", "The stove went", "boom! End scene.")).endswith("The stove went boom!")


def test_a_scene_that_is_told_again_starts_with_its_story():
    assert told(at("choosing", "I play card one", "Okay, take two. Tammy hid.")) == "Tammy hid."
    assert told(at("choosing", "I play card one", "Take two. They are free.")) == "Take two. They are free."


@pytest.mark.parametrize(
    ("said", "prompt"),
    [("Ooh, I don't like socks. I'll have the film.", "action film"), ("The film is dull, give me the sock.", "sock")],
)
def test_the_prompt_that_is_put_down_is_not_picked(said, prompt):
    assert prompt in at("picking", said).said[0]


@pytest.mark.parametrize("said", ["It's Sam I meant. Sorry, Ben.", "Can I pick Sam's one please?"])
def test_the_card_goes_to_the_player_who_was_chosen(said):
    assert scorers(at("judging", said)) == ["Sam"]


@pytest.mark.parametrize("said", ["Sam wins. Next time I'll pick Ben.", "I was going to pick Ben. Sam's is better."])
def test_a_choice_that_was_not_made_wins_no_card(said):
    assert "Ben" not in scorers(at("judging", said))


def test_a_plot_is_chosen_by_one_of_its_words():
    assert state(at("plot", "We'll have the riches one."))["plots"] == ["Rags to Riches"]


def test_a_game_and_its_printed_cards_are_asked_for_at_once(sit):
    table = sit().speak("Narrator, Smalltown Tales, and we've brought our own cards.")
    assert table.question == "who_plays" and table.host.dialogue.options.choices["printed"]


def test_a_doubt_before_a_yes_is_no_objection():
    assert scorers(at("groups", "I hate to admit it, but yes.")) == ["Maya", "Ben"]
    assert scorers(at("groups", "Yeah, but hang on, please.")) == []


@pytest.mark.parametrize(
    ("situation", "question", "answer"),
    [
        ("seeking", "Does it have to be a whole sentence, or will a little bit do?", "Any length"),
        ("seeking", "Narrator, could I just make something up out of my head?", "from your book"),
        ("writing", "Narrator, will Ben's little girl lose marks for bad spelling?", "Only the meaning"),
        ("choosing", "Narrator, is there anything on that display that I can't do without?", "aloud"),
    ],
)
def test_a_question_about_the_rules_is_answered_in_any_words(situation, question, answer):
    assert answer in at(situation, question).said[0]


def test_every_answer_has_been_fitted_on_questions():
    answers = {name for grammar in GRAMMARS for name in grammar.answers} | {NO_ANSWER}
    assert answers == {one.label for one in questions("fit")} == set(Network.load(WEIGHTS).columns)


def test_the_story_is_searched_by_meaning_and_a_doubtful_find_is_called_that():
    table = at("choosing", "I play card one", "Fred fed his goldfish. Tammy took forty coins from the till. End scene.")
    nearest = table.hear("Narrator, how much money did Tammy steal in the story?").said[0]
    assert nearest == "The nearest I can find is: Tammy took forty coins from the till."


def with_a_book(*said):
    """Ben's has soup in its first and third passages."""
    table = at("browsing")
    table = replace(table, dialogue=replace(table.dialogue, books=reach("browsing").books))
    for line in said:
        table = table.hear(line)
    return table


@pytest.mark.parametrize(
    ("said", "passage"),
    [
        ("No good, give me the next hit.", "2 of 2: More soup came."),
        ("Narrator, and what does the following sentence say?", "Nobody minded."),
        ("Narrator, next one.", "2 of 2: More soup came."),
        ("Narrator, tack the next sentence on.", "The soup had gone cold. Nobody minded."),
        ("Narrator, hand that one in for me.", "I'll read that one out in your turn."),
    ],
)
def test_a_held_book_is_browsed_in_any_words(said, passage):
    assert with_a_book("Narrator, is there anything about soup?", said).said[-1] == passage


def test_talk_of_looking_for_something_searches_no_book():
    assert not with_a_book("Look for something about soup, Ana.").said
    assert not with_a_book("No good, give me the next hit.").said


def test_a_question_about_the_rules_is_no_search():
    assert "Any text" in with_a_book("Narrator, is there anything about magazines in the rules?").said[0]


def test_one_sentence_about_nobody_starts_no_scene_and_a_second_keeps_both():
    first, second = "The queue at the post office went right round the block.", "Tammy pushed to the front."
    assert told(at("calling", first)) == ""
    assert told(at("calling", first, second)) == f"{first} {second}"
