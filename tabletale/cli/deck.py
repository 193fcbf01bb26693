"""`deck check` and `deck export`."""

from pathlib import Path
from typing import Annotated

import typer

from tabletale import whole_files
from tabletale.cli import flags
from tabletale.conversation.games import GAMES
from tabletale.decks import reading, writing
from tabletale.errors import BadInputError
from tabletale.games import decks

app = typer.Typer(help="Check a deck of your own, or export the shipped one.")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="Plain text, CSV, .xlsx or YAML.")],
    game: Annotated[str | None, typer.Option(help="What a plain list is for.")] = None,
) -> None:
    """Say what a deck holds, or what is wrong with it."""
    deck = decks.read(file, game and flags.game_key(game))
    print(*reading.describe(deck, decks.FORMATS), sep="\n")


@app.command()
def export(
    game: Annotated[str, typer.Argument(help=" or ".join(GAMES))],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Its ending chooses the form.")] = None,
    deck: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Convert this deck, and not the shipped one.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write a game's deck, as a starting point for your own, or to FILE.pdf as large-print cards."""
    key = flags.game_key(game)
    cards = decks.read(deck, key) if deck else decks.shipped(key)
    forms = writing.forms(cards)
    if out is None:
        print(writing.written(cards, decks.FORMATS[key], forms[0]), end="")
        return
    form = out.suffix.casefold().lstrip(".")
    if form not in forms:
        raise BadInputError(f"A {key} deck is written as .{' or .'.join(forms)}; change the ending of {out}.")
    try:
        whole_files.write(out, writing.file_content(cards, decks.FORMATS[key], form), replace=force)
    except FileExistsError as error:
        raise BadInputError(f"{out} exists already; give --force to replace it.") from error
    except OSError as error:
        raise BadInputError(f"{out} cannot be written ({error.strerror}); choose another place.") from error
    print(f"Wrote {out}.")
