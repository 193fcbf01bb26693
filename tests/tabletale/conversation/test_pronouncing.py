"""Teaching the host a name."""

import pytest

from tabletale.store import settings

PLAYERS = ("Caoilfhinn", "Ben", "Sam")
TAUGHT = (("Caoilfhinn", "Keelin"),)


def taught(table):
    return table.host.dialogue.preferences.pronunciations


@pytest.mark.parametrize(
    "words",
    [
        "Caoilfhinn is pronounced Keelin.",
        "Caoilfhinn's name is pronounced like Keelin",
        "Cowlfin is pronounced Keelin",
        "you say Caoilfhinn as Keelin",
        "seat one is pronounced Keelin",
        "Caoilfhinn is pronounced K, E, E, L, I, N.",
    ],
)
def test_a_name_is_taught_in_many_ways(same_page, words):
    assert taught(same_page(PLAYERS).speak(f"Narrator, {words}")) == TAUGHT


def test_a_name_is_heard_by_its_sound_in_commands_and_in_the_story(same_page):
    table = same_page(PLAYERS).say("Caoilfhinn is pronounced Keelin").speak("Narrator, give Keelin a point")
    assert table.state["scores"]["Caoilfhinn"] == 1
    table.say("we're ready").speak("Then Keelan began keeling over.")
    assert table.host.dialogue.match.passages[-1] == "Then Caoilfhinn began keeling over."


def test_an_everyday_word_is_never_taken_for_a_name(same_page):
    table = same_page(("Nguyen", "Ben", "Sam")).say("Nguyen is pronounced Win", "we're ready")
    assert table.speak("Win or lose, the king hoped to win the race with Win.").host.dialogue.match.passages[-1] == (
        "Win or lose, the king hoped to win the race with Nguyen."
    )


def test_it_is_remembered_on_another_evening_until_it_is_forgotten(home, same_page, sit):
    settings.create(home)
    same_page(PLAYERS).say("Caoilfhinn is pronounced Keelin", "slower")
    later = sit("same-page").speak("Keelin, Ben and Sam.")
    assert later.host.dialogue.names == PLAYERS and taught(later) == TAUGHT
    later.say("Narrator, forget how to say Caoilfhinn")
    assert settings.load(home).pronunciations == {} and settings.load(home).rate < 1


def test_the_same_spelling_twice_teaches_nothing(same_page):
    table = same_page(PLAYERS).speak("Narrator, Caoilfhinn is pronounced Caoilfhinn")
    assert "letter by letter" in table.said and taught(table) == ()


def test_it_means_the_name_that_the_host_just_said_and_is_otherwise_asked_about(same_page):
    table = same_page(PLAYERS).speak("Narrator, it's pronounced Keelin")
    assert "Whose name" in table.said and taught(table) == ()
    assert taught(table.say("we're ready").speak("Narrator, it's pronounced Keelin")) == TAUGHT


@pytest.mark.parametrize(
    ("heard", "sound"), [("Niv", "Neeve"), ("Niamh", "Neeve"), ("Nyla", "Nyla"), ("N, I, V", "Niv")]
)
def test_a_recognisers_guess_at_the_vowels_does_not_spoil_a_known_name(same_page, heard, sound):
    table = same_page(("Niamh", "Ben", "Sam")).speak(f"Narrator, Niamh is pronounced {heard}.")
    assert taught(table) == (("Niamh", sound),)
