"""The probability from which the host acts on a command, and the one from which it asks."""

import math

from grammars.grammar import Command
from grammars.scope import Scope
from grammars.text.words import split
from tabletale.understanding.candidates import Candidate
from voice.utterance import Utterance

AT_ONCE = 2.5  # seconds after a question, in which speech is likelier to be its answer

# The cost of each kind of wrong action, where ignoring a real command costs 1. The host acts when that has the lower
# expected cost.
_COST_OF_TELLING = 1.0  # it only said something that nobody wanted
_COST_OF_A_CALL = 1.0  # a false "I've got it" only starts a clock
_COST_OF_A_SHOUT = 0.6  # the same over other talk, where a missed one costs more: the next try is as hard to hear
_COST_OF_A_MOVE = 1.5  # somebody has to notice, and undo it
_COST_OF_A_CAREFUL_MOVE = 9.0  # it ends or erases something
_WORTH_ASKING = 0.5  # likelier than not, or the host would nag
_WORTH_ASKING_IF_EXPECTED = 0.35  # with the wake word, or straight after a question, two in three of these were right


def to_act(commands: list[Command], raised: bool) -> float:
    cost = max(_COST_OF_A_SHOUT if raised and command.blurted else _cost(command) for command in commands)
    return cost / (1 + cost)


def to_ask(utterance: Utterance, best: Candidate, scope: Scope) -> float:
    """One word is as quickly said again as confirmed, and a question would drown the next call or a reader."""
    if best.understood.addressed:
        return _WORTH_ASKING_IF_EXPECTED
    if scope.story or utterance.cues.raised or best.understood.own_words or len(split(best.text)) < 2:
        return math.inf
    just_asked = scope.grammar.form(scope.question).mode == "answer" and utterance.cues.since_asked <= AT_ONCE
    return _WORTH_ASKING_IF_EXPECTED if just_asked else _WORTH_ASKING


def _cost(command: Command) -> float:
    if command.careful or command.erases:
        return _COST_OF_A_CAREFUL_MOVE
    return _COST_OF_TELLING if command.informs else _COST_OF_A_CALL if command.blurted else _COST_OF_A_MOVE


def can_be_asked(commands: list[Command]) -> bool:
    """Nobody is helped by "Did you mean yes?"."""
    return len(commands) == 1 and commands[0].name not in ("yes", "no", "never_mind", "option", "first", "second")
