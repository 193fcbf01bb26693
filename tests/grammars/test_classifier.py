"""Wordings that no template fits, through the real conversation."""

from dataclasses import replace

import pytest

from benchmarks.wordings.situations import reach
from grammars.matching.matcher import understand
from tabletale.conversation.questions import scope_of
from tests.table import FOUR

GROUPED = ("we're ready", "Rain fell.", "Rain poured.", "Cats left.", "Frogs sang.")


def points(table):
    return {name: score for name, score in table.state["scores"].items() if score}


@pytest.mark.parametrize(
    "request_",
    [
        "I reckon Ben has earned an extra point for that one",
        "give a point to Sam, sorry, Ben",
        "Sam, no, Ben deserves a bonus point for effort",
        "bump up the score by one for Ben, not Sam",
    ],
)
def test_a_request_finds_its_command_and_its_player(same_page, request_):
    assert points(same_page().speak(f"Narrator, {request_}.")) == {"Ben": 1}


@pytest.mark.parametrize(
    ("request_", "reply"),
    [
        ("what's the weather like", "I don't know."),
        ("order us a pizza", "I can't do that."),
        ("print it out", "I can't do that."),
        ("don't give Ben a point", "I heard"),
    ],
)
def test_what_the_host_cannot_do_changes_nothing(same_page, request_, reply):
    table = same_page()
    before = table.state
    assert table.speak(f"Narrator, {request_}.").said.startswith(reply)
    assert (table.state, table.question) == (before, "writing")


@pytest.mark.parametrize(("answer", "kept"), [("Yes.", False), ("No.", True)])
def test_nothing_is_erased_on_a_guess(same_page, answer, kept):
    table = same_page().say("we're ready", "Zebras danced.").speak("Narrator, please forget you ever heard that.")
    assert "erase Maya's sentence for good" in table.said and table.on_disk("Zebras")
    assert table.speak(answer).on_disk("Zebras") == kept


@pytest.mark.parametrize(
    "remark",
    ["We're all doomed.", "We're not all ready for winter.", "The potatoes are done.", "We are rarely ready, I think."],
)
def test_a_remark_that_is_like_an_answer_is_ignored(same_page, remark):
    assert same_page().speak(remark).ignored


@pytest.mark.parametrize(
    ("correction", "groups"),
    [
        ("Nobody matches Ben.", "no groups"),
        ("Sam too.", "Maya, Ben and Sam together"),
        ("Maya and Sam, sorry, Maya and Ana are a match.", "Maya and Ana together"),
        ("Sam is with Ana, sorry, and Ben is on his own.", "Sam and Ana together"),
    ],
)
def test_corrections_as_people_say_them(sit, correction, groups):
    assert groups in sit("same-page", FOUR).say(*GROUPED).speak(correction).said


def test_second_thoughts_about_who_is_done_count_one_player(same_page):
    table = same_page().speak("Sam's done, no wait, Ben is.").speak("Narrator, who are we waiting for?")
    assert "Sam" in table.said and "Ben" not in table.said


def test_saying_a_command_again_confirms_it(same_page):
    table = same_page().speak("Narrator, end the game.")
    before = table.state["phase"]
    assert table.speak("End the game.").state["phase"] != before


def test_talk_at_the_start_is_neither_a_game_nor_a_name(sit):
    table = sit()
    assert table.speak("Bring your own snacks.").ignored
    assert table.speak("Same Page.").speak("Move over a little.").ignored
    assert table.speak("I'm hungry.").ignored and table.speak("This is boring.").ignored
    assert "Felix" in table.speak("I'm Felix.").said and "Tom" in table.speak("My name is tom.").said


@pytest.mark.parametrize("request_", ["my battery's dead", "I'm good to go", "don't record me", "I'm leaving"])
def test_me_is_nobody_before_anyone_is_seated(sit, request_):
    assert sit().speak(f"Narrator, {request_}.").said


@pytest.mark.parametrize("names", ["Felix, Priya.", "Felix and Priya.", "Felix Priya."])
def test_no_name_of_a_list_is_lost(sit, names):
    assert "Ben, Felix and Priya" in sit("same-page").speak("Maya, Sam and Ben.").speak(names).said


@pytest.mark.parametrize(
    ("situation", "request_"),
    [
        ("judging", "definitely not Ben"),
        ("seeking", "could we have the timer at one or two minutes"),
        ("choosing", "I play cards one, two and nine"),
    ],
)
def test_half_understood_names_and_numbers_are_not_acted_on(situation, request_):
    assert understand(f"Narrator, {request_}.", scope_of(reach(situation))).intents == ()


def test_a_card_that_is_ruled_out_is_not_played():
    text = "Narrator, I'd like to play the first card but not the second."
    (intent,) = understand(text, scope_of(reach("choosing"))).intents
    assert len(intent.many("cards")) == 1


@pytest.mark.parametrize("request_", ["start a game", "can we start a game", "we fancy a game"])
def test_an_idle_host_is_woken_in_other_words(request_):
    scope = replace(scope_of(reach("which_game")), bare=(), question="idle")
    assert [intent.name for intent in understand(f"Narrator, {request_}.", scope).intents] == ["lets_play"]


def test_tonight_is_no_part_of_a_name(sit):
    assert "Maya, Ben and Sam." in sit("same-page").speak("It's Maya, Ben and Sam tonight.").said
