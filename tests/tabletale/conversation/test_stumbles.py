"""Stumbles at the table."""

import pytest

from tabletale.conversation.effects import HearAgain
from tabletale.conversation.inputs import Words
from tabletale.conversation.step import step
from tabletale.conversation.voices import Voice
from tabletale.second_listening.wording import final_text
from tests.table import FOUR, THREE, Table

STUMBLED, MEANT = "The keeper had, sorry, the keeper had, um, run off to sea.", "The keeper had run off to sea."


@pytest.fixture
def table(tmp_path):
    table = Table(tmp_path, "same-page", THREE).say("we're ready")
    yield table
    table.close()


def spoken_by(table, seat, text):
    return table.feed(Words(text, table.host.listen.id, voice=Voice(seat, certain=seat is not None)))


def test_a_spoken_reading_loses_its_stumbles(table):
    assert table.speak(STUMBLED).state["readings"] == {"Maya": MEANT}


def test_a_typed_one_is_kept_as_it_is(table):
    assert table.say(STUMBLED).state["readings"] == {"Maya": STUMBLED}


def test_and_so_is_one_that_is_dictated_to_the_host(table):
    table.speak("Narrator, my sentence is The, the keeper had run off")
    assert table.state["readings"] == {"Maya": "The, the keeper had run off"}


def test_it_is_still_heard_again_and_they_do_not_come_back(table):
    _, effects = step(table.host.dialogue, Words(STUMBLED, table.host.listen.id, recording=object()), 0.0)
    [again] = [one for one in effects if isinstance(one, HearAgain)]
    second = "The keeper had sorry the keeper had um run off to see."
    assert final_text(again.heard, again.text, second) == "The keeper had run off to see."


@pytest.mark.parametrize(("seat", "word"), [(0, "burglar"), (None, "burger"), (2, "burger")])
def test_only_the_reader_mends_a_word_with_a_bare_sorry(table, seat, word):
    table.speak("He left with a burger.")
    assert spoken_by(table, seat, "Sorry, burglar.").state["readings"]["Maya"] == f"He left with a {word}."


def test_that_is_announced_and_the_next_reader_is_called_again(table):
    table.speak("He left with a burger.").speak("Wait, I mean burglar!")
    assert (table.said, table.state["turn"]) == ("Now it reads: He left with a burglar. Ben.", "Ben")
    assert table.say("Narrator, undo").state["readings"] == {"Maya": "He left with a burger."}


@pytest.mark.parametrize(
    ("words", "points"),
    [
        ("give Ma- Maya a point", 1),
        ("give Maya, Maya a point", 1),
        ("give Maya and Maya a point", 1),
        ("give Maya two, two points", 2),
    ],
)
def test_a_stutter_in_a_command_gives_no_extra_point(sit, words, points):
    scores = sit("same-page", THREE).speak(f"Narrator, {words}.").state["scores"]
    assert scores == {"Maya": points, "Ben": 0, "Sam": 0}


def test_nor_does_it_become_a_name(sit):
    assert "Ana" in sit("same-page", THREE).speak("Narrator, Ana, Ana is joining.").state["scores"]
    assert sit("same-page").speak("Ma- Maya, Ben and, and Sam.").said.startswith("I have Maya, Ben and Sam.")


def test_two_players_with_one_first_name_are_no_stutter(sit):
    assert sit("same-page").speak("Ben, Ben Kay and Sam.").said.startswith("I have Ben, Ben Kay and Sam.")


def test_but_a_word_may_be_doubled_in_a_correction(table):
    table.speak("It was a big dog.").speak("Narrator, change big to very, very big.")
    assert table.state["readings"] == {"Maya": "It was a very, very big dog."}


@pytest.mark.parametrize("words", ["give a point to...", "I want to", "change the word, um"])
def test_a_command_that_broke_off_is_not_called_impossible(sit, words):
    assert sit("same-page", THREE).speak(f"Narrator, {words}").said.startswith("I only got as far as")


def test_a_name_that_ends_one_command_and_begins_the_next_links_them(sit):
    table = sit("same-page", FOUR).say("we're ready", "One went.", "Two went.", "Three went.", "Four went.")
    [group] = table.speak("Sam is with Ben, Ben is with Ana.").state["groups"]
    assert sorted(group) == ["Ana", "Ben", "Sam"]
