"""How a game describes its deck files."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from tabletale.decks.deck import Deck
from tabletale.text_files import TextFile

PrintedCard = Sequence[tuple[str, str]]  # from the top: "type", "name", "points", "text" or "prompt", with its words


@dataclass(frozen=True)
class ListFormat:
    """Cards of one text or two, from plain text or a table."""

    noun: str  # for one text
    header: tuple[str, ...]  # as it is written: a column for each text on a card
    heading: str  # a pattern for the headings that are read as such a column
    card: tuple[str, str]  # what one card is called, and several
    too_few: str  # why a deck without a whole card is refused


@dataclass(frozen=True)
class BoxFormat:
    """Entries of several types, from YAML or a table. The game reads and writes them itself."""

    name: str
    main_columns: Callable[[TextFile], int]  # how many of them a table's header has
    from_table: Callable[[TextFile], Deck]
    from_yaml: Callable[[TextFile], Deck]
    to_table: Callable[[Deck], list[Sequence[str]]]
    to_cards: Callable[[Deck], Sequence[PrintedCard]]
    to_yaml: Callable[[Deck], str]
    describe: Callable[[Deck], Iterable[str]]
    needs: str  # what each player needs of it


Format = ListFormat | BoxFormat
Formats = Mapping[str, Format]  # by game
