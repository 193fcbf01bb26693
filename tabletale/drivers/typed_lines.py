"""A typed line may begin `/as NAME` to say who speaks."""

import sys
from unicodedata import normalize

from tabletale.conversation.dialogue import Dialogue
from tabletale.errors import BadInputError
from voice.utterance import Utterance


def typed(line: str, tag: int, dialogue: Dialogue) -> Utterance:
    """A line that names nobody at the table gets a sentence on standard error, and says nothing."""
    try:
        seat, words = _who_says(line, dialogue)
    except BadInputError as error:
        print(error, file=sys.stderr)
        seat, words = None, ""
    return Utterance.typed(words, tag, seat if dialogue.options.voices else None)


def _who_says(line: str, dialogue: Dialogue) -> tuple[int | None, str]:
    command, *parts = line.lstrip("\ufeff").split() or [""]
    if command != "/as":
        return None, line
    seats = dialogue.match.state.present if dialogue.match else range(len(dialogue.names))
    everyone = (*seats, *range(len(dialogue.names)))  # somebody who has left may speak, in a voice not listened for
    for size in range(len(parts), 0, -1):  # "Mary Ann" before "Mary"
        for seat in everyone:
            if _spelt(" ".join(parts[:size])) == _spelt(dialogue.names[seat]):
                return seat if seat in seats else None, _words(parts[size:], dialogue.names[seat])
    names = ", ".join(dialogue.names[seat] for seat in seats) or "nobody yet"
    raise BadInputError(f"/as takes a player's name and then their words. At this table: {names}.")


def _spelt(name: str) -> str:
    return normalize("NFKC", " ".join(name.split())).casefold().strip("\"':,")


def _words(parts: list[str], name: str) -> str:
    if not parts or parts[0] in ("/audio", "/wait", "/as"):
        raise BadInputError(f"/as takes words after the name, as in: /as {name} done")
    return " ".join(parts)
