"""The written questions. Each file is named after the file of answers that it asks about."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.split import Split
from grammars.answers import NO_ANSWER
from grammars.grammar import Grammar, grammar_of
from tabletale.conversation.games import GAMES
from tabletale.conversation.reply import LOBBY_PARTS

GRAMMARS = (grammar_of(*LOBBY_PARTS), *(game.grammar for game in GAMES.values()))


@dataclass(frozen=True)
class Asked:
    file: str
    answer: str
    text: str

    @property
    def label(self) -> str:
        return NO_ANSWER if self.answer == NO_ANSWER else f"{self.file}.{self.answer}"

    @property
    def grammars(self) -> list[Grammar]:
        """Those under which it could be asked."""
        return [grammar for grammar in GRAMMARS if self.file in grammar.answer_files]


def questions(split: Split) -> Iterator[Asked]:
    for path in sorted(Path(__file__).with_name(split).glob("*.yaml")):
        for answer, texts in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader).items():
            yield from (Asked(path.stem, answer, text) for text in texts)
