"""The structure of a recap, shared by the spoken recap, the sound files and the storybook.

Each game fills it in its own way. The players' words are never changed: the narrator adds only the lines around them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from engine.readings import Readings
from engine.table import Passages
from grammars.grammar import listed
from grammars.text.editing import sounds_the_same
from grammars.text.rewording import joined
from grammars.text.sentences import sentences
from grammars.text.spoken.lexicon import Pronunciations
from tabletale.conversation.chapters import Chapter, Line
from tabletale.conversation.game import Match
from tabletale.conversation.reply import may_record


@dataclass(frozen=True)
class Recap:
    title: str
    byline: str
    authors: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    result: str  # empty until the game is over, and where naming the winners says it all


def recap(match: Match[Any]) -> Recap:
    grammar = match.game.grammar
    authors = [player.name for player in match.state.seats if not player.newcomer]
    chapters = [chapter for chapter in match.game.chapters(match) if chapter.lines]
    nobody_won = match.state.over and not match.game.winners(match.state)
    results = (chapter.lines[0].text for chapter in chapters if chapter.section == "result")
    return Recap(
        match.text(match.state.title) or grammar.line("recap.untitled", game=match.game.title),
        grammar.line("recap.byline", names=listed(authors)),
        tuple(authors),
        tuple(chapter for chapter in chapters if chapter.section != "result"),
        next(results, grammar.line("recap.no_winner") if nobody_won else ""),
    )


def told(match: Match[Any], role: Literal["told", "outtake", "prompt"], by: int | None, passages: Passages) -> Line:
    return Line(role, match.text(passages), match.credited([(by, passages)])[0][0], passages)


def cut_short(match: Match[Any], readings: Readings, *prompt: Line) -> Chapter:
    """What had been read in the round that the table did not finish."""
    lines = tuple(told(match, "outtake", reading.seat, reading.passages) for reading in readings if reading.passages)
    return Chapter((*prompt, *lines) if lines else (), match.game.grammar.line("recap.cut_short"), "extras")


def note(match: Match[Any], key: str, spoken: bool = True, **slots: object) -> Line:
    return Line("note", match.game.grammar.line(key, **slots), spoken=spoken)


def runs(match: Match[Any], passages: Passages) -> Iterator[Passages]:
    """Groups a telling's pieces into runs, starting a new one wherever a piece begins a sentence."""
    start, before = 0, ""
    for at, passage in enumerate(passages):
        text = match.text((passage,))
        if before and text and len(sentences(f"{before} {text}")) == len(sentences(before)) + len(sentences(text)):
            yield passages[start:at]
            start = at
        before = text or before
    if passages:
        yield passages[start:]


def playable(match: Match[Any], by: int | None, passages: Passages, taught: Pronunciations = ()) -> Passages:
    """The passages, if their recordings may be played and still say what the text does."""
    as_heard = joined(match.passages[passage] or "" for passage in passages)
    allowed = may_record(match, by, asked=False) and sounds_the_same(as_heard, match.text(passages), taught)
    return passages if allowed else ()
