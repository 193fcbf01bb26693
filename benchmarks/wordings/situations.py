"""The moments of a game that the wordings in `data/` were written for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from benchmarks.conversations.replay import Table
from grammars.scope import Encoder
from tabletale.conversation.books import Book
from tabletale.conversation.dialogue import Dialogue

DATA = Path(__file__).with_name("data")

_SENTENCES = ["we're ready", "Rain fell hard.", "Rain poured hard.", "Cats left.", "Frogs sang."]
_PHRASES = ["one", "everyone's got it", "The soup was cold.", "A dragon sang.", "Nobody came."]
_SCENE = ["I play card one", "Tammy locked the door.", "end scene"]
_PRINTED = ["we have the cards", "competitive", "I'm ready", "Tammy hid. End scene.", "no", "end the game", "yes"]
_BOOK = Book.of("Supper", ("The soup had gone cold.", "Nobody minded.", "More soup came.", "It was hot."))
# A game, and what is typed to get there.
SITUATIONS = {
    "which_game": (None, []),
    "who_plays": (None, ["Same Page"]),
    "recording": (None, ["Same Page", "Maya, Ben, Sam and Ana", "yes"]),
    "roster": (None, ["Same Page", "Maya, Ben, Sam and Ana"]),
    "writing": ("same-page", []),
    "everyone": ("same-page", ["done"] * 4),
    "reading": ("same-page", _SENTENCES[:2]),
    "groups": ("same-page", [*_SENTENCES]),
    "offer_recap": ("same-page", [*_SENTENCES, "yes", "end the game", "yes", "The Wet Week"]),
    "title": ("same-page", [*_SENTENCES, "yes", "end the game", "yes"]),
    "picking": ("byob", []),
    "seeking": ("byob", _PHRASES[:1]),
    "browsing": ("byob", _PHRASES[:1]),  # the host holds a book for Ben
    "phrase": ("byob", _PHRASES[:3]),
    "judging": ("byob", _PHRASES),
    "confirming": ("same-page", ["end the game"]),
    "voting": ("byob", ["democratic", "one", "everyone's got it", "Rain fell.", *_PHRASES[2:]]),
    "mode": ("smalltown", []),
    "episode": ("smalltown", ["cooperative"]),
    "plot": ("smalltown", ["cooperative", "standard"]),
    "starter": ("smalltown", ["cooperative", "standard", "you choose"]),
    "choosing": ("smalltown", []),
    "scene": ("smalltown", _SCENE[:2]),
    "calling": ("smalltown", _PRINTED[:2]),
    "printed_scene": ("smalltown", [*_PRINTED[:2], "five points"]),
    "over": ("same-page", [*_SENTENCES, "yes", "end the game", "yes", "The Wet Week", "no"]),
    "holding": (
        "smalltown",
        [*_PRINTED[:2], "my cards are Odile for 3, the Mill for 2, Climb a Wall for 1, Hector for 4"],
    ),
    "ruling": ("smalltown", _PRINTED),
    "tally": ("smalltown", [*_PRINTED, *["yes"] * 4]),
    "enhancing": ("smalltown", _SCENE),
    "drawing": ("smalltown", [*_SCENE, "no"]),
}
# Where a table talks, and loose remarks are placed.
WAITS = (
    "writing",
    "groups",
    "picking",
    "seeking",
    "judging",
    "choosing",
    "enhancing",
    "drawing",
    "calling",
    "confirming",
)
# Where each file of questions about the rules is asked.
ASKED_AT = {
    "host": ("recording", "writing", "seeking", "choosing"),
    "lobby": ("which_game",),
    "same-page": ("writing", "groups"),
    "byob": ("seeking", "picking", "judging"),
    "smalltown": ("choosing", "calling", "enhancing", "mode"),
}


@cache
def reach(situation: str) -> Dialogue:
    game, lines = SITUATIONS[situation]
    quick = situation not in ("mode", "episode", "plot", "starter")
    table = Table.start(
        {"game": game, "players": ("Maya", "Ben", "Sam", "Ana") if game else (), "choices": {"quick": quick}}
    )
    for line in lines:
        table = table.hear(line, typed=True)
    return replace(table.dialogue, books={"Ben": _BOOK} if situation == "browsing" else {})


def table_at(situation: str, encoder: Encoder | None) -> Table:
    dialogue = reach(situation)
    return Table(replace(dialogue, options=replace(dialogue.options, encoder=encoder)), seed=1)


def entries(path: Path) -> Iterator[tuple[str, str, str]]:
    """Each wording after its situation and its label, and without the players that are noted after " | "."""
    for situation, labels in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader).items():
        yield from ((situation, label, text.partition(" | ")[0]) for label, texts in labels.items() for text in texts)
