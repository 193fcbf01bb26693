"""Random words, commands and waits never crash the host, and never leave a table with no way on."""

import random

import pytest

from tests.babble import babble
from tests.table import FOUR

SET_UPS = [
    ("same-page", {}),
    ("byob", {}),
    ("byob", {"variant": "democratic", "timer": 10}),
    ("byob", {"printed": True}),
    ("smalltown", {}),
    ("smalltown", {"quick": True, "mode": "competitive"}),
    ("smalltown", {"printed": True}),
]
# The plainest thing that a table could say to each question, without undo and without "end the game".
WAY_ON = {
    **dict.fromkeys(("paused", "recap_paused"), "resume"),
    **dict.fromkeys(("which", "which_command", "command", "adding", "adding_points"), "never mind"),
    **dict.fromkeys(("scene", "more"), "end scene"),
    **dict.fromkeys(("plot", "keeping"), "you choose"),
    **dict.fromkeys(("choosing", "calling"), "pass"),
    **dict.fromkeys(("groups", "drawing", "confirm_last_round"), "yes"),
    "writing": "we're ready",
    "who_matches": "no groups",
    "long_reading": "Words. The End. Done.",
    "picking": "one",
    "seeking": "everyone's got it",
    "voting": "abstain",
    "mode": "cooperative",
    "episode": "standard",
    "starter": "seat one",
    "tally": "three",
}


def way_on(table, chance):
    if table.question == "judging":
        return f"seat {chance.randint(1, len(table.state['players']))}"
    return WAY_ON.get(table.question, "Words. The End." if table.mode == "reading" else "no")


@pytest.mark.parametrize(("game", "choices"), SET_UPS, ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_whatever_was_said_the_game_can_be_played_to_its_end(sit, game, choices, seed):
    table, chance = sit(game, FOUR, seed=seed, choices=choices), random.Random(seed)
    for _ in range(chance.randrange(20, 160)):
        table.say(babble(table, chance))
    if game == "byob":
        table.say("resume", "Narrator, last round")
    for _ in range(120):
        if table.question == "over":
            return
        table.say(way_on(table, chance))
    pytest.fail(f"stuck at {table.question}: {table.lines[-6:]}")


@pytest.mark.parametrize("seed", range(6))
def test_the_spoken_start_always_has_a_way_on(sit, seed):
    table, chance = sit(), random.Random(seed)
    for _ in range(40):
        if not table.host.dialogue.match:
            table.say(babble(table, chance))
    table.say("resume", "never mind", "Narrator, Same Page", "Narrator, start over", "Al, Bo and Cy", "yes")
    assert table.host.dialogue.match


def test_past_a_limit_the_host_refuses_and_keeps_what_it_has(sit):
    table = sit("smalltown", FOUR, choices={"quick": True}).say("I play card one")
    assert table.say("word " * 5000).refusal == "utterance_too_long"
    assert table.say(*["word " * 3999] * 4).refusal == "scene_too_long"
    assert len(table.say("end scene").story[0].split()) == 3 * 3999
    assert sit("same-page").say("Al", "B" * 41).refusal == "name_too_long"
