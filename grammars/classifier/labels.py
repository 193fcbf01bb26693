"""What the classifier chooses among, which depends on how the words came."""

from typing import Literal

from grammars.scope import Scope

OTHER = "other"  # said to the host, and nothing that it can do
REMARK = "remarks"  # said to the table
STORY = "story"
LEAD_IN = "lead_in"  # said before a reading, and no part of it
END_SCENE = "end_scene"

# "opening" is for the first words of what was dictated, and "scene" for what is said during one.
Route = Literal["addressed", "bare", "typed", "dictated", "opening", "scene"]


def labels(scope: Scope, route: Route) -> list[str]:
    if route == "opening":
        return [LEAD_IN, STORY]
    if route == "scene":
        return [END_SCENE, REMARK, STORY]
    if route == "addressed":
        return [*scope.grammar.sayable(scope.bare), OTHER]
    if route == "typed":
        return [*scope.grammar.sayable(scope.bare), OTHER, REMARK]
    form = scope.grammar.form(scope.dictating if route == "dictated" else scope.question)
    bare = form.bare if route == "dictated" else scope.bare
    asked = ["repeat"] if form.mode == "answer" else []  # "Sorry, what was that?"
    expected = [name for name in (*bare, *form.also, *asked) if name in scope.grammar.commands]
    return [*dict.fromkeys(expected), REMARK, *([STORY] if route == "dictated" else [])]


def context(scope: Scope, route: Route) -> list[str]:
    """Features of the moment: "we're good" is yes to one question and no to another."""
    question = {"dictated": scope.dictating, "opening": scope.dictating, "scene": "scene"}.get(route, scope.question)
    return [f"route={route}", f"question={scope.grammar.form(question).like or question}"]
