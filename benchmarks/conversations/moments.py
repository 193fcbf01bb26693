"""The labelled moments of a part, each with the game as it stood."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from benchmarks.conversations.replay import Table
from grammars.scope import Encoder
from tabletale.conversation.inputs import Words
from tabletale.conversation.lines import Effect

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Moment:
    game: str
    said: str
    # One of `do`, `story`, `talk`, `answer` and `cannot`. In `fit`, `means` may name the command that is to be learnt.
    label: Mapping[str, Any]
    before: Table
    after: Table  # as a good host leaves it


def _read(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def moments(part: str, encoder: Encoder | None = None) -> Iterator[Moment]:
    for path in sorted((FOLDER / part).glob("game-*.yaml")):
        game = _read(path)
        table = Table.start(game["start"], encoder)
        for label in game["moments"]:
            after = _as_labelled(table, label)
            if "said" in label:
                yield Moment(path.stem, label["said"], label, table, after)
            table = after


def _as_labelled(table: Table, label: Mapping[str, Any]) -> Table:
    if "story" in label:
        return _taken_down(table, label["story"])
    said: tuple[Effect, ...] = ()
    for line in label.get("do", ()):
        table = table.hear(line, typed=True)
        said += table.reply
    return replace(table, reply=said)


def _taken_down(table: Table, text: str) -> Table:
    """Whatever the host would have made of the words itself."""
    asked = table.dialogue.asked
    plain = table.feed(Words(text, asked.id if asked else None, typed=True))
    taken = plain.dialogue.match != table.dialogue.match
    return plain if taken else table.hear(f"Narrator, my sentence is {text}", typed=True)


def lines(part: str, kind: str) -> list[Any]:
    """Loose lines, such as `remarks` or `story_sentences`. Those of `lead_ins` are pairs."""
    return [line for path in _loose_files(part) for line in _read(path).get(kind) or ()]


def _loose_files(part: str) -> list[Path]:
    return sorted((FOLDER / part).glob("*lines.yaml"))


def wordings(part: str) -> list[str]:
    """Everything that anyone says in a part."""
    games = [_read(path) for path in sorted((FOLDER / part).glob("game-*.yaml"))]
    loose = [line for path in _loose_files(part) for some in _read(path).values() for line in some]
    loose = [line if isinstance(line, str) else line[0] for line in loose]
    return [*(label["said"] for game in games for label in game["moments"] if "said" in label), *loose]
