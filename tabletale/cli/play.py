"""`play`, `resume` and `listen`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from grammars.data import read
from tabletale import folders
from tabletale.cli import access, flags
from tabletale.cli.sound import with_speech_config
from tabletale.conversation.dialogue import Options
from tabletale.conversation.games import GAMES
from tabletale.drivers.launch import Access, Setup, launch
from tabletale.games.extras import words
from tabletale.speech_config import SpeechConfig
from tabletale.store import saved
from tabletale.store.game_store import GameStore


@with_speech_config()
@access.offered
@flags.with_choices(any_time=False)
def play(
    speech_config: SpeechConfig,
    ways_in: Access,
    choices: Mapping[str, object],
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help=" or ".join(GAMES))] = None,
    players: Annotated[str | None, typer.Option(metavar="NAMES", help="Clockwise: Maya,Ben,Sam")] = None,
    seed: flags.Seed = None,
    deck: Annotated[Path | None, typer.Option(metavar="FILE", help="A deck of your own.")] = None,
    referee: flags.Referee = None,
    printed: flags.Printed = False,
    record: flags.Record = None,
    wake_word: flags.WakeWord = None,
    text: flags.Text = False,
    json: flags.Json = False,
    book: access.Books = None,
) -> None:
    """Host a game. The host asks for whatever the flags leave open."""
    key = flags.game_key(game) if game is not None else None
    own = flags.deck(deck, key)
    key = own.game if own else key
    options = _options(
        wake_word,
        referee,
        record,
        game=key,
        players=flags.players(players, key, own) if players is not None else (),
        deck_seats={own.game: own.most_players} if own and own.most_players else {},
        choices={"deck": own, "printed": printed, **choices},
    )
    ways_in = access.with_books(ways_in, book, options.players)
    launch(GameStore(folders.home()), options, Setup(text, json, speech_config, seed, ways_in))


@with_speech_config()
@access.offered
@flags.with_choices(any_time=True)
def resume(
    speech_config: SpeechConfig,
    ways_in: Access,
    choices: Mapping[str, object],
    game_id: flags.GameId = None,
    seed: flags.Seed = None,
    referee: flags.Referee = None,
    record: flags.Record = None,
    wake_word: flags.WakeWord = None,
    text: flags.Text = False,
    json: flags.Json = False,
    book: access.Books = None,
) -> None:
    """Go on with a saved game."""
    game_store = GameStore(folders.home())
    match = saved.read(game_store.find(game_id)).match
    options = _options(wake_word, referee, record, resume=match.id, choices=choices)
    ways_in = access.with_books(ways_in, book, match.players)
    launch(game_store, options, Setup(text, json, speech_config, seed, ways_in))


@with_speech_config()
@access.offered
@flags.with_choices(any_time=True)
def listen(
    speech_config: SpeechConfig,
    ways_in: Access,
    choices: Mapping[str, object],
    record: flags.Record = None,
    wake_word: flags.WakeWord = None,
    text: flags.Text = False,
    json: flags.Json = False,
) -> None:
    """Wait for "Narrator, let's play", host game after game, and go back to waiting."""
    options = _options(wake_word, None, record, appliance=True, choices=choices)
    launch(GameStore(folders.home()), options, Setup(text, json, speech_config, None, ways_in))


def _options(wake_word: str | None, referee: flags.RefereeKind | None, record: bool | None, **more: Any) -> Options:
    return Options(
        GAMES,
        read("language")["wake_word"] if wake_word is None else words("--wake-word", wake_word),
        referee=None if referee is None else referee is flags.RefereeKind.MODEL,
        record=record,
        **more,
    )
