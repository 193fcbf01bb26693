"""What the games' demo players have in common."""

from collections.abc import Callable, Mapping
from typing import Any

from rapidfuzz import fuzz, utils

from grammars.text.closing import Closing

View = Mapping[str, Any]
Script = Mapping[str, Any]
Answer = Callable[[Script, View, str | None], str | None]  # to a question, where that depends on the game so far

_WELL_HEARD = 85  # likeness of spelling, out of 100


def this_round(script: Script, view: View) -> Script:
    round: Script = script["rounds"][min(view["round"], len(script["rounds"])) - 1]
    return round


def reading(script: Script, view: View, question: str | None) -> str | None:
    """Players watch the captions, and ask to read again when theirs is wrong."""
    read = this_round(script, view)["readings"]
    for name, heard in view["readings"].items():
        if _misheard(heard or "", read[name]):
            return str(script["mend"]).format(name=name)
    return str(read[view["turn"]]) if question == "reading" else None


def _misheard(heard: str, read: str) -> bool:
    unlike = fuzz.ratio(heard, read, processor=utils.default_process) < _WELL_HEARD
    return unlike or (Closing.of(heard).closes == "no") != (Closing.of(read).closes == "no")
