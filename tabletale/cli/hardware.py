"""`devices` and `voices`."""

from dataclasses import replace
from typing import Annotated

import typer

from grammars.grammar import grammar_of
from tabletale import downloads
from tabletale.backends import VOICES
from tabletale.cli.sound import SPEAKING, with_speech_config
from tabletale.drivers.speak_once import announce
from tabletale.speech_config import SpeechConfig


def devices() -> None:
    """List the microphones and speakers. Part of a name chooses one, with --microphone or --speaker."""
    from voice.audio.choosing import names

    for heading, found in (("Microphones", names("input")), ("Speakers", names("output"))):
        print(f"{heading}:", *(found or ["none found"]), sep="\n  ")


@with_speech_config(*SPEAKING)
def voices(
    speech_config: SpeechConfig,
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="Voices to hear.")] = None,
    play: Annotated[bool, typer.Option("--play", help="Hear every voice, downloading those that are missing.")] = False,
) -> None:
    """List the host's voices, or hear them."""
    chosen = [replace(speech_config, voice=name.casefold()) for name in names or VOICES]
    for one in chosen:
        one.check()
    for one in chosen:
        state = downloads.status(VOICES[one.voice]).state
        print(f"{one.voice:<10}{state}{', in use' * (one.voice == speech_config.voice)}", flush=True)
        if names or play:
            announce(grammar_of("host").line("voice_sample", name=one.voice), one)
    if not (names or play):
        print("Hear one with `tabletale voices NAME`, and choose it with --voice or in `tabletale settings`.")
