"""Takes a speaker's stumbles out of story words: filled pauses, false starts and slips that they corrected.

Stories repeat themselves and apologise on purpose, so words go only where the speaker plainly said them again.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise

from rapidfuzz import fuzz

from grammars.data import read, word_list
from grammars.text import sounds
from grammars.text.words import fold, has_quotation_marks, plain_words

_HESITATES = ("...", "…", "-")
_BROKEN_OFF = (*_HESITATES, "—", "–")
_KINDS = ("restarts", "asides", "corrections", "denials", "filled_pauses")  # of remarks, the most telling first
_LONGEST_SLIP = 16  # words that are said again
_LONGEST_REMARK = 9  # words between the slip and its correction
_SHORT_SLIP = 3  # words
_LONGEST_SPEAKER = 2  # words, as in "the frog said"
_SAME_SENTENCE = 80  # likeness of spelling, out of 100
_MISREAD = 66  # likeness of sound, of a misread word that begins as it should


@dataclass(frozen=True)
class _Word:
    written: str  # with the marks after it

    @cached_property
    def plain(self) -> str:
        return fold(self.bare)

    @property
    def bare(self) -> str:
        return re.sub(r"^\W+|\W+$", "", self.written)

    @cached_property
    def mark(self) -> str:
        return self.written[len(re.sub(r"\W+$", "", self.written)) :]

    @property
    def is_broken_off(self) -> bool:
        return self.mark.endswith(_BROKEN_OFF)

    @property
    def ends_a_sentence(self) -> bool:
        return self.mark.endswith((".", "?", "!")) and not self.is_broken_off


_Words = Sequence[_Word]


def without_stumbles(text: str) -> str:
    """Text with quotation marks stays as it is, since its stumbles may be a character's."""
    if has_quotation_marks(text):
        return text
    words = said = _words(text)
    while cut := next(_cuts(words), None):
        words = _without(words, cut)
    return text if words == said else " ".join(word.written for word in words)


def without_stutters(command: str) -> str:
    """ "Give Ma- Maya two, two points". Outside a story a word said twice means no more, unless it is in a list."""
    words = _words(command)
    kept = [word.written for at, word in enumerate(words) if not _is_a_stutter(words, at)]
    return command if len(kept) == len(words) else " ".join(kept)


def _is_a_stutter(words: _Words, at: int) -> bool:
    word, after = words[at], words[at + 1 : at + 3]
    if len(after) < 2 or word.plain != after[0].plain:
        return bool(after) and _is_part_of(word, after[0])
    listed = after[0].mark or after[1].plain in word_list("joiners") or (at and _is_a_number(words[at - 1]))
    namesakes = word.written[0].isupper() and after[1].written[0].isupper()  # "Ben, Ben K and Sam"
    return word.mark in (",", *_HESITATES) and not (listed or namesakes)


def _is_a_number(word: _Word) -> bool:
    return word.plain.isdecimal() or word.plain in word_list("numbers")


def afterthought(reading: str, said: str, plainly: bool) -> tuple[str, str] | None:
    """The misread word and the right one, if `said` only corrects the reading. `plainly` rules out a bare "sorry"."""
    words = _words(said)
    found = re.fullmatch(read("stumbles")["afterthought"], _plain(words))
    if not found or not (found["meaning"] or found["old"] or (found["apology"] and not plainly)):
        return None
    new = next(word for word in words if word.plain == found["new"])
    slips = [word for word in _words(reading) if _is_misread(word.plain, new.plain)]
    named = [word for word in _words(reading) if word.plain == found["old"] and new.mark and (slips or not plainly)]
    likely = named if found["old"] else [] if new.plain in read("dictation")["everyday"] else slips
    old = max(likely, key=lambda word: sounds.likeness(word.plain, new.plain), default=None)
    return (old.bare, new.bare.lower() if old.bare.islower() and new is words[0] else new.bare) if old else None


def without_restored(first: str, second: str) -> str:
    """A second recogniser may write a false start that the first left out, in a form that no rule here knows."""
    old, new = _words(first), _words(second)
    changes = SequenceMatcher(
        None, [one.plain for one in old], [one.plain for one in new], autojunk=False
    ).get_opcodes()
    for change, _, _, start, stop in reversed(changes):
        if change == "insert" and stop < len(new) and _is_said_again(new, start, stop):
            new = _without(new, range(start, stop))
    return " ".join(word.written for word in new)


def _is_said_again(words: _Words, start: int, stop: int) -> bool:
    """Whether these words repeat two beside them, or are only a remark."""
    run = words[start:stop]
    repeated = max(_overlap(run, words[stop:]), _overlap(run[::-1], words[:start][::-1]))
    return repeated > 1 or _kind(run) not in (None, "denials")


def _is_misread(slip: str, meant: str) -> bool:
    """Whether one word could have been read for the other."""
    return slip != meant and sounds.likeness(slip, meant) >= (_MISREAD if slip[:1] == meant[:1] else sounds.NEAR)


def _words(text: str) -> list[_Word]:
    found: list[_Word] = []
    for token in text.split():
        if found and not re.search(r"\w", token):
            found[-1] = _Word(f"{found[-1].written} {token}")
        else:
            found.append(_Word(token))
    return found


def _cuts(words: _Words) -> Iterator[range]:
    """The last word always stays: a reader who ends on "um" is asked to go on."""
    quoted = _quoted(words)
    for at in (at for at in range(1, len(words)) if at not in quoted):
        for stop, kind in _remarks(words, at):
            yield from (range(start, stop) for start in _slips(words[:at], words[stop:], kind))
        yield from (range(start, at) for start in _false_starts(words[:at], words[at:]))
    yield from (range(at, at + 1) for at in range(len(words) - 1) if at not in quoted and _is_a_filled_pause(words, at))


def _quoted(words: _Words) -> set[int]:
    """The words that follow a "he says," in their sentence, or that come before a ", said the frog"."""
    found: set[int] = set()
    ends = [at + 1 for at, word in enumerate(words[:-1]) if word.ends_a_sentence]
    for start, stop in pairwise([0, *ends, len(words)]):
        for at in range(start, stop):
            if words[at].plain in (*word_list("speech_verbs"), *read("stumbles")["stammers"]):
                found.update(range(at + 1, stop) if words[at].mark == "," else ())
                is_a_tag = any(word.mark for word in words[max(start, at - _LONGEST_SPEAKER - 1) : at])
                found.update(range(start, at) if is_a_tag else ())
    return found


def _remarks(words: _Words, start: int) -> Iterator[tuple[int, str]]:
    """Where a remark that begins here may end, and its kind. An "I mean" that runs on may be only for emphasis."""
    before = words[start - 1]
    if not (before.mark or _is_an_article(before)) or words[start].plain == before.plain:  # "No, no, no, no, no"
        return
    for stop in range(min(start + _LONGEST_REMARK, len(words) - 1), start, -1):
        last = words[stop - 1]
        kind = _kind(words[start:stop]) if last.mark or last.plain in read("stumbles")["runs_on"] else None
        if kind and (before.mark or kind == "asides"):
            yield stop, kind if last.mark else "denials"


def _is_a_filled_pause(words: _Words, at: int) -> bool:
    word = words[at]
    is_a_word = word.written[1:2].isupper() or not word.written[0].isalpha()  # "the ER", and "'er" for "her"
    is_a_word = is_a_word or (at > 0 and words[at - 1].written in word_list("before_a_quoted_word"))
    is_a_pause = _says("filled_pauses", word.plain) and not (is_a_word or word.ends_a_sentence)
    return is_a_pause and words[at + 1].plain not in ("oh", "huh")


def _kind(remark: _Words) -> str | None:
    """Of a remark that may have several clauses, as "sorry, what does that say" has. The most telling one counts."""
    ends = [at + 1 for at, word in enumerate(remark[:-1]) if word.mark]
    clauses = [remark[start:stop] for start, stop in pairwise([0, *ends, len(remark)])]
    kinds = [_kind_of_clause(clause) for clause in clauses]
    return min(filter(None, kinds), key=_KINDS.index) if all(kinds) else _kind_of_clause(remark)


def _kind_of_clause(clause: _Words) -> str | None:
    said = plain_words(_plain(clause)) or _plain(clause)
    return next((kind for kind in _KINDS if _says(kind, said)), None)


def _slips(before: _Words, after: _Words, kind: str) -> Iterator[int]:
    """Where the words that `after` replaces may begin, the likeliest first."""
    starts, last = range(len(before) - 1, max(-1, len(before) - 1 - _LONGEST_SLIP), -1), before[-1]
    for start in sorted(starts, key=lambda at: -_overlap(before[at:], after)):
        if _is_replaced(before[start:], after, kind):
            yield start
    one_word = not last.ends_a_sentence or after[0].ends_a_sentence
    swapped = one_word and (_is_misread(last.plain, after[0].plain) or _akin(last, after[0]))
    if (swapped and kind in ("corrections", "denials")) or _is_part_of(last, after[0]):
        yield len(before) - 1
    if kind == "asides" and _is_unfinished(last):
        yield len(before)


def _is_replaced(slip: _Words, after: _Words, kind: str) -> bool:
    same, last = _overlap(slip, after), slip[-1]
    if not same or kind == "restarts":
        return bool(same)
    if any(word.ends_a_sentence for word in slip[:-1]):
        return False
    if kind == "filled_pauses":
        return same == len(slip) and not last.ends_a_sentence
    alike = fuzz.ratio(_plain(slip), _plain(after[: len(slip)])) >= _SAME_SENTENCE
    if same == 1 and len(slip) > _SHORT_SLIP:  # one "the" in common shows nothing
        return alike
    if kind == "denials":  # "It was big, no, it was enormous" is meant
        return _is_unfinished(last) or (alike and len(slip) > 1 and not last.ends_a_sentence)
    anchored = len(slip) <= _SHORT_SLIP and slip[0].plain in read("stumbles")["anchors"]
    return alike or anchored or _is_unfinished(last) or (same > 1 and not last.ends_a_sentence)


def _akin(slip: _Word, meant: _Word) -> bool:
    """Two days, numbers or colours."""
    kinds = (*read("stumbles")["kinds"], word_list("numbers"))
    return not slip.ends_a_sentence and any(slip.plain in kind and meant.plain in kind for kind in kinds)


def _false_starts(before: _Words, after: _Words) -> Iterator[int]:
    """Words that broke off, and were begun again with nothing between."""
    last = before[-1]
    cut_short = last.mark == "-" and any(_is_part_of(last, word) for word in after[:_SHORT_SLIP])
    given_up = last.mark in _HESITATES and _is_an_article(last)
    for size in range(min(_LONGEST_SLIP, len(before), len(after)), 0, -1):
        slip = before[-size:]
        if any(word.ends_a_sentence and not _is_an_article(word) for word in slip):
            continue
        same, goes_on = _overlap(slip, after), len(after) > size and _runs_on(after, size)
        in_a_word = same == size - 1 and (_is_part_of(last, after[size - 1]) or (cut_short and same))
        if in_a_word or (given_up and same > 1) or (same == size and goes_on and _is_no_flourish(slip)):
            yield len(before) - size


def _runs_on(words: _Words, size: int) -> bool:
    """Whether the last try at those first words leads straight into others. "My, my, what big eyes" does not."""
    tries = next(at for at in range(size, len(words) + size, size) if _overlap(words[:size], words[at:]) < size)
    return tries < len(words) and (not words[tries - 1].mark or _kind(words[tries : tries + 1]) is not None)


def _is_no_flourish(repeated: _Words) -> bool:
    """ "Run, run" and "on and on and on" are meant. "The, the" and "she went to, she went to" are not."""
    last, never_doubled = repeated[-1], repeated[-1].plain in read("stumbles")["never_doubled"]
    unfinished = never_doubled or last.plain in read("hearing")["unfinished"]
    if len(repeated) == 1:
        return (never_doubled and last.mark in ("", ",")) or (unfinished and last.mark in _HESITATES)
    runs_on = never_doubled and not last.mark and repeated[0].plain in read("stumbles")["anchors"]
    runs_on = runs_on and last.plain not in read("stumbles")["opens_a_clause"]
    unfinished = unfinished or last.plain.endswith("n't") or repeated[0].plain in read("stumbles")["needs_more"]
    return last.mark in _HESITATES or (unfinished and last.mark == ",") or runs_on or _is_an_article(last)


def _is_an_article(word: _Word) -> bool:
    return word.plain in word_list("never_last")


def _is_part_of(part: _Word, whole: _Word) -> bool:
    """ "No... nobody" has dots too, so with those a part must be no word that could stand alone."""
    begins = bool(part.plain) and whole.plain != part.plain and whole.plain.startswith(part.plain)
    return begins and (
        part.mark == "-" or (part.mark in _HESITATES and part.plain not in read("dictation")["everyday"])
    )


def _is_unfinished(word: _Word) -> bool:
    return word.is_broken_off or (word.plain in read("hearing")["unfinished"] and not word.ends_a_sentence)


def _overlap(one: _Words, other: _Words) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((at for at, (left, right) in enumerate(pairs) if _key(left) != _key(right)), len(pairs))


def _key(word: _Word) -> str:
    return "a" if word.plain == "an" else word.plain


def _plain(words: _Words) -> str:
    return " ".join(word.plain for word in words)


def _says(kind: str, said: str) -> bool:
    return re.fullmatch(read("stumbles")[kind], said) is not None


def _without(words: _Words, cut: range) -> list[_Word]:
    """What follows the cut takes over its capital, and the pause before it goes unless a clause ended there."""
    before, first, (following, *rest) = list(words[: cut.start]), words[cut.start], words[cut.stop :]
    written = following.written
    if first.plain == following.plain:
        written = first.written[:1] + written[1:]
    elif not before or before[-1].ends_a_sentence:
        written = written[:1].upper() + written[1:] if first.written[:1].isupper() else written
    if before and _is_a_pause_for(words[cut.start : cut.stop], before[-1], following):
        before[-1] = _Word(before[-1].written.removesuffix(before[-1].mark))
    return [*before, _Word(written), *rest]


def _is_a_pause_for(cut: _Words, last: _Word, following: _Word) -> bool:
    new_clause = following.plain in read("stumbles")["opens_a_clause"] and not _is_unfinished(last)
    return bool(last.plain) and (last.mark == "," or last.is_broken_off) and _kind(cut) is not None and not new_clause
