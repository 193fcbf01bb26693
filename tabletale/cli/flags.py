"""Flags that several commands share, and the checks on what is given for them."""

from collections.abc import Callable
from enum import StrEnum
from inspect import Parameter
from pathlib import Path
from typing import Annotated, Any

import typer

from engine.table import LONGEST_NAME
from grammars.text.names import same_name
from grammars.text.words import split, tidy
from tabletale.cli.flag_groups import Command, flag, grouped
from tabletale.conversation.games import GAMES
from tabletale.decks.deck import Deck
from tabletale.decks.formats import BoxFormat
from tabletale.errors import BadInputError
from tabletale.games import EXTRAS, decks
from tabletale.games.extras import Flag


class RefereeKind(StrEnum):
    MODEL = "model"
    NONE = "none"


GameId = Annotated[str | None, typer.Argument(metavar="[ID]", help="A saved game. The latest, if left out.")]
Text = Annotated[bool, typer.Option("--text", help="Read one utterance a line, with no sound.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
WakeWord = Annotated[str | None, typer.Option(metavar="WORD", help='What to call the host, in place of "Narrator".')]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Shuffle the same way every time.")]
Referee = Annotated[RefereeKind | None, typer.Option(help="`none` asks the table, and no model, for the groups.")]
Printed = Annotated[bool, typer.Option("--printed", help="Play with the printed game's cards.")]
Record = Annotated[bool | None, typer.Option("--record/--no-record", help="Keep recordings of the readings.")]


def game_key(game: str) -> str:
    key = "-".join(game.casefold().replace("_", " ").split())
    if key not in GAMES:
        raise BadInputError(f"There is no game called {game!r}; choose from {', '.join(GAMES)}.")
    return key


def deck(path: Path | None, game: str | None) -> Deck | None:
    own = decks.read(path, game) if path else None
    if own and own.game not in GAMES:
        example = f"tabletale play {own.game.split()[-1]} --deck FILE"
        raise BadInputError(f"{path} could be for {own.game}; name the game, as in `{example}`.")
    return own


def players(given: str, game: str | None, own: Deck | None = None) -> tuple[str, ...]:
    names = tuple(filter(None, map(tidy, given.split(","))))
    for at, name in enumerate(names):
        if not split(name) or len(name) > LONGEST_NAME:
            raise BadInputError(f"{name[:50]!r} cannot be a name; use 1 to {LONGEST_NAME} letters.")
        if any(same_name(name, other) for other in names[:at]):
            raise BadInputError(f"The name {name} is given twice; give one of them a nickname or an initial.")
    kinds = [GAMES[key].state_type for key in ([game] if game else GAMES)]
    fewest, most = min(kind.fewest for kind in kinds), max(kind.most for kind in kinds)
    if not fewest <= len(names) <= most:
        raise BadInputError(
            f"{GAMES[game].title if game else 'A game'} needs {fewest} to {most} players, and --players has "
            f"{len(names)}; separate the names with commas, as in --players Maya,Ben,Sam."
        )
    if own and own.most_players and len(names) > own.most_players:
        box = decks.FORMATS[own.game]
        assert isinstance(box, BoxFormat), "a list does not limit the players"
        raise BadInputError(f"The deck has cards for {own.most_players} players; each needs {box.needs}.")
    return names


def with_choices(*, any_time: bool) -> Callable[[Command], Command]:
    """Offers the games' own flags in place of a command's `choices`: all, or those that apply at any time."""
    offered = [(game, one) for game, extras in EXTRAS.items() for one in extras.flags if one.any_time or not any_time]

    def choices(**given: Any) -> dict[str, object]:
        return {one.name: one.parse(given[one.name]) for _, one in offered if given[one.name] is not None}

    return grouped("choices", [_parameter(game, one) for game, one in offered], choices)


def _parameter(game: str, one: Flag) -> Parameter:
    option = typer.Option(f"--{one.name}", metavar=one.metavar, help=f"{GAMES[game].title}: {one.help}")
    return flag(one.name, Annotated[one.kind, option], one.default)
