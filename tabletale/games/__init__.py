"""What each game brings besides its rules and its conversation: a deck, flags and demo players.

The registry is `conversation.games.GAMES`. Each game in it has a package here, named after its key, with an `EXTRAS`.
"""

from importlib import import_module

from tabletale.conversation.games import GAMES
from tabletale.games.extras import Extras

EXTRAS: dict[str, Extras] = {key: import_module(f"{__name__}.{key.replace('-', '_')}").EXTRAS for key in GAMES}
