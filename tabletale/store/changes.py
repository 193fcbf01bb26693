"""How one state differs from the one before, both as JSON. A change can be applied in either direction.

A state holds the whole story so far, so a game that kept every state would grow with the square of its length.
"""

import json
from collections.abc import Container
from typing import Any

State = dict[str, Any]


def between(before: State, after: State) -> str:
    """For each field that differs, its "old" and "new" value. Of a list, only the items that differ, from "at"."""
    change: dict[str, dict[str, Any]] = {}
    for field in before | after:
        values = {side: state[field] for side, state in (("old", before), ("new", after)) if field in state}
        if len(values) == 2 and values["old"] == values["new"]:
            continue
        lists = isinstance(values.get("old"), list) and isinstance(values.get("new"), list)
        change[field] = _splice(values["old"], values["new"]) if lists else values
    return dumps(change)


def applied(state: State, change: str, *, forward: bool, only: Container[str] | None = None) -> State:
    """Raises `ValueError` if the change does not fit the state. With `only`, other fields are left alone."""
    leaves, arrives = ("old", "new") if forward else ("new", "old")
    state = dict(state)
    try:
        for field, values in json.loads(change).items():
            if only is not None and field not in only:
                continue
            if "at" in values:
                state[field] = _spliced(state[field], values["at"], values[leaves], values[arrives])
            elif arrives in values:
                state[field] = values[arrives]
            else:
                del state[field]  # one that another release added
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError("not a change") from error
    return state


def loads(text: str) -> State:
    """Raises `ValueError` for text that is not a state."""
    if not isinstance(text, str) or not isinstance(state := json.loads(text), dict):
        raise ValueError("not a state")
    return state


def dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _splice(old: list[Any], new: list[Any]) -> dict[str, Any]:
    start = _shared(old, new)
    end = _shared(old[start:][::-1], new[start:][::-1])
    return {"at": start, "old": old[start : len(old) - end], "new": new[start : len(new) - end]}


def _shared(one: list[Any], other: list[Any]) -> int:
    """How many items both begin with."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))


def _spliced(items: list[Any], at: int, leaving: list[Any], arriving: list[Any]) -> list[Any]:
    if items[at : at + len(leaving)] != leaving:
        raise ValueError("a change of some other state")
    return [*items[:at], *arriving, *items[at + len(leaving) :]]
