"""The probability from which the host acts on a command, and the one from which it asks."""

import math

from grammars.grammar import Command
from grammars.scope import Scope
from grammars.text.words import split
from tabletale.understanding.candidates import Candidate, commands_of
from voice.utterance import Utterance

AT_ONCE = 2.5  # seconds after a question, in which speech is likelier to be its answer

# The cost of each kind of wrong action, where ignoring a real command costs 1. The host acts when that has the lower
# expected cost.
_COST_OF_TELLING = 1.0  # it only said something that nobody wanted
_COST_OF_A_CALL = 1.0  # a false "I've got it" only starts a clock
_COST_OF_A_SHOUT = 0.6  # the same over other talk, where a missed one costs more: the next try is as hard to hear
_COST_OF_A_SAFEGUARD = 0.3  # a missed no records somebody against their will
_COST_OF_A_MOVE = 1.5  # somebody has to notice, and undo it
_COST_OF_A_CAREFUL_MOVE = 9.0  # it ends or erases something
_WORTH_ASKING = 0.5  # likelier than not, or the host would nag
_WORTH_ASKING_IF_EXPECTED = 0.35  # with the wake word, or straight after a question, two in three of these were right
_WORTH_OFFERING = 0.15  # to a caller who must speak again anyway, and can do so with a yes
_SOME_COMMAND = 0.8  # of all commands together: where two sound alike, one of them was surely said


def to_act(commands: list[Command], raised: bool) -> float:
    cost = max(_COST_OF_A_SHOUT if raised and command.blurted else _cost(command) for command in commands)
    return cost / (1 + cost)


def worth_asking(
    utterance: Utterance, ranked: list[tuple[float, Candidate]], scope: Scope, called: bool
) -> tuple[float, Candidate] | None:
    """What "Did you mean…?" should offer, if anything."""
    chance, best = ranked[0]
    if called and not best.understood.intents:
        return next((one for one in ranked if one[0] >= _WORTH_OFFERING and _can_be_offered(one[1], scope)), None)
    claimed = sum(one for one, it in ranked if it.understood.intents)
    likely = (claimed if claimed >= _SOME_COMMAND else chance) >= _to_ask(utterance, best, scope)
    return ranked[0] if (called or likely) and _can_be_asked(commands_of(best.understood, scope)) else None


def _can_be_offered(one: Candidate, scope: Scope) -> bool:
    """In place of likelier words that are no command. It must fit a template, and must not end or erase anything."""
    exact = one.understood.addressed and not any(it.guessed or it.texts or it.doubt for it in one.understood.intents)
    commands = commands_of(one.understood, scope)
    return exact and _can_be_asked(commands) and not any(it.careful or it.erases or it.confirms for it in commands)


def _to_ask(utterance: Utterance, best: Candidate, scope: Scope) -> float:
    """One word is as quickly said again as confirmed, and a question would drown the next call or a reader."""
    if best.understood.addressed:
        return _WORTH_ASKING_IF_EXPECTED
    if scope.story or utterance.cues.raised or best.understood.own_words or len(split(best.text)) < 2:
        return math.inf
    just_asked = scope.grammar.form(scope.question).mode == "answer" and utterance.cues.since_asked <= AT_ONCE
    return _WORTH_ASKING_IF_EXPECTED if just_asked else _WORTH_ASKING


def _cost(command: Command) -> float:
    if command.safeguard:
        return _COST_OF_A_SAFEGUARD
    if command.careful or command.erases:
        return _COST_OF_A_CAREFUL_MOVE
    return _COST_OF_TELLING if command.informs else _COST_OF_A_CALL if command.blurted else _COST_OF_A_MOVE


def _can_be_asked(commands: list[Command]) -> bool:
    """Nobody is helped by "Did you mean yes?"."""
    return len(commands) == 1 and commands[0].name not in ("yes", "no", "never_mind", "option", "first", "second")
