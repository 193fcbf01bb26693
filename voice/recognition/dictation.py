"""Capitals and full stops for a recogniser that writes bare words. The pauses say where sentences end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from voice.language import capital

_SENTENCE_PAUSE = 0.6  # seconds


@dataclass(frozen=True)
class Word:
    text: str
    start: float  # seconds into the utterance
    end: float
    confidence: float = 1.0


@dataclass(frozen=True)
class Dictation:
    """The application supplies these as data, in lower case."""

    phantoms: Sequence[str] = ()  # written over silence
    capitals: Sequence[str] = ()
    askers: Sequence[str] = ()
    helpers: Sequence[str] = ()
    subjects: Sequence[str] = ()
    everyday: Sequence[str] = ()  # never a name
    unfinished: Sequence[str] = ()  # a sentence does not end on these
    name_sounds: Mapping[str, str] = field(default_factory=dict)  # patterns in names, and how each is said

    def written(self, said: Sequence[Word]) -> str:
        sentences: list[list[str]] = []
        for before, word in zip([None, *said], said, strict=False):
            if before is None or (word.start - before.end >= _SENTENCE_PAUSE and before.text not in self.unfinished):
                sentences.append([])
            sentences[-1].append(word.text)
        return " ".join(map(self._sentence, sentences))

    def _sentence(self, parts: list[str]) -> str:
        text = capital(" ".join(capital(part) if part in self.capitals else part for part in parts))
        if parts[-1] in self.unfinished:
            return text  # the speaker is likely to go on
        return text + ("?" if self._asks(*[*parts, ""][:2]) else ".")

    def _asks(self, first: str, second: str) -> bool:
        return (first in self.askers and second in self.helpers) or (first in self.helpers and second in self.subjects)
