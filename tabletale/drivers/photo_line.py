"""Scripted play's `/photo NAME PATH`."""

from pathlib import Path

from grammars.grammar import listed
from grammars.text.names import same_name
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.inputs import Photographed
from tabletale.errors import BadInputError
from tabletale.photos import limits
from tabletale.photos.process import reader

_SHARED = "pool"  # in place of a name


def photographed(dialogue: Dialogue, argument: str) -> Photographed:
    match = dialogue.match
    if match is None or match.game.photographs is None:
        games = [game.title for game in dialogue.options.games.values() if game.photographs]
        raise BadInputError(f"/photo reads print during a game of {' or '.join(games)}.")
    seats: dict[str, int | None] = {match.name(seat): seat for seat in match.state.present}
    # A name and a path may both hold spaces, so the longest name that fits is taken.
    for at in reversed([at for at, letter in enumerate(argument) if letter == " "]):
        name, path = argument[:at].strip("\"' "), argument[at:].strip("\"' ")
        fitting = [seat for player, seat in seats.items() if same_name(name, player)]
        if path and (fitting or name.casefold() == _SHARED):
            photo = reader().read(limits.load(Path(path).expanduser()), match.game.photographs)
            return Photographed(next(iter(fitting), None), photo)
    raise BadInputError(f"/photo takes a player and a picture, not {argument!r}; the players are {listed([*seats])}.")
