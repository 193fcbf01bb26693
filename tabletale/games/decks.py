"""Each game's deck: the one that ships with Tabletale, or people's own."""

import random
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

from tabletale.decks import reading
from tabletale.decks.deck import Deck
from tabletale.games import EXTRAS
from tabletale.text_files import TextFile

FORMATS = {game: extras.deck_format for game, extras in EXTRAS.items()}

_MOST_DEALT = 300  # far more than one game draws; the cards that are left are part of the saved state


def read(path: Path, game: str | None = None) -> Deck:
    return reading.read(path, FORMATS, game)


@cache
def shipped(game: str) -> Deck:
    path = EXTRAS[game].deck
    return reading.from_file(TextFile(path, path.read_text(encoding="utf-8")), FORMATS, game)


def shuffled(game: str, seed: int, seen: Collection[str] = (), own: Deck | None = None) -> Any:
    """A deck in the shape that the game's conversation takes. Cards whose words were `seen` come last."""
    deck = own if own and own.game == game else shipped(game)
    if deck.box:
        return deck.box  # every card is in every game, and the rules do their own shuffling
    cards = random.Random(seed).sample(deck.cards, len(deck.cards))
    return sorted(cards, key=lambda card: any(text in seen for text in card))[:_MOST_DEALT]
