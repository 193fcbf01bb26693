"""Games saved by a release open, whole, in every later one. The files beside their JSON are never made again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tabletale.conversation.games import GAMES
from tabletale.store import recordings, score_history
from tests.table import Table, run

SAVED = sorted((Path(__file__).parents[1] / "saved_games").glob("format-*/*.tale"))


def holds(state, expected):
    """Later releases may add fields."""
    return {key: state[key] for key in expected} == expected


def words_and_sounds(path):
    with closing(sqlite3.connect(path)) as database:
        return [database.execute(f"SELECT * FROM {table}").fetchall() for table in ("passages", "recordings", "box")]


def test_there_is_a_saved_game_of_each_kind():
    assert {path.stem for path in SAVED if path.parent.name == "format-1"} == {"same-page", "byob", "smalltown"}


@pytest.mark.parametrize("path", SAVED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_it_opens_with_every_step_its_recording_and_its_recap(home, tmp_path, path):
    expected = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    (home / "games").mkdir(parents=True)
    copy = Path(shutil.copy(path, home / "games"))
    assert run(home, "recap", "--out", tmp_path / "recap.txt").returncode == 0
    recap = " ".join((tmp_path / "recap.txt").read_text(encoding="utf-8").split())
    assert all(part["text"] in recap for part in expected["states"][0]["story"])
    assert copy.read_bytes() == path.read_bytes(), "only playing a game may change its file"
    standings, kept = score_history.read(copy, GAMES[path.stem].state_type), words_and_sounds(copy)
    table = Table(home, resume=path.stem)
    assert recordings.read(copy, [expected["recorded"]])[0].flac.startswith(b"fLaC")
    assert (score_history.read(copy, GAMES[path.stem].state_type), words_and_sounds(copy)) == (standings, kept)
    if "redone" in expected:
        assert [[one.round, list(one.scores)] for one in standings] == expected["standings"]
        assert holds(table.say("Narrator, redo").state, expected["redone"])
        table.say("Narrator, undo")
    for state in expected["states"]:
        assert holds(table.state, state)
        table.say("Narrator, undo")
    assert table.refusal == "nothing_to_undo"
    assert holds(table.say(*["Narrator, redo"] * (len(expected["states"]) - 1)).state, expected["states"][0])
    table.close()
