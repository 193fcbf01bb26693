"""The handlers that make up what the host does."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., None])


class NotMeant(Exception):
    """Raised by a handler, before it does anything, where its words are not a command after all."""


class Registry(dict[Any, Callable[..., None]]):
    """Handlers by key. Called with keys, it decorates the handler for them."""

    def __call__(self, *keys: object) -> Callable[[F], F]:
        def register(handler: F) -> F:
            self.update(dict.fromkeys(keys, handler))
            return handler

        return register


class Script:
    """A set of handlers. It can include other scripts, and a later handler replaces an earlier one."""

    def __init__(self, *parts: Script) -> None:
        self.command = Registry()  # a command, or (question, command) -> handler(reply, intent)
        self.prompt = Registry()  # a question -> handler(reply); without one, its `ask.` line is said
        self.dictation = Registry()  # a question -> handler(reply, text)
        self.reminder = Registry()  # a question -> handler(reply); without one, it is gently asked again
        self.event = Registry()  # a type of event -> handler(reply, event)
        self.result = Registry()  # a type of result, or `Alarm` -> handler(reply, result)
        for part in parts:
            for kind, registry in vars(self).items():
                registry.update(getattr(part, kind))
