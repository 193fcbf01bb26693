"""A Smalltown deck as a table or YAML that reads back the same, or as lines for people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

import yaml

from engine.smalltown.state import Smalltown
from tabletale.conversation.games.smalltown.box import Box
from tabletale.decks.deck import Deck
from tabletale.decks.formats import PrintedCard
from tabletale.games.smalltown.deck_entries import FIELDS, SECTIONS


def describe(deck: Deck) -> Iterator[str]:
    box: Box = deck.box
    yield from (f"person: {person.full_name}, {person.job}" for person in box.people)
    yield from (f"place: {place.full_name}" for place in box.places)
    yield from (f"{face.type}: {face.name} ({face.points}), {face.topic}" for face in box.cards)
    yield from (f"plot: {plot.name} ({plot.points}), {' | '.join(plot.topics)}" for plot in box.plots)
    yield from (f"episode: {episode.name}, {' | '.join(episode.plots)}" for episode in box.episodes)
    kinds = ", ".join(f"{count} {kind.title()}" for kind, count in Counter(face.type for face in box.cards).items())
    yield f"{len(box.cards)} cards ({kinds}), {len(box.plots)} plots and {len(box.episodes)} episodes."
    yield f"For smalltown, with up to {min(deck.most_players or 0, Smalltown.most)} players."


def to_table(deck: Deck) -> list[Sequence[str]]:
    return [FIELDS, *_rows(deck.box)]


def to_cards(deck: Deck) -> list[PrintedCard]:
    """Everything is in words, so that a phone's camera can read these cards too."""
    box: Box = deck.box
    faces = [(str(one.type), one.name, one.points, f"Topic: {one.topic}.", one.advice) for one in box.cards]
    faces += [("plot", one.name, one.points, f"Topics: {', '.join(one.topics)}.", one.advice) for one in box.plots]
    return [
        [
            ("type", kind.capitalize()),
            ("name", name[:1].upper() + name[1:]),
            ("points", f"{points} point{'s' * (points != 1)}"),
            *(("text", text) for text in texts if text.strip()),
        ]
        for kind, name, points, *texts in sorted(faces, key=lambda face: (face[0] != "character", face[0] == "plot"))
    ]


def _sections(box: Box) -> dict[str, list[dict[str, Any]]]:
    return {
        section: [{name: list(v) if isinstance(v, tuple) else v for name, v in entry.items() if v} for entry in entries]
        for section, entries in asdict(box).items()
    }


def to_yaml(deck: Deck) -> str:
    return yaml.safe_dump(_sections(deck.box), sort_keys=False, allow_unicode=True, width=1000)


def _rows(box: Box) -> Iterator[list[str]]:
    for section, entries in _sections(box).items():
        for entry in entries:
            values = ({"type": SECTIONS[section], **entry}.get(field.replace(" ", "_"), "") for field in FIELDS)
            yield [_listed(value) if isinstance(value, list) else str(value) for value in values]


def _listed(items: list[str]) -> str:
    """A lone item with a comma in it gets a bar after it, or it would read back as two."""
    return " | ".join(items) + " |" * (len(items) == 1 and "," in items[0])
