"""MiniLM's sentence vectors, for understanding. Without the model the host goes by the words alone."""

import threading
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Literal

from grammars.scope import Encoder
from tabletale import downloads

if TYPE_CHECKING:
    from tabletale.referee.encoder import Encoder as MiniLM
    from tabletale.referee.encoder import Vectors

View = Literal["meaning", "purpose", "span"]

_MODEL = "minilm"
_MOST_TOKENS = 64
_REMEMBERED = 512  # sentences: the story is searched again at each question about it

_loading = threading.Lock()


def sentence_encoder() -> Encoder | None:
    """None if MiniLM is not downloaded. Each view has a model of its own, which is loaded at its first use."""
    if not downloads.on_disk([_MODEL]):
        return None
    remembered = lru_cache(maxsize=_REMEMBERED)
    meaning, purpose = remembered(partial(_vector, "meaning")), remembered(partial(_vector, "purpose"))
    return Encoder(meaning, purpose, _rows("span"), _rows("purpose"))


def _rows(view: View) -> Callable[[tuple[str, ...]], "Vectors"]:
    return lru_cache(maxsize=8)(lambda words: _model(view).by_word(words))


def _vector(view: View, text: str) -> "Vectors":
    model = _model(view)
    return model.embed(model.tokens(text)[:_MOST_TOKENS])


def _model(view: View) -> "MiniLM":
    with _loading:
        return _loaded(view)


@cache
def _loaded(view: View) -> "MiniLM":
    from grammars.classifier.adapter import ADAPTER, adapted
    from grammars.classifier.span import SPAN_ADAPTER
    from tabletale.referee.encoder import Encoder as MiniLM
    from tabletale.referee.encoder import as_published

    folder, adapter = downloads.ensure(_MODEL), {"purpose": ADAPTER, "span": SPAN_ADAPTER}.get(view)
    return MiniLM(folder, partial(adapted, adapter)) if adapter else as_published(folder)
