"""The second task of the classifier's adapter: the mark that follows each word."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import torch
from torch.nn import functional

from benchmarks.wordings.minilm import WIDTH
from grammars.classifier.punctuation import LONGEST, MARKS
from tabletale.referee.encoder import Encoder, Vectors

_AS_MARK = {",": ",", ":": ",", ";": ",", ".": ".", "!": ".", "…": ",", "?": "?"}


@dataclass(frozen=True)
class Punctuated:
    shares: Vectors  # takes the tokens' vectors to the words'
    marks: list[int]


def lessons(texts: Iterable[str], encoder: Encoder) -> Iterator[tuple[list[int], Punctuated]]:
    for text in texts:
        found = re.findall(r"([\w'’-]+)([,:;.!?…]?)", text.casefold())
        if 1 < len(found) <= LONGEST:
            tokens, shares = encoder.pooling([word for word, _ in found])
            marks = [_AS_MARK.get(mark, "") for _, mark in found]
            marks[-1] = "?" if marks[-1] == "?" else "."
            yield encoder.marked(tokens), Punctuated(shares, list(map(MARKS.index, marks)))


class Head:
    def __init__(self) -> None:
        self.weights = {name: torch.zeros(WIDTH, len(MARKS), requires_grad=True) for name in ("own", "before")}

    def loss(self, states: torch.Tensor, batch: Sequence[Punctuated]) -> torch.Tensor:
        scores = []
        for tokens, one in zip(states, batch, strict=True):
            rows = torch.from_numpy(one.shares) @ tokens
            scores.append(rows @ self.weights["own"] + functional.pad(rows[1:] @ self.weights["before"], (0, 0, 0, 1)))
        return functional.cross_entropy(torch.cat(scores), torch.tensor([at for one in batch for at in one.marks]))
