"""Thinking aloud is no move, and a player's protest is heard as one."""

import pytest

from tests.known_voices import HUNT, PHRASES, ROUND, groups, says

pytestmark = pytest.mark.models

PAIRED = (*ROUND, "Maya and Ben")


@pytest.mark.parametrize("words", ["If I give it to Sam, he wins.", "I'm tempted by Sam's."])
def test_a_judge_who_only_supposes_gives_no_card(begin, words):
    assert says(begin("byob", *PHRASES), "Maya", words).state["phase"] == "judging"


@pytest.mark.parametrize(
    "words",
    [
        "If I have to choose, Sam.",
        "Well, Ben had one last time, so I'll give it to Sam.",
        "Sam's made me laugh the most.",
    ],
)
def test_a_judge_who_gives_a_reason_does(begin, words):
    assert says(begin("byob", *PHRASES), "Maya", words).state["scores"]["Sam"] == 1


def test_a_phrase_is_found_by_its_words_and_mended_before_the_judging(begin):
    table = begin("byob", *PHRASES)
    assert says(table, "Maya", "Who had the dragon?").said.startswith("Sam: A dragon sang.")
    assert (
        says(table, "Sam", "That's not what I said, mine was a wagon sank.").state["readings"]["Sam"] == "A wagon sank."
    )


@pytest.mark.parametrize("words", ["I've just read mine, dear.", "I already read mine."])
def test_what_was_read_too_soon_is_taken_when_its_reader_says_so(begin, words):
    table = says(says(begin("byob", *HUNT), "Sam", "A lifetime free of slugs."), "Ben", "The bishop was not amused.")
    assert not table.on_disk("slugs")
    assert says(table, "Sam", words).state["readings"]["Sam"] == "A lifetime free of slugs."


@pytest.mark.parametrize("lines", [["Stir it well.", "Gulls took the chips."], ["Narrator, change story"]])
def test_and_is_forgotten_after_the_readings_or_an_erasing(begin, lines):
    table = says(says(begin("byob", *HUNT), "Sam", "A lifetime free of slugs."), "Ben", "The bishop was not amused.")
    assert not table.say(*lines).host.dialogue.read_early


@pytest.mark.parametrize("words", ["I've already read mine.", "But I said I'd got it!", "Okay, so mine is..."])
def test_words_to_the_host_are_no_phrase(begin, words):
    table = says(begin("byob", *HUNT), "Ben", words)
    assert (table.question, table.state["readings"]) == ("reading", {})


@pytest.mark.parametrize(
    ("name", "words", "expected"),
    [
        ("Maya", "You've left Sam out.", ["Ben", "Maya", "Sam"]),
        ("Maya", "No, it's Ben, Sam and me, all three.", ["Ben", "Maya", "Sam"]),
        ("Ben", "No, dear, mine's more like Sam's, they're both about eating.", ["Ben", "Sam"]),
        ("Ana", "Maya goes with Ben, Ben doesn't go with Sam.", ["Ben", "Maya"]),
        ("Ana", "Ben doesn't go with Sam.", ["Ben", "Maya"]),
    ],
)
def test_a_correction_moves_only_who_is_meant(begin, name, words, expected):
    assert groups(says(begin("same-page", *PAIRED), name, words)) == [expected]


def test_what_about_me_offers_the_group(begin):
    table = says(begin("same-page", *PAIRED), "Sam", "Hey, what about me?")
    assert table.said == "Sam has no match: Crabs stole a pan. Does it go with Maya and Ben?"
    assert groups(says(table, "Ana", "Yes.")) == [["Ben", "Maya", "Sam"]]


def test_yes_i_do_is_no_agreement_to_being_left_out(begin):
    table = says(says(begin("same-page", *PAIRED), "Maya", "Ben doesn't count."), "Ben", "Yes, I do.")
    assert table.question == "who_matches"


def test_a_round_is_reopened_and_a_sentence_mended_after_the_score(begin):
    assert says(begin("same-page", *PAIRED, "yes"), "Sam", "No, no, I didn't agree to that.").question == "groups"
    table = says(
        begin("same-page", *PAIRED, "yes"), "Maya", "Narrator, you got my sentence wrong, it's just we drove off."
    )
    assert (table.story[-1], table.state["scores"]["Maya"]) == ("We drove off.", 1)


@pytest.mark.parametrize(("game", "lines"), [("byob", ["one"]), ("same-page", [])])
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Ben", "I'm going to put the kettle on, you carry on without me."),
        ("Sam", "Ben's in the kitchen, don't wait for him."),
        ("Sam", "Narrator, Ben's in the loo, start without him."),
    ],
)
def test_somebody_who_steps_out_is_skipped_and_keeps_their_seat(begin, game, lines, name, words):
    table = says(begin(game, *lines), name, words)
    assert table.said in ("We'll skip Ben.", "Ben passes.") and "Ben" in table.state["players"]


def test_a_reader_is_skipped_on_plain_words(begin):
    assert says(begin("byob", *HUNT), "Ben", "Narrator, just skip me.").state["readings"] == {"Ben": None}
    assert says(begin("same-page", "we're ready"), "Sam", "Skip her.").state["readings"] == {"Maya": None}


def test_asking_for_a_timer_does_not_pause_same_page(begin):
    table = says(begin("same-page"), "Sam", "Narrator, set a timer for one minute.")
    assert table.question == "writing" and "no clock" in table.said


@pytest.mark.parametrize(("lines", "calls"), [([], 0), (["Ben's got it"], 2), (["Ben's got it", "/wait 20"], 1)])
def test_same_here_is_a_call_only_straight_after_one(begin, lines, calls):
    assert says(begin("byob", "one", *lines), "Sam", "Same here.").state["calls"] == calls


def test_an_apology_to_the_loser_does_not_give_them_the_card(begin):
    table = says(begin("byob", *PHRASES), "Maya", "Ben, definitely. Sorry, Sam.")
    assert table.said == "Ben or Sam?"
    assert says(says(table, "Maya", "Sam."), "Maya", "No, I said Ben!").state["scores"]["Ben"] == 1


@pytest.mark.parametrize("words", ["Narrator, I need more time.", "Narrator, give Sam another minute, please."])
def test_more_time_against_the_clock_is_for_this_hunt_alone(begin, words):
    table = says(begin("byob", "one", "Ben's got it"), "Sam", words)
    assert "in all" in table.said and not table.host.dialogue.match.state.seats[2].patient


def test_where_a_phrase_is_from_is_no_phrase(begin):
    table = says(begin("byob", *HUNT), "Ben", "Now, this is from my Agatha Christie.")
    assert says(table, "Ben", "Thank you for a lovely evening.").state["readings"] == {
        "Ben": "Thank you for a lovely evening."
    }


def test_the_late_half_of_a_sentence_is_offered_to_its_reader(begin):
    table = says(begin("same-page", *ROUND[:2]), "Maya", "And flew out the window.")
    assert table.said == "Maya, shall I add that to yours?"
    assert says(table, "Maya", "Yes.").state["readings"] == {"Maya": "We drove to the beach. And flew out the window."}


@pytest.mark.parametrize("words", ["The what?", "I'm sorry, I didn't hear Maya's."])
def test_a_reader_who_missed_the_last_sentence_hears_it_again(begin, words):
    assert says(begin("same-page", *ROUND[:2]), "Ben", words).said == "Maya: We drove to the beach. Your turn, Ben."


def test_so_did_i_is_a_sentence_unless_its_speaker_read_too_soon(begin):
    assert says(begin("same-page", *ROUND[:2]), "Ben", "So did I.").state["readings"]["Ben"] == "So did I."


@pytest.mark.parametrize("words", ["Maya's and Ben's aren't really the same.", "Mine was the opposite of theirs."])
def test_a_denial_parts_a_pair(begin, words):
    assert groups(says(begin("same-page", *PAIRED), "Ben", words)) == []


def test_a_group_is_quoted_by_the_sentence_that_would_go_in(begin):
    sentences = ("He turned into a bat.", "He ran.", "It rained.", "She sang.", "Nobody came.")
    table = begin("same-page", "we're ready", *sentences, players=("Maya", "Ben", "Sam", "Ana", "Cy"))
    assert 'on "He turned into a bat"' in table.said and table.say("yes").story[-1] == sentences[0]


def test_the_words_after_the_books_name_are_all_kept(begin):
    table = says(begin("byob", *HUNT), "Ben", "This is out of my fishing guide. The more they wriggle, the better.")
    assert table.state["readings"] == {"Ben": "The more they wriggle, the better."}


def test_what_were_they_again_gives_the_prompts_after_the_rules(begin):
    assert "Two: " in says(begin("byob", "explain the rules"), "Maya", "Sorry, what were they again?").said
