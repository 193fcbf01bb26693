"""What can be said now."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from grammars.grammar import Grammar
from grammars.matching.catalogue import Catalogue
from grammars.text.topics import Quotes

if TYPE_CHECKING:
    from grammars.classifier.network import Floats


@dataclass(frozen=True)
class Encoder:
    """MiniLM's views of a sentence. The first two are vectors of length one."""

    meaning: Callable[[str], "Floats"]  # near for sentences about the same thing
    purpose: Callable[[str], "Floats"]  # near for sentences that want the same of the host
    by_word: Callable[[tuple[str, ...]], "Floats"]  # a row for each word, which shows whether a reading has it
    clauses: Callable[[tuple[str, ...]], "Floats"]  # a row for each word, which shows the mark that follows it


@dataclass(frozen=True)
class Scope:
    grammar: Grammar
    wake_word: str
    bare: tuple[str, ...]
    catalogues: Mapping[str, Catalogue] = field(default_factory=dict)
    every_command: bool = False  # typed outside a reading, so no command needs the wake word
    story: bool = False  # words are being taken down, so little is taken for padding
    summoned: bool = False  # the wake word came on its own, just before
    late: bool = False  # it began before the question was asked, so it is no bare answer
    objections: tuple[str, ...] = ()  # commands that take back the last answer, and so count even when they are late
    question: str = ""  # the one that is open
    dictating: str = ""  # the question whose reading other words would be, even behind an aside
    quotes: Quotes | None = None  # what can be named by its words
    classify: bool = True  # whether the classifier is asked about words that no template fits
    encoder: Encoder | None = None
    informing: bool = False  # the words are a question, so they are no move

    @property
    def commands(self) -> list[str]:
        """What may follow the wake word."""
        names = self.grammar.sayable(self.bare)
        return [name for name in names if not self.informing or self.grammar.commands[name].informs]

    @property
    def unasked(self) -> list[str]:
        """What needs no wake word and no question, and so counts over the host's voice too."""
        anytime = [name for name, command in self.grammar.commands.items() if command.anytime]
        return [*anytime, *(self.objections if self.late else ())]
