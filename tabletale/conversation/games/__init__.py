"""The games that the host knows, by the names that the command line uses."""

from typing import Any

from tabletale.conversation.game import Game
from tabletale.conversation.games import byob, same_page, smalltown

GAMES: dict[str, Game[Any]] = {game.key: game for game in (same_page.GAME, byob.GAME, smalltown.GAME)}
