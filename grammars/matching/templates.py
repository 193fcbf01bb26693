"""Matches one phrase against the templates exactly, and fills the slots from the table."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TYPE_CHECKING

from grammars.data import word_list
from grammars.grammar import Grammar
from grammars.intent import Groups, Intent, Mention
from grammars.matching.catalogue import Catalogue, Found, find_list, find_one, in_groups
from grammars.matching.misheard import find_misheard
from grammars.text import sounds
from grammars.text.names import is_an_everyday_word, names_in
from grammars.text.numbers import amount, amounts_in, duration, extra_duration, number, whole
from grammars.text.words import Phrase, original, place, plain

if TYPE_CHECKING:
    from hassil import RecognizeResult

_COUNTED: dict[str, Callable[[Phrase], Fraction | int | None]] = {
    "number": lambda words: number(words) or amount(words),
    "small_number": amount,
    "duration": duration,
    "extra_duration": extra_duration,
    "place": place,
}
_LONGEST = 400  # letters: hassil's time and memory grow with the square of it


@dataclass(frozen=True)
class Parse:
    intent: Intent
    rank: tuple[float, ...]


@dataclass
class Templates:
    """The templates as they apply to one utterance."""

    grammar: Grammar
    catalogues: Mapping[str, Catalogue]
    text: str
    allowed: Collection[str]
    expected: Collection[str]
    strangers: list[tuple[str, str]] = field(default_factory=list)  # (catalogue, a name that is not in it)
    _best: dict[Phrase, Intent | None] = field(default_factory=dict, init=False)

    @property
    def not_myself(self) -> list[str]:
        return [name for name, command in self.grammar.commands.items() if command.about_others]

    def best(self, phrase: Phrase) -> Intent | None:
        if phrase not in self._best:  # the matcher tries the same words several times
            parse = max(self._parses(phrase), key=lambda parse: parse.rank, default=None)
            self._best[phrase] = parse.intent if parse else None
        return self._best[phrase]

    def _parses(self, phrase: Phrase) -> Iterator[Parse]:
        from hassil import TextSlotList, recognize_all

        spoken = _for_hassil(phrase)
        if not 0 < len(spoken) <= _LONGEST:
            return
        # hassil cannot part two free slots that touch, so these are listed: "give {names} {count} points".
        counts = TextSlotList.from_strings(map(_for_hassil, amounts_in(phrase)), allow_template=False)
        listed = {slot: counts for slot, kind in self.grammar.slots.items() if kind["takes"] == "small_number"}
        for result in recognize_all(spoken, self.grammar.only(self.allowed), slot_lists={**listed}):
            if parse := self._fill(result, phrase):
                yield parse

    def _fill(self, result: "RecognizeResult", phrase: Phrase) -> Parse | None:
        texts: dict[str, str] = {}
        numbers: dict[str, int] = {}
        mentions: dict[str, Groups] = {}
        likeness, free_words, named_words, misfit = sounds.SAME, 0, 0, ""
        for slot, words in _slots(result, phrase):
            kind = self.grammar.slots[slot]
            if not words or _splits_a_word(words, phrase):
                return None
            if kind["takes"] == "text" or (kind["takes"] == "new_names" and _are_names(original(self.text, words))):
                texts[slot] = original(self.text, words)
                free_words += len(words)
            elif kind["takes"] in _COUNTED and (value := _COUNTED[kind["takes"]](words)) is not None:
                numbers[slot] = int(value)
                misfit = original(self.text, words) if isinstance(value, Fraction) and whole(value) is None else misfit
            elif result.intent.name in self.not_myself and plain(words) in word_list("myself"):
                return None
            elif "of" in kind and (found := self._find(kind, words, len(words) < len(phrase), result.intent.name)):
                mentions[slot] = in_groups(found) if kind["takes"] == "groups" else (_mentions(found),)
                likeness = min(likeness, *(name.likeness for name in found))
                named_words += len(words)
            else:
                return None
        # "Mine is ready" need not say whose, where the command can do without a name. "All but me" and "with me" must.
        command = self.grammar.commands[result.intent.name]
        optional = () if command.excepts else [need for need in command.fills or () if need != "others?"]
        mentions = {slot: named for slot, named in mentions.items() if not (f"{slot}?" in optional and _is_me(named))}
        # Rank by fixed words matched first, then by names, and last by free text.
        rank = -free_words, likeness, result.intent.name in self.expected, -named_words
        intent = Intent(result.intent.name, texts, numbers, mentions, misfit=misfit)
        return Parse(replace(intent, guessed=likeness < sounds.NEAR), rank)

    def _find(self, kind: Mapping[str, str], words: Phrase, literal: bool, command: str) -> tuple[Found, ...] | None:
        catalogue = self.catalogues.get(kind["of"])
        if catalogue is None:
            return None
        found: tuple[Found, ...] | None
        if kind["takes"] == "one":
            found = (one,) if (one := find_one(catalogue, words)) else None
        else:
            found = find_list(catalogue, words)
        if not found and literal and kind["of"] == self.grammar.commands[command].surely_names:
            found = find_misheard(catalogue, words)
        if found and kind["takes"] == "groups" and len(found) < 2:
            return None
        if not found and literal and len(words) <= 2 and not _everyday(words):
            self.strangers.append((catalogue.name, original(self.text, words)))
        return found


def _are_names(text: str) -> bool:
    """Rejects ordinary words in a name's slot, such as "complete" in "We are complete"."""
    return bool(names_in(text)) and not (text.islower() and is_an_everyday_word(text))


def _for_hassil(phrase: Phrase) -> str:
    """Protects numbers from hassil, which would strip a minus sign or a decimal point."""
    return re.sub(r"[-.:]", "0", plain(phrase))


def _is_me(named: Groups) -> bool:
    return all(mention.myself for group in named for mention in group)


def _mentions(found: tuple[Found, ...]) -> tuple[Mention, ...]:
    return tuple(name.mention for name in found)


def _splits_a_word(words: Phrase, phrase: Phrase) -> bool:
    """ "Nobody" is matched as "no one", which does not name seat one. Nor does "the title isn't…" give a title."""
    before = phrase[: phrase.index(words[0])]
    if before and words[0].plain in word_list("negations") and words[0].start < before[-1].end:
        return True
    return bool(before) and not before[-1].pause and plain((before[-1], words[0])) in word_list("one_word")


def _everyday(words: Phrase) -> bool:
    return any(word.plain in word_list("common_words") for word in words)


def _slots(result: "RecognizeResult", phrase: Phrase) -> Iterator[tuple[str, Phrase]]:
    """Each slot's words. A slot that begins or ends inside a word gets none."""
    spoken = _for_hassil(phrase)
    for entity in result.entities_list:
        value = str(entity.value).strip()
        near = entity.text_span[0] if entity.text_span else 0
        start = f" {spoken} ".find(f" {value} ", max(near - 1, 0))
        first = spoken.count(" ", 0, start)
        yield entity.name, phrase[first : first + len(value.split())] if value and start >= 0 else ()
