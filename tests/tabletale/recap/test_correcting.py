"""Lines by their numbers: retyping, giving away and erasing, and what a recap must not leave out."""

import re

import pytest

from tabletale.conversation.story_lines import story_lines
from tabletale.recap import plain
from tabletale.recap.book import bind
from tabletale.recap.correcting import correcting
from tabletale.store import recordings, saved
from tests import recap_games as games
from tests.recap_games import OPENING, PHRASES, ROUNDS, recorded_round
from tests.table import FOUR, THREE, Table


def lines(game):
    match = saved.read(game).match
    return {line.number: match.text(line.passages) for line in story_lines(match)}


def text(game):
    return " ".join(plain.text(bind(game)).split())


def test_show_gives_the_numbers_that_correct_takes(home, tabletale):
    game = games.same_page(home)
    number = re.search(rf"(\d+)\. {ROUNDS[0][2]}", tabletale("show")[1])[1]
    assert tabletale("correct", "--line", number, "A seal [bold]did it.")[0] == 0
    assert f"{number}. A seal [bold]did it." in tabletale("show")[1] and "walrus" not in text(game)


@pytest.mark.parametrize("key", games.GAMES)
def test_any_line_can_be_erased_and_no_other_goes_with_it(home, tabletale, key):
    game = games.GAMES[key](home)
    scores = [seat.score for seat in saved.read(game).match.state.seats]
    while before := lines(game):
        number = sorted(before)[len(before) // 3]
        assert tabletale("correct", "--erase", str(number))[0] == 0
        gone = before.pop(number)
        assert sorted(lines(game).values()) == sorted(before.values()) and gone.encode() not in game.read_bytes()
    assert [seat.score for seat in saved.read(game).match.state.seats] == scores and text(game)


def test_an_erased_line_takes_its_recording_and_wordings_and_undo_brings_none_back(home, same_page, tabletale):
    game = recorded_round(same_page)
    passages = story_lines(saved.read(game).match)[1].passages
    tabletale("correct", "--line", "2", "The keeper eloped.")
    assert "new numbers" in tabletale("correct", "--erase", "1-2", "--erase", "2")[1]
    games.saved(Table(home, resume=game.stem).say("undo", "undo"))
    assert not recordings.read(game, passages) and not re.search(b"eloped|run off", game.read_bytes())


def test_a_bad_number_changes_nothing(home, tabletale):
    before = lines(game := games.same_page(home))
    for arguments in (("--erase", "2", "--erase", "99"), ("--erase", "5-2"), ("--erase", "x"), ("--line", "2", "?")):
        code, _, errors = tabletale("correct", *arguments)
        assert code == 2 and errors.count("\n") == 1
    assert lines(game) == before


def test_erasing_an_old_line_leaves_the_open_round_alone(home, same_page, tabletale):
    game = games.saved(same_page().say("we're ready", *ROUNDS[0], "yes", "Ben's done"))
    tabletale("correct", "--erase", "1")
    assert saved.read(game).match.state.calls.named == (1,)


def test_words_that_span_two_breaths_are_changed(home, tabletale):
    table = games.smalltown(home)
    games.take_the_floor(table)
    game = games.saved(table.say("It rained.", "Then came the old.", "mare of the town.", "End scene."))
    assert tabletale("correct", "--word", "old mare", "new Mayor")[0] == 0
    assert lines(game) == {1: "It rained.", 2: "Then came the new Mayor of the town."}


@pytest.mark.parametrize("key", games.GAMES)
def test_a_line_given_to_another_player_carries_their_name_and_moves_no_point(home, key):
    game = games.GAMES[key](home)
    before = bind(game)
    with correcting(game) as corrections:
        line = next(line for line in corrections.lines.values() if line.role == "told" and line.by is not None)
        corrections.give(line.number, seat := (line.by + 1) % 3)
    book = bind(game)
    told = next(one for part in book.parts for one in part.paragraphs if one.text == lines(game)[line.number])
    assert told.seat == seat and book.players == before.players
    assert (seat, line.passages) in saved.read(game).match.story


def test_a_line_given_to_somebody_who_opted_out_loses_its_recording(same_page):
    game = recorded_round(same_page, "don't record Sam")
    with correcting(game) as corrections:
        corrections.give(2, 2)
    assert not recordings.read(game, corrections.line(2).passages)
    assert recordings.read(game, corrections.line(3).passages)


def test_the_readings_of_a_round_that_was_cut_short_are_kept(home, same_page):
    game = games.saved(same_page().say("we're ready", *ROUNDS[0][:2], "Narrator, end the game", "yes"))
    assert f"cut short {'-' * 28} {ROUNDS[0][0]} (Maya) {ROUNDS[0][1]} (Ben)" in text(game)
    table = Table(home, "byob", THREE, choices={}).say("one", "everyone's got it", *PHRASES[0], "end the game", "yes")
    assert list(lines(games.saved(table)).values())[1:] == list(PHRASES[0])


def test_the_byline_has_whoever_played_and_nobody_who_never_sat_down(home):
    table = Table(home, "same-page", FOUR, choices={"opening": OPENING})
    table.say("Ana is leaving", "we're ready", "Narrator, Raj is joining", "Narrator, end the game", "yes")
    assert bind(games.saved(table)).authors == FOUR


def test_a_lost_cooperative_game_says_so(home, render):
    table = Table(home, "smalltown", THREE, choices={"quick": True, "mode": "cooperative"})
    games.take_the_floor(table)
    table.say("It rained.", "End scene.", "Narrator, end the game", "yes")
    while not table.state["over"]:
        table.say("no")
    game = games.saved(table)
    assert all("did not win" in render(game, kind).read_text("utf-8") for kind in (".txt", ".md", ".html"))
