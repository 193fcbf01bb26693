"""SmolLM2: how likely a text is to come next in a story."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from tabletale.errors import TabletaleError
from voice.inference.loading import load
from voice.inference.stored_rows import StoredRows

Tokens = tuple[int, ...]

_START = 0  # the token between two documents
_UNSEEN = -1e4


class LanguageModel:
    def __init__(self, folder: Path) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
            self._vectors = StoredRows(folder / "tokens.npy")
            self._network = load(folder / "model.onnx")
        except Exception as error:  # onnxruntime's errors share no narrower base class
            raise TabletaleError(
                f"The language model in {folder} cannot be loaded; delete that folder and download it again."
            ) from error

    def weigh(self, before: str, texts: Sequence[str]) -> list[float]:
        """The log-probability of each text after `before`. What they begin with in common is read once."""
        context = (_START, *self._tokens(before))
        whole = [(*context, *self._tokens(f" {text}" if before else text)) for text in texts]
        steps = list(dict.fromkeys(one[:size] for one in whole for size in range(len(context) + 1, len(one) + 1)))
        scores = dict(zip(steps, self._last_tokens(steps), strict=True))
        return [sum(scores[one[:size]] for size in range(len(context) + 1, len(one) + 1)) for one in whole]

    def _last_tokens(self, texts: Sequence[Tokens]) -> list[float]:
        """The log-probability of each one's last token."""
        parents = _numbered([text[:-1] for text in texts])
        nodes = _numbered([parent[:size] for parent in parents for size in range(1, len(parent) + 1)])
        mask = np.full((len(nodes), len(nodes)), _UNSEEN, dtype=np.float32)
        for node, number in nodes.items():
            mask[number] = mask[nodes.get(node[:-1], number)]
            mask[number, number] = 0
        given = {
            "vectors": self._vectors.read(node[-1] for node in nodes),
            "mask": mask,
            "places": np.array([[len(node) - 1] for node in nodes], dtype=np.float32),
            "parents": np.array([nodes[parent] for parent in parents]),
            "following": np.array([[parents[text[:-1]], text[-1]] for text in texts]),
        }
        return list(map(float, self._network.run(None, given)[0]))

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)


def _numbered(texts: Sequence[Tokens]) -> dict[Tokens, int]:
    return {text: number for number, text in enumerate(dict.fromkeys(texts))}
