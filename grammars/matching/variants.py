"""Variants of a phrase to try: without filler words, after second thoughts, and with a misheard word corrected."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rapidfuzz import fuzz, process

from grammars.data import word_list
from grammars.text import sounds
from grammars.text.numbers import number
from grammars.text.words import Phrase, Word, leading, plain, trailing

_MOST_PADDING = 4  # entries at either end


def unpadded(phrase: Phrase, addressed: bool) -> list[Phrase]:
    """The phrase without "okay", "please" and the like. The shortest variant comes first, and the original last."""
    starts, ends = [0], [len(phrase)]
    while len(starts) <= _MOST_PADDING and (size := _opening(phrase[starts[-1] :], addressed)):
        starts.append(starts[-1] + size)
    while len(ends) <= _MOST_PADDING and (
        size := trailing(phrase[: ends[-1]], "closers") or _afterthought(phrase[: ends[-1]])
    ):
        if plain(phrase[: ends[-1]][-2:]) == "is here":
            break  # "Sam's here" does not choose Sam's
        ends.append(ends[-1] - size)
    trimmed = sorted((phrase[start:end] for start in starts for end in ends if start < end), key=len)
    # Last of all, without the words that could go anywhere: "that one was actually Ben's".
    plainer = (tuple(word for word in words if word.plain not in word_list("softeners")) for words in trimmed)
    return list(dict.fromkeys([*trimmed, *(filter(None, plainer) if addressed else ())]))


def barest(request: Phrase) -> Phrase:
    return next(iter(unpadded(request, addressed=True)), ())


def _afterthought(phrase: Phrase) -> int:
    size = trailing(phrase, "afterthoughts")
    return size if 0 < size < len(phrase) and phrase[-size - 1].pause else 0


def _opening(phrase: Phrase, addressed: bool) -> int:
    if addressed and len(phrase) == 2 and leading(phrase, "apologies"):
        return 0
    exclaimed = leading(phrase, "interjections")
    return max(
        leading(phrase, "openers"),
        leading(phrase, "requests") if addressed else 0,
        exclaimed if exclaimed and phrase[exclaimed - 1].pause else 0,
    )


def second_thoughts(phrase: Phrase) -> Iterator[Phrase]:
    """For "give Sam a point, no wait, Ben": the afterthought alone, then in place of some earlier words."""
    if phrase[:1] and phrase[0].plain in word_list("rules_out"):  # "Not Ben, Maya should be alone"
        yield from (
            rest for ruled_out, rest in clauses(phrase) if len(ruled_out) <= 3 <= len(rest) and ruled_out[-1].pause
        )
    for at in reversed(range(1, len(phrase))):
        size = second_thought(phrase, at)
        before, after = phrase[:at], phrase[at + size :]
        if size and after:
            # Far into a sentence, a mere "no" or "sorry" mends what came before, and does not replace all of it.
            if at <= 2 or leading(phrase[at:], "second_thoughts"):
                yield after
            yield from _mendings(before[: len(before) - trailing(before, "short_second_thoughts")], after)
            return


def second_thought(phrase: Phrase, at: int) -> int:
    """How many words from here take back what was just said: "no wait", or the "no" of "One. No, two."."""
    alone = at and phrase[at - 1].pause and phrase[at].pause and not leading(phrase[at + 1 :], "joiners")
    return leading(phrase[at:], "second_thoughts") or (leading(phrase[at:], "short_second_thoughts") if alone else 0)


def retracted(phrase: Phrase) -> Phrase:
    """The "give Sam a point" of "give Sam a point, actually no". A denial that ends in another is only emphatic."""
    for at in range(1, len(phrase)):
        parted = phrase[at - 1].pause or leading(phrase[at:], "around_a_retraction")
        if parted and _takes_back(phrase[at:]) and leading(phrase, "interjections") != at:  # "Oops, take that back"
            return () if any(word.plain in word_list("negations") for word in phrase[:at]) else phrase[:at]
    return ()


def _takes_back(tail: Phrase) -> bool:
    found = False
    while size := leading(tail, "retractions") or leading(tail, "around_a_retraction"):
        found, tail = found or bool(leading(tail, "retractions")), tail[size:]
    return found and not tail


def _mendings(before: Phrase, after: Phrase) -> Iterator[Phrase]:
    """The speaker goes back to a word that they repeat, or replaces as many words as they add, or just one."""
    places = range(len(before))[::-1]
    yield from (before[:at] + after for at in places if before[at].plain == after[0].plain)
    for size in dict.fromkeys((len(after), 1)):
        yield from (before[:at] + after + before[at + size :] for at in places if at + size <= len(before))


def clauses(phrase: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
    """Each way to cut the phrase in two, at a pause or an "and". Pauses are tried first."""
    cuts = [at for at in range(1, len(phrase)) if phrase[at - 1].pause or leading(phrase[at:], "joiners")]
    for at in sorted(cuts, key=lambda at: not phrase[at - 1].pause):
        yield phrase[:at], phrase[at:]


def mended(phrase: Phrase, vocabulary: Sequence[str]) -> Iterator[tuple[Phrase, float]]:
    """The phrase with one word, or one pair, changed to a word of the grammar that sounds like it."""
    for size in (1, 2):
        for at in range(len(phrase) - size + 1):
            words = phrase[at : at + size]
            if size == 1 and words[0].plain in word_list("negations"):
                continue
            for known, likeness in _sound_alikes(words, vocabulary):
                word = replace(words[-1], plain=known, start=words[0].start)
                yield (*phrase[:at], word, *phrase[at + size :]), likeness


def _sound_alikes(words: Sequence[Word], vocabulary: Sequence[str]) -> Iterator[tuple[str, float]]:
    heard = "".join(word.plain for word in words)
    least = sounds.NEAR if len(words) == 1 else sounds.HOMOPHONE - 4
    for known, _, _ in process.extract(heard, vocabulary, scorer=fuzz.ratio, limit=6, score_cutoff=55):
        likeness = sounds.likeness(heard, known)
        if (
            likeness >= least
            and number((replace(words[0], plain=known),)) is None
            and all(known != word.plain for word in words)
        ):
            yield known, likeness
