"""A piece of a scene that may have closed on a misheard "end scene"."""

import pytest

from tabletale.conversation.inputs import Words
from tabletale.conversation.voices import Voice
from tests.table import THREE

ASKED = 'Did you mean "end scene"?'
FIRST = "Tammy locked the door."


@pytest.fixture
def telling(sit):
    return sit("smalltown", THREE, choices={"quick": True}).say("I play card one", FIRST)


def heard(table, text="She ran. And some.", ending="She ran. End scene.", **more):
    return table.feed(Words(text, table.host.listen.id, possible_ending=ending, **more))


@pytest.mark.parametrize("answer", ["Yes.", "End scene.", "Narrator, end scene."])
@pytest.mark.parametrize(
    ("text", "ending", "story"),
    [("She ran. And some.", "She ran. End scene.", f"{FIRST} She ran."), ("And see.", "And scene.", FIRST)],
)
def test_silence_brings_a_question_and_a_yes_takes_the_misheard_words_out(telling, answer, text, ending, story):
    assert heard(telling, text, ending).said == ""
    assert telling.say("/wait 2").said == ASKED
    assert (telling.speak(answer).story, telling.state["phase"] != "telling") == ([story], True)


def test_a_no_keeps_the_words_and_the_floor(telling):
    heard(telling).say("/wait 2").speak("No.")
    assert (telling.story, telling.question) == ([f"{FIRST} She ran. And some."], "scene")
    assert telling.say("/wait 5").said == ""


@pytest.mark.parametrize("pause", [1, 2])
def test_a_teller_who_goes_on_loses_nothing_and_is_not_asked_again(telling, pause):
    heard(telling).say(f"/wait {pause}").speak("Then it rained.")
    assert telling.story == [f"{FIRST} She ran. And some. Then it rained."]
    assert telling.say("/wait 5").said == ""


def test_an_ending_that_was_taken_for_a_remark_drops_none_of_the_scene(telling):
    heard(telling, "Land of some.", "End of scene.", voice=Voice(remark=True))
    assert telling.say("/wait 2").said == ASKED
    assert (telling.speak("Yes.").story, telling.state["phase"] != "telling") == ([FIRST], True)


def test_a_piece_that_was_taken_back_is_not_asked_about(telling):
    assert heard(telling).say("Narrator, undo", "/wait 5").said == ""


def test_undo_brings_the_piece_back_as_it_was_heard(telling):
    heard(telling).say("/wait 2").speak("Yes.").say("Narrator, undo")
    assert (telling.story, telling.question) == ([f"{FIRST} She ran. And some."], "scene")


def test_a_listeners_words_before_the_question_do_not_take_the_place_of_the_piece(telling):
    heard(telling).say("/as Sam Lovely.", "/wait 2").speak("Yes.")
    assert (telling.story, telling.state["phase"] != "telling") == ([f"{FIRST} She ran."], True)
