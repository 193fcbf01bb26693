"""Bring Your Own Book as a table plays it."""

import pytest
from rapidfuzz import fuzz, process

from tabletale.games import decks
from tests.table import FOUR, THREE

READ = ("one", "everyone's got it", "The soup was cold.", "Three dragons sang of soup.")


@pytest.fixture
def byob(sit):
    return lambda players=THREE, **choices: sit("byob", players, choices=choices)


def test_a_whole_game_with_its_announcements(byob):
    table, said = byob(), []
    for winner in ("Sam", "Sam", "Maya", "Sam", "Sam", "Ben", "Sam"):
        said.append(table.say(*READ, winner).said)
    assert ["pass your book to the left" in line for line in said] == [False] * 3 + [True] + [False] * 3
    assert "Sam is one card from winning" in said[4] and "Sam wins, with 5 cards" in said[6]
    assert (table.state["phase"], table.state["winners"], len(table.story)) == ("over", ["Sam"], 7)
    assert table.say("yes").said.count("Sam found:") == 5


@pytest.mark.parametrize(
    "choice",
    [
        "The second one.",
        "Two.",
        "2",
        "number two please",
        "The last one",
        "Um, second.",
        "The bottom one",
        "The one at the bottom",
    ],
)
def test_picking_by_place(byob, choice):
    table = byob()
    second = table.state["prompts"][1]
    assert table.speak(choice).state["prompt"] == second


def test_picking_by_its_words(byob):
    table = byob()
    first, second = table.state["prompts"]
    assert table.speak("the zeppelin one").ignored
    assert table.speak(f"the {max(second.split(), key=len)} one").state["prompt"] == second
    assert table.say("undo").speak(first).state["prompt"] == first


@pytest.mark.parametrize(
    "shout",
    [
        "I've got it!",
        "Got it",
        "I got it!!",
        "Ooh, I've got one",
        "GOT IT, GOT IT!",
        "Found it.",
        "Ben's got it",
        "Okay, got it",
    ],
)
def test_a_call_starts_the_minute(byob, shout):
    table = byob().say("one", "/wait 600")
    assert table.speak(shout).said == "One minute on the clock."
    assert table.say("/wait 59").ignored
    assert table.say("/wait 1").said.startswith("Time. Close your books.")


@pytest.mark.parametrize(
    "remark",
    [
        "Have you got one?",
        "I haven't got it",
        "Got it?",
        "You got it",
        "Who's got it",
        "I've got nothing",
        "I've almost got it",
        "I got it from the library",
        "Has Ben got it?",
        "Ben hasn't got it",
        "I think I've got a paper cut",
    ],
)
def test_chatter_in_the_hunt_does_nothing(byob, remark):
    assert byob().say("one").speak(remark).ignored


def test_unnamed_calls_are_checked_and_named_ones_are_not(byob):
    table = byob().say("one", "got it")
    assert table.say("got it").said == "Everyone?"
    assert table.say("I'm still looking").state["phase"] == "seeking"
    assert table.say("/wait 60").said.count("Anyone with nothing") == 1
    assert byob().say("one", "Ben's got it", "Sam's got it").state["turn"] == "Ben"


def test_who_is_known_to_have_nothing_reads_a_random_sentence(byob):
    said = byob().say("one", "Sam's got it", "/wait 60").said
    assert "Ben, open your book anywhere" in said and "Anyone" not in said


@pytest.mark.parametrize("cancel", ["cancel the timer", "Narrator, undo", "Narrator, turn the timer off"])
def test_the_clock_can_be_cancelled(byob, cancel):
    assert byob().say("one", "got it", cancel, "/wait 600").state["phase"] == "seeking"


def test_the_timer_is_set_by_flag_and_by_voice_while_it_runs(byob):
    table = byob(timer=20).say("one", "got it", "/wait 15", "set the timer to two minutes", "/wait 100")
    assert "5 seconds left" in table.say("how much time is left").said
    assert table.say("/wait 5").state["phase"] == "reading"
    assert byob(timer=None).say("one", "got it", "/wait 9999").state["phase"] == "seeking"


def test_pause_freezes_the_clock_and_resuming_a_saved_game_restarts_it(byob):
    table = byob().say("one", "got it", "/wait 50", "pause", "/wait 600")
    assert "10 seconds left" in table.say("resume").said
    table = table.resumed()
    assert table.say("/wait 59").state["phase"] == "seeking"
    assert table.say("/wait 1").state["phase"] == "reading"


@pytest.mark.parametrize(
    "phrase", ["Stop!", "Sam.", "Yes", "I've got it", "The End", "Undo the buttons, said Maya. " * 30]
)
def test_a_reading_may_hold_anything(byob, phrase):
    assert byob().say(*READ[:2], phrase).state["readings"] == {"Ben": phrase.strip()}


def test_a_late_call_is_a_reading_only_if_its_reader_says_so(byob):
    table = byob().say(*READ[:2]).speak("I've got it")
    assert table.question == "is_that_it" and table.say("yes").state["readings"] == {"Ben": "I've got it"}


def test_there_is_no_passing_but_a_reader_can_be_skipped(byob):
    table = byob().say(*READ[:2])
    assert table.say("pass").refusal == "must_read"
    assert table.say("Narrator, skip Ben", "Words.", "Ben").refusal == "no_phrase"


@pytest.mark.parametrize(
    "choice",
    [
        "Sam.",
        "The card goes to Sam.",
        "the one about the dragon",
        "the dragons one",
        "the last one",
        "Ben, no wait, Sam",
    ],
)
def test_the_judge_chooses_by_name_or_by_content(byob, choice):
    assert byob().say(*READ).speak(choice).state["story"] == [{"by": "Sam", "text": READ[3]}]


def test_the_judge_is_asked_when_a_word_fits_two_and_remarks_decide_nothing(byob):
    table = byob().say(*READ)
    assert all(table.speak(remark).ignored for remark in ("Sam's was weird", "the one about the soup was funny"))
    assert table.speak("the one about the soup").question == "which"
    assert table.speak("Ben").state["scores"]["Ben"] == 1


def test_the_judge_hears_one_or_all_again(byob):
    table = byob().say(*READ)
    assert table.speak("read them again").said.startswith(f"Ben: {READ[2]} Sam: {READ[3]}")
    assert table.speak("read the dragon one again").said == f"Sam: {READ[3]} Maya, who gets the card?"


def test_undoing_a_book_pass_says_to_pass_them_back(byob):
    table = byob().say("give Ben three cards")
    assert table.state["book_passes"] == 1
    assert "Pass the books back" in table.say("undo").said and table.state["book_passes"] == 0


def test_the_democratic_variant(byob):
    table = byob(FOUR, variant="democratic").say(*READ, "Ana's words.", "Maya's words.")
    assert (table.state["phase"], table.say("Ben").refusal) == ("voting", "own_phrase")
    assert "tie between Ben and Sam" in table.say("Sam", "I vote for Ben", "I abstain", "pass").said
    assert table.say("Ben").state["scores"]["Ben"] == 1


def test_with_the_printed_cards_the_host_takes_the_prompt_down(byob, sit):
    spoken = sit().say("we have the cards", "Bring Your Own Book", "Maya, Ben and Sam", "yes")
    for table in (byob(printed=True), byob().speak("We have the cards."), spoken):
        assert (table.mode, table.state["prompts"]) == ("reading", [])
        assert table.say("A moth's motto.", "that wasn't it", "A goth's motto.").state["prompt"] == "A goth's motto"
        assert table.say(*READ[1:], "Ben").mode == "reading"


def test_change_story_erases_a_prompt_a_reading_or_a_won_round(byob):
    table = byob().say("one")
    prompt = table.state["prompt"]
    assert table.say("change story").state["phase"] == "picking" and not table.on_disk(prompt)
    assert table.say(*READ, "change story").state["turn"] == "Sam" and not table.on_disk("Three dragons")
    table.say("Kittens.", "Ben", "change story", "Puppies.")
    assert (table.story, table.state["scores"]["Ben"], table.on_disk("was cold")) == (["Puppies."], 1, False)


def test_the_deck_has_distinct_prompts_and_recent_cards_come_last(sit):
    prompts = [prompt for card in decks.shuffled("byob", 0) for prompt in card]
    assert len(prompts) >= 300
    assert (process.cdist(prompts, prompts, scorer=fuzz.ratio) > 88).sum() == len(prompts)
    first = sit("byob", THREE, seed=None)
    seen = {tuple(first.say("another card").state["prompts"]) for _ in range(100)}
    second = sit("byob", THREE, seed=None)
    assert not seen & {tuple(second.say("another card").state["prompts"]) for _ in range(40)}


@pytest.mark.parametrize(
    ("middle", "calls"),
    [("I've got it!", True), ("Ooh, I found it.", True), ("I've got it?", False), ("Got it.", False)],
)
def test_a_call_is_caught_when_other_talk_goes_on_around_it(sit, middle, calls):
    table = sit("byob", ("Maya", "Ben", "Sam")).say("one")
    assert table.speak(f"This chapter is all fish. {middle} And then she left.").ignored != calls


@pytest.mark.parametrize(
    ("change", "length"),
    [("more time", "90 seconds"), ("less time", "45 seconds"), ("set the timer to thirty, no, forty seconds", "40 s")],
)
def test_the_clock_is_changed_while_it_runs(byob, change, length):
    assert length in byob().say("one", "got it").speak(f"Narrator, {change}.").said


@pytest.mark.parametrize(
    ("seconds", "said"),
    [(90, "90 seconds"), (121, "2 minutes and 1 second"), (210, "3 minutes and 30 seconds"), (360, "6 minutes")],
)
def test_a_long_time_is_said_in_minutes(byob, seconds, said):
    table = byob().say("one", f"set the timer to {seconds} seconds", "got it")
    assert table.said == f"{said} on the clock."
    assert table.say("how much time is left").said == f"{said} left."


def test_the_judge_can_ask_whose_a_phrase_was(sit):
    table = sit("byob", THREE).say("one", "everyone's got it", "It has no backbone.", "Stir well.")
    assert table.speak("Who had the backbone one?").said.startswith("Ben")
    assert table.question == "judging"


def test_whoever_sits_a_hunt_out_is_neither_waited_for_nor_called(sit):
    table = sit("byob", FOUR).say("one", "Ben's got it", "Narrator, Sam is sitting this one out.")
    assert (table.said, table.question) == ("We'll skip Sam.", "seeking")
    table = table.resumed().say("Ana's got it", "Stir well.", "It has no backbone.")
    assert (list(table.state["readings"]), table.question) == (["Ben", "Ana"], "judging")
    assert "Sam" in table.say("Ben", "one").said


def test_skipping_the_last_one_who_is_looking_starts_the_readings_but_somebody_must_read(sit):
    table = sit("byob", THREE).say("one", "Narrator, skip Sam")
    assert table.say("Narrator, skip Ben").refusal == "somebody_must_read"
    assert table.say("undo", "Ben's got it", "/as Sam Narrator, skip me this round").question == "reading"


def test_a_table_that_asks_for_a_warning_gets_one_and_another_after_more_time(byob):
    table = (
        byob().say("one", "got it").speak("Narrator, can you warn us before the time runs out? I can't see a clock.")
    )
    assert table.said == "I'll say when 10 seconds are left."
    assert table.say("/wait 49").ignored
    assert table.say("/wait 1").said == "10 seconds left."
    assert table.say("/wait 5").ignored
    assert table.say("more time", "/wait 25").said == "10 seconds left."
    assert table.say("/wait 9.9").state["phase"] == "seeking"
    assert table.say("/wait 0.1").state["phase"] == "reading"


def test_a_warning_can_be_asked_for_ahead_and_called_off(byob):
    table = byob().say("give me a ten second warning", "one", "got it")
    assert table.say("/wait 50").said == "10 seconds left."
    assert table.say("more time", "no more warnings", "/wait 39").ignored


@pytest.mark.parametrize("choice", ["The top one.", "I'll take the former one."])
def test_the_first_prompt_is_the_top_one(byob, choice):
    table = byob()
    first = table.state["prompts"][0]
    assert first in table.speak(choice).said and table.question == "seeking"


@pytest.mark.parametrize(
    ("said", "calls"),
    [
        ("I have one. Please remind me to buy some milk.", True),
        ("Got one! And then she left for the station.", True),
        ("Got it. So what did he say?", False),
        ("I've got it! No, sorry.", False),
        ("I've got one. Just kidding.", False),
    ],
)
def test_a_call_can_open_a_stretch_of_talk(sit, said, calls):
    assert sit("byob", THREE).say("one").speak(said).ignored != calls
