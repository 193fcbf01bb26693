"""Makes a Smalltown deck from its entries, and refuses one that could not be played."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import cast, get_args

from engine.smalltown.state import HAND, Kind, Smalltown
from grammars.text.words import plain_words
from tabletale.conversation.games.smalltown.box import Box, Episode, Face, Person, Place, PlotFace
from tabletale.decks.deck import MOST_ENTRIES, Deck
from tabletale.decks.tables import key
from tabletale.games.smalltown.deck_entries import Entry
from tabletale.text_files import TextFile

_CARD_TYPES = get_args(Kind)
_TYPES = (*_CARD_TYPES, "plot", "person", "place", "episode")
_MOST_POINTS = 20
_MOST_TOPICS = 20


@dataclass(frozen=True)
class _Reader:
    file: TextFile
    entries: Sequence[Entry]

    def type(self, entry: Entry) -> str:
        given = key(self.text(entry, "type")).removesuffix(" card").removesuffix(" structure")
        if given not in _TYPES:
            raise self.file.fault(entry.line, f"`{entry.fields['type']}` is no type; use {', '.join(_TYPES)}")
        return given

    def of_type(self, *types: str) -> list[Entry]:
        """Two that sound the same could not be told apart at the table."""
        found, lines = [entry for entry in self.entries if self.type(entry) in types], dict[str, int]()
        for entry in found:
            name = self.text(entry, "name")
            if plain_words(name) in lines:
                raise self.file.fault(entry.line, f"`{name}` is already on line {lines[plain_words(name)]}; rename one")
            lines[plain_words(name)] = entry.line
        return found

    def text(self, entry: Entry, field: str, otherwise: str | None = None) -> str:
        text = entry.fields.get(field) or otherwise
        if text is None or (otherwise is None and not plain_words(text)):
            raise self.file.fault(entry.line, f"its `{field}` is missing")
        return text

    def items(self, entry: Entry, field: str) -> tuple[str, ...]:
        items = tuple(dict.fromkeys(self.text(entry, field).split("\n")))
        if len(items) > _MOST_TOPICS:
            raise self.file.fault(entry.line, f"it has more than {_MOST_TOPICS} {field}")
        return items

    def points(self, entry: Entry) -> int:
        whole = re.fullmatch(r"\+?(\d{1,3})([.,]0{1,2})?", self.text(entry, "points"))
        if not whole or not 1 <= int(whole[1]) <= _MOST_POINTS:
            cause = f"its points are `{entry.fields['points']}`; give a whole number from 1 to {_MOST_POINTS}"
            raise self.file.fault(entry.line, cause)
        return int(whole[1])

    def known(self, entry: Entry, name: str, among: Iterable[str], what: str) -> str:
        found = next((known for known in among if plain_words(known) == plain_words(name)), None)
        if found is None:
            raise self.file.fault(entry.line, f"there is no {what} called `{name}` in this deck")
        return found


def deck(file: TextFile, entries: Iterable[Entry]) -> Deck:
    read = _Reader(file, list(islice(entries, MOST_ENTRIES + 1)))
    if len(read.entries) > MOST_ENTRIES:
        raise file.fault(None, f"it has more than {MOST_ENTRIES} entries; make it shorter")
    town = [read.text(entry, "name") for entry in read.of_type("person", "place")]
    plots = tuple(_plot(read, entry) for entry in read.of_type("plot"))
    box = Box(
        people=tuple(_person(read, entry) for entry in read.of_type("person")),
        places=tuple(_place(read, entry) for entry in read.of_type("place")),
        cards=tuple(_face(read, entry, town) for entry in read.of_type(*_CARD_TYPES)),
        plots=plots,
        episodes=tuple(_episode(read, entry, plots) for entry in read.of_type("episode")),
    )
    if not plots:
        raise file.fault(None, "it has no plot; add one, with its points and topics")
    if (most_players := _most_players(box)) < Smalltown.fewest:
        least = HAND * Smalltown.fewest
        raise file.fault(None, f"two players need at least {least} Character cards and {least} others; add some")
    return Deck("smalltown", box=box, most_players=most_players)


def _most_players(box: Box) -> int:
    """Each player starts by drawing four cards from each deck."""
    characters = sum(face.type == "character" for face in box.cards)
    return min(characters, len(box.cards) - characters) // HAND


def _person(read: _Reader, entry: Entry) -> Person:
    name = read.text(entry, "name")
    return Person(name, read.text(entry, "full name", name), read.text(entry, "job"), read.text(entry, "about", ""))


def _place(read: _Reader, entry: Entry) -> Place:
    name = read.text(entry, "name")
    return Place(name, read.text(entry, "full name", name), read.text(entry, "about", ""))


def _face(read: _Reader, entry: Entry, town: Sequence[str]) -> Face:
    name, shows = read.text(entry, "name"), entry.fields.get("of")
    of = read.known(entry, shows, town, "person or place") if shows else None
    topic, advice = read.text(entry, "topic", name), read.text(entry, "advice", "")
    return Face(name, cast(Kind, read.type(entry)), read.points(entry), topic, advice, of)


def _plot(read: _Reader, entry: Entry) -> PlotFace:
    return PlotFace(
        read.text(entry, "name"), read.points(entry), read.text(entry, "advice", ""), read.items(entry, "topics")
    )


def _episode(read: _Reader, entry: Entry, plots: Sequence[PlotFace]) -> Episode:
    name = read.text(entry, "name")
    offered = tuple(read.known(entry, plot, (one.name for one in plots), "plot") for plot in read.items(entry, "plots"))
    return Episode(name, read.text(entry, "genre", name), read.text(entry, "premise"), offered)
