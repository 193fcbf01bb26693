"""Finding the likeliest texts for a sound, and the likelihood of given ones. Texts are tokens here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from voice.audio.sound import Samples

_WITHIN = 4.0  # a text whose log-probability is further behind the best is dropped, so clear speech costs little
WIDE = 12, 9.0  # a beam, and what to use in place of that, where another model will choose among the texts


class Tree(Protocol):
    """Candidate texts for one sound, as tokens that are numbered in the order in which they were added."""

    def __len__(self) -> int: ...

    def grow(self, shoots: Sequence[tuple[int, int]], /) -> Samples:
        """Adds each token after its parent, and gives the log-probabilities of what may follow it."""


@dataclass(frozen=True)
class Text:
    tokens: tuple[int, ...]
    score: float  # log-probability


@dataclass(frozen=True)
class Prompted:
    """A tree that holds a prompt. Tokens above `end` are not text."""

    tree: Tree
    root: int  # the number of the prompt's last token
    first: Samples  # the log-probability of each token straight after the prompt
    end: int

    def likeliest(self, most_tokens: int, beam: int, within: float = _WITHIN) -> list[Text]:
        """By beam search. Texts are ranked by their mean score, or the shortest would win."""
        ended: list[Text] = []
        growing, scores = [(self.root, Text((), 0))], self.first[np.newaxis, : self.end]
        for _ in range(most_tokens):
            shoots = self._best_shoots(growing, scores, ended, beam, within)
            if len(ended) >= beam or not shoots:
                break
            growing = [(len(self.tree) + at, text) for at, (_, text) in enumerate(shoots)]
            scores = self.tree.grow([(parent, text.tokens[-1]) for parent, text in shoots])[:, : self.end + 1]
        return sorted(ended or [growing[0][1]], key=lambda text: -text.score / len(text.tokens))

    def _best_shoots(
        self, growing: list[tuple[int, Text]], scores: Samples, ended: list[Text], beam: int, within: float
    ) -> list[tuple[int, Text]]:
        totals = (scores + np.array([[text.score] for _, text in growing], dtype=np.float32)).ravel()
        best = max([totals.max(), *(text.score for text in ended)])
        near = np.flatnonzero(totals >= best - within)
        shoots = []
        for at in near[np.argsort(-totals[near])[:beam]]:
            row, token = divmod(int(at), scores.shape[1])
            parent, text = growing[row]
            if token == self.end:
                ended.append(Text(text.tokens, float(totals[at])))
            else:
                shoots.append((parent, Text((*text.tokens, token), float(totals[at]))))
        return shoots

    def scores(self, texts: Sequence[Sequence[int]]) -> list[float]:
        """The log-probability that the text begins with each of these, in one run of the decoder."""
        beginnings = list(dict.fromkeys(tuple(text[:size]) for text in texts for size in range(1, len(text))))
        numbers = {beginning: len(self.tree) + at for at, beginning in enumerate(beginnings)} | {(): self.root}
        shoots = [(numbers[beginning[:-1]], beginning[-1]) for beginning in beginnings]
        following = dict(zip(beginnings, self.tree.grow(shoots), strict=True)) if shoots else {}
        following[()] = self.first
        return [sum(float(following[tuple(text[:at])][token]) for at, token in enumerate(text)) for text in texts]
