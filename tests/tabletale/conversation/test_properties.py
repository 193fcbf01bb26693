"""Seeded random conversations, in every game."""

import random
import re

import pytest

from benchmarks.wordings.situations import DATA, entries
from tabletale.conversation.games import GAMES
from tabletale.conversation.inputs import Words
from tabletale.conversation.step import step
from tabletale.store import saved
from tests.babble import babble
from tests.table import FOUR

CASES = [(game, seed) for game in GAMES for seed in range(6)]


def without_id(lines):
    return re.sub(r"'id': '[^']*'", "", str(lines))


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_a_refusal_changes_nothing_and_what_is_shown_is_saved(sit, game, seed):
    table, chance = sit(game, FOUR, seed=seed), random.Random(seed)
    for _ in range(150):
        before = table.host.dialogue.match.state
        table.say(babble(table, chance))
        match = table.host.dialogue.match
        assert [line["type"] for line in table.reply].count("listen") == 1 and table.reply[-1]["type"] == "listen"
        assert not table.refusal or match.state == before
        assert saved.read(next(table.home.rglob("*.tale"))).match.state == match.state
    assert table.resumed().state == table.state


@pytest.mark.parametrize(("game", "seed"), CASES)
def test_undo_then_redo_is_the_identity(sit, game, seed):
    table, chance = sit(game, FOUR, seed=seed), random.Random(seed + 100)
    for _ in range(12):
        for _ in range(8):
            table.say(babble(table, chance))
        before, undone = table.say("Narrator, resume").host.dialogue.match.state, 0
        while undone < 4 and not table.say("Narrator, undo").refusal:
            undone += 1
        assert table.say(*["Narrator, redo"] * undone).host.dialogue.match.state == before


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_and_input_give_the_same_output(sit, game):
    first, chance, script = sit(game, FOUR, seed=5), random.Random(5), []
    second = sit(game, FOUR, seed=5)
    for _ in range(100):
        script.append(babble(first, chance))
        first.say(script[-1])
    assert without_id(second.say(*script).lines) == without_id(first.lines)


@pytest.mark.parametrize("game", GAMES)
def test_a_step_is_pure(sit, game):
    table, chance = sit(game, FOUR), random.Random(9)
    for _ in range(40):
        line, dialogue = babble(table, chance), table.host.dialogue
        words = Words(line, table.host.listen.id, typed=True)
        assert step(dialogue, words, 0.0) == step(dialogue, words, 0.0)
        table.say(line)


@pytest.mark.parametrize("game", [None, *GAMES])
def test_a_wording_meant_for_another_moment_never_breaks_the_host(sit, game):
    wordings = [entry for _, _, entry in entries(DATA / "mixed-ages.yaml")]
    table, chance = sit(game, FOUR if game else ()), random.Random(3)
    for wording in chance.sample(wordings, 120):
        if not table.host.finished:
            table.speak(wording if "Narrator" in wording else f"Narrator, {wording}")
            assert table.reply[-1]["type"] == "listen"
