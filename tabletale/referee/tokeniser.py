"""Cuts text into the word pieces that DeBERTa knows.

The tokenizers library does the same, but takes 145 MB to hold this vocabulary, and a dictionary takes 20.
"""

from array import array
from bisect import bisect_left
from pathlib import Path

START, END, UNKNOWN = 1, 2, 3

_WORD_START = "▁"
_LONGEST_PIECE = 32
_UNKNOWN_SCORE = -100.0


class Tokeniser:
    def __init__(self, path: Path) -> None:
        """Each line of the file is a piece and its log-probability, and its number is the piece's token."""
        hashes, self._scores = array("q"), array("d")
        with path.open(encoding="utf-8", newline="\n") as lines:
            for line in lines:
                piece, _, score = line.rpartition("\t")
                hashes.append(hash(piece))
                self._scores.append(float(score))
        written = range(UNKNOWN + 1, len(hashes))  # A player who writes "[SEP]" means the letters.
        self._tokens = array("i", sorted(written, key=hashes.__getitem__))
        self._hashes = array("q", map(hashes.__getitem__, self._tokens))

    def tokens(self, text: str) -> list[int]:
        return [token for word in text.split() for token in self._cut(_WORD_START + word)]

    def _token(self, piece: str) -> int | None:
        at = bisect_left(self._hashes, hash(piece), hi=len(self._hashes) - 1)
        return self._tokens[at] if self._hashes[at] == hash(piece) else None

    def _cut(self, word: str) -> list[int]:
        """The most probable cut, built up from the best cut of each of the word's beginnings."""
        best: list[tuple[float, list[int]]] = [(0.0, [])]
        for end in range(1, len(word) + 1):
            options = [
                (best[start][0] + self._scores[token], [*best[start][1], token])
                for start in range(max(0, end - _LONGEST_PIECE), end)
                if (token := self._token(word[start:end]))
            ]
            best.append(max(options, default=(best[-1][0] + _UNKNOWN_SCORE, [*best[-1][1], UNKNOWN])))
        return best[-1][1]
