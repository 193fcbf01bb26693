"""A saved game holds changes and not states, so that it grows in step with its length."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletale.conversation.effects import Save
from tabletale.store import changes, database, saved, score_history, steps
from tabletale.store.database import DamagedGameError
from tabletale.store.game_store import GameStore
from tabletale.store.journal import Journal
from tests import recap_games

OLD = Path(__file__).parents[1] / "saved_games/format-1-0bf554c/same-page.tale"
ROUND = ("we're ready", "The sun rose.", "The sun set.", "Rain fell.", "yes")
VALUES = st.one_of(st.none(), st.integers(0, 2), st.lists(st.integers(0, 2) | st.lists(st.none()), max_size=6))
STATES = st.dictionaries(st.sampled_from(["at", "old", "story"]), VALUES)


@settings(derandomize=True, deadline=None, database=None)
@given(STATES, STATES)
def test_a_change_leads_both_ways(before, after):
    change = changes.between(before, after)
    assert changes.applied(before, change, forward=True) == after
    assert changes.applied(after, change, forward=False) == before


def test_a_late_round_costs_what_an_early_one_does(same_page, home, monkeypatch):
    table, stored, parsed = same_page(), [], []
    path, loads = GameStore(home).path(table.state["id"]), changes.json.loads
    for _ in range(3):
        table.say(*ROUND * 8)
        with closing(sqlite3.connect(path)) as file:
            stored.append(sum(len(str(row)) for row in file.execute("SELECT * FROM steps")))
        with monkeypatch.context() as patch:
            texts = []
            patch.setattr(changes.json, "loads", lambda text, texts=texts: texts.append(text) or loads(text))
            assert len(score_history.read(path, table.host.dialogue.match.game.state_type)) == 8 * len(stored)
        parsed.append(sum(map(len, texts)))
    for first, second, third in (stored, parsed):
        assert 0 < third - second < 1.05 * (second - first)


def test_amending_a_step_leaves_its_neighbours_as_they_were(home):
    with closing(Journal(recap_games.same_page(home))) as journal:
        last = journal.load()
        kind = last.game.state_type
        states = [journal.rewind(kind, forward=False)[0] for _ in range(4)]
        journal.rewind(kind, forward=True)
        amended = replace(states[2], story=states[2].story[:1], round=99)
        journal.save(Save(replace(last, state=amended), (), None, {}))
        assert journal.rewind(kind, forward=False)[0] == states[3]
        assert [journal.rewind(kind, forward=True)[0] for _ in range(4)] == [amended, *states[1::-1], last.state]


@pytest.fixture
def old(home):
    (home / "games").mkdir(parents=True)
    return Path(shutil.copy(OLD, home / "games"))


def test_a_migrated_game_is_smaller_and_still_really_erases(old, sit):
    table = sit(resume=old.stem)
    assert old.stat().st_size < OLD.stat().st_size and table.on_disk("Rain fell on the quay")
    assert not table.say("Narrator, change story").on_disk("Rain fell on the quay")
    assert "Rain fell" not in str(table.say("Narrator, undo", "Narrator, undo").state)


def test_a_migration_that_is_cut_short_leaves_the_game_as_it_was(old, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(steps, "STEPS", "this fails once the old steps are dropped")
        with pytest.raises(DamagedGameError):
            Journal(old)
    assert old.read_bytes() == OLD.read_bytes()
    with closing(Journal(old)) as journal:
        assert journal.load().state == saved.read(OLD).match.state


@pytest.mark.parametrize("change", ["junk", "[]", '{"story": {"at": 0, "old": [], "new": [7]}}', '{"story": 1}'])
def test_a_damaged_step_is_named_and_the_game_stays_where_it_was(home, change):
    path = recap_games.same_page(home)
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("UPDATE steps SET change = ?", (change,))
    with closing(Journal(path)) as journal:
        match = journal.load()
        with pytest.raises(DamagedGameError):
            journal.rewind(match.game.state_type, forward=False)
        assert journal.load() == match


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\share\games\a.tale"), "file:////nas/share/games/a.tale"),
        (PureWindowsPath(r"C:\Users\José\a.tale"), "file:///C:/Users/Jos%C3%A9/a.tale"),
        (PurePosixPath("/home/50% off?#/a.tale"), "file:///home/50%25%20off%3F%23/a.tale"),
    ],
)
def test_sqlite_is_given_an_address_with_no_host(path, uri):
    assert database.uri(path) == uri


def test_sqlite_opens_a_game_by_the_path_of_a_share(old):
    """Linux takes //tmp/x for /tmp/x, so its first folders can stand in for a server and a share."""
    share = PureWindowsPath(f"/{old.as_posix()}")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{database.uri(share)}?mode=rw", uri=True)) as file:
        assert database.format_of(file) == 1
