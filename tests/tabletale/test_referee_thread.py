"""The table can speak while the referee loads or thinks."""

import queue
import random
from threading import Event

import pytest

from tabletale.conversation.inputs import Grouped
from tabletale.conversation.questions import main_question
from tests.babble import babble
from tests.table import FirstWordReferee

PATIENCE = 60
READINGS = ("we're ready", "Rain fell.", "Rain poured.", "Cats left.")


class SlowReferee(FirstWordReferee):
    def __init__(self, table):
        self.may_answer, self._results = Event(), queue.SimpleQueue()
        table.host.load_referee = lambda: self
        table.host.answer_through(self._results.put)

    def group(self, story, sentences):
        assert self.may_answer.wait(PATIENCE)
        return super().group(story, sentences)

    def result(self) -> Grouped:
        self.may_answer.set()
        return self._results.get(timeout=PATIENCE)


@pytest.fixture
def thinking(same_page):
    table = same_page()
    referee = SlowReferee(table)
    yield table.say(*READINGS), referee
    referee.may_answer.set()


def test_commands_are_answered_meanwhile_and_the_groups_follow(thinking):
    table, referee = thinking
    assert (table.question, table.said) == ("refereeing", "")
    assert table.speak("Yes.").ignored and table.speak("That was a good one.").ignored
    assert "Narrator, stop." in str(table.speak("Narrator, stop.").reply)
    assert table.speak("Narrator, what's the score?").said
    table.feed(referee.result())
    assert (table.question, table.state["groups"]) == ("groups", [["Maya", "Ben"]]) and "Maya and Ben" in table.said


def test_after_an_undo_the_result_is_dropped(thinking):
    table, referee = thinking
    assert table.speak("Narrator, undo.").question == "reading"
    stale = referee.result()
    assert table.feed(stale).ignored
    assert table.say("Rain stopped.").feed(stale).ignored
    assert table.feed(referee.result()).state["groups"] == [["Maya", "Ben", "Sam"]]


def test_groups_that_the_table_names_meanwhile_stand(thinking):
    table, referee = thinking
    table.speak("Narrator, Ben and Sam go together.")
    assert table.feed(referee.result()).ignored and table.state["groups"] == [["Ben", "Sam"]]


def test_a_corrected_word_is_judged_afresh(thinking):
    table, referee = thinking
    table.speak("Narrator, change Cats to Rain.")
    while table.question == "refereeing":
        table.feed(referee.result())
    assert table.state["groups"] == [["Maya", "Ben", "Sam"]]


def test_groups_that_come_during_a_pause_wait_for_its_end(thinking):
    table, referee = thinking
    assert not table.speak("Narrator, pause.").feed(referee.result()).said
    assert "Maya and Ben" in table.speak("Narrator, resume.").said


def test_if_the_referee_breaks_the_table_names_the_groups(same_page, capsys):
    table = same_page()
    referee = SlowReferee(table)
    referee.group = lambda *_: 1 / 0
    assert table.say(*READINGS).feed(referee.result()).question == "who_matches"
    assert "The referee failed" in capsys.readouterr().err


@pytest.mark.parametrize("seed", range(25))
def test_whatever_is_said_meanwhile_the_wait_ends(thinking, seed):
    (table, referee), chance = thinking, random.Random(seed)
    for _ in range(chance.randint(1, 6)):
        table.say(babble(table, chance))
    while table.host.dialogue.awaiting is not None and not table.host.finished:
        table.feed(referee.result())
    assert table.host.finished or main_question(table.host.dialogue).name != "refereeing"
