"""Corrects a saved game without hosting it. The moves are those of a spoken correction, so undo takes them back."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from engine.rules import Refusal
from engine.table import Credit, Erase, GiveTitle, Passages
from grammars.data import read
from grammars.grammar import listed
from grammars.text.editing import substituted
from tabletale.conversation.commands import erasing, privacy, rewording
from tabletale.conversation.dialogue import Dialogue, Options
from tabletale.conversation.effects import Save, SaveArrangements
from tabletale.conversation.game import Match
from tabletale.conversation.games import GAMES
from tabletale.conversation.hearing import LONGEST_UTTERANCE
from tabletale.conversation.reply import Reply, may_record
from tabletale.conversation.story_lines import TITLE, StoryLine, story_lines
from tabletale.errors import BadInputError
from tabletale.store.journal import Journal


@contextmanager
def correcting(path: Path) -> Iterator["Corrections"]:
    """Saves the corrections that are made in the block as one step, or none of them."""
    with closing(Journal(path)) as journal:
        reply: Reply[Any] = Reply(Dialogue(Options(GAMES, read("language")["wake_word"]), match=journal.load()), now=0)
        try:
            yield Corrections(reply)
        except Refusal as refusal:
            raise BadInputError(reply.line(f"refused.{refusal.reason}", **refusal.details)) from refusal
        if reply.moves:
            step = reply.line(f"step.{type(reply.moves[0]).__name__}")
            journal.save(Save(reply.match, tuple(reply.moves), step, {}, frozenset(reply.erased)), played=False)
        for effect in reply.effects:
            if isinstance(effect, SaveArrangements):
                journal.save_arrangements(effect)


class Corrections:
    """Each method says how the story now reads. Lines keep the numbers that they had before any of them."""

    def __init__(self, reply: Reply[Any]) -> None:
        self._reply = reply
        self.lines = {line.number: line for line in story_lines(reply.match)}

    @property
    def match(self) -> Match[Any]:
        return self._reply.match

    @property
    def heading(self) -> str:
        return f"Corrected game {self.match.id}: {self.match.game.title}, with {listed(self.match.players)}."

    def line(self, number: int) -> StoryLine:
        if number not in self.lines:
            last = max(self.lines, default=TITLE)
            there = f"its lines go up to {last}" if last else "it has no lines"
            raise BadInputError(f"This story has no line {number}, since {there}; `tabletale show` numbers them.")
        return self.lines[number]

    def reword(self, old: str, new: str) -> list[str]:
        """Replaces the exact words everywhere, since a misheard name is usually misheard throughout."""
        either_apostrophe = re.sub("['’]", "['’]", re.escape(old))
        wanted = re.compile(rf"(?<!\w){either_apostrophe}(?!\w)", re.IGNORECASE)
        holders = [passages for passages in self._tellings() if wanted.search(self.match.text(passages))]
        if not holders:
            raise BadInputError(f"{old!r} is not in this story; `tabletale show` prints it as it was heard.")
        said = []
        for passages in holders:
            text = self.match.text(passages)
            for found in reversed(list(wanted.finditer(text))):
                text = substituted(text, *found.span(), old, new)
            said.append(self._retype(passages, text))
        return said

    def retype(self, number: int, text: str) -> str:
        return self._retype(self.line(number).passages, text)

    def give(self, number: int, seat: int) -> None:
        """If that player asked not to be recorded, the recording goes."""
        self._reply.play(Credit(self.line(number).passages, seat))
        if not may_record(self.match, seat, asked=False):
            privacy.drop_forbidden_recordings(self._reply)

    def erase(self, numbers: Sequence[int]) -> list[str]:
        """Erases the lines for good, with their recordings and every earlier wording."""
        lines = [self.line(number) for number in dict.fromkeys(numbers)]
        said = [f"Erased line {line.number}: {self.match.text(line.passages)}" for line in lines]
        self._reply.play(Erase(tuple(passage for line in lines for passage in line.passages)))
        erasing.erase_unused(self._reply)
        return said

    def retitle(self, title: str) -> str:
        self._reply.play(GiveTitle(self._reply.keep(title)))
        return self._reply.line("titled", text=title)

    def _retype(self, passages: Passages, text: str) -> str:
        if len(text) > max(LONGEST_UTTERANCE, len(self.match.text(passages))):
            raise Refusal("utterance_too_long", count=LONGEST_UTTERANCE)
        rewording.retype(self._reply, passages, text)
        return self._reply.line("reworded", text=text)

    def _tellings(self) -> list[Passages]:
        """Whole, since words may span two breaths of a scene."""
        shown = {passage for line in self.lines.values() for passage in line.passages}
        return list(dict.fromkeys(pieces for _, pieces in privacy.told(self.match) if shown.intersection(pieces)))
