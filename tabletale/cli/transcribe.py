"""`transcribe`."""

import sys
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from tabletale.cli.sound import HEARING, with_speech_config
from tabletale.speech_config import SpeechConfig
from voice.errors import AudioFileError


@with_speech_config(*HEARING)
def transcribe(
    speech_config: SpeechConfig,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="WAV, FLAC, MP3, Ogg, M4A or WebM.")],
) -> None:
    """Print what is said in each recording, one line a file, heard as a reading would be."""
    from tabletale.second_listening.transcribing import Transcriber
    from voice.audio.files import load

    transcriber = cache(lambda: Transcriber(speech_config.recogniser(), speech_config.second_model))
    failed = False
    for file in files:
        try:
            samples = load(file)
        except AudioFileError as error:
            print(error, file=sys.stderr)
            failed = True
            if len(files) > 1:
                print()  # so that the other lines still match their files
        else:
            print(transcriber().final(samples), flush=True)
    raise typer.Exit(2 if failed else 0)
