"""Erasing takes exactly what was meant, once, and says which part went."""

import random

import pytest

from tabletale.conversation.commands.privacy import told
from tabletale.conversation.games import GAMES
from tabletale.conversation.inputs import Press
from tests.babble import babble
from tests.table import FOUR, THREE

ROUND = ("we're ready", "Rain fell.", "Rain poured.", "Cats left.", "yes")
PRINTED = {"quick": True, "printed": True}


def kept(table):
    return table.host.dialogue.match.passages, table.host.dialogue.match.arrangements


def players_words(table):
    match = table.host.dialogue.match
    return {passage for by, pieces in told(match) if by is not None for passage in pieces} | {*match.state.title}


@pytest.mark.parametrize("again", [Press("change_story"), "change story", "Narrator, change the story"])
def test_a_second_change_story_erases_nothing(same_page, again):
    table = same_page().say(*ROUND, "we're ready", "Zebras danced.").feed(Press("change_story"))
    assert table.said.startswith("I've erased Ben's sentence.") and "Zebras" not in table.said
    table = table.resumed()
    assert (table.say(again) if isinstance(again, str) else table.feed(again)).refusal == "already_erased"
    assert table.story == ["It was dark.", "Rain fell."]
    assert not table.say("Yaks sang.", "change story").on_disk("Yaks")


def test_going_further_back_is_asked_about(same_page):
    table = same_page().say("we're ready", "Rain fell.", "Zebras danced.", *["Narrator, off the record"] * 3)
    assert table.said == "Shall I erase Maya's sentence for good?" and table.on_disk("Rain fell")
    assert not table.say("yes").on_disk("Rain fell")


def test_a_finished_game_names_what_would_go_and_asks(same_page):
    table = same_page().say(*ROUND, "end the game", "yes", "Zebra Days", "change story", "change story")
    assert table.feed(Press("change_story")).said == "Shall I erase the title for good?"
    assert table.state["title"] == "Zebra Days"
    assert table.say("yes").said.startswith("I've erased the title.") and not table.on_disk("Zebra")
    assert table.say("change story").said == "Shall I erase the last round's sentences for good?"
    assert table.say("no").story == ["It was dark.", "Rain fell."]


def test_after_smalltowns_title_it_is_the_title_that_goes(sit):
    table = sit("smalltown", THREE, choices=PRINTED).say("eight points", "Tammy hid. End scene.", "no")
    table.say("end the game", "yes", "no", "Zebra Days", "change story", "yes")
    assert (table.story, table.state["title"]) == (["Tammy hid."], None)


def test_an_empty_scene_does_not_claim_that_the_one_before_went(sit):
    table = sit("smalltown", THREE, choices=PRINTED).say("eight points", "Tammy hid. End scene.", "no", "two points")
    assert table.say("change story").said.startswith("None of this scene is kept.")
    assert table.story == ["Tammy hid."]


@pytest.mark.parametrize(
    "request_",
    [
        "read back what I just said",
        "please forget you ever heard that",
        "chains story",
        "of the record",
        "we'd rather you kept no tapes of us",
        "Maya would rather not be recorded",
    ],
)
def test_a_guess_erases_only_after_a_plain_question(sit, request_):
    table = sit("smalltown", THREE, choices=PRINTED, record=True).say("eight points", "Tammy hid. End scene.")
    before = kept(table)
    asked = table.speak(f"Narrator, {request_}.").said
    assert kept(table) == before
    assert kept(table.speak("Yes.")) == before or ("erase" in asked and "for good" in asked)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_whatever_was_said_two_presses_erase_what_one_does(sit, game, seed):
    table, chance = sit(game, FOUR, seed=seed), random.Random(seed)
    for _ in range(10):
        for _ in range(7):
            table.say(babble(table, chance))
        before, over = players_words(table), table.state["over"]
        once = players_words(table.feed(Press("change_story")))
        assert once == before or ("I've erased" in table.said and not over)
        assert players_words(table.feed(Press("change_story"))) == once
