"""A question, a retraction or a half-read number is never carried out as a move."""

import random

import pytest

from tabletale.conversation.games import GAMES
from tabletale.conversation.questions import players, scope_of
from tests.babble import babble
from tests.table import FOUR, THREE

ROUND = ("we're ready", "Rain fell.", "Rain poured.", "Cats left.", "yes")


def unchanged_by(table, words):
    before = table.host.dialogue.match
    return table.say(words).host.dialogue.match == before


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("same-page", "Narrator, did Sam get a point?"),
        ("same-page", "did Sam get a point"),
        ("same-page", "Narrator, hang on, why did Ben lose a point?"),
        ("same-page", "Narrator, Sam gets a point?"),
        ("same-page", "Sam gets a point?"),
        ("same-page", "Narrator, should we give Sam a point?"),
        ("same-page", "Narrator, is this the last round?"),
        ("same-page", "Narrator, give Ben a point, actually no"),
        ("same-page", "Give Ben a point, actually no"),
        ("same-page", "Narrator, give Ben a point actually no"),
        ("same-page", "Narrator, I reckon Ben has earned a point. No, wait, never mind."),
        ("same-page", "Narrator, erase that, no, don't"),
        ("same-page", "Narrator, Ben deserves another point, no, scrap that"),
        ("same-page", "Narrator, give Ben a point. Oh wait, I've changed my mind."),
        ("same-page", "Narrator, give Ben a point, actually let's not"),
        ("byob", "Narrator, can I use a different book?"),
        ("byob", "Narrator, what happens if I pick the second one?"),
        ("byob", "The first one, actually no"),
        ("smalltown", "Narrator, tell me about my first card"),
        ("smalltown", "Tell me about my first card"),
        ("smalltown", "Narrator, what if I pass?"),
    ],
)
def test_it_is_no_move(sit, game, words):
    assert unchanged_by(sit(game, THREE, choices={"quick": True}), words)


@pytest.mark.parametrize("words", ["Can you give Sam a point?", "Why not give Sam a point?", "What? Give Sam a point."])
def test_a_request_may_be_put_as_a_question(same_page, words):
    assert same_page().speak(f"Narrator, {words}").state["scores"]["Sam"] == 1


@pytest.mark.parametrize(
    ("length", "seconds"),
    [
        ("2.5 minutes", 150),
        ("two and a half minutes", 150),
        ("two point five minutes", 150),
        ("1 minute 30 seconds", 90),
        ("one minute thirty", 90),
        ("a minute and a half", 90),
        ("1:30", 90),
        ("half a minute", 30),
        ("one hundred and twenty seconds", 120),
        ("a quarter of an hour", 900),
        ("45", 45),
        ("2.5 seconds", 60),
        ("-3 seconds", 60),
        ("two hours", 60),
        ("30 seconds 2 minutes", 60),
    ],
)
def test_a_duration_is_read_whole_or_refused(sit, length, seconds):
    table = sit("byob", THREE).speak(f"Narrator, set the timer to {length}.")
    assert table.host.dialogue.match.state.seconds == seconds and table.said


@pytest.mark.parametrize(
    ("more", "seconds"), [("two more minutes", 180), ("another minute", 120), ("two minutes", 120)]
)
def test_more_time_is_added(sit, more, seconds):
    assert sit("byob", THREE).say(f"give us {more}").host.dialogue.match.state.seconds == seconds


@pytest.mark.parametrize(
    "points", ["1.5 points", "-3 points", "minus three points", "half a point", "1,000,000 points"]
)
def test_a_number_that_does_not_fit_is_refused(same_page, points):
    assert same_page().say(f"give Sam {points}").refusal == "number_does_not_fit"


@pytest.mark.parametrize(
    ("words", "points"), [("twenty", 20), ("twenty-four", 24), ("a hundred points", 100), ("105", 105)]
)
def test_points_are_read_whole(sit, same_page, words, points):
    printed = sit("smalltown", THREE, choices={"quick": True, "printed": True})
    assert printed.say(words).state["scores"]["Maya"] == points
    given = same_page().say(f"give Sam {words.removesuffix(' points')} points")
    assert given.state["scores"] == {"Maya": 0, "Ben": 0, "Sam": points}


def test_a_retraction_is_acknowledged(same_page):
    assert same_page().speak("Narrator, give Ben a point, actually no.").said == "All right."


def test_go_on_then_is_a_yes_also_when_typed(same_page):
    assert same_page().say(*ROUND[:-1], "go on then").state["round"] == 2


def test_twenty_thousand_digits_are_no_number(sit):
    table = sit("smalltown", THREE, choices={"quick": True, "printed": True})
    assert unchanged_by(table, "9" * 19_990) and unchanged_by(table, f"Narrator, {'9' * 19_900} points")


def test_an_everyday_word_is_seated_only_after_a_question(sit):
    table = sit("same-page").speak("Maya, Ben and Sam.")
    assert table.speak("Pizza.").said == "Is Pizza a player?"
    assert "I have Maya, Ben and Sam." in table.speak("No.").said
    assert "Sam, Rose, Xiaoling and Pizza." in table.say("Rose.", "Xiaoling.", "Pizza.", "yes").said


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_no_command_is_a_move_once_it_is_asked_about_or_taken_back(sit, game, seed):
    table, chance = sit(game, FOUR, seed=seed), random.Random(seed)
    forms = ["did somebody say {}?", "what happens if I say {}?", "why {}?", "{}, actually no", "{}. No, never mind."]
    for _ in range(50):
        scope = scope_of(table.say(babble(table, chance)).host.dialogue)
        example = scope.grammar.example(chance.choice(scope.commands), players(table.host.dialogue))
        form = chance.choice(forms)
        emphatic = not form.endswith("?") and any(word in example for word in ("no", "n't", "stop", "yes"))
        assert emphatic or unchanged_by(table, f"Narrator, {form.format(example)}"), form.format(example)


def test_a_weak_guess_never_offers_to_leave_the_game(sit):
    table = sit("smalltown", FOUR, choices={"quick": True}).say("Narrator, the standard game", "yes")
    assert table.host.dialogue.match is not None
