"""Saved games, through kills, second hosts and damage."""

import json
import random
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from tabletale.errors import TabletaleError
from tabletale.store import saved
from tabletale.store.game_store import GameStore
from tests.table import COMMAND, run

PLAY = ("play", "same-page", "--players", "Maya,Ben,Sam", "--text", "--json", "--referee", "none")
ROUND = "we're ready\nOne.\nTwo.\nThree.\nMaya and Ben\nyes\n"


def progress(state):
    phase = ["writing", "reading", "grouping"].index(state["phase"])
    return state["round"], phase, len(state["readings"]), len(state["groups"])


@pytest.mark.parametrize("seed", range(6))
def test_after_a_kill_every_announced_move_is_there(home, tmp_path, seed):
    chance = random.Random(seed)
    (tmp_path / "script").write_text(ROUND * 300)
    with (
        (tmp_path / "script").open() as script,
        subprocess.Popen([*COMMAND, *PLAY], stdin=script, stdout=subprocess.PIPE) as host,
    ):
        printed = [host.stdout.readline() for _ in range(chance.randrange(1, 80))]
        time.sleep(chance.random() / 50)
        host.kill()
        printed += [line for line in host.stdout if line.endswith(b"\n")]
    announced = [line for line in map(json.loads, printed) if line["type"] == "state"][-1]
    resumed = json.loads(run(home, "resume", "--text", "--json").stdout.splitlines()[0])
    assert progress(resumed) >= progress(announced)
    assert resumed["story"][: len(announced["story"])] == announced["story"]


def test_a_game_is_locked_against_a_second_host_but_can_be_shown(same_page, home):
    game = same_page().state["id"]
    for arguments in (("resume", "--text"), ("forget", game)):
        result = run(home, *arguments)
        assert (result.returncode, "open in another Tabletale" in result.stderr) == (1, True)
    assert run(home, "show").returncode == 0


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:5000], lambda data: b"junk" * 3000])
def test_a_damaged_game_is_named_and_left_and_the_others_are_fine(same_page, home, damage):
    tables = [same_page(), same_page()]
    for table in tables:
        table.close()
    path = GameStore(home).path(tables[1].state["id"])
    path.write_bytes(damaged := damage(path.read_bytes()))
    result = run(home, "resume", path.stem, "--text")
    assert (result.returncode, path.name in result.stderr, path.read_bytes()) == (1, True, damaged)
    listed = run(home, "games")
    assert tables[0].state["id"] in listed.stdout and path.name in listed.stderr


def test_a_game_from_a_newer_version_is_refused(same_page, home):
    path = GameStore(home).path(same_page().state["id"])
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")
    with pytest.raises(TabletaleError, match="newer Tabletale"):
        saved.read(path)


def test_undone_words_go_once_they_cannot_be_redone(same_page):
    table = same_page().say("we're ready", "A quokka sang.", "Narrator, undo")
    assert table.on_disk("quokka")
    assert not table.say("Rain fell.").on_disk("quokka")


def test_openings_seen_lately_come_last(sit):
    openings = [sit("same-page", ("A", "B", "C"), seed=None).story[0] for _ in range(20)]
    assert len(set(openings)) == 20
