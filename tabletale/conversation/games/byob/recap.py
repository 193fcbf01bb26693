"""Bring Your Own Book afterwards: each prompt with its winner, and then the runners-up."""

from collections.abc import Iterator

from engine.byob.state import Byob
from engine.table import Passages
from tabletale.conversation.chapters import Chapter, Line
from tabletale.conversation.game import Match
from tabletale.conversation.recap import cut_short, note, told


def chapters(match: Match[Byob]) -> Iterator[Chapter]:
    awards = match.state.awards
    for award in awards:
        if award.phrase:
            phrase = told(match, "told", award.winner, award.phrase)
            credit = note(match, "recap.found_by", name=match.name(phrase.by or 0))
            yield Chapter((*_prompt(match, award.picker, award.prompt), credit, phrase))
    for at, award in enumerate(award for award in awards if award.runners_up):
        phrases = (told(match, "outtake", reading.seat, reading.passages) for reading in award.runners_up)
        heading = None if at else match.game.grammar.line("recap.runners_up")
        yield Chapter((*_prompt(match, award.picker, award.prompt), *phrases), heading, "extras")
    yield cut_short(match, match.state.cut_short, *_prompt(match, match.state.picker, match.state.last_prompt))


def _prompt(match: Match[Byob], picker: int, prompt: Passages) -> tuple[Line, ...]:
    return (told(match, "prompt", picker, prompt),) if prompt else ()
