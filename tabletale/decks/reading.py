"""Works out what kind of deck a file is, and reads it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from grammars.grammar import listed
from tabletale import text_files
from tabletale.decks import lists
from tabletale.decks.deck import LARGEST_FILE, Deck
from tabletale.decks.formats import BoxFormat, Formats, ListFormat
from tabletale.decks.tables import Sheet
from tabletale.text_files import TextFile

_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read(path: Path, formats: Formats, game: str | None = None) -> Deck:
    """Without a game, a plain list could be for several. It is read as the first's, and its `game` names them all."""
    content = text_files.content_of(path, LARGEST_FILE)
    if not content.startswith(_OFFICE_FILES):
        return from_file(text_files.parse(path, content), formats, game)
    from tabletale.decks import workbooks  # late, because its library is slow to import

    sheets = workbooks.sheets(path, content)
    sheet = _chosen(sheets, formats, game)
    deck = from_file(sheet, formats, game)
    return replace(deck, notes=(f"Only the sheet `{sheet.name}` is read.", *deck.notes)) if sheets[1:] else deck


def _chosen(sheets: list[Sheet], formats: Formats, game: str | None) -> Sheet:
    """The one sheet with a deck's header, since a workbook often has notes or other games' decks beside it."""
    headed = [(sheet, _game_of(sheet, formats)) for sheet in sheets]
    decks = [sheet for sheet, its_game in headed if its_game]
    fitting = [sheet for sheet, its_game in headed if its_game and its_game == game] or decks or sheets
    if len(fitting) > 1:
        names = listed([f"`{sheet.name}`" for sheet in fitting])
        raise TextFile(sheets[0].path, "").fault(None, f"the sheets {names} could each be the deck; put it on one")
    return fitting[0]


def _game_of(table: TextFile, formats: Formats) -> str | None:
    """Either kind may have columns of the other's beside its own, so the fuller header decides."""
    known, fullest = max(((one.main_columns(table), game) for game, one in _boxes(formats).items()), default=(0, None))
    if known > 2:
        return fullest
    return lists.headed_for(table, _lists(formats)) or (fullest if known else None)


def from_file(file: TextFile, formats: Formats, game: str | None) -> Deck:
    ending = ".xlsx" if isinstance(file, Sheet) else file.path.suffix.casefold()
    is_table, boxes = ending in (".csv", ".tsv", ".xlsx"), _boxes(formats)
    is_yaml = ending in (".yaml", ".yml")
    if game in boxes:
        box = boxes[game]
        if not (is_table or is_yaml):
            raise file.fault(None, f"a {box.name} deck is an .xlsx, .yaml or .csv file")
    else:
        its_game = _game_of(file, formats) if is_table else next(iter(boxes)) if is_yaml else None
        if its_game not in boxes:
            return _list(file, _lists(formats), game, is_table)
        box = boxes[its_game]
        if game is not None:
            raise file.fault(None, f"it is a {box.name} deck, and not one for {game}")
    return box.from_table(file) if is_table else box.from_yaml(file)


def _list(file: TextFile, formats: lists.Lists, game: str | None, is_table: bool) -> Deck:
    found = lists.from_csv(file, formats) if is_table else lists.from_text(file, formats)
    read_for = game or found.game or next(iter(formats))
    deck = lists.deck(file, found, read_for, formats[read_for])
    return deck if game or found.game else replace(deck, game=" or ".join(formats))


def _lists(formats: Formats) -> lists.Lists:
    return {game: one for game, one in formats.items() if isinstance(one, ListFormat)}


def _boxes(formats: Formats) -> dict[str, BoxFormat]:
    return {game: one for game, one in formats.items() if isinstance(one, BoxFormat)}


def describe(deck: Deck, formats: Formats) -> Iterator[str]:
    """What `deck check` prints."""
    own = formats.get(deck.game)
    if isinstance(own, BoxFormat):
        yield from own.describe(deck)
    else:
        yield from (" | ".join(card) for card in deck.cards)
        either = " or ".join(f"{one.noun}s" for one in _lists(formats).values())
        yield f"{len(deck.cards)} {own.card[len(deck.cards) > 1] if own else either}, for {deck.game}."
    yield from deck.notes
