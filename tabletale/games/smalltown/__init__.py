"""Smalltown Tales' deck, flags and demo players."""

from enum import StrEnum
from pathlib import Path

from tabletale.decks.formats import BoxFormat
from tabletale.games.extras import Extras, Flag
from tabletale.games.smalltown import deck, deck_entries, deck_writing, demo


class Mode(StrEnum):
    COOPERATIVE = "cooperative"
    COMPETITIVE = "competitive"


EXTRAS = Extras(
    deck=Path(__file__).with_name("smalltown.yaml"),
    deck_format=BoxFormat(
        name="Smalltown",
        main_columns=deck_entries.main_columns,
        from_table=lambda file: deck.deck(file, deck_entries.from_csv(file)),
        from_yaml=lambda file: deck.deck(file, deck_entries.from_yaml(file)),
        to_table=deck_writing.to_table,
        to_cards=deck_writing.to_cards,
        to_yaml=deck_writing.to_yaml,
        describe=deck_writing.describe,
        needs="four from each of its two piles",
    ),
    demo_answer=demo.answer,
    flags=(
        Flag("mode", Mode | None, "how the game is won."),
        Flag("quick", bool, "skip the set-up questions.", default=False, parse=bool),
    ),
)
