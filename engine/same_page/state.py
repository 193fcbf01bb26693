"""The state of a game of Same Page, and what follows from it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from engine.readings import Readings, in_order, last_heard, next_reader
from engine.roll_call import RollCall
from engine.table import Latest, Passages, Table, clockwise, leaders

Groups = tuple[tuple[int, ...], ...]
Phase = Literal["writing", "reading", "grouping", "titling", "over"]


@dataclass(frozen=True)
class Sentence:
    by: int | None  # None is the host, or nobody in particular
    passages: Passages  # none once erased
    outtakes: Readings = ()  # the round's other sentences


@dataclass(frozen=True)
class Round:
    """The sentences of one round, from the first reading to the score."""

    order: tuple[int, ...]
    readings: Readings = ()
    groups: Groups | None = None  # None until proposed
    corrected: bool = False  # the table gave these groups, so the referee leaves them alone
    asked_order: tuple[int, ...] = ()  # of reading only. Ties still go by `order`


@dataclass(frozen=True)
class ScoredRound:
    """A round that has been scored, kept so that "regroup" can reopen it."""

    round: Round
    scorers: tuple[int, ...]
    number: int
    last_starter: int
    last_round: bool


@dataclass(frozen=True, kw_only=True)
class SamePage(Table):
    fewest: ClassVar[int] = 3
    most: ClassVar[int] = 10

    story: tuple[Sentence, ...]
    openings: Passages  # the rest of the deck
    retelling: int | None = None  # the sentence of the story that somebody is to give now
    referee: int | None = None  # None is the host
    last_starter: int = -1
    from_memory: tuple[int, ...] = ()
    calls: RollCall = field(default_factory=RollCall)
    sitting_out: tuple[int, ...] = ()  # passed while the others were still writing
    current: Round | None = None  # None while people write
    scored: ScoredRound | None = None
    next_calls: RollCall = field(default_factory=RollCall)  # handed in for the next round, while this one is regrouped
    cut_short: Readings = ()  # of the round in which the game was ended

    @property
    def phase(self) -> Phase:
        if self.over:
            return "titling" if self.titling else "over"
        if self.current is None:
            return "writing"
        return "grouping" if self.reader is None else "reading"

    @property
    def writers(self) -> tuple[int, ...]:
        """The seats that write, in this round's order. A referee sits out, unless only three are present."""
        sits_out = self.referee if len(self.present) > self.fewest else None
        return clockwise((seat for seat in self.present if seat != sits_out), self.last_starter)

    @property
    def callers(self) -> tuple[int, ...]:
        return self.writers if self.phase == "writing" else ()

    @property
    def readings(self) -> Readings:
        return self.current.readings if self.current else ()

    @property
    def anyone_has_read(self) -> bool:
        """A pass is no reading."""
        return any(reading.passages for reading in self.readings)

    @property
    def speaking_order(self) -> tuple[int, ...]:
        """Whoever plays from memory goes first, so that hearing the others cannot change what they thought of."""
        if self.current is None:
            return ()
        usual = sorted(self.current.order, key=lambda seat: seat not in self.from_memory)
        return in_order(usual, self.current.asked_order)

    @property
    def reader(self) -> int | None:
        return next_reader(self.readings, self.speaking_order)

    @property
    def winners(self) -> tuple[int, ...]:
        able = [seat for seat in self.present if seat in self.writers or self.seats[seat].score]
        return leaders(self, able) if self.over else ()

    def passages(self) -> Iterator[tuple[int | None, Passages]]:
        """Everything that was told, oldest first, with who said it."""
        for sentence in self.story:
            yield from ((reading.seat, reading.passages) for reading in sentence.outtakes)
            yield sentence.by, sentence.passages
        yield from ((reading.seat, reading.passages) for reading in (*self.readings, *self.cut_short))

    def last_readings(self) -> Readings:
        """This round's, or while people write, the last one's."""
        return self.readings or (self.scored.round.readings if self.scored else ())

    def latest(self) -> Latest:
        """The latest reading. After scoring it is the whole round, whose winners all say much the same."""
        if read := last_heard(self.readings or self.cut_short):
            return read
        last = self.story[-1]
        outtakes = (passage for reading in last.outtakes for passage in reading.passages)
        return Latest("round" if len(self.story) > 1 else "opening", (*last.passages, *outtakes))
