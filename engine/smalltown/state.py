"""The state of a game of Smalltown Tales, and what follows from it. A card is its index in `cards`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar, Literal

from engine.table import Latest, Passages, Table

Kind = Literal["character", "activity", "setting", "enhance"]
Deck = Literal["character", "activity_setting"]
SetupStep = Literal["mode", "episode", "plot", "starter", "title"]
Phase = Literal["setup", "choosing", "telling", "enhancing", "drawing", "scoring", "over"]
Cards = tuple[int, ...]

HAND = 4
DECKS: tuple[Deck, ...] = ("character", "activity_setting")


@dataclass(frozen=True)
class Card:
    kind: Kind
    points: int

    @property
    def deck(self) -> Deck:
        return "character" if self.kind == "character" else "activity_setting"


@dataclass(frozen=True)
class Known:
    """A card of the printed box that was photographed or named. What nobody has told the host is None."""

    name: str
    kind: Kind | None = None
    points: int | None = None
    text: str = ""
    place: int | Literal["pool", "gone"] = "pool"  # a number is the seat that holds it


@dataclass(frozen=True)
class Plot:
    points: int
    topics: int  # how many


@dataclass(frozen=True)
class Part:
    """One player's share of a scene."""

    seat: int
    cards: Cards = ()
    from_hand: Cards = ()
    passages: Passages = ()
    told: bool = False
    called: int | None = None  # its points, with the printed box
    points_due: bool = False  # the telling began before they were called, so they are asked for after it
    known: Cards = ()  # with the printed box, its cards among the known ones


@dataclass(frozen=True)
class Scene:
    parts: tuple[Part, ...]  # the teller's first
    epilogue: bool = False

    @property
    def cards(self) -> Cards:
        return tuple(card for part in self.parts for card in part.cards)

    @property
    def passages(self) -> Passages:
        return tuple(passage for part in self.parts for passage in part.passages)


@dataclass(frozen=True)
class Draw:
    """What one player has still to draw."""

    seat: int
    owed: tuple[Deck, ...]  # Characters first
    may_swap: bool = False
    begun: bool = False


@dataclass(frozen=True)
class Claim:
    """Something that only the table can judge, or that the host cannot see in a printed box."""

    kind: Literal["plotline", "guidance", "topic", "all_topics", "pile", "plot_points", "activity_points"]
    seat: int | None = None
    plot: int | None = None
    topic: int | None = None


@dataclass(frozen=True, kw_only=True)
class Smalltown(Table):
    fewest: ClassVar[int] = 2
    most: ClassVar[int] = 4

    cards: tuple[Card, ...]
    plots: tuple[Plot, ...]
    seed: int
    printed: bool = False
    cooperative: bool = True
    episode: int | None = None
    plot_choices: tuple[int, ...] = ()  # the first three are on offer
    chosen_plots: tuple[int, ...] = ()
    setup: tuple[SetupStep, ...] = ()  # still to ask
    own_hands: bool = False  # the players choose their first cards
    always_draw: bool = False

    stock: Cards = ()  # both decks, each in its own order
    offers: tuple[Cards, ...] = ()  # drawn at the start, and not yet cut down to a hand
    hands: tuple[Cards, ...]
    discards: tuple[Cards, ...]
    pool: Cards = ()
    unseen: Cards = ()
    known: tuple[Known, ...] = ()  # with the printed box, in place of all those piles

    starter: int = 0
    teller: int = 0
    step: Literal["choosing", "scene", "drawing", "scoring"] = "choosing"
    scenes: tuple[Scene, ...] = ()
    spoken_by: tuple[tuple[int, int], ...] = ()  # (a passage of somebody else's part, the seat that spoke it)
    volunteer: int | None = None  # will add to the scene, and has not yet named their cards
    declined: tuple[int, ...] = ()  # have said for themselves that they add nothing to the latest part
    draws: tuple[Draw, ...] = ()
    passes: int = 0  # in a row
    epilogue_due: bool = False
    closing: tuple[int, ...] | None = None  # in the Epilogue, who has still to tell, the teller first
    rulings: tuple[tuple[Claim, int], ...] = ()  # 1 or 0 for yes or no, or a number of points

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if self.setup or any(self.offers):
            return "setup"
        if self.telling is not None:
            return "telling"
        return "enhancing" if self.step == "scene" else self.step

    @property
    def telling(self) -> int | None:
        """Which part of the latest scene has the floor."""
        parts = self.scenes[-1].parts if self.scenes and not self.over else ()
        return next((at for at, part in enumerate(parts) if not part.told), None)

    @property
    def part(self) -> Part | None:
        return None if self.telling is None else self.scenes[-1].parts[self.telling]

    @property
    def keeper(self) -> int | None:
        """Who is choosing their first hand."""
        return next((seat for seat, offer in enumerate(self.offers) if offer), None)

    @property
    def played(self) -> Cards:
        return self.scenes[-1].cards if self.step == "scene" else ()

    def of_kind(self, cards: Iterable[int], kind: Kind) -> Cards:
        return tuple(card for card in cards if self.cards[card].kind == kind)

    def of_deck(self, cards: Iterable[int], deck: Deck) -> Cards:
        return tuple(card for card in cards if self.cards[card].deck == deck)

    def points(self, cards: Iterable[int]) -> int:
        return sum(self.cards[card].points for card in cards)

    def reach(self, seat: int) -> Cards:
        return (*self.hands[seat], *self.pool)

    def known_in(self, place: int | str) -> Cards:
        return tuple(card for card, known in enumerate(self.known) if known.place == place)

    def ruling(self, claim: Claim) -> int | None:
        return dict(self.rulings).get(claim)

    def voices(self, part: Part) -> list[tuple[int, Passages]]:
        """A part's words by who spoke them, which is its own seat unless the table said otherwise."""
        others = dict(self.spoken_by)
        runs = groupby(part.passages, lambda passage: others.get(passage, part.seat))
        return [(seat, tuple(run)) for seat, run in runs]

    def passages(self) -> Iterator[tuple[int | None, Passages]]:
        return (run for scene in self.scenes for part in scene.parts for run in self.voices(part))

    def latest(self) -> Latest:
        """The scene being told, however few words it has. Once the game is over, the last that has any."""
        scenes = [scene for scene in self.scenes if scene.passages or not self.over]
        return Latest("scene", scenes[-1].passages, (scenes[-1].parts[0].seat,)) if scenes else Latest("scene", ())

    @property
    def owes_points(self) -> int | None:
        """Who told the latest part before calling its points."""
        last = self.scenes[-1].parts[-1] if self.scenes and self.phase in ("enhancing", "choosing") else None
        return last.seat if last and last.points_due and self.volunteer is None else None
