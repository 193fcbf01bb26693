"""The command line."""

import gc
import os
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from tabletale.drivers.speak_once import announce_fault
from tabletale.errors import TabletaleError
from voice.errors import AudioFileError, VoiceError

_USING_SETTINGS = ("play", "resume", "listen", "recap", "demo", "transcribe", "doctor", "voices")

# Each module's commands. One with none has a group of its own.
_MODULES = {
    "play": ("play", "resume", "listen"),
    "saved_games": ("games", "show", "forget"),
    "recap": ("recap", "correct"),
    "demo": ("demo",),
    "transcribe": ("transcribe",),
    "doctor": ("doctor",),
    "hardware": ("devices", "voices"),
    "settings": ("settings",),
    "models": (),
    "deck": (),
}


def _app(asked: str) -> typer.Typer:
    """Loads only the command that was asked for, since each takes time. Help and a wrong name need them all."""
    app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["-h", "--help"]})
    app.callback()(_tabletale)
    wanted = [name for name, commands in _MODULES.items() if asked in (commands or [name])]
    for name in wanted or _MODULES:
        module = import_module(f"{__name__}.{name}")
        for command in _MODULES[name]:
            app.command()(getattr(module, command))
        if not _MODULES[name]:
            app.add_typer(module.app, name=name)
    return app


def _version(asked: bool) -> None:
    if asked:
        from importlib import metadata  # slow to import, and wanted only here

        print(f"tabletale {metadata.version('tabletale')}")
        raise typer.Exit


def _tabletale(
    context: typer.Context,
    _: Annotated[bool, typer.Option("--version", help="Print the version.", callback=_version)] = False,
) -> None:
    """An offline voice host for storytelling games. With no command, it plays."""
    if (command := context.invoked_subcommand) in _USING_SETTINGS:
        from tabletale.cli import settings

        context.default_map = {command: settings.defaults(command)}


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments.insert(0, "play")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Unwinding closes the devices and puts the terminal back. The game is saved already.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    # What is imported lasts until the end, so the collector is spared searching it, now and at the exit.
    gc.disable()
    app = _app(arguments[0])
    gc.freeze()
    gc.enable()
    sys.exit(_run(app, arguments))


def _run(app: typer.Typer, arguments: list[str]) -> int:
    try:
        return app(arguments, prog_name="tabletale", standalone_mode=False) or 0
    except TabletaleError as error:
        return _fail(error, error.exit_code)
    except VoiceError as error:
        return _fail(error, 2 if isinstance(error, AudioFileError) else 1)
    except typer.TyperException as error:
        return _fail(f"{error.format_message().rstrip('.')}; see `tabletale --help`.", 2)
    except (KeyboardInterrupt, typer.Abort):
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 1


def _fail(message: object, code: int) -> int:
    print(message, file=sys.stderr)
    if sys.argv[1:2] == ["listen"] and "--text" not in sys.argv:
        announce_fault(str(message))
    return code
