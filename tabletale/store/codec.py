"""States and moves as JSON, and recordings as FLAC."""

import io
import json
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from engine.rules import Move

V = TypeVar("V")

_RECORDING_RATE = 16_000


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def encode(value: object) -> str:
    kind: type = type(value)
    return _adapter(kind).dump_json(value).decode()


def decode(kind: type[V], text: str | bytes) -> V:
    """Raises `ValueError` for text that is not one of these."""
    key: type = kind
    value: V = _adapter(key).validate_json(text)
    return value


def encode_moves(moves: Iterable[Move]) -> str:
    """One move a line, as a record of play. They are never replayed."""
    return "".join(json.dumps({type(move).__name__: json.loads(encode(move))}) + "\n" for move in moves)


def begins_with(moves: str, kind: type[Move]) -> bool:
    """Whether the first of the moves that `encode_moves` wrote is of this kind."""
    return moves.startswith(f'{{"{kind.__name__}":')


def encode_recording(samples: object) -> bytes:
    import soundfile  # late, so that scripted play loads no audio library

    flac = io.BytesIO()
    soundfile.write(flac, samples, _RECORDING_RATE, format="FLAC", subtype="PCM_16")
    return flac.getvalue()
