"""Requests and answers that come with an aside, a slip or a short name."""

from dataclasses import replace

import pytest

from benchmarks.conversations.replay import Table
from benchmarks.wordings.situations import table_at
from tabletale.conversation.effects import Quit
from tabletale.conversation.inputs import Words


def question(table):
    return table.dialogue.asked.question.name


def scores(table):
    return {seat.name: seat.score for seat in table.dialogue.match.state.seats}


def judging(*players):
    table = Table.start({"game": "byob", "players": players})
    for line in ("one", "everyone's got it", "The cat was cold.", "A dragon sang."):
        table = table.hear(line, typed=True)
    return table


@pytest.mark.parametrize(
    ("said", "winner"),
    [
        ("Gotta give it to Bron.", "Bronwyn"),
        ("Carla, you're a sicko. The cat one wins.", "Bronwyn"),
    ],
)
def test_the_card_goes_to_who_was_meant(said, winner):
    won = [name for name, score in scores(judging("Maya", "Bronwyn", "Carla").hear(said)).items() if score]
    assert won == [winner]


@pytest.mark.parametrize(
    ("said", "players"),
    [
        ("Going round, it's Hemi, Cameron, sorry, Callum, and Sina.", ("Hemi", "Callum", "Sina")),
        ("Haruka, Thiago and Camila. Three persons.", ("Haruka", "Thiago", "Camila")),
        ("Hemi, Ben, I mean, Ken and Sina.", ("Hemi", "Ken", "Sina")),
        ("Maya, Ben, Ana, sorry, and Sam.", ("Maya", "Ben", "Ana", "Sam")),
        ("Maya, Ben, Sam. No wait, Ana too.", ("Maya", "Ben", "Sam", "Ana")),
    ],
)
def test_a_slip_or_a_cry_takes_no_seat(said, players):
    assert table_at("who_plays", None).hear(said).dialogue.lobby.players == players


def test_the_game_and_the_box_can_come_in_one_breath():
    table = table_at("which_game", None).hear("We're keen on Smalltown Tales, and we've printed off our own cards.")
    assert (table.dialogue.lobby.game, table.dialogue.options.choices["printed"]) == ("smalltown", True)


def test_a_comment_after_a_comma_is_no_question():
    table = table_at("choosing", None).hear("I'll have Gentle Dawn at the Crowded Diner, which is basically me.")
    assert question(table) == "scene"


def test_a_call_after_several_cries_is_no_part_of_the_scene():
    before = table_at("scene", None)
    table = before.hear("Oh, hang on, Narrator, what's the score?")
    assert table.dialogue.match == before.dialogue.match
    assert "Maya" in " ".join(table.said)


def test_saying_who_speaks_gives_away_no_reading():
    before = table_at("reading", None)
    assert before.hear("Narrator, it's Sam, I divvent want me voice taped.").dialogue.match == before.dialogue.match


def test_a_caller_can_say_who_they_are_afterwards():
    calls = table_at("seeking", None).hear("Found one! It's Sam, I have it.").dialogue.match.state.calls
    assert (calls.count, calls.missing((1, 2, 3))) == (1, (1, 3))


@pytest.mark.parametrize("said", ["Yes.", "We're ready."])
def test_an_answer_becomes_no_title_unasked(said):
    before = table_at("title", None)
    table = before.hear(said, typed=True)
    assert (table.dialogue.match, question(table)) == (before.dialogue.match, "is_that_it")


@pytest.mark.parametrize("said", ["Narrator, let's call it a night.", "Narrator, we'll call it a day. Who won?"])
def test_calling_it_a_night_names_no_story(said):
    before = table_at("over", None)
    table = before.hear(said)
    assert (table.dialogue.match, Quit() in table.reply) == (before.dialogue.match, True)


def test_only_clear_words_end_a_scene_on_a_guess():
    before = table_at("scene", None)
    said = Words("And I think that'll do it from me.", before.dialogue.asked.id)
    assert (question(before.feed(said)), question(before.feed(replace(said, unclear=True)))) == ("enhancing", "scene")
    assert question(before.feed(replace(said, text="She hid. End scene.", unclear=True))) == "enhancing"


def test_the_host_can_choose_who_starts():
    assert question(table_at("starter", None).hear("You choose.")) == "first_title"


def test_where_was_i_gets_an_answer_and_hang_on_gets_none():
    table = table_at("scene", None)
    assert table.hear("Narrator, where was I?").said == ["Go on, Maya."]
    assert not table.hear("Narrator, can you hang on?").said


def test_somebody_who_is_here_joins_and_nobody_leaves():
    table = Table.start({"game": "byob", "players": ("Maya", "Daniel", "Carla", "Sam")})
    assert table.hear("Narrator, Dan is here.").dialogue.match.players == ("Maya", "Daniel", "Carla", "Sam", "Dan")
    assert table.hear("Narrator, Sam is here.").dialogue.match == table.dialogue.match
    assert not any(scores(judging("Maya", "Daniel", "Carla").hear("Narrator, Dan's here now.")).values())


@pytest.mark.parametrize("said", ["Ben, you win. Sam gets nothing.", "Sam, which is yours", "Ben, which was his."])
def test_nobody_else_gets_the_card(said):
    assert not any(score for name, score in scores(table_at("judging", None).hear(said)).items() if name != "Ben")


def test_story_before_a_cry_and_a_call_is_kept():
    passages = table_at("scene", None).hear("Then he died. So, Narrator, end scene.").dialogue.match.passages
    assert "Then he died." in passages[-1]


def test_less_time_takes_from_what_was_added(sit):
    table = sit("byob", ("Maya", "Ben", "Sam")).say("one", "got it", "Narrator, more time", "Narrator, more time")
    assert "105 seconds" in table.say("Narrator, turn the timer on", "Narrator, less time").said
    assert table.say("Narrator, cancel the timer", "got it").said == "One minute on the clock."


def test_more_time_on_a_running_clock_lasts_one_round(sit):
    table = sit("byob", ("Maya", "Ben", "Sam")).say("one", "got it")
    assert "90 seconds" in table.speak("Narrator, more time.").said
    assert "90 seconds" in table.say("Narrator, undo", "Narrator, more time").said
    table.say("everyone's got it", "The cat was cold.", "A dragon sang.", "Ben", "one")
    assert table.say("got it").said == "One minute on the clock."


@pytest.mark.parametrize("said", ["Narrator, Carla's here now.", "Carla's here.", "Carla is here, guys."])
def test_being_here_wins_no_card(said):
    assert not any(scores(judging("Maya", "Bronwyn", "Carla").hear(said)).values())


@pytest.mark.parametrize("said", ["Who I found it.", "Narrator, who I've got one!", "Find one!"])
def test_a_call_counts_with_a_misheard_first_word(said):
    table = Table.start({"game": "byob", "players": ("Maya", "Ben", "Sam")}).hear("one", typed=True)
    assert table.hear(said).dialogue.match.state.calls.count == 1
    assert table.hear("Who found it?").dialogue.match.state.calls.count == 0
