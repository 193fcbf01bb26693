"""Moves, events, refusals, and the table of rules that joins them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar


@dataclass(frozen=True)
class Move:
    """Something the table asks for. Named by a verb."""


@dataclass(frozen=True)
class Event:
    """Something that happened, and is worth announcing."""


class Refusal(Exception):
    """An illegal move. The reason is a stable name, and the details fill in the host's explanation."""

    def __init__(self, reason: str, **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


def require(legal: object, reason: str, **details: int | str) -> None:
    if not legal:
        raise Refusal(reason, **details)


S = TypeVar("S")
Rule = TypeVar("Rule", bound=Callable[..., Any])
Outcome = tuple[S, list[Event]]


class Rules(Generic[S]):
    """Maps each type of move to the function that plays it. A game adds to the shared rules, or replaces some."""

    def __init__(self, *shared: "Rules[Any]", after: Callable[[S], Outcome[S]] = lambda state: (state, [])) -> None:
        """`after` runs after every move, for whatever then happens automatically."""
        self._after = after
        self._rules: dict[type[Move], Callable[[S, Any], Outcome[S]]] = {
            kind: rule for rules in shared for kind, rule in rules._rules.items()
        }

    def on(self, *kinds: type[Move]) -> Callable[[Rule], Rule]:
        def register(rule: Rule) -> Rule:
            self._rules.update(dict.fromkeys(kinds, rule))
            return rule

        return register

    def apply(self, state: S, move: Move) -> Outcome[S]:
        """Raises `Refusal` for an illegal move. States are frozen, so nothing has changed."""
        require(type(move) in self._rules, "not_in_this_game")
        state, events = self._rules[type(move)](state, move)
        state, more = self._after(state)
        return state, events + more
