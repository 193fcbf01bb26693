"""Splits speech into normalised words. Each keeps its position, so that the original text can be recovered."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from grammars.data import read, word_list

# "2.5", "1:30", "1,000" and "-3" are one word each.
_NUMBER = r"(?:(?<!\S)[-−]\d+(?:\.\d+)?|\d*(?<![^\s\d])\.\d+|\d+:\d+|\d+(?:,\d{3})+)(?!\w)"
_WORD = re.compile(rf"{_NUMBER}|[^\W_]+(?:['’][^\W_]+)*")
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_PAUSE = re.compile(r"[,;:.!?…—–/&]| - ")
_UNACCENTED = str.maketrans({"’": "'", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


@dataclass(frozen=True)
class Word:
    plain: str
    start: int
    end: int
    pause: bool = False  # punctuation follows


Phrase = tuple[Word, ...]


def fold(text: str) -> str:
    """Lower case without accents: "Siobhán" and "siobhan" are one name."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_UNACCENTED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def tidy(text: str) -> str:
    """One line of printable text. Control characters could drive the terminal that shows it."""
    shown = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in _COLOURS.sub("", text))
    return " ".join(unicodedata.normalize("NFC", "".join(shown)).replace("\ufeff", "").split())


def is_speech(text: str) -> bool:
    """False for a blank, a laugh or a captioner's "[applause]"."""
    words = split(re.sub(read("language")["sound_captions"], " ", text, flags=re.IGNORECASE))
    return not all(re.fullmatch(read("language")["laughter"], word.plain) for word in words)


def has_quotation_marks(text: str) -> bool:
    return not set(text).isdisjoint('"“”')


def spell_out(word: str) -> list[str]:
    """One written word as plain words: "Who's" is "who", "is"."""
    word = fold(word)
    if re.fullmatch(_NUMBER, word):
        return [re.sub(r"^\.", "0.", word).replace("−", "-").replace(",", "")]
    language = read("language")
    if word in language["spellings"]:
        return str(language["spellings"][word]).split()
    for ending, meaning in language["endings"].items():
        if word.endswith(ending) and word != ending:
            return [*spell_out(word.removesuffix(ending)), meaning]
    return [word.replace("'", "")]


def split(text: str) -> Phrase:
    return tuple(word for word in _words(text) if word.plain not in word_list("hesitations"))


def _words(text: str) -> Iterator[Word]:
    found = list(_WORD.finditer(text))
    for match, following in zip(found, [*found[1:], None], strict=False):
        pause = bool(_PAUSE.search(text, match.end(), following.start() if following else len(text)))
        *stems, last = spell_out(match[0])
        stem_end = match.start() + len(re.sub(r"['’][^'’]*$", "", match[0]))
        yield from (Word(stem, match.start(), stem_end) for stem in stems)
        yield Word(last, match.start(), match.end(), pause)


def plain(phrase: Sequence[Word]) -> str:
    return " ".join(word.plain for word in phrase)


def plain_words(text: str) -> str:
    return plain(split(text))


def holds(spoken: str, part: str) -> bool:
    """Whether these plain words have those in them, whole and in a row."""
    return f" {part} " in f" {spoken} "


def original(text: str, phrase: Sequence[Word]) -> str:
    return text[phrase[0].start : phrase[-1].end] if phrase else ""


@cache
def _longest_first(name: str) -> tuple[tuple[str, ...], ...]:
    return tuple(sorted((tuple(plain(split(entry)).split()) for entry in word_list(name)), key=len)[::-1])


def leading(phrase: Phrase, name: str) -> int:
    """How many words at the front are an entry of the named word list."""
    spoken = tuple(word.plain for word in phrase[:6])
    return next((len(entry) for entry in _longest_first(name) if spoken[: len(entry)] == entry), 0)


def without_leading(phrase: Phrase, name: str) -> Phrase:
    """However many entries of the named word list stand at the front."""
    while size := leading(phrase, name):
        phrase = phrase[size:]
    return phrase


def trailing(phrase: Phrase, name: str) -> int:
    spoken = tuple(word.plain for word in phrase[-6:])
    return next((len(entry) for entry in _longest_first(name) if spoken[-len(entry) :] == entry), 0)


def place(phrase: Phrase) -> int | None:
    """1 for "first" or "1st", and -1 for "last"."""
    spoken = plain(phrase)
    if spoken in word_list("ordinals"):
        return word_list("ordinals").index(spoken) + 1
    if digits := re.fullmatch(read("language")["ordinal_digits"], spoken):
        return int(digits[1])
    return -1 if spoken in word_list("last") else None


def between_pauses(phrase: Phrase) -> list[Phrase]:
    ends = [at + 1 for at, word in enumerate(phrase) if word.pause or at + 1 == len(phrase)]
    return [phrase[start:end] for start, end in zip([0, *ends], ends, strict=False)]
