"""Same Page's deck, flags and demo players."""

from functools import partial
from pathlib import Path

from grammars.grammar import listed
from tabletale.decks.formats import ListFormat
from tabletale.games.demo_script import Script, View, reading, this_round
from tabletale.games.extras import Extras, Flag, words


def _demo_answer(script: Script, view: View, question: str | None) -> str | None:
    group = this_round(script, view)["group"]
    wrong = question == "who_matches" or (question == "groups" and view["groups"] != [group])
    return reading(script, view, question) or (script["correction"].format(names=listed(group)) if wrong else None)


EXTRAS = Extras(
    deck=Path(__file__).with_name("openings.txt"),
    deck_format=ListFormat(
        noun="opening",
        header=("opening",),
        heading=r"openings?( sentences?| lines?)?|sentences?",
        card=("opening", "openings"),
        too_few="there is no opening in it",
    ),
    demo_answer=_demo_answer,
    flags=(Flag("opening", str | None, "the first sentence.", metavar="TEXT", parse=partial(words, "--opening")),),
    uses_referee=True,
)
