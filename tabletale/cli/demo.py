"""`demo`."""

from typing import Annotated

import typer

from tabletale import folders
from tabletale.cli import flags
from tabletale.cli.sound import with_speech_config
from tabletale.conversation.games import GAMES
from tabletale.drivers.output import JsonLines
from tabletale.drivers.transcript import Transcript
from tabletale.speech_config import SpeechConfig
from tabletale.store.game_store import GameStore


@with_speech_config()
def demo(
    speech_config: SpeechConfig,
    game: Annotated[str, typer.Argument(metavar="[GAME]", help=" or ".join(GAMES))] = next(iter(GAMES)),
    silent: Annotated[bool, typer.Option("--silent", help="Play no sound, and finish sooner.")] = False,
    json: flags.Json = False,
) -> None:
    """Watch synthesised players play a game, heard through the real recogniser."""
    key = flags.game_key(game)
    from tabletale.demo.runner import perform

    perform(key, GameStore(folders.home()), JsonLines() if json else Transcript(), speech_config, aloud=not silent)
