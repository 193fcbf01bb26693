"""Same Page afterwards: the story, and then the sentences that lost."""

from collections.abc import Iterator

from engine.same_page.state import SamePage
from tabletale.conversation.chapters import Chapter
from tabletale.conversation.game import Match
from tabletale.conversation.recap import cut_short, told


def chapters(match: Match[SamePage]) -> Iterator[Chapter]:
    story, line = match.state.story, match.game.grammar.line
    for sentence in story:
        if sentence.passages:
            yield Chapter((told(match, "told", sentence.by, sentence.passages),))
    for round, sentence in enumerate(story):
        outtakes = tuple(told(match, "outtake", reading.seat, reading.passages) for reading in sentence.outtakes)
        yield Chapter(outtakes, line("recap.outtakes", round=round), "extras")
    yield cut_short(match, match.state.cut_short)
