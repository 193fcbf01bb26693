"""Bring Your Own Book's deck, flags and demo players."""

from enum import StrEnum
from pathlib import Path

from engine.byob.hunting import LONGEST_TIMER, SHORTEST_TIMER
from tabletale.decks.formats import ListFormat
from tabletale.errors import BadInputError
from tabletale.games.demo_script import Script, View, reading, this_round
from tabletale.games.extras import Extras, Flag


class Variant(StrEnum):
    CLASSIC = "classic"
    DEMOCRATIC = "democratic"


def _seconds(given: str) -> int | None:
    if given.casefold() == "off":
        return None
    if not (given.isdecimal() and len(given) < 9 and SHORTEST_TIMER <= int(given) <= LONGEST_TIMER):
        raise BadInputError(f"--timer takes {SHORTEST_TIMER} to {LONGEST_TIMER} seconds, or off, and not {given!r}.")
    return int(given)


def _demo_answer(script: Script, view: View, question: str | None) -> str | None:
    answer: str | None = this_round(script, view).get(question or "")
    if question == "seeking" and view["calls"]:
        answer = script["second_call"]
    return reading(script, view, question) or answer


EXTRAS = Extras(
    deck=Path(__file__).with_name("prompts.csv"),
    deck_format=ListFormat(
        noun="prompt",
        header=("prompt 1", "prompt 2"),
        heading=r"(first |second )?prompts?( ?(1|2|a|b|one|two))?",
        card=("card of two prompts", "cards of two prompts"),
        too_few="it needs at least two prompts",
    ),
    demo_answer=_demo_answer,
    flags=(
        Flag("variant", Variant, "who judges.", default=Variant.CLASSIC),
        Flag("timer", str | None, "the hunt's clock.", metavar="SECONDS|off", parse=_seconds, any_time=True),
    ),
)
