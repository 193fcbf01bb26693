"""What the host knows of the players' voices. It lives in the dialogue, which is never saved.

A sample belongs to a passage, and counts only while the game credits that passage to the seat that was called for it.
So whatever mends, moves, undoes or erases a reading also unlearns its sample, and redo learns it again.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from grammars.data import word_list
from grammars.text.words import plain_words
from tabletale.conversation.game import Match

_MOST_SAMPLES = 12  # for each seat, the latest: a voice changes as the evening goes on


@dataclass(frozen=True)
class Voice:
    """What is known of who spoke some words."""

    seat: int | None = None  # whose it is, where the host can tell
    sample: object = field(default=None, repr=False, compare=False)  # what there is to learn from it
    remark: bool = False  # they were said beside somebody else's story
    goes_on_after: float | None = None  # the pause, in seconds, since the same voice's reading was taken
    certain: bool = True  # enough to pass over what they say
    too_soon_by: float = 0.0  # seconds more that the host should have waited for them to go on

    def of_oneself(self, words: str) -> int | None:
        """The seat, if the words are about whoever says them."""
        return None if set(word_list("myself")).isdisjoint(plain_words(words).split()) else self.seat


def voices_of(match: Match[Any], seat: int) -> tuple[int, ...]:
    """The seat, and then whoever reads for it, while they are at the table."""
    stand_in = dict(match.arrangements.stand_ins).get(seat, seat)
    return (seat, stand_in) if stand_in != seat and stand_in in match.state.present else (seat,)


@dataclass(frozen=True)
class Sample:
    passage: int
    seat: int
    asked: int | None  # the `Listen` that it answered
    vector: object = field(repr=False, compare=False)  # None where it is not fit to learn from


@dataclass(frozen=True)
class KnownVoices:
    samples: tuple[Sample, ...] = ()  # of this game, oldest first
    earlier: Mapping[str, tuple[object, ...]] = field(default_factory=dict, repr=False)  # by name, of tonight's games
    cut_off: Mapping[str, float] = field(default_factory=dict)  # by name, the most seconds by which it was too soon

    def by_seat(self, match: Match[Any]) -> dict[int, tuple[object, ...]]:
        told = match.credited(match.game.passages(match.state))
        standing = {(passage, by) for by, passages in told for passage in passages}
        found = {seat: self.earlier.get(player.name, ()) for seat, player in enumerate(match.state.seats)}
        for one in self.samples:
            if one.vector is not None and (one.passage, one.seat) in standing:
                found[one.seat] = (*found[one.seat], one.vector)[-_MOST_SAMPLES:]
        return {seat: vectors for seat, vectors in found.items() if vectors}

    def following(self, before: Match[Any] | None, match: Match[Any] | None) -> Self:
        """Erased words take their sample with them, and the evening's next game starts with the voices of this one."""
        if before is None or before is match or not self.samples:
            return self
        if match is None or match.id != before.id:
            named = {before.name(seat): vectors for seat, vectors in self.by_seat(before).items()}
            return replace(self, samples=(), earlier={**self.earlier, **named})
        return replace(self, samples=tuple(one for one in self.samples if match.passages[one.passage] is not None))

    def without(self, match: Match[Any], seat: int) -> Self:
        earlier = {name: vectors for name, vectors in self.earlier.items() if name != match.name(seat)}
        return replace(self, samples=tuple(one for one in self.samples if one.seat != seat), earlier=earlier)
