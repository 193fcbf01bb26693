"""Names and phrases in the words of a recogniser whose vocabulary is closed.

Vosk silently leaves out of a grammar any word that it lacks, which would turn "Maya passes" into "passes". Such a
name is spelt with words that it does have, or stands as whatever it was heard as.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence

from voice.language import words
from voice.recognition.dictation import Word
from voice.recognition.names import likeness, sound_likeness

_ALIAS = 78  # likeness of sound, out of 100
_EXACT = 101  # beats any likeness
_SHORTEST_PART = 3  # letters


class Vocabulary:
    def __init__(self, knows: Callable[[str], bool], everyday: Sequence[str], name_sounds: Mapping[str, str]) -> None:
        self._knows, self._everyday, self._name_sounds = knows, frozenset(everyday), name_sounds
        self._aliases: dict[str, list[str]] = {}  # what each unknown name was last heard as; never saved

    def spoken(self, phrase: str) -> list[str]:
        """The phrase in known words, or nothing if any part of it has none."""
        parts = [self._spelt(word) or self._aliases.get(word, []) for word in words(phrase)]
        return [word for part in parts for word in part] if all(parts) else []

    def named(self, said: Sequence[Word], names: Sequence[str]) -> list[Word]:
        """Spells each name as its owner does. The best match wins, and one name never becomes another."""
        found = [(self._match(said[span], name), span, name) for name in names for span in spans(said, name)]
        result: list[Word | None] = list(said)
        for match, span, name in sorted(found, key=lambda one: (-one[0], one[1].start - one[1].stop)):
            if match >= _ALIAS and all(now is was for now, was in zip(result[span], said[span], strict=True)):
                result[span] = [merged(said[span], name), *[None] * (len(said[span]) - 1)]
                if len(key := words(name)) == 1 and not self._spelt(key[0]):
                    self._aliases[key[0]] = texts(said[span])
        return [word for word in result if word]

    def is_everyday(self, said: Sequence[Word]) -> bool:
        return self._everyday.issuperset(texts(said))

    def _match(self, said: Sequence[Word], name: str) -> float:
        """A name that Vosk could have written must match exactly."""
        heard, parts = texts(said), [self._spelt(word) for word in words(name)]
        if self.is_everyday(said):
            return 0
        if all(parts):
            return _EXACT if heard == [word for part in parts for word in part] else 0
        return max(resemblance(" ".join(heard), form) for form in (name, self._as_said(name)))

    def _as_said(self, name: str) -> str:
        """Siobhán sounds like "she von", and is not spelt like it."""
        said = _unaccented(name).casefold()
        for pattern, sound in self._name_sounds.items():
            said = re.sub(pattern, sound, said)
        return said

    def _spelt(self, word: str) -> list[str]:
        plain = _unaccented(word)
        halves = ([plain[:at], plain[at:]] for at in range(_SHORTEST_PART, len(plain) - _SHORTEST_PART + 1))
        return next((parts for parts in ([word], [plain], *halves) if all(map(self._knows, parts))), [])


def spans(said: Sequence[Word], phrase: str) -> Iterator[slice]:
    """Every run of words that might be the phrase, the shortest first. An unknown word is often written as two."""
    for size in range(1, len(words(phrase)) + 2):
        yield from (slice(at, at + size) for at in range(len(said) - size + 1))


def resemblance(one: str, other: str) -> float:
    """How alike two words sound, out of 100. Scripts other than Latin are compared part by part."""
    one, other = _unaccented(one), _unaccented(other)
    if (one + other).isascii():
        return sound_likeness(one, other)
    return likeness(unicodedata.normalize("NFD", one), unicodedata.normalize("NFD", other))


def texts(said: Sequence[Word]) -> list[str]:
    return [word.text for word in said]


def merged(said: Sequence[Word], text: str) -> Word:
    return Word(text, said[0].start, said[-1].end, max(word.confidence for word in said))


def _unaccented(text: str) -> str:
    bare = "".join(char for char in unicodedata.normalize("NFD", text) if not unicodedata.combining(char))
    return unicodedata.normalize("NFC", bare)
