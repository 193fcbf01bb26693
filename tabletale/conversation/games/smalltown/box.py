"""The names and texts of the cards. A game keeps its own copy, so a later change to the deck cannot affect it."""

from dataclasses import dataclass

from engine.smalltown.state import Kind


@dataclass(frozen=True)
class Person:
    name: str
    full_name: str
    job: str
    about: str


@dataclass(frozen=True)
class Place:
    name: str
    full_name: str
    about: str


@dataclass(frozen=True)
class Face:
    name: str
    type: Kind
    points: int
    topic: str
    advice: str
    of: str | None = None  # the person or place that it shows, whose name it also answers to


@dataclass(frozen=True)
class PlotFace:
    name: str
    points: int
    advice: str
    topics: tuple[str, ...]


@dataclass(frozen=True)
class Episode:
    name: str
    genre: str
    premise: str
    plots: tuple[str, ...]


@dataclass(frozen=True)
class Box:
    people: tuple[Person, ...]
    places: tuple[Place, ...]
    cards: tuple[Face, ...]
    plots: tuple[PlotFace, ...]
    episodes: tuple[Episode, ...]

    @property
    def town(self) -> tuple[Person | Place, ...]:
        return (*self.people, *self.places)

    def shown_on(self, card: int) -> Person | Place | None:
        return next((entry for entry in self.town if entry.name == self.cards[card].of), None)
