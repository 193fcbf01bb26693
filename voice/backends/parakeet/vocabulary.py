"""Between text and the tokens that conversion kept."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from anyascii import anyascii
from tokenizers import Tokenizer


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        self.published: list[int] = np.load(folder / "kept.npy").tolist()  # each token's number in the checkpoint
        self._numbers = {token: at for at, token in enumerate(self.published)}
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def tokens(self, text: str) -> list[int]:
        """Accents are taken off, and marks that the model cannot write are left out."""
        ids = self._tokenizer.encode(anyascii(text), add_special_tokens=False).ids
        return [self._numbers[one] for one in ids if one in self._numbers]

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode([self.published[one] for one in tokens])).strip()
