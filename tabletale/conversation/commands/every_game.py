"""The script and the grammar that every game starts from."""

from tabletale.conversation.commands import (
    answering,
    ending,
    erasing,
    history,
    host,
    narrating,
    privacy,
    pronouncing,
    results,
    rewording,
    screen,
    stand_ins,
    table,
)
from tabletale.conversation.script import Script

PARTS = ("host", "screen", "narrator", "table", "voices")
_MODULES = (
    host,
    screen,
    table,
    history,
    privacy,
    erasing,
    rewording,
    ending,
    narrating,
    answering,
    results,
    pronouncing,
    stand_ins,
)
SCRIPT = Script(*(module.SCRIPT for module in _MODULES))
