"""What a game must supply to the command line and the demo: its deck, flags and demo players."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grammars.text.words import split, tidy
from tabletale.decks.formats import Format
from tabletale.errors import BadInputError
from tabletale.games.demo_script import Answer


@dataclass(frozen=True)
class Flag:
    """A flag of `play`. What is given for it becomes one of `Options.choices`."""

    name: str
    kind: Any
    help: str
    default: Any = None
    metavar: str | None = None
    parse: Callable[[Any], object] = str  # may raise BadInputError
    any_time: bool = False  # `resume` and `listen` take it too


@dataclass(frozen=True)
class Extras:
    deck: Path  # the one that ships; the demo's script is `demo.yaml` beside it
    deck_format: Format
    demo_answer: Answer
    flags: tuple[Flag, ...] = ()
    uses_referee: bool = False


def words(flag: str, given: str) -> str:
    if not split(tidy(given)):
        raise BadInputError(f"{flag} has no words in it; give some, or leave the flag out.")
    return tidy(given)
