"""What the classifier chooses among, which depends on how the words came."""

from typing import Literal

from grammars.scope import Scope

OTHER = "other"  # said to the host, and nothing that it can do
REMARK = "remarks"  # said to the table
STORY = "story"
LEAD_IN = "lead_in"  # said before a reading, and no part of it

# "opening" is for the first words of what was dictated.
Route = Literal["addressed", "bare", "typed", "dictated", "opening"]


def labels(scope: Scope, route: Route) -> list[str]:
    if route == "opening":
        return [LEAD_IN, STORY]
    if route == "addressed":
        return [*scope.grammar.sayable(scope.bare), OTHER]
    if route == "typed":
        return [*scope.grammar.sayable(scope.bare), OTHER, REMARK]
    form = scope.grammar.form(scope.dictating if route == "dictated" else scope.question)
    bare = form.bare if route == "dictated" else scope.bare
    expected = [name for name in (*bare, *form.also) if name in scope.grammar.commands]
    return [*dict.fromkeys(expected), REMARK, *([STORY] if route == "dictated" else [])]


def context(scope: Scope, route: Route) -> list[str]:
    """Features of the moment: "we're good" is yes to one question and no to another."""
    question = scope.dictating if route in ("dictated", "opening") else scope.question
    return [f"route={route}", f"question={scope.grammar.form(question).like or question}"]
