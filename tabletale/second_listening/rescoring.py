"""One text from many, decided at each place where they differ: by the sound, the story and the first listening."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from difflib import SequenceMatcher

from rapidfuzz.distance import Levenshtein

from tabletale.second_listening.wording import letters
from voice.language import words

Scorer = Callable[[Sequence[str]], list[float]]  # the log-probability of each text

# What an edit gains in log-odds: for its log-probability by each model, for each word that it adds (which makes up for
# the language model's price on words), and for each word that it moves from the first listening's text.
# Chosen on the fit split, where a quarter more or less of any one changes little.
_SOUND, _LANGUAGE, _WORD, _FROM_THE_FIRST = 0.5, 0.25, 0.6, -0.8
_HOPELESS = -4.0  # log-odds, from which the language model is not asked
_MOST_EDITS = 24  # bounds the time and memory that a long passage takes
_FOLLOWING = 4  # words after an edit that the language model reads
_CLOSE = 0.75  # log-odds within which a decision leaves its words doubtful


@dataclass(frozen=True)
class _Edit:
    """Words in place of those from `start` to `stop`. `marked` has the shared word on each side too, as the rival wrote
    it, since that may have gained or lost a capital or a full stop."""

    start: int
    stop: int
    new: tuple[str, ...]
    marked: tuple[str, ...]

    def applied(self, parts: Sequence[str], following: int | None = None) -> list[str]:
        end = None if following is None else self.stop + following
        return [*parts[: max(0, self.start - 1)], *self.marked, *parts[self.stop + 1 : end]]

    def lost(self, parts: Sequence[str]) -> set[str]:
        return set(words(" ".join(parts[self.start : self.stop]))) - set(words(" ".join(self.new)))

    def touches(self, other: "_Edit") -> bool:
        return self.start <= other.stop and other.start <= self.stop


def rescored(
    own: str, first: str, rivals: Sequence[str], sound: Scorer, language: Scorer, known: Set[str] = frozenset()
) -> tuple[str, set[str]]:
    """The second listening's `own` text with the edits that gain, and the letters of each word that stays doubtful.

    The language model has not met the table's `known` names, so those that both listenings heard are not its to take.
    """
    parts, agreed = own.split(), known & set(words(first))
    edits = [edit for edit in _edits(parts, [first, *rivals]) if agreed.isdisjoint(edit.lost(parts))]
    gains = _gains(parts, first, edits, sound, language)
    taken: list[_Edit] = []
    doubtful: list[str] = []
    for edit in sorted(gains, key=gains.__getitem__, reverse=True):
        better = next((one for one in taken if one.touches(edit)), None)
        if not better and gains[edit] > 0:
            taken.append(edit)
        if abs(gains[edit] - (gains[better] if better else 0)) < _CLOSE:
            doubtful += better.new if better else edit.new if edit in taken else parts[edit.start : edit.stop]
    for edit in sorted(taken, key=lambda one: -one.start):
        parts = edit.applied(parts)
    text = " ".join(parts)
    return first if words(text) == words(first) else text, set(map(letters, doubtful))


def _edits(parts: Sequence[str], rivals: Sequence[str]) -> list[_Edit]:
    found: dict[tuple[object, ...], _Edit] = {}
    for others in map(str.split, rivals):
        matcher = SequenceMatcher(None, list(map(letters, parts)), list(map(letters, others)), autojunk=False)
        for kind, start, stop, first, last in matcher.get_opcodes():
            new, marked = tuple(others[first:last]), tuple(others[max(0, first - 1) : last + 1])
            if kind != "equal" and marked:
                found.setdefault((start, stop, *map(letters, new)), _Edit(start, stop, new, marked))
    return list(found.values())[:_MOST_EDITS]


def _gains(parts: list[str], first: str, edits: list[_Edit], sound: Scorer, language: Scorer) -> dict[_Edit, float]:
    if not edits:
        return {}
    texts = [" ".join(one) for one in (parts, *(edit.applied(parts) for edit in edits))]
    as_is, *scores = (
        _SOUND * heard + _WORD * len(words(text)) + _FROM_THE_FIRST * Levenshtein.distance(words(text), words(first))
        for text, heard in zip(texts, sound(texts), strict=True)
    )
    gains = {edit: score - as_is for edit, score in zip(edits, scores, strict=True) if score - as_is > _HOPELESS}
    pairs = [(parts[: edit.stop + _FOLLOWING], edit.applied(parts, _FOLLOWING)) for edit in gains]
    read = language([" ".join(text) for pair in pairs for text in pair]) if pairs else []
    return {edit: gains[edit] + _LANGUAGE * (read[2 * at + 1] - read[2 * at]) for at, edit in enumerate(gains)}
