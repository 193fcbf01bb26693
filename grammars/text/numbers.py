"""Numbers and durations, in digits or in words. One is read whole or not at all."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile

from text_to_num import text2num

from grammars.data import read, word_list
from grammars.text.words import Phrase, Word, plain

LARGEST = 9999
_MOST_WORDS = 8
_DIGITS = re.compile(r"-?\d{1,20}(\.\d{1,20})?")
_MINUTES_AND_SECONDS = re.compile(r"(\d{1,2}):([0-5]\d)")


def amount(phrase: Phrase) -> Fraction | None:
    """The value of a phrase that is only a number: "2.5", "minus three", "two and a half"."""
    if not 0 < len(phrase) <= _MOST_WORDS or any(word.pause for word in phrase[:-1]):
        return None
    return _amount(plain(phrase))


@lru_cache(maxsize=2048)
def _amount(spoken: str) -> Fraction | None:
    language = read("language")["amounts"]
    if _DIGITS.fullmatch(spoken):
        return Fraction(spoken)
    if spoken in language["fractions"]:
        return Fraction(language["fractions"][spoken])
    if (parts := re.fullmatch(language["negative"], spoken)) and (size := _amount(parts[1])):
        return -size
    if (parts := re.fullmatch(language["mixed"], spoken)) and (whole := _amount(parts[1])) is not None:
        return whole + Fraction(language["fractions"][parts[2]]) if parts[2] in language["fractions"] else None
    if parts := re.fullmatch(language["decimal"], spoken):
        digits = [_spelt(part) for part in (parts[1], *parts[2].split())]
        return None if None in digits else Fraction(f"{digits[0]}.{''.join(map(str, digits[1:]))}")
    return None if (value := _spelt(spoken)) is None else Fraction(value)


def _spelt(spoken: str) -> int | None:
    with suppress(ValueError):
        if spoken not in word_list("not_numbers"):
            return int(text2num(re.sub(read("language")["amounts"]["article"], "", spoken), "en"))
    return None


def whole(value: Fraction | None) -> int | None:
    """The number, if it is a whole one that a game can use."""
    return int(value) if value is not None and value.denominator == 1 and 0 <= value <= LARGEST else None


def number(phrase: Phrase) -> int | None:
    """A whole number, or a word that recognisers write for one."""
    sound_alike: int | None = read("language")["number_homophones"].get(plain(phrase))
    return sound_alike or whole(amount(phrase))


def _may_be_in_a_number(word: Word) -> bool:
    """A quick test, since the library is slow to refuse a phrase."""
    return word.plain in word_list("in_a_number") or _amount(word.plain) is not None


def amounts_in(phrase: Phrase) -> Iterator[Phrase]:
    """The words of each number, as many as belong to it."""
    at = 0
    while at < len(phrase):
        reach = len(list(takewhile(_may_be_in_a_number, phrase[at : at + _MOST_WORDS])))
        sizes = range(reach, 0, -1)
        size = next((size for size in sizes if amount(phrase[at : at + size]) is not None), 0)
        if size:
            yield phrase[at : at + size]
        at += size or 1


def duration(phrase: Phrase) -> Fraction | None:
    """The seconds in "1 minute 30 seconds", "a minute and a half" or "2:30". A number alone is seconds."""
    language, spoken = read("language")["amounts"], plain(phrase)
    if clock := _MINUTES_AND_SECONDS.fullmatch(spoken):
        return Fraction(60 * int(clock[1]) + int(clock[2]))
    if not 0 < len(phrase) <= 2 * _MOST_WORDS or spoken in word_list("one_of_a_unit"):
        return None
    *pairs, rest = re.split(rf"\b({'|'.join(language['units'])})s?\b", spoken)
    units = [language["units"][unit] for unit in pairs[1::2]]
    counts = [_count_of_units(words) for words in pairs[::2]]
    if rest.strip():
        # After "a minute", "and a half" is of a minute, and "thirty" is of the next smaller unit.
        last = _count_of_units(rest)
        if units and counts[-1] and last is not None and last < 1:
            counts[-1] += last
        else:
            counts, units = [*counts, last], [*units, max(units[-1] // 60, 1) if units else 1]
    if None in counts or units != sorted(set(units), reverse=True):
        return None
    return sum((count * unit for count, unit in zip(counts, units, strict=True) if count), Fraction())


def extra_duration(phrase: Phrase) -> Fraction | None:
    """The seconds in "two more minutes" or "another minute"."""
    rest = tuple(word for word in phrase if word.plain not in word_list("more"))
    return duration(rest) if len(rest) < len(phrase) else None


def _count_of_units(words: str) -> Fraction | None:
    words = re.sub(read("language")["amounts"]["around_a_count"], "", words.strip())
    return Fraction(1) if words in ("", *word_list("one_of_a_unit")) else _amount(words)


def difference(phrase: Phrase) -> int | None:
    """What "it was five, not six" comes to. "Take two, not one" corrects no total."""
    counts = [(at, count) for at in range(len(phrase)) if (count := number(phrase[at : at + 1])) is not None]
    if len(counts) != 2 or not any(word.plain in word_list("what_it_was") for word in phrase[: counts[0][0]]):
        return None
    (_, right), (at, wrong) = counts
    return right - wrong if phrase[at - 1].plain in word_list("rules_out") else None
