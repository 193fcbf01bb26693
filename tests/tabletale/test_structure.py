"""Rules of the design that import-linter cannot express."""

import ast
import re
from pathlib import Path

import pytest

import tabletale
from tabletale.conversation.games import GAMES

ROOT = Path(tabletale.__file__).parent


def files(*patterns):
    found = [path for pattern in patterns for path in ROOT.glob(pattern) if "__pycache__" not in path.parts]
    return pytest.mark.parametrize("path", found, ids=lambda path: path.relative_to(ROOT).as_posix())


@files("decks/**/*.*", "cli/**/*.*", "games/*.py", "drivers/launch.py", "demo/players.py", "host.py")
def test_shared_modules_name_no_game(path):
    names = [name for game in GAMES.values() for name in (game.key, game.title)]
    pattern = "|".join(re.sub(r"\W", "[-_ ]?", name) for name in names)
    assert not re.findall(pattern, path.name + path.read_text(encoding="utf-8"), re.IGNORECASE)


@files("drivers/**/*.py", "demo/*.py")
def test_no_driver_assigns_to_the_hosts_dialogue(path):
    attributes = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Attribute))
    assert not [node.lineno for node in attributes if node.attr == "dialogue" and isinstance(node.ctx, ast.Store)]
