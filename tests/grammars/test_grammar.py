"""The language files hold together, in every grammar that is made from them."""

import ast
from pathlib import Path

import pytest

from grammars.grammar import grammar_of
from grammars.matching.catalogue import Catalogue, Entry
from grammars.matching.matcher import understand
from grammars.scope import Scope
from tabletale.cli.phrasebook import phrasebook
from tabletale.conversation.games import GAMES
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import LOBBY_PARTS
from tests.table import FOUR

ROOT = Path(__file__).parents[2]
REFUSING = ("require", "Refusal")
GRAMMARS = {None: grammar_of(*LOBBY_PARTS)} | {key: game.grammar for key, game in GAMES.items()}


@pytest.mark.parametrize("game", GRAMMARS)
def test_no_command_steals_another_commands_example(sit, game):
    grammar = GRAMMARS[game]
    catalogues = dict(
        scope_of(sit(game, FOUR, choices={"quick": True}).say("change the plot to Whodunit").host.dialogue).catalogues
    )
    catalogues["options"] = Catalogue("options", (Entry(0, ("Maya",)),))
    wrong = []
    for name, command in grammar.commands.items():
        asked_in = [form.bare for form in grammar.questions.values() if name in form.bare]
        for bare in asked_in if command.answer else [(), *asked_in]:
            for example in (*command.examples, *command.usual):
                understood = understand(f"Narrator, {example}", Scope(grammar, "Narrator", tuple(bare), catalogues))
                if [intent.name for intent in understood.intents] != [name]:
                    wrong.append((example, name, [intent.name for intent in understood.intents]))
    assert not wrong


@pytest.mark.parametrize("game", GRAMMARS)
def test_every_question_has_help_and_known_answers(game):
    grammar = GRAMMARS[game]
    for name, form in grammar.questions.items():
        assert set(form.bare) <= set(grammar.commands)
        assert name == "command" or f"help.{name}" in grammar.lines


def test_every_refusal_is_explained():
    sources = [path for package in ("engine", "tabletale/conversation") for path in (ROOT / package).rglob("*.py")]
    calls = [node for path in sources for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Call)]
    given = [call.args[call.func.id == "require"] for call in calls if getattr(call.func, "id", "") in REFUSING]
    reasons = {node.value for reason in given for node in ast.walk(reason) if isinstance(node, ast.Constant)}
    lines = {key for grammar in GRAMMARS.values() for key in grammar.lines}
    assert len(reasons) > 20
    assert {reason for reason in reasons if f"refused.{reason}" not in lines} == set()


def test_the_manuals_list_of_things_to_say_is_the_grammars():
    assert (ROOT / "docs" / "things-to-say.md").read_text(encoding="utf-8") == phrasebook()
