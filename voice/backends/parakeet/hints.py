"""A transducer takes no prompt, so hinted words are made likelier as each text is spelt out (shallow fusion)."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from voice.audio.sound import Samples
from voice.inference.search import Tree

# Added to a token's log-probability. Chosen on the fit split's spoken rounds.
_BEGINS, _GOES_ON = 2.0, 2.0


class Hinted:
    """A `Tree` that leans towards the words of `hints`."""

    def __init__(self, tree: Tree, hints: Sequence[str], tokens: Callable[[str], list[int]]) -> None:
        self._tree = tree
        self._following: dict[tuple[int, ...], list[int]] = {(): []}  # by the beginning of a hinted word
        for spelt in map(tokens, set(re.findall(r"\w+(?:'\w+)*", " ".join(hints)))):
            for at, token in enumerate(spelt):
                self._following.setdefault(tuple(spelt[:at]), []).append(token)
        self._begun: dict[int, tuple[int, ...]] = {-1: ()}  # how much of a hinted word each text ends on

    def __len__(self) -> int:
        return len(self._tree)

    def grow(self, shoots: Sequence[tuple[int, int]]) -> Samples:
        first, scores = len(self), self._tree.grow(shoots)
        for number, ((parent, token), row) in enumerate(zip(shoots, scores, strict=True), first):
            endings = (*self._begun[parent], token), (token,), ()
            begun = self._begun[number] = next(one for one in endings if one in self._following)
            before = row.copy()
            row[self._following[()]] += _BEGINS
            row[self._following[begun] if begun else []] += _GOES_ON
            row -= np.log(np.exp(row).sum() / np.exp(before).sum())
        return scores
