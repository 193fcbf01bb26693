"""Answers and calls that begin before the host has finished speaking."""

import math
from dataclasses import replace

import pytest

from tests.voice.fakes import Table, expect

QUIET_ECHO, LOUD_ECHO = -40.0, -15.0
GROUPS = replace(expect("answer", 2), invitations=("Right?",))
SEEKING = replace(expect("waiting", 1), calls=("I've got it",))


@pytest.fixture
def table(language):
    table = Table(language)
    table.leak = QUIET_ECHO
    table.listener.give_floor(expect("reading", 1))
    return table


def host_says(table, sentence, *under_it):
    table.listener.take_floor(sentence)
    table.listener.host.says(sentence)
    table.play(*under_it or [1.0], host=True)


def test_an_answer_may_come_in_the_pause_before_a_closing_question(table):
    table.listener.expect(GROUPS)
    host_says(table, "I have no groups.")
    table.listener.take_floor("Right?")
    table.play(0.1, "Yes.", 0.15)
    assert table.listener.deserves_floor(0.0)
    table.play(1)
    assert table.heard == [("Yes.", 2)]


def test_and_may_run_on_under_it(table):
    table.listener.expect(GROUPS)
    host_says(table, "I have no groups.")
    table.listener.take_floor("Right?")
    table.play("Maya")
    host_says(table, "Right?", "and")
    table.listener.give_floor(GROUPS)
    table.play("Ben.", 1.5)
    assert table.heard == [("Maya and Ben.", 2)]
    assert table.utterances[0].cues.over_host == "I have no groups. Right?"


def test_but_not_before_the_host_has_said_what_it_asks_about(table):
    table.listener.expect(GROUPS)
    table.play(0.1)
    host_says(table, "I have no groups.", "Yes")
    table.listener.take_floor("Right?")
    table.play("indeed.", 1)
    assert table.heard == [("Yes indeed.", None)]


def test_a_line_that_was_cut_off_leaves_no_opening_in_the_next(table):
    table.listener.expect(GROUPS)
    host_says(table, "Right?")
    table.listener.host.starts_afresh()
    host_says(table, "Maya read this.", "Yes.", 1)
    assert table.heard == [("Yes.", None)]


def test_early_talk_does_not_swallow_the_answer(table):
    table.listener.expect(GROUPS)
    host_says(table, "Right?", "Lovely")
    table.listener.give_floor(GROUPS)
    table.play("weather.", 0.3, "Yes.", 1)
    assert table.heard == [("Lovely weather.", 2), ("Yes.", 2)]


@pytest.mark.parametrize(("leak", "tag"), [(QUIET_ECHO, 1), (LOUD_ECHO, None), (math.inf, None)])
def test_a_call_counts_over_the_host_only_where_it_cannot_be_the_echo(table, leak, tag):
    table.leak = leak
    table.listener.give_floor(SEEKING)
    host_says(table, "One minute.", "I've got it!", 1)
    assert [(one.tag, one.cues.clear_of_echo) for one in table.utterances] == [(tag, tag is not None)]


def test_a_call_is_not_cut_off_by_the_reply_to_the_one_before(table):
    table.listener.give_floor(SEEKING)
    table.play("I've")
    host_says(table, "One minute.", "got it!", 1)
    assert table.heard == [("I've got it!", 1)]


def test_no_call_counts_while_the_host_says_what_to_call(table):
    table.listener.give_floor(SEEKING)
    host_says(table, 'Look through your book, and shout "I\'ve got it".', "I've got it!", 1)
    assert table.heard == [("I've got it!", None)]


def test_no_call_counts_while_the_host_first_sets_the_task(table):
    table.listener.expect(replace(SEEKING, tag=2))
    host_says(table, "Start looking.", "I've got it!", 1)
    assert table.heard == [("I've got it!", None)]


@pytest.mark.parametrize(("leak", "heard"), [(QUIET_ECHO, [("Sure.", 2)]), (LOUD_ECHO, [])])
def test_a_short_answer_may_end_before_its_question_does(table, leak, heard):
    table.leak = leak
    table.listener.expect(asked := expect("answer", 2))
    host_says(table, "Shall I draw for you?", 1.0, "Sure.")
    table.listener.give_floor(asked)
    table.play(0.2, host=True)
    table.play(1)
    assert table.heard == heard


def test_a_leak_just_before_an_answer_does_not_make_it_too_early(table):
    table.listener.expect(asked := expect("answer", 2))
    table.leak = LOUD_ECHO
    host_says(table, "Shall I draw for you?", "shall I draw")
    table.leak = QUIET_ECHO
    table.play("Go", host=True)
    table.listener.give_floor(asked)
    table.play("ahead.", 1)
    assert [(one.text.endswith("Go ahead."), one.tag) for one in table.utterances] == [(True, 2)]
