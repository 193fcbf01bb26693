"""Predicts the host's next line, to synthesise it early. The conversation is pure, so trying words changes nothing."""

from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.inputs import Words
from tabletale.conversation.lines import Effect, Say
from tabletale.conversation.questions import players, scope_of
from tabletale.conversation.step import step


def likely_words(dialogue: Dialogue) -> list[str]:
    """The open question's own answers."""
    scope, names = scope_of(dialogue), players(dialogue)
    return [scope.grammar.example(command, names) for command in scope.bare]


def possible_words(dialogue: Dialogue) -> list[str]:
    """The calls to the host that people make most."""
    scope, names = scope_of(dialogue), players(dialogue)
    common = (name for name, command in scope.grammar.commands.items() if command.common)
    return [f"{scope.wake_word}, {scope.grammar.example(name, names)}" for name in common]


def reply(dialogue: Dialogue, words: Words, now: float) -> list[Effect]:
    return step(dialogue, words, now)[1]


def first_line(effects: list[Effect]) -> str:
    """Empty if the reply is silence, or holds the story's words, which may not be cached."""
    first = next((effect for effect in effects if isinstance(effect, Say) and effect.seat is None), None)
    return first.text if first and not first.quotes else ""
