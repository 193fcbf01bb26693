"""Hearing the story again, and steering it."""

from tabletale.conversation.effects import Hush, Jingle
from tabletale.conversation.inputs import Press, Words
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


def test_a_word_or_the_title_is_corrected_after_the_game(same_page):
    table = same_page().say(*GAME, "no").resumed().say("change fell to flew", "the title is Dry", "yes")
    assert table.said.startswith("Dry. By Maya, Ben and Sam. It was dark. Rain flew.")


def test_nobody_who_opted_out_is_played_in_their_own_voice(same_page):
    table = same_page(record=True).say(*GAME, "don't record Ben", "read the story")
    voiced = [effect.text for effect in table.effects if isinstance(effect, Say) and effect.recordings]
    assert voiced == ["Rain fell.", "Cats left."]


def test_a_resumed_game_opens_with_previously(same_page):
    assert "Previously: Rain fell." in same_page().say(*GAME[:5]).resumed().said
