"""`tabletale recap` and `tabletale correct`."""

import pytest

from tabletale.cli import recap
from tabletale.recap import plain
from tabletale.recap.book import bind
from tests import recap_games as games
from tests.table import Table, run


def test_a_file_is_replaced_only_by_force(home, tmp_path):
    games.same_page(home)
    out = tmp_path / "story.TXT"
    out.write_text("mine")
    refused = run(home, "recap", "--out", out)
    assert (refused.returncode, out.read_text()) == (2, "mine") and "--force" in refused.stderr
    assert run(home, "recap", "--out", out, "--force").returncode == 0
    assert games.OPENING in out.read_text("utf-8")


def test_a_bare_name_is_in_the_working_folder(home, tmp_path, tabletale):
    games.same_page(home, title="../escape")
    assert tabletale("recap", "--out", "story.md") == (0, "Wrote story.md.\n", "")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "story.md"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["recap", "--out", "story.pdf"], "end the name with"),
        (["recap", "--out", "nowhere/story.md"], "no folder nowhere"),
        (["recap", "--out", "home", "--force"], "is a folder"),
        (["recap", "--out", ""], "is a folder"),
        (["recap", "../x"], "no saved game"),
        (["recap", "--tts", "parrot"], "does not know"),
        (["recap", "--wake-word", "?"], "no words"),
        (["correct", "--word", "wal", "sea"], "not in this story"),
        (["correct", "--word", "walrus", " "], "no words"),
        (["correct", "--word", "walrus", "seal", "--title", "Soon"], "when the game is over"),
    ],
)
def test_bad_input_gets_one_sentence_and_changes_nothing(same_page, tabletale, arguments, cause):
    game = games.saved(same_page().say("we're ready", *games.ROUNDS[0], "yes"))
    before = game.read_bytes()
    code, out, errors = tabletale(*arguments)
    assert (code, out, errors.count("\n")) == (2, "", 1) and cause in errors
    assert game.read_bytes() == before


def test_it_is_printed_without_a_speaker_and_played_with_one(home, tabletale, monkeypatch):
    game, launched = games.byob(home), []
    monkeypatch.setattr(recap, "launch", lambda game_store, options, setup: launched.append(options))
    monkeypatch.setattr(recap, "_has_speaker", lambda: False)
    assert tabletale("recap") == (0, plain.text(bind(game)), "") and not launched
    monkeypatch.setattr(recap, "_has_speaker", lambda: True)
    assert tabletale("recap", "--narrator-only", "--wake-word", "Bard") == (0, "", "")
    assert [(one.resume, one.recap, one.narrator_only, one.wake_word) for one in launched] == [
        (game.stem, True, True, "Bard")
    ]


def test_corrections_reach_the_recap_and_one_undo_takes_them_back(home, tabletale):
    game = games.same_page(home)
    before = plain.text(bind(game))
    code, out, _ = tabletale("correct", game.stem, "--word", "the KEEPER", "our cook", "--title", "Let's call it off")
    assert code == 0 and out.count("Our cook had") == 2
    after = plain.text(bind(game))
    assert after.startswith("Let's call it off\n") and after.count("Our cook had") == 2 and "keeper" not in after
    table = Table(home, resume=game.stem).say("undo")
    assert "the change of wording" in table.said
    assert plain.text(bind(games.saved(table))) == before


def test_a_game_that_is_being_hosted_can_be_written_but_not_corrected(same_page, tabletale):
    same_page()
    assert tabletale("recap", "--out", "story.txt")[0] == 0
    code, _, errors = tabletale("correct", "--word", "dark", "light")
    assert code == 1 and "open in another" in errors


def test_correcting_an_older_game_names_it_and_leaves_the_latest_the_latest(home, tabletale):
    older, latest = games.same_page(home), games.byob(home)
    listing = tabletale("games")[1]
    assert tabletale("correct", older.stem, "--word", "keeper", "cook")[1].startswith(f"Corrected game {older.stem}: ")
    assert tabletale("games")[1].index(latest.stem) == listing.index(latest.stem) < listing.index(older.stem)
    assert tabletale("correct", "--title", "Late")[1].startswith(f"Corrected game {latest.stem}: Bring Your Own Book")
