"""Mends the spelling of names and closing phrases in a story's text, and changes nothing else."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from voice.language import words
from voice.recognition.names import likeness, resembles

_CLOSELY = 65  # likeness of spelling, out of 100
_NEARLY = 60


def is_misspelt(text: str, name: str) -> bool:
    """Whether a story's text misspells the name. Only a capitalised word can be a name."""
    proper = " ".join(word for word in text.split() if word[:1].isupper())
    return resembles(proper, name, _CLOSELY) and not resembles(text, name, 100)


def nearly(text: str, name: str) -> bool:
    return likeness(text, name) >= _NEARLY


def ends_on(text: str, phrases: Sequence[str]) -> bool:
    return any(_ending(text, phrase) == words(phrase) for phrase in phrases)


def nearly_ends_on(text: str, phrase: str) -> bool:
    ending = _ending(text, phrase)
    return len(ending) > 1 and nearly(" ".join(ending), phrase)


def with_ending(plain: str, hinted: str, phrases: Sequence[str]) -> str:
    """`plain`, with "and seen" mended where `hinted` ends on "end scene"."""
    size = next((len(phrase.split()) for phrase in phrases if _ending(hinted, phrase) == words(phrase)), 0)
    return " ".join([*plain.split()[:-size], *hinted.split()[-size:]]) if size else plain


def _ending(text: str, phrase: str) -> list[str]:
    return words(text)[-len(words(phrase)) :]


def respelled(plain: str, hinted: str, names: Sequence[str]) -> str:
    """`plain`, taking from `hinted` only the names that stand where something like them stood."""
    old, new, known = plain.split(), hinted.split(), [words(name) for name in names]
    before, after = [["".join(words(part)) for part in parts] for parts in (old, new)]
    for _, start, stop, first, last in reversed(SequenceMatcher(None, before, after).get_opcodes()):
        was, now = " ".join(old[start:stop]), " ".join(new[first:last])
        # One player's name is never turned into another's.
        if words(now) in known and words(was) not in known and _fills(was, now) and nearly(was, now):
            old[start:stop] = new[first:last]
    return " ".join(old)


def marked_like(text: str, model: str) -> str:
    """The text, with the capitals and punctuation that `model` has on the words that they share."""
    parts, others = text.split(), model.split()
    own, theirs = ([" ".join(words(part)) for part in one] for one in (parts, others))
    for start, first, size in SequenceMatcher(None, own, theirs, autojunk=False).get_matching_blocks():
        parts[start : start + size] = others[first : first + size]
    return " ".join(parts)


def _fills(was: str, name: str) -> bool:
    """A name may replace one word more than it has itself, and no longer run."""
    return 0 < len(words(was)) <= len(words(name)) + 1
