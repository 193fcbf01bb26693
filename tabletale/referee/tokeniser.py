"""Cuts text into the word pieces that DeBERTa knows.

The tokenizers library does the same, but takes 145 MB to hold this vocabulary.
"""

from array import array
from pathlib import Path

START, END, UNKNOWN = 1, 2, 3

_WORD_START = "▁"
_LONGEST_PIECE = 32
_UNKNOWN_SCORE = -100.0


class Tokeniser:
    def __init__(self, path: Path) -> None:
        """Each line of the file is a piece and its log-probability, and its number is the piece's token."""
        self._tokens: dict[str, int] = {}
        self._scores = array("d")
        with path.open(encoding="utf-8", newline="\n") as lines:
            for token, line in enumerate(lines):
                piece, _, score = line.rpartition("\t")
                self._scores.append(float(score))
                if token > UNKNOWN:  # A player who writes "[SEP]" means the letters.
                    self._tokens[piece] = token

    def tokens(self, text: str) -> list[int]:
        return [token for word in text.split() for token in self._cut(_WORD_START + word)]

    def _cut(self, word: str) -> list[int]:
        """The most probable cut, built up from the best cut of each of the word's beginnings."""
        best: list[tuple[float, list[int]]] = [(0.0, [])]
        for end in range(1, len(word) + 1):
            options = [
                (best[start][0] + self._scores[token], [*best[start][1], token])
                for start in range(max(0, end - _LONGEST_PIECE), end)
                if (token := self._tokens.get(word[start:end]))
            ]
            best.append(max(options, default=(best[-1][0] + _UNKNOWN_SCORE, [*best[-1][1], UNKNOWN])))
        return best[-1][1]
