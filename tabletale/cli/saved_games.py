"""`games`, `show` and `forget`."""

import json as json_format
import sys
import time
from collections.abc import Iterator
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from grammars.grammar import listed
from tabletale import folders
from tabletale.cli import flags
from tabletale.conversation.effects import Show
from tabletale.conversation.game import Match
from tabletale.conversation.story_lines import TITLE, story_lines
from tabletale.conversation.view import view
from tabletale.drivers.output import as_json
from tabletale.drivers.transcript import story_panel
from tabletale.drivers.web.seat_store import forget_seats
from tabletale.errors import TabletaleError
from tabletale.store import saved
from tabletale.store.game_store import GameStore
from tabletale.store.saved import SavedGame


def games() -> None:
    """List the saved games, latest first."""
    faults: list[TabletaleError] = []
    rows = [_row(game) for game in GameStore(folders.home()).games(faults)]
    table = Table(box=None, pad_edge=False)
    for heading in ("ID", "Played", "Game", "Players", "Title", "State"):
        table.add_column(heading, no_wrap=heading == "ID", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    # In a pipe a game stays on one line.
    Console(width=None if sys.stdout.isatty() else 10_000).print(table if rows else "No saved games yet.")
    for fault in faults:
        print(fault, file=sys.stderr)


def _row(game: SavedGame) -> tuple[str, ...]:
    match = game.match
    played = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.played))
    title = match.text(match.state.title)
    return match.id, played, match.game.title, ", ".join(match.players), title, _standing(game)


def _standing(game: SavedGame) -> str:
    state = game.match.state
    return "finished" if state.over else f"unfinished, round {state.round}"


def show(game_id: flags.GameId = None, json: flags.Json = False) -> None:
    """Print a saved game's story and scores, with the line numbers that `correct` takes."""
    game = saved.read(GameStore(folders.home()).find(game_id))
    shown = view(game.match)
    if json:
        print(json_format.dumps(as_json(Show(shown)), ensure_ascii=False))
        return
    console = Console(highlight=False)
    won = f", won by {listed(shown['winners'])}" if shown["winners"] else ""
    console.print(Text(f"{game.match.game.title}, {game.match.id}: {_standing(game)}{won}"))
    console.print(story_panel(shown | {"story": list(_numbered(game.match))}))


def _numbered(match: Match[Any]) -> Iterator[dict[str, str | None]]:
    for line in story_lines(match):
        if line.heading:
            yield {"text": f"\n{line.heading}", "by": None}
        if line.number != TITLE:
            by = None if line.by is None else match.name(line.by)
            yield {"text": f"{line.number:>2}. {match.text(line.passages)}", "by": by}


def forget(game_id: Annotated[str, typer.Argument(metavar="ID", help="The game to delete.")]) -> None:
    """Delete a saved game, with its words and recordings."""
    GameStore(folders.home()).forget(game_id)
    forget_seats(folders.home())
    print(f"Game {game_id} is deleted.")
