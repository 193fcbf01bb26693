"""Whether a second text may replace the first, and which of its words do.

The game has already acted on the first text. So whatever was taken off that comes off the second too, and the second
may neither add nor lose an ending.
"""

import re

from anyascii import anyascii
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from grammars.text.closing import Closing
from grammars.text.lead_ins import without_lead_in
from grammars.text.rewording import without_scene_end, without_sign_off
from grammars.text.stumbles.story import without_restored, without_stumbles
from grammars.text.words import tidy
from tabletale.understanding.noise import cleaned, is_noise
from voice.language import capital, words

_LEAST_LIKENESS = 45  # of spelling, out of 100. Unrelated sentences reach about 40
_FEWEST, _MOST = 0.6, 1.6  # letters, against the first text's
_SPARE_LETTERS = 8  # so that one word may become a longer one
_SLACK = 3  # words that a lead-in or a sign-off may gain


def final_text(heard: str, kept: str, second: str, wake_word: str = "", *, sure: bool = False) -> str:
    """`kept` is the story's part of `heard`, and stands unless `second` is believable."""
    second = _accented_like(cleaned(tidy(second)), heard)
    if is_noise(second):
        return kept
    if without_stumbles(kept) == kept:
        second = without_restored(heard, without_stumbles(second))
    lead, _, tail = heard.casefold().partition(kept.casefold())
    text = _between(second, lead, kept, tail)
    # The first listening may have misheard these. Where it kept them as they are, they were meant as story.
    if without_lead_in(kept) == kept:
        text = without_lead_in(text)
    if not without_scene_end(kept, wake_word)[1]:
        text = without_scene_end(text, wake_word)[0]
    if not _is_believable(text, kept, sure):
        return kept
    if _endings(text) == _endings(kept):
        return _marked_like(text, kept, cut=text != second)
    # It heard "at the end" for "The End", say. The words before that can still be mended.
    if (before := Closing.of(kept).rest) not in ("", kept):
        body = before.rstrip(".?!")
        mended = final_text(heard, before, second, wake_word, sure=sure).rstrip(",.?!") + kept[len(body) :]
        return mended if _endings(mended) == _endings(kept) else kept
    return kept


def _accented_like(text: str, first: str) -> str:
    """The second listening writes no accents."""
    accented = {anyascii(word): word for word in re.findall(r"\w+", first) if not word.isascii()}
    return re.sub(r"\w+", lambda word: accented.get(word[0], word[0]), text)


def _between(second: str, lead: str, kept: str, tail: str) -> str:
    """Cuts it where its three parts are spelt most like the first text's."""
    parts, wanted = second.split(), [letters(one) for one in (lead, kept, tail)]
    most_before, most_after = (len(one.split()) + _SLACK if words(one) else 0 for one in (lead, tail))

    def distance(cut: tuple[int, int]) -> int:
        pieces = parts[: cut[0]], parts[cut[0] : cut[1]], parts[cut[1] :]
        return sum(map(Levenshtein.distance, wanted, (letters(" ".join(piece)) for piece in pieces)))

    ends = range(max(0, len(parts) - most_after), len(parts) + 1)
    cuts = [(start, end) for start in range(most_before, -1, -1) for end in ends if start <= end]
    start, end = min(cuts, key=distance)
    return " ".join(parts[start:end]).rstrip(" ,;-—" if end < len(parts) else "")


def _is_believable(text: str, kept: str, sure: bool) -> bool:
    """False for a text that loops, leaves a sentence out, or is something else altogether."""
    new, old = letters(text), letters(kept)
    fits = _FEWEST * len(old) <= len(new) <= _MOST * len(old) + _SPARE_LETTERS
    return fits and (sure or fuzz.ratio(new, old) >= _LEAST_LIKENESS)


def _endings(text: str) -> tuple[object, ...]:
    closing = Closing.of(text)
    return closing.closes, bool(closing.rest), without_sign_off(text, "change_story")[1]


def _marked_like(text: str, kept: str, cut: bool) -> str:
    """A title has lost its quotation marks and its full stop, and what followed a lead-in has gained a capital."""
    if not set(kept) & set('"“”'):
        text = re.sub(r'^["“]([^"“”]+)["”](\.?)$', r"\1\2", text)
    if kept[-1:].isalnum():
        text = re.sub(r"(?<!\.)\.$", "", text)
    return capital(text) if cut and kept[:1].isupper() else text


def letters(text: str) -> str:
    return "".join(words(text))
