"""Hearing the story again, and steering it."""

import pytest

from tabletale.conversation.effects import Hush, Jingle
from tabletale.conversation.inputs import Notice, Press, Words
from tabletale.conversation.lines import Say

GAME = ("we're ready", "Rain fell.", "Rain poured.", "Cats left.", "yes", "end the game", "yes", "Wet")


def during(table, words, mark):
    return table.feed(Words(words, None, during=mark))


def test_the_story_comes_first_and_the_outtakes_after_it(same_page):
    table = same_page().say(*GAME, "yes")
    assert table.said.startswith(
        "Wet. By Maya, Ben and Sam. It was dark. Rain fell. Outtakes from round 1. Rain poured."
    )
    assert [effect.which for effect in table.effects if isinstance(effect, Jingle)] == ["opening", "closing"]


def test_mid_game_it_is_only_the_story_so_far(same_page):
    assert same_page().say(*GAME[:5], "read the story").said == "It was dark. Rain fell."


def test_next_back_pause_go_on_and_stop(same_page):
    table = same_page().say(*GAME, "yes")
    assert during(table, "Narrator, next", (1, 0)).said.startswith("Rain fell.")
    assert during(table, "Narrator, go back", (2, 0)).said.startswith("It was dark.")
    assert (during(table, "Narrator, pause", (3, 1)).said, table.question) == ("", "recap_paused")
    assert table.speak("Go on.").said.startswith("Rain poured. Cats left.")
    table.feed(Press("stop", during=(1, 0)))
    assert (table.said, table.effects[-2], table.state["title"]) == ("", Hush(), "Wet")


@pytest.fixture(params=["after the game", "by the recap command"])
def telling(request, same_page):
    table = same_page().say(*GAME, "yes")
    return table if request.param == "after the game" else table.resumed(recap=True)


@pytest.mark.parametrize("words", ["louder", "what's the score", "blah blah", "who wrote that?", "end the game"])
def test_a_recap_goes_on_from_the_same_line_after_any_answer(telling, words):
    answer, found, rest = during(telling, f"Narrator, {words}", (2, 0)).said.partition("Rain fell.")
    assert answer and found and "It was dark" not in answer and "Cats left." in rest


def test_it_goes_on_after_the_wake_word_alone_and_then_a_request_or_nothing(telling):
    assert during(telling, "Narrator", (2, 0)).said == ""
    assert telling.speak("Slower.").said.startswith("I'll slow down. Rain fell.")
    during(telling, "Narrator", (2, 0))
    assert telling.say("/wait 9").said.startswith("Rain fell.")


def test_it_waits_for_the_answer_to_a_question_of_the_hosts(telling):
    assert "Rain fell" not in during(telling, "Narrator, change story", (2, 0)).said
    assert "Rain fell. Outtakes" in telling.speak("No.").said


@pytest.mark.parametrize("words", ["pause", "hang on"])
def test_a_recap_that_was_paused_stays_paused(telling, words):
    during(telling, "Narrator", (2, 0))
    assert (telling.speak(words).said, telling.question) == ("", "recap_paused")
    assert telling.speak("Narrator, louder").said == "I'll speak up."
    assert telling.speak("Go on.").said.startswith("Rain fell.")


def test_a_recap_that_was_stopped_or_left_does_not_go_on(telling):
    during(telling, "Narrator", (2, 0))
    assert telling.speak("Stop.").said == ""
    assert "Rain" not in during(telling, "Narrator, goodbye", (2, 0)).said


def test_the_recap_command_ends_though_the_microphone_was_lost(same_page):
    table = same_page().say(*GAME, "no").resumed(recap=True).feed(Notice("notice.microphone_lost", deaf=True))
    assert table.say("/wait 1").host.finished


def test_repeat_in_a_recap_is_about_the_line(telling):
    assert during(telling, "Narrator, repeat", (2, 0)).said.startswith("Rain fell.")


def test_a_word_or_the_title_is_corrected_after_the_game(same_page):
    table = same_page().say(*GAME, "no").resumed().say("change fell to flew", "the title is Dry", "yes")
    assert table.said.startswith("Dry. By Maya, Ben and Sam. It was dark. Rain flew.")


def test_nobody_who_opted_out_is_played_in_their_own_voice(same_page):
    table = same_page(record=True).say(*GAME, "don't record Ben", "read the story")
    voiced = [effect.text for effect in table.effects if isinstance(effect, Say) and effect.recordings]
    assert voiced == ["Rain fell.", "Cats left."]


def test_a_resumed_game_opens_with_previously(same_page):
    assert "Previously: Rain fell." in same_page().say(*GAME[:5]).resumed().said
