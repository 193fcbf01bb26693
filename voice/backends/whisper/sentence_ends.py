"""Judges whether a speaker who has paused is at the end of a sentence, from what Whisper's decoder made of it.

Whisper puts a full stop after most half sentences, so its text says little. Its state at the last word holds both the
tune and the grammar. `python -m benchmarks.sentence_ends` fits a linear classifier on that.
"""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from voice.audio.sound import Samples
from voice.backends.whisper.network import Tree

BASE_EN = Path(__file__).with_name("sentence_ends.npy")  # a weight for each feature of that model, and then the bias
MARKS = 4  # the first features, which are how likely each mark was

_MOST_LIKELY = 0.999


def features(tree: Tree, root: int, said: Sequence[int], token: Callable[[str], int], end: int) -> Samples:
    """`said` are the text's tokens without its last mark, and follow `root` in the tree."""
    first, tokens = len(tree), [*said, token(".")]
    parents = [root, *range(first, first + len(said))]
    after_word, after_stop = tree.grow(list(zip(parents, tokens, strict=True)), (len(said) - 1, len(said)))
    closed = np.exp([after_word[token(".")] + after_stop[end], after_word[token("?")], after_word[token("!")]]).sum()
    marks = [math.log(1 - min(closed, _MOST_LIKELY)), *after_word[[end, token(","), token("...")]]]
    return np.concatenate([marks, tree.state(len(tree) - 1), tree.state(len(tree) - 2)], dtype=np.float32)


def log_odds(found: Samples, weights: Samples) -> float:
    return float(np.einsum("f,f->", found, weights[:-1]) + weights[-1])
