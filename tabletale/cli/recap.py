"""`recap` and `correct`."""

import re
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grammars.data import read
from tabletale import downloads, folders
from tabletale.cli import flags
from tabletale.cli.sound import with_speech_config
from tabletale.conversation.dialogue import Options
from tabletale.conversation.games import GAMES
from tabletale.conversation.story_lines import TITLE
from tabletale.drivers.launch import Setup, launch
from tabletale.errors import BadInputError
from tabletale.games.extras import words
from tabletale.recap import files, plain
from tabletale.recap.book import bind
from tabletale.recap.correcting import Corrections, correcting
from tabletale.speech_config import SpeechConfig
from tabletale.store import settings
from tabletale.store.game_store import GameStore
from voice.errors import VoiceError

if TYPE_CHECKING:
    from tabletale.recap.cast import Cast

Out = Annotated[Path | None, typer.Option(metavar="FILE", help=f"Write a file: {', '.join(files.SUFFIXES)}.")]
Word = Annotated[tuple[str, str] | None, typer.Option(metavar="OLD NEW", help="Change these words everywhere.")]
Line = Annotated[tuple[int, str] | None, typer.Option(metavar="N TEXT", help="Retype the line that `show` numbers N.")]
Erase = Annotated[
    list[str] | None, typer.Option(metavar="N", help="Erase that line for good, or lines N-M. 0 is the title.")
]


@with_speech_config()
def recap(
    speech_config: SpeechConfig,
    context: typer.Context,
    game_id: flags.GameId = None,
    out: Out = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    narrator_only: Annotated[bool, typer.Option("--narrator-only", help="Play nobody's recordings.")] = False,
    wake_word: flags.WakeWord = None,
) -> None:
    """Tell a saved game again: aloud, or as a storybook, an e-book, sound or text to keep."""
    called = read("language")["wake_word"] if wake_word is None else words("--wake-word", wake_word)
    game_store = GameStore(folders.home())
    path = game_store.find(game_id)
    if out is not None:
        # The voice in the settings is the host's. One that is given here is meant for this recap.
        chosen = _source(context, "tts") != "DEFAULT" or _source(context, "voice") == "COMMANDLINE"
        book = bind(path, narrator_only, settings.load(folders.home()).preferences.pronunciations)
        files.write(book, out, lambda: _cast(speech_config if chosen else _storyteller(speech_config)), force)
        print(f"Wrote {out}.")
    elif _has_speaker():
        options = Options(GAMES, called, resume=path.stem, recap=True, narrator_only=narrator_only)
        launch(game_store, options, Setup(text=False, json=False, speech_config=speech_config))
    else:
        print(plain.text(bind(path)), end="")


def _source(context: typer.Context, flag: str) -> str:
    source = context.get_parameter_source(flag)
    return source.name if source else "DEFAULT"


def _storyteller(host: SpeechConfig, may_ask: bool = True) -> SpeechConfig:
    """Kokoro, if it is here or wanted. A recap goes online only when it is told to."""
    size = f"{downloads.CATALOGUE['kokoro'].size / 1e6:.0f} MB"
    question = f"Kokoro tells a story better than Piper. Download it now ({size}, only this once)?"
    if downloads.on_disk(["kokoro"]) or (may_ask and _at_a_terminal() and typer.confirm(question, default=True)):
        return replace(host, tts="kokoro")
    typer.echo(f"Piper stands in for Kokoro, which `tabletale models download kokoro` fetches ({size}).", err=True)
    return host


def _cast(config: SpeechConfig) -> "Cast":
    from tabletale.recap.casting import cast  # late, because plain text needs no sound

    return cast(config)


def _has_speaker() -> bool:
    from voice.audio import probes

    try:
        probes.speaker_name()
    except VoiceError as fault:
        typer.echo(fault, err=True)
        return False
    return True


def correct(
    game_id: flags.GameId = None,
    word: Word = None,
    line: Line = None,
    erase: Erase = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="Give the story this title.")] = None,
) -> None:
    """Put a saved game's story right: with no flags, in the browser. Only an erasure cannot be undone."""
    path = GameStore(folders.home()).find(game_id)
    if word is None and title is None and line is None and not erase:
        _edit(path)
        return
    with correcting(path) as corrections:
        gone = [number for given in erase or () for number in _numbers(given, corrections)]
        said = [corrections.retype(line[0], words("--line", line[1]))] if line else []
        said += corrections.reword(words("--word", word[0]), words("--word", word[1])) if word else []
        said += [] if title is None else [corrections.retitle(words("--title", title))]
        said += _erase(corrections, gone) if gone else []
    print(corrections.heading, *said, sep="\n")


def _edit(path: Path) -> None:
    from tabletale.recap.editor.server import Editor
    from tabletale.recap.editor.story import Story

    with correcting(path):  # so that a game that is damaged, or open elsewhere, is reported here
        given = settings.load(folders.home())
    host, chosen = SpeechConfig(tts=given.tts, voice=given.voice), "tts" in given.model_fields_set
    story = Story(
        path, lambda: _cast(host if chosen else _storyteller(host, may_ask=False)), given.preferences.pronunciations
    )
    with Editor(story, Path.cwd()) as editor, suppress(KeyboardInterrupt):
        print(f"Game {path.stem} is open at {editor.url}", "Press Done there, or Ctrl-C here.", sep="\n", flush=True)
        editor.open_in_browser()
        editor.wait()


def _numbers(given: str, corrections: Corrections) -> range:
    found = re.fullmatch(r"(\d{1,9})(?:[-–](\d{1,9}))?", given.strip())
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (1, 0)
    if last < first:
        raise BadInputError(f"--erase cannot use {given!r}; give a line's number from `tabletale show`, or 3-5.")
    return range(corrections.line(first).number, corrections.line(last).number + 1)


def _erase(corrections: Corrections, numbers: list[int]) -> list[str]:
    """Numbers from before an earlier erasure name other lines, so a person sees the words first."""
    if _at_a_terminal():
        for number in numbers:
            print(f"{number}. {corrections.match.text(corrections.line(number).passages)}")
        typer.confirm("Erase for good?", abort=True)
    moved = any(number not in numbers and number > min(numbers) > TITLE for number in corrections.lines)
    return [*corrections.erase(numbers), *["The lines after it have new numbers; `tabletale show` gives them."] * moved]


def _at_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
