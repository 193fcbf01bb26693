"""Takes a speaker's stumbles out of story words: filled pauses, false starts and slips that they corrected.

Stories repeat themselves and apologise on purpose, so words go only where the speaker plainly said them again.
"""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise

from rapidfuzz import fuzz

from grammars.data import read, word_list
from grammars.text.stumbles.remarks import kind_of, says, without
from grammars.text.stumbles.tokens import (
    HESITATES,
    Token,
    Tokens,
    is_an_article,
    is_misread,
    is_part_of,
    is_unfinished,
    overlap,
    plain_text,
    tokens_of,
)
from grammars.text.words import has_quotation_marks

_LONGEST_SLIP = 16  # words that are said again
_LONGEST_REMARK = 9  # words between the slip and its correction
_SHORT_SLIP = 3  # words
_LONGEST_SPEAKER = 2  # words, as in "the frog said"
_SAME_SENTENCE = 80  # likeness of spelling, out of 100


def without_stumbles(text: str) -> str:
    """Text with quotation marks stays as it is, since its stumbles may be a character's."""
    if has_quotation_marks(text):
        return text
    words = said = tokens_of(text)
    while cut := next(_cuts(words), None):
        words = without(words, cut)
    return text if words == said else " ".join(word.written for word in words)


def _cuts(words: Tokens) -> Iterator[range]:
    """The last word always stays: a reader who ends on "um" is asked to go on."""
    quoted = _quoted(words)
    for at in (at for at in range(1, len(words)) if at not in quoted):
        for stop, kind in _remarks(words, at):
            yield from (range(start, stop) for start in _slips(words[:at], words[stop:], kind))
        yield from (range(start, at) for start in _false_starts(words[:at], words[at:]))
    yield from (range(at, at + 1) for at in range(len(words) - 1) if at not in quoted and _is_a_filled_pause(words, at))


def _quoted(words: Tokens) -> set[int]:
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


def _remarks(words: Tokens, start: int) -> Iterator[tuple[int, str]]:
    """Where a remark that begins here may end, and its kind. An "I mean" that runs on may be only for emphasis."""
    before = words[start - 1]
    if not (before.mark or is_an_article(before)) or words[start].plain == before.plain:  # "No, no, no, no, no"
        return
    for stop in range(min(start + _LONGEST_REMARK, len(words) - 1), start, -1):
        last = words[stop - 1]
        kind = kind_of(words[start:stop]) if last.mark or last.plain in read("stumbles")["runs_on"] else None
        if kind and (before.mark or kind == "asides"):
            yield stop, kind if last.mark else "denials"


def _is_a_filled_pause(words: Tokens, at: int) -> bool:
    word = words[at]
    is_a_word = word.written[1:2].isupper() or not word.written[0].isalpha()  # "the ER", and "'er" for "her"
    is_a_word = is_a_word or (at > 0 and words[at - 1].written in word_list("before_a_quoted_word"))
    is_a_pause = says("filled_pauses", word.plain) and not (is_a_word or word.ends_a_sentence)
    return is_a_pause and words[at + 1].plain not in ("oh", "huh")


def _slips(before: Tokens, after: Tokens, kind: str) -> Iterator[int]:
    """Where the words that `after` replaces may begin, the likeliest first."""
    starts, last = range(len(before) - 1, max(-1, len(before) - 1 - _LONGEST_SLIP), -1), before[-1]
    for start in sorted(starts, key=lambda at: -overlap(before[at:], after)):
        if _is_replaced(before[start:], after, kind):
            yield start
    one_word = not last.ends_a_sentence or after[0].ends_a_sentence
    swapped = one_word and (is_misread(last.plain, after[0].plain) or _akin(last, after[0]))
    if (swapped and kind in ("corrections", "denials")) or is_part_of(last, after[0]):
        yield len(before) - 1
    if kind == "asides" and is_unfinished(last):
        yield len(before)


def _is_replaced(slip: Tokens, after: Tokens, kind: str) -> bool:
    same, last = overlap(slip, after), slip[-1]
    if not same or kind == "restarts":
        return bool(same)
    if any(word.ends_a_sentence for word in slip[:-1]):
        return False
    if kind == "filled_pauses":
        return same == len(slip) and not last.ends_a_sentence
    alike = fuzz.ratio(plain_text(slip), plain_text(after[: len(slip)])) >= _SAME_SENTENCE
    if same == 1 and len(slip) > _SHORT_SLIP:  # one "the" in common shows nothing
        return alike
    if kind == "denials":  # "It was big, no, it was enormous" is meant
        return is_unfinished(last) or (alike and len(slip) > 1 and not last.ends_a_sentence)
    anchored = len(slip) <= _SHORT_SLIP and slip[0].plain in read("stumbles")["anchors"]
    return alike or anchored or is_unfinished(last) or (same > 1 and not last.ends_a_sentence)


def _akin(slip: Token, meant: Token) -> bool:
    """Two days, numbers or colours."""
    kinds = (*read("stumbles")["kinds"], word_list("numbers"))
    return not slip.ends_a_sentence and any(slip.plain in kind and meant.plain in kind for kind in kinds)


def _false_starts(before: Tokens, after: Tokens) -> Iterator[int]:
    """Words that broke off, and were begun again with nothing between."""
    last = before[-1]
    cut_short = last.mark == "-" and any(is_part_of(last, word) for word in after[:_SHORT_SLIP])
    given_up = last.mark in HESITATES and is_an_article(last)
    for size in range(min(_LONGEST_SLIP, len(before), len(after)), 0, -1):
        slip = before[-size:]
        if any(word.ends_a_sentence and not is_an_article(word) for word in slip):
            continue
        same, goes_on = overlap(slip, after), len(after) > size and _runs_on(after, size)
        in_a_word = same == size - 1 and (is_part_of(last, after[size - 1]) or (cut_short and same))
        if in_a_word or (given_up and same > 1) or (same == size and goes_on and _is_no_flourish(slip)):
            yield len(before) - size


def _runs_on(words: Tokens, size: int) -> bool:
    """Whether the last try at those first words leads straight into others. "My, my, what big eyes" does not."""
    tries = next(at for at in range(size, len(words) + size, size) if overlap(words[:size], words[at:]) < size)
    return tries < len(words) and (not words[tries - 1].mark or kind_of(words[tries : tries + 1]) is not None)


def _is_no_flourish(repeated: Tokens) -> bool:
    """ "Run, run" and "on and on and on" are meant. "The, the" and "she went to, she went to" are not."""
    last, never_doubled = repeated[-1], repeated[-1].plain in read("stumbles")["never_doubled"]
    unfinished = never_doubled or last.plain in read("hearing")["unfinished"]
    if len(repeated) == 1:
        return (never_doubled and last.mark in ("", ",")) or (unfinished and last.mark in HESITATES)
    if is_an_article(last) or last.mark in HESITATES:
        return True
    first, lists = repeated[0].plain, read("stumbles")
    if last.mark == ",":
        return unfinished or last.plain.endswith("n't") or first in lists["needs_more"]
    return never_doubled and not last.mark and first in lists["anchors"] and last.plain not in lists["opens_a_clause"]


def without_restored(first: str, second: str) -> str:
    """A second recogniser may write a false start that the first left out, in a form that no rule here knows."""
    old, new = tokens_of(first), tokens_of(second)
    matcher = SequenceMatcher(None, [one.plain for one in old], [one.plain for one in new], autojunk=False)
    for change, _, _, start, stop in reversed(matcher.get_opcodes()):
        if change == "insert" and stop < len(new) and _is_said_again(new, start, stop):
            new = without(new, range(start, stop))
    return " ".join(word.written for word in new)


def _is_said_again(words: Tokens, start: int, stop: int) -> bool:
    """Whether these words repeat two beside them, or are only a remark."""
    run = words[start:stop]
    repeated = max(overlap(run, words[stop:]), overlap(run[::-1], words[:start][::-1]))
    return repeated > 1 or kind_of(run) not in (None, "denials")
