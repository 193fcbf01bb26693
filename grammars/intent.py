"""What somebody meant."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self


@dataclass(frozen=True)
class Mention:
    """A name as it was heard, and everything in its catalogue that it could mean."""

    catalogue: str
    keys: tuple[int, ...]
    number: int | None = field(default=None, compare=False)  # where it was named by its number
    myself: bool = field(default=False, compare=False)  # it was "me"
    relative: str = ""  # it was a word such as "mum", which is nobody's name here


Groups = tuple[tuple[Mention, ...], ...]


@dataclass(frozen=True)
class Intent:
    name: str
    texts: Mapping[str, str] = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)
    mentions: Mapping[str, Groups] = field(default_factory=dict)
    confirmed: bool = False  # the host asked, and the table said yes
    guessed: bool = field(default=False, compare=False)  # the words only resembled this command
    misfit: str = ""  # a number that was said for a slot, and is no whole number that a game could use

    def agreed(self) -> Self:
        return replace(self, confirmed=True, guessed=False)

    def groups(self, slot: str) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(mention.keys[0] for mention in group) for group in self.mentions.get(slot, ()))

    def many(self, slot: str) -> tuple[int, ...]:
        return tuple(key for group in self.groups(slot) for key in group)

    def one(self, slot: str) -> int | None:
        return next(iter(self.many(slot)), None)

    def key(self, slot: str) -> int:
        """The one key in a slot that every template of the command fills."""
        return self.many(slot)[0]

    @property
    def named(self) -> tuple[Mention, ...]:
        """The names in all its slots."""
        return tuple(mention for groups in self.mentions.values() for group in groups for mention in group)

    @property
    def doubt(self) -> Mention | None:
        """The first name that could mean more than one thing."""
        return next((mention for mention in self.named if len(mention.keys) > 1), None)

    def settled(self, key: int) -> Self:
        """A copy with its first ambiguous name resolved."""
        doubt = self.doubt
        return self.mapped(lambda mention: replace(mention, keys=(key,)) if mention is doubt else mention)

    def mapped(self, change: Callable[[Mention], Mention]) -> Self:
        mentions = {
            slot: tuple(tuple(map(change, group)) for group in groups) for slot, groups in self.mentions.items()
        }
        return replace(self, mentions=mentions)


def mentioning(command: str, slot: str, catalogue: str, keys: Iterable[int]) -> Intent:
    return Intent(command, mentions={slot: (tuple(Mention(catalogue, (key,)) for key in keys),)})
