"""Where the host's reply is shown: JSON lines for a program, or plain lines for a screen reader."""

import json
import os
import sys
from collections.abc import Mapping
from typing import Any, Protocol

from grammars.data import read
from grammars.text.words import plain_words
from tabletale.conversation.effects import Heard, Listen, Recaption, Refused, Show, Wipe
from tabletale.conversation.lines import Effect, Say

CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback too


class Output(Protocol):
    def show(self, effect: Effect) -> None: ...


class JsonLines:
    def __init__(self) -> None:
        # Native libraries write to descriptor 1 whatever Python says, so keep the real one for ourselves.
        sys.stdout.flush()
        self._stream = os.fdopen(os.dup(1), "w", encoding="utf-8", newline="\n")
        os.dup2(2, 1)

    def show(self, effect: Effect) -> None:
        if (line := as_json(effect)) is not None:
            print(json.dumps(line, ensure_ascii=False), file=self._stream, flush=True)


def as_json(effect: Effect) -> dict[str, Any] | None:
    match effect:
        case Heard():
            return {"type": "heard", "text": effect.text, "by": effect.voice}
        case Say():
            return {"type": "say", "text": effect.text}
        case Refused():
            return {"type": "refused", "reason": effect.reason}
        case Show():
            return {"type": "state", **effect.view}
        case Listen():
            return {"type": "listen", "mode": effect.mode, "question": effect.question}
    return None


def label(key: str, **slots: object) -> str:
    return str(read("terminal")[key]).format(**slots)


def scores(view: Mapping[str, Any]) -> str:
    return " · ".join(f"{name} {score}" for name, score in view["scores"].items())


class PlainLines:
    """For a screen reader or a braille display: each line once, with no colour, boxes or redrawing."""

    def show(self, effect: Effect) -> None:
        match effect:
            case Heard():
                print(f"{effect.by or effect.voice or label('table')}: {effect.text}", flush=True)
            case Recaption() if plain_words(effect.first) != plain_words(effect.text):
                print(f"{label('again')}: {effect.text}", flush=True)
            case Say(seat=None) | Say(console=True):
                print(f"{label('host')}: {effect.text}", flush=True)
            case Wipe() if sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
                print(CLEAR, end="", flush=True)
