"""The state of a game of Bring Your Own Book, and what follows from it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from engine.readings import Readings, in_order, last_heard, next_reader
from engine.roll_call import RollCall
from engine.table import Latest, Passages, Table, clockwise, leaders

Phase = Literal["picking", "seeking", "reading", "judging", "voting", "over"]
Card = Passages  # its two prompts

PASS_BOOKS_AT = 3
USUAL_SECONDS = 60


@dataclass(frozen=True)
class Hunt:
    """One round, from the choice of a prompt."""

    prompt: Passages
    calls: RollCall = field(default_factory=RollCall)
    closed: bool = False  # the books are shut, and the readings have begun
    empty_handed: tuple[int, ...] = ()  # known to have found nothing
    readings: Readings = ()
    votes: tuple[tuple[int, int | None], ...] = ()  # (voter, choice), where None abstains
    asked_order: tuple[int, ...] = ()  # of reading
    added: int = 0  # seconds more than the timer, for this round alone


@dataclass(frozen=True)
class Award:
    picker: int
    prompt: Passages
    winner: int
    phrase: Passages  # none once erased
    runners_up: Readings


@dataclass(frozen=True, kw_only=True)
class Byob(Table):
    fewest: ClassVar[int] = 3
    most: ClassVar[int] = 8

    target: int  # cards to win
    seed: int
    deck: tuple[Card, ...]
    drawn: tuple[Card, ...] = ()
    democratic: bool = False
    printed: bool = False
    seconds: int | None = USUAL_SECONDS  # None is no timer
    picker: int = 0
    card: Card = ()  # on offer; with none, the Picker reads a prompt aloud
    hunt: Hunt | None = None
    awards: tuple[Award, ...] = ()
    retelling: bool = False  # the last winning phrase was erased, and its reader is to give another
    passed_books: tuple[int, ...] = ()  # the seats whose third card has already made everyone pass their books
    untimed: tuple[int, ...] = ()  # no clock runs while one of these is looking
    away: tuple[int, ...] = ()  # sitting this round out
    last_prompt: Passages = ()  # of the round in which the game was ended
    cut_short: Readings = ()  # and what had been read for it

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if self.hunt is None:
            return "picking"
        if not self.hunt.closed:
            return "seeking"
        if self.reader is not None:
            return "reading"
        return "judging" if self.voter is None else "voting"

    @property
    def seekers(self) -> tuple[int, ...]:
        """The seats that look for a phrase, in reading order."""
        usual = (seat for seat in clockwise(self.present, self.picker) if self.democratic or seat != self.picker)
        return in_order((seat for seat in usual if seat not in self.away), self.hunt.asked_order if self.hunt else ())

    @property
    def callers(self) -> tuple[int, ...]:
        return self.seekers if self.phase == "seeking" else ()

    @property
    def calls(self) -> RollCall:
        return self.hunt.calls if self.hunt else RollCall()

    @property
    def clock_seconds(self) -> int | None:
        """How long the running clock is. It is doubled while somebody who was given time may still be looking."""
        if self.phase != "seeking" or not self.calls.count or self.seconds is None:
            return None
        if set(self.untimed) & set(self.calls.missing(self.seekers)):
            return None
        patient = any(self.seats[seat].patient for seat in self.calls.missing(self.seekers))
        return self.seconds * (2 if patient else 1) + (self.hunt.added if self.hunt else 0)

    @property
    def readings(self) -> Readings:
        return self.hunt.readings if self.hunt else ()

    @property
    def reader(self) -> int | None:
        return next_reader(self.readings, self.seekers) if self.hunt and self.hunt.closed else None

    @property
    def contenders(self) -> tuple[int, ...]:
        read = {reading.seat for reading in self.readings if reading.passages}
        return tuple(seat for seat in self.seekers if seat in read)

    @property
    def voter(self) -> int | None:
        voted = dict(self.hunt.votes) if self.hunt else {}
        return next((seat for seat in self.seekers if self.democratic and seat not in voted), None)

    @property
    def finalists(self) -> tuple[int, ...]:
        """Who can be given the card: every Reader, or after a vote its leaders."""
        if not (self.democratic and self.hunt):
            return self.contenders
        votes = Counter(choice for _, choice in self.hunt.votes)
        most = max((votes[seat] for seat in self.contenders), default=0)
        ahead = tuple(seat for seat in self.contenders if votes[seat] == most)
        return ahead if len(ahead) == 1 else tuple(seat for seat in ahead if seat != self.picker)

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self, self.present) if self.over else ()

    def passages(self) -> Iterator[tuple[int | None, Passages]]:
        """Everything that was told, oldest first, with who said it."""
        yield from ((None, (prompt,)) for card in self.drawn for prompt in card)
        for award in self.awards:
            yield award.picker, award.prompt
            yield from ((reading.seat, reading.passages) for reading in award.runners_up)
            yield award.winner, award.phrase
        if self.hunt:
            yield self.picker, self.hunt.prompt
        if self.last_prompt:
            yield self.picker, self.last_prompt
        yield from ((reading.seat, reading.passages) for reading in (*self.readings, *self.cut_short))

    def latest(self) -> Latest:
        """The latest reading or prompt. Once the card is given, it is that round's phrases."""
        if self.hunt:
            return last_heard(self.readings) or Latest("prompt", self.hunt.prompt)
        if read := last_heard(self.cut_short):
            return read
        if self.awards and self.awards[-1].phrase:
            last = self.awards[-1]
            runners_up = (passage for reading in last.runners_up for passage in reading.passages)
            return Latest("round", (*last.phrase, *runners_up))
        return Latest("card", self.card)
