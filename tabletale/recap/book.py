"""A saved game laid out for export. The sound and the page use the same sentence numbers, so they stay in step."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from engine.table import Passages
from grammars.grammar import listed
from grammars.text.sentences import sentences
from grammars.text.spoken.lexicon import Pronunciations
from tabletale.conversation import chapters
from tabletale.conversation.chapters import Line
from tabletale.conversation.game import Match
from tabletale.conversation.recap import note, playable, recap, runs
from tabletale.recap import wording
from tabletale.store import saved, score_history
from tabletale.store.score_history import Standing


@dataclass(frozen=True)
class Sentence:
    number: int
    text: str


@dataclass(frozen=True)
class Stretch:
    """Whole sentences that are heard in one voice."""

    sentences: tuple[Sentence, ...]
    recordings: Passages  # none where the narrator is to read


@dataclass(frozen=True)
class Paragraph:
    role: str  # a line's role, or "title", "byline" or "heading"
    stretches: tuple[Stretch, ...]
    seat: int | None = None
    credit: str | None = None  # its teller, unless the note before it has named them
    spoken: bool = True

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for stretch in self.stretches for sentence in stretch.sentences]

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


@dataclass(frozen=True)
class Part:
    heading: Paragraph | None
    paragraphs: tuple[Paragraph, ...]
    section: str

    @property
    def spoken(self) -> list[Paragraph]:
        return [paragraph for paragraph in (self.heading, *self.paragraphs) if paragraph and paragraph.spoken]


@dataclass(frozen=True)
class Chapter:
    """What a player's "next" and a table of contents go by."""

    title: str
    parts: tuple[Part, ...]

    @property
    def sentences(self) -> list[Sentence]:
        """The sentences that are narrated."""
        return [sentence for part in self.parts for paragraph in part.spoken for sentence in paragraph.sentences]


@dataclass(frozen=True)
class Player:
    seat: int
    name: str
    score: int
    won: bool


@dataclass(frozen=True)
class Book:
    path: Path  # of the saved game, which holds the recordings
    game: str  # its key
    game_title: str
    date: str
    over: bool
    title: Paragraph
    byline: Paragraph
    authors: tuple[str, ...]
    parts: tuple[Part, ...]
    players: tuple[Player, ...]
    history: tuple[Standing, ...]
    result: str  # where naming the winners does not say it
    pronunciations: Pronunciations

    @property
    def chapters(self) -> list[Chapter]:
        """A chapter begins at each heading, and at each prompt of the story."""
        found: list[tuple[str, list[Part]]] = []
        for part in self.parts:
            prompted = part.section == "story" and part.paragraphs[0].role == "prompt"
            if headline := part.heading or (part.paragraphs[0] if prompted else None):
                found.append((headline.text, []))
            elif not found:
                found.append((wording.line(part.section), []))
            found[-1][1].append(part)
        return [Chapter(title, tuple(parts)) for title, parts in found]

    @property
    def has_scores(self) -> bool:
        return self.over or bool(self.history)

    def seats_up_to(self, paragraph: Paragraph) -> tuple[str, ...]:
        """The names that decide its teller's voice. The narrator reads the prompts and the frame."""
        told = paragraph.seat is not None and paragraph.role != "prompt"
        return tuple(player.name for player in self.players[: (paragraph.seat or 0) + 1]) if told else ()

    @property
    def ranking(self) -> list[Player]:
        return sorted(self.players, key=lambda player: (not player.won, -player.score))

    @property
    def standings(self) -> str:
        return listed([wording.line("scores.standing", name=one.name, score=one.score) for one in self.ranking])

    @property
    def outcome(self) -> str:
        winners = [player.name for player in self.players if player.won]
        return self.result or (wording.line("won", names=listed(winners), count=len(winners)) if winners else "")


def bind(path: Path, narrator_only: bool = False, taught: Pronunciations = ()) -> Book:
    game = saved.read(path)
    match, story = game.match, recap(game.match)
    setter, winners = _Typesetter(match, narrator_only, taught), match.game.winners(match.state)
    return Book(
        path,
        match.game.key,
        match.game.title,
        wording.date(game.began),
        match.state.over,
        # Any of the winners may have spoken the title, so it is nobody's in particular.
        setter.framing("title", story.title, match.state.title),
        setter.framing("byline", story.byline),
        story.authors,
        tuple(map(setter.part, story.chapters or (chapters.Chapter((note(match, "story.none"),)),))),
        tuple(Player(at, seat.name, seat.score, at in winners) for at, seat in enumerate(match.state.seats)),
        tuple(score_history.read(path, match.game.state_type)),
        story.result,
        taught,
    )


class _Typesetter:
    """Numbers the sentences in the order that it is given them."""

    def __init__(self, match: Match[Any], narrator_only: bool, taught: Pronunciations) -> None:
        self._taught = taught
        self._match, self._narrator_only, self._numbers = match, narrator_only, count()

    def framing(self, role: str, text: str, passages: Passages = ()) -> Paragraph:
        return Paragraph(role, (Stretch((Sentence(next(self._numbers), text),), self._playable(None, passages)),))

    def part(self, chapter: chapters.Chapter) -> Part:
        heading = self.framing("heading", chapter.heading) if chapter.heading else None
        return Part(heading, tuple(map(self._paragraph, chapter.lines, (None, *chapter.lines))), chapter.section)

    def _paragraph(self, line: Line, before: Line | None) -> Paragraph:
        told = [(self._match.text(run), run) for run in runs(self._match, line.passages)] or [(line.text, ())]
        stretches = tuple(Stretch(self._numbered(text), self._playable(line.by, run)) for text, run in told)
        named = line.role == "prompt" or (before is not None and before.role == "note")
        credit = None if named or line.by is None else self._match.name(line.by)
        return Paragraph(line.role, stretches, line.by, credit, line.spoken)

    def _numbered(self, text: str) -> tuple[Sentence, ...]:
        return tuple(Sentence(next(self._numbers), sentence) for sentence in sentences(" ".join(text.split())))

    def _playable(self, seat: int | None, passages: Passages) -> Passages:
        return () if self._narrator_only else playable(self._match, seat, passages, self._taught)
