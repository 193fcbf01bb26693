"""All the rules of Smalltown Tales."""

from engine import table
from engine.rules import Rules
from engine.smalltown import drawing, known, scenes, scoring, setup, turns
from engine.smalltown.state import Smalltown

RULES: Rules[Smalltown] = Rules(
    table.RULES,
    setup.RULES,
    turns.RULES,
    scenes.RULES,
    drawing.RULES,
    known.RULES,
    scoring.RULES,
    after=scoring.finish_if_settled,
)
