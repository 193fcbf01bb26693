"""MiniLM's sentence vectors, for understanding. Without the model the host goes by the words alone."""

import threading
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING

from grammars.scope import Encoder
from tabletale import downloads

if TYPE_CHECKING:
    from tabletale.referee.encoder import Encoder as MiniLM
    from tabletale.referee.encoder import Vectors

_MODEL = "minilm"
_MOST_TOKENS = 64
_REMEMBERED = 512  # sentences: the questions about the rules are compared again and again

_loading = threading.Lock()


def sentence_encoder() -> Encoder | None:
    """None if MiniLM is not downloaded. Each of its two models is loaded at its first use."""
    if not downloads.on_disk([_MODEL]):
        return None
    remembered = lru_cache(maxsize=_REMEMBERED)
    return Encoder(remembered(partial(_vector, tuned=False)), remembered(partial(_vector, tuned=True)))


def _vector(text: str, tuned: bool) -> "Vectors":
    with _loading:
        model = _loaded(tuned)
    return model.embed(model.tokens(text)[:_MOST_TOKENS])


@cache
def _loaded(tuned: bool) -> "MiniLM":
    from grammars.classifier.adapter import adapted
    from tabletale.referee.encoder import Encoder as MiniLM

    return MiniLM(downloads.ensure(_MODEL), adapted if tuned else None)
