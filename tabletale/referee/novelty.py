"""What a sentence adds to the story, as a vector."""

import string

import numpy as np

from grammars import data
from tabletale.referee.encoder import Encoder, Vectors, unit

# Of the story, and again of the sentence: together, the 256 tokens that MiniLM is meant to read.
_MOST_TOKENS = 127


class Novelty:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        words = data.read("referee")
        self._common = set(encoder.tokens(" ".join([words["skipped"], words["joiners"], *string.punctuation])))

    def vector(self, story: tuple[str, ...], sentence: str) -> Vectors:
        """Removes the story's own words and embedding, or any two sentences about the wizard would be alike.

        The sentence is encoded twice: after the story, which lets "he" stand for the wizard, and alone, because context
        makes all continuations more alike. The dot product of two such vectors is the mean of the two cosines.
        """
        context = self._encoder.tokens(" ".join(story))[-_MOST_TOKENS:]
        tokens = self._encoder.tokens(sentence)[:_MOST_TOKENS]
        new = np.array([token not in self._common and token not in context for token in tokens])
        topic = self._encoder.embed(context)
        halves = []
        for lead in (context, []):
            rows = self._encoder.read(lead + tokens)[1 + len(lead) : -1]
            mean = (rows[new] if new.any() else rows).mean(axis=0)
            halves.append(unit(mean - (mean @ topic) * topic))
        return unit(np.concatenate(halves))
