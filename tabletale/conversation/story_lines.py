"""The lines of a story, by the numbers that `show` gives and `correct` takes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.table import Passages
from tabletale.conversation.chapters import Line
from tabletale.conversation.commands.privacy import told
from tabletale.conversation.game import Match
from tabletale.conversation.recap import recap, runs

TITLE = 0


@dataclass(frozen=True)
class StoryLine:
    number: int
    role: str  # a recap line's, or "title"
    by: int | None
    passages: Passages
    heading: str | None = None  # of the chapter that it opens


def story_lines(match: Match[Any]) -> list[StoryLine]:
    """The lines in the recap's order, then the round still being read. Cards that were not chosen are left out."""
    found: dict[Passages, StoryLine] = {}
    for heading, line in _lines(match):
        for at, run in enumerate(runs(match, line.passages) if line.piecemeal else [line.passages]):
            found.setdefault(run, StoryLine(len(found) + 1, line.role, line.by, run, None if at else heading))
    title = [StoryLine(TITLE, "title", None, match.state.title)] if match.state.title else []
    return [*title, *found.values()]


def _lines(match: Match[Any]) -> Iterator[tuple[str | None, Line]]:
    heading, shown = None, set[int]()
    for chapter in recap(match).chapters:
        heading = chapter.heading or heading
        for line in (line for line in chapter.lines if line.passages):
            shown.update(line.passages)
            yield heading, line
            heading = None
    heading = match.game.grammar.line("recap.this_round")
    for by, passages in told(match):
        if by is not None and passages and shown.isdisjoint(passages):
            yield heading, Line("outtake", match.text(passages), by, passages)
            heading = None
