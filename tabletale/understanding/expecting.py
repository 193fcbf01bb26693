"""Tells `voice`, which knows no game, what the open question makes likely."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations

from grammars.data import word_list
from grammars.grammar import Grammar, listed
from grammars.scope import Scope
from grammars.text.sentences import sentences
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.effects import Listen
from tabletale.conversation.questions import players, scope_of, spellings
from tabletale.understanding.voices import at_the_table
from voice.expectation import Expectation

_PROMPTED_ANSWERS = 4  # a longer prompt slows every command
_LONGEST_NAME = 4  # words
_LONGEST_ANSWER = 4  # words
_FEWEST_NUMBERS = 6  # a hand of cards, at a table with fewer seats
_MOST_NAMES = 2  # in a phrase that is tried with every player
_NOTHING_NEW = ("ask.groups", "ask.groups.first", "ask.picking.first", "ask.roster", "missed_that")


def expectation(dialogue: Dialogue, listen: Listen) -> Expectation:
    scope, names = scope_of(dialogue), players(dialogue)
    grammar, wake_word = scope.grammar, scope.wake_word
    answers = [grammar.example(command, names) for command in _fixed(grammar, scope.bare)]
    numbers = word_list("numbers")[1 : 1 + max(_FEWEST_NUMBERS, len(names))] if _are_choices(answers, names) else ()
    things = (entry for one in scope.catalogues.values() if not one.people for entry in one.entries)
    offered = [entry.names[0] for entry in things if entry.number and len(entry.names[0].split()) <= _LONGEST_NAME]
    # A prompt's lines are what gets written over noise, so its calls to the host are harmless ones.
    first, last = (f"{wake_word}, {grammar.example(command, names)}" for command in ("repeat", "help"))
    prompt = (listed(names), first, ", ".join(numbers), *answers[:_PROMPTED_ANSWERS], listed(offered), last)
    bare, moves = _usual(grammar, scope.bare, names), _moves(dialogue)
    requests = _usual(grammar, tuple(name for name, one in grammar.commands.items() if not one.answer), names)
    return Expectation(
        tag=listen.id,
        mode="scene" if listen.unbroken else listen.behind or listen.mode,
        wake_word=wake_word,
        names=(*names, *spellings(dialogue)),
        prompt=tuple(filter(None, prompt)),
        phrases=tuple(dict.fromkeys((*bare, *moves, wake_word, *_called((*requests, *moves), scope), *numbers))),
        answers=tuple(phrase for phrase in bare if _is_short(phrase, names)),
        endings=word_list("scene_endings") if listen.mode == "scene" else (),
        or_an_answer=bool(listen.behind),
        calls=bare if listen.mode == "waiting" and "call" in scope.bare else (),
        invitations=_invitations(grammar) if listen.mode == "answer" and not listen.behind else (),
        voices=at_the_table(dialogue),
    )


@lru_cache(maxsize=8)
def _invitations(grammar: Grammar) -> tuple[str, ...]:
    """The last sentence of each of these lines asks nothing that the table has not heard already."""
    return tuple(sentences(str(grammar.lines[key]))[-1] for key in _NOTHING_NEW if key in grammar.lines)


def _moves(dialogue: Dialogue) -> Sequence[str]:
    """None while a hand is private: a move that nobody said can fit the sound, and the host would say its cards."""
    return dialogue.match.game.usual(dialogue.match) if dialogue.match and not dialogue.private_seats else ()


def _is_short(answer: str, names: tuple[str, ...]) -> bool:
    """Single words are scored anyway, and a large table has too many pairs of names."""
    return 1 < len(answer.split()) <= _LONGEST_ANSWER and sum(name in answer for name in names) < _MOST_NAMES


def _are_choices(answers: Iterable[str], names: tuple[str, ...]) -> bool:
    """A number can stand for a name, and for anything that is picked by its number."""
    numbered = {*word_list("numbers"), *word_list("ordinals")}
    return any(answer in names or not numbered.isdisjoint(answer.split()) for answer in answers)


@lru_cache(maxsize=32)
def _usual(grammar: Grammar, commands: tuple[str, ...], names: tuple[str, ...]) -> tuple[str, ...]:
    """The grammar's examples and usual wordings, about the people at this table."""
    fixed = (grammar.commands[name] for name in _fixed(grammar, commands))
    written = (example for command in fixed for example in (*command.examples, *command.usual))
    return tuple(dict.fromkeys(phrase for example in written for phrase in _about_anyone(example, names)))


def _called(requests: Iterable[str], scope: Scope) -> Iterator[str]:
    return (request if scope.summoned else f"{scope.wake_word}, {request}" for request in requests)


def _fixed(grammar: Grammar, commands: Iterable[str]) -> list[str]:
    """Examples of the commands that take no free text. An example's words must never replace a player's."""
    free = [f"{{{slot}}}" for slot, kind in grammar.slots.items() if kind["takes"] in ("text", "new_names")]
    return [
        name
        for name in commands
        if not any(slot in template for template in grammar.commands[name].templates for slot in free)
    ]


def _about_anyone(example: str, names: tuple[str, ...]) -> Iterator[str]:
    parts = re.split(rf"\b({'|'.join(word_list('sample_names'))})\b", example)
    named = tuple(dict.fromkeys(parts[1::2]))
    for others in permutations(names if len(named) <= _MOST_NAMES else (), len(named)):
        swaps = dict(zip(named, others, strict=True))
        yield "".join(swaps.get(part, part) for part in parts)
