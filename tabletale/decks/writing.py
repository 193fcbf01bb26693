"""Writes a deck in a form that reads back the same."""

import csv
import io
from collections.abc import Iterable, Sequence

from tabletale.decks.deck import Deck
from tabletale.decks.formats import BoxFormat, Format, PrintedCard
from tabletale.decks.tables import FORMULA_STARTS


def forms(deck: Deck) -> tuple[str, ...]:
    """The forms that the deck can be written in, the usual one first."""
    return ("yaml", "yml", "csv", "xlsx", "pdf") if deck.box else ("txt", "csv", "xlsx", "pdf")


def file_content(deck: Deck, deck_format: Format, form: str) -> bytes:
    if form == "xlsx":
        from tabletale.decks import workbooks  # late, because its library is slow to import

        return workbooks.written(deck.game, _table(deck, deck_format))
    if form == "pdf":
        from tabletale.decks import printing  # late, for the same reason

        listed: list[PrintedCard] = [[("prompt", text) for text in card] for card in deck.cards]
        return printing.pdf(deck.game, deck_format.to_cards(deck) if isinstance(deck_format, BoxFormat) else listed)
    # Without a byte-order mark, Excel misreads accents.
    return written(deck, deck_format, form).encode("utf-8-sig" if form == "csv" else "utf-8")


def written(deck: Deck, deck_format: Format, form: str) -> str:
    """The deck as text, in that form."""
    if form == "csv":
        return _csv(_table(deck, deck_format))
    if isinstance(deck_format, BoxFormat):
        return deck_format.to_yaml(deck)
    return "".join(f"{text}\n" for text in dict.fromkeys(text for card in deck.cards for text in card))


def _table(deck: Deck, deck_format: Format) -> list[Sequence[str]]:
    return deck_format.to_table(deck) if isinstance(deck_format, BoxFormat) else [deck_format.header, *deck.cards]


def _csv(rows: Iterable[Sequence[str]]) -> str:
    """A cell that begins like a formula gets an apostrophe, so that a spreadsheet shows it and does not run it."""
    out = io.StringIO()
    safe = ([f"'{cell}" if cell.lstrip("'").startswith(FORMULA_STARTS) else cell for cell in row] for row in rows)
    csv.writer(out, lineterminator="\n").writerows(safe)
    return out.getvalue()
