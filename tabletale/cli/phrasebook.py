"""Writes docs/things-to-say.md from the grammar: `python -m tabletale.cli.phrasebook > docs/things-to-say.md`."""

from collections.abc import Iterator, Mapping

from grammars.grammar import Command, Grammar, grammar_of
from tabletale.conversation.games import GAMES
from tabletale.conversation.reply import LOBBY_PARTS

_INTRODUCTION = """\
# Things to say

Start with "Narrator", or say it alone and wait for the chime. A phrase marked ✓ needs no wake word when it answers
what the host is waiting for. A typed command needs the wake word only during a reading or a scene. These are examples:
other wordings, "please" and second thoughts ("Sam, no wait, Ben") work too, and "seat two" works wherever a name does.

This page is made from [`grammars/en/commands`](../grammars/en/commands) by `python -m tabletale.cli.phrasebook`.
"""


def phrasebook() -> str:
    grammars = [game.grammar for game in GAMES.values()]
    common = {
        name: command
        for name, command in grammars[0].commands.items()
        if all(name in grammar.commands and grammar.commands[name].does == command.does for grammar in grammars)
    }
    lobby = grammar_of(*LOBBY_PARTS)
    sections = [("Before a game", lobby, _without(lobby, common)), ("In every game", grammars[0], common)]
    sections += [(game.title, game.grammar, _without(game.grammar, common)) for game in GAMES.values()]
    return _INTRODUCTION + "".join(f"\n## {title}\n\n" + "".join(_table(one, own)) for title, one, own in sections)


def _without(grammar: Grammar, common: Mapping[str, Command]) -> dict[str, Command]:
    return {name: command for name, command in grammar.commands.items() if name not in common}


def _table(grammar: Grammar, commands: Mapping[str, Command]) -> Iterator[str]:
    bare = {name for form in grammar.questions.values() for name in form.bare}
    yield "| Say | | What it does |\n| --- | --- | --- |\n"
    for name, command in commands.items():
        if command.does:
            yield f"| {' · '.join(command.examples)} | {'✓' * (name in bare or command.anytime)} | {command.does} |\n"


if __name__ == "__main__":
    print(phrasebook(), end="")
