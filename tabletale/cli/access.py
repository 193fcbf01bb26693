"""Flags for the table screen, phones, books and screen readers, and the checks on what is given for them."""

import ipaddress
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

from grammars.grammar import listed
from grammars.text.names import same_name
from grammars.text.words import tidy
from tabletale import books
from tabletale.cli.flag_groups import flag, grouped
from tabletale.conversation.books import Book
from tabletale.drivers.launch import Access
from tabletale.errors import BadInputError
from tabletale.photos import scans

_PANEL = "Screens, phones and books"


def _option(kind: Any, *names: str, **details: Any) -> Any:
    return Annotated[kind, typer.Option(*names, rich_help_panel=_PANEL, **details)]


_FLAGS = (
    flag("screen", _option(bool, "--screen", help="Show the game on a web page."), False),
    flag("phones", _option(bool, "--phones", help="Let phones on this network join."), False),
    flag("address", _option(str | None, metavar="IP", help="This computer's address, for --phones."), None),
    flag("port", _option(int | None, metavar="N", help="Of the pages; 0 is any."), None),
    flag("plain", _option(bool, "--plain", help="Plain lines, for a screen reader."), False),
)
Books = Annotated[
    list[str] | None,
    typer.Option(
        "--book", metavar="NAME=FILE", help="An EPUB, PDF or text for them to search.", rich_help_panel=_PANEL
    ),
]


def checked(screen: bool, phones: bool, address: str | None, port: int | None, plain: bool) -> Access:
    if address is not None and not phones:
        raise BadInputError("--address is where phones connect; add --phones, or leave it out.")
    if port is not None and not (screen or phones):
        raise BadInputError("--port is where the pages are served; add --screen or --phones, or leave it out.")
    if port is not None and not 0 <= port <= 65_535:
        raise BadInputError(f"--port takes a number from 0 to 65535, and not {port}.")
    plain = plain or os.environ.get("TERM") == "dumb"
    return Access(screen, phones, address and _address(address), port, plain=plain)


offered = grouped("ways_in", _FLAGS, checked)


def _address(given: str) -> str:
    try:
        address = ipaddress.IPv4Address("127.0.0.1" if given == "localhost" else given)
    except ValueError:
        address = None
    if address is None or address.is_unspecified or address.is_multicast:
        raise BadInputError(f"--address takes one of this computer's addresses, such as 192.168.1.20, not {given!r}.")
    return str(address)


def with_books(ways_in: Access, given: Sequence[str] | None, players: Sequence[str]) -> Access:
    found: dict[str, Book] = {}
    to_come = []
    for one in given or ():
        name, _, path = one.partition("=")
        if not ((name := tidy(name)) and path.strip()):
            raise BadInputError(f"--book takes a player and a file, as in --book Maya=dragons.epub, not {one!r}.")
        if players and not any(same_name(name, player) for player in players):
            raise BadInputError(f"--book names {name}, who is not playing; the players are {listed(players)}.")
        if any(same_name(name, other) for other in found):
            raise BadInputError(f"--book names {name} twice; give each player one book.")
        file = Path(path.strip()).expanduser()
        found[name], pages = scans.opened(books.content_of(file), file.name)
        if sys.stdin and sys.stdin.isatty():
            to_come.append(pages)
        else:  # a script must find the same book every time
            found[name] = scans.whole(found[name], pages)
    return replace(ways_in, books=found, scans=chain(*to_come))
