"""Measures recaps: `python -m benchmarks.recap commands [VOICE…]`, or `… cast piper|kokoro`.

`… game FOLDER` saves an hour-long game.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path

import jiwer
import numpy as np

from grammars.text.words import plain_words
from tabletale import backends, downloads
from tabletale.conversation.dialogue import Options
from tabletale.conversation.games import GAMES
from tabletale.conversation.inputs import Words
from tabletale.conversation.view import view
from tabletale.host import Host
from tabletale.recap import casting, loudness
from tabletale.recap.cast import Script
from tabletale.recap.own_voices import own_voice
from tabletale.speech_config import SpeechConfig
from tabletale.store.codec import encode_recording
from tabletale.store.game_store import GameStore
from tabletale.store.recordings import Stored
from tabletale.understanding.recordings import transcribe_recording
from voice.audio.sound import RATE, Samples
from voice.backends.piper import Piper

VOICES = ("john", "kristin", "norman", "bryce", "ljspeech")
STORIES = (
    "The teacher hid the letter behind the piano",
    "Nobody knew who had taken the horses",
    "They walked home along the river",
    "The sheriff locked the door and went to bed",
    "By morning the whole town was covered in snow",
    "She put the money back in the box",
)
TITLES = ("cold and hungry sailors", "the last train home", "one night in the library")
LEADS = ("Let's call it", "The title is", "It's called")
SIGN_OFFS = ("end scene", "done", "end of scene", "I'm done", "Narrator, end scene", "finished")
PLAYERS = ("Maya", "Ben", "Sam", "Ana", "Raj", "Li", "Tom", "Zoë", "Jo", "Omar")
WRITTEN = (
    "The ticket cost $12.75 in 1969.",
    "They met at 9:30 on the bridge.",
    "Nobody had seen him since the 1950s.",
    "She lent him £20 and a ladder.",
    "THE DOG TOOK IT FROM US!",
    "Dr. Jones walked home in the rain.",
    "The war of 1812 was over by then.",
    "Well... perhaps the horse knew best.",
    "Richard III never found his hat.",
    "He baked 300 cakes for the wedding.",
    "Apollo 11 landed on July 20th.",
)


def cases() -> Iterator[tuple[str, str, str, str, str]]:
    """(kind, what is said, the story in it, lead, tail)"""
    for story, sign_off in zip(STORIES, SIGN_OFFS, strict=True):
        yield "end scene, no pause", f"{story} end scene.", story, "", "end scene"
        yield "sign-off after a comma", f"{story}, {sign_off}.", story, "", sign_off
    for title, lead in zip(TITLES, LEADS, strict=True):
        yield "lead-in, no pause", f"{lead} {title}.", title, lead, ""


def in_a_room(samples: Samples) -> Samples:
    """Quieter than the narrator, with hiss about 30 dB down."""
    quiet = 0.3 * np.pad(samples, (RATE // 3, RATE // 5))
    return np.asarray(quiet + np.random.default_rng(0).normal(0, 0.001, len(quiet)), dtype=np.float32)


def commands(voices: list[str]) -> None:
    """A cut is clean when the two words beside it are heard as the story's own, and nothing beyond them."""
    recogniser, tried, clean = backends.whisper(), Counter[str](), Counter[str]()
    for voice in voices:
        piper = Piper(downloads.ensure(f"piper-{voice}"), steady=True)
        for kind, said, story, lead, tail in cases():
            flac = encode_recording(in_a_room(piper.synthesise(said).at(RATE)))
            sound = own_voice([Stored(flac, plain_words(lead), plain_words(tail))])
            heard = transcribe_recording(recogniser, sound.samples)
            edge = slice(2) if lead else slice(-2, None)
            good = plain_words(heard).split()[edge] == plain_words(story).split()[edge]
            tried[kind], clean[kind] = tried[kind] + 1, clean[kind] + good
            if not good:
                print(f"{voice}: {said!r} became {heard!r}")
    for kind, count in tried.items():
        print(f"{kind}: {clean[kind]} of {count} clean")


def cast(tts: str) -> None:
    """The narrator and ten players read a sentence each, which Whisper writes down again."""
    voices, recogniser = casting.cast(SpeechConfig(tts=tts)), backends.whisper()
    scripts = [Script(text, PLAYERS[:seats]) for seats, text in enumerate(WRITTEN)]
    for script in scripts:  # loads each voice
        voices.read(Script("A", script.seats))
    began = time.perf_counter()
    sounds = [voices.read(script) for script in scripts]
    share = (time.perf_counter() - began) / sum(sound.seconds for sound in sounds)
    heard = [transcribe_recording(recogniser, sound.at(RATE)) for sound in sounds]
    print(*heard, sep="\n")
    errors = jiwer.wer(list(map(plain_words, WRITTEN)), list(map(plain_words, heard)))
    levels = list(map(loudness.speech_level, sounds))
    print(f"{share:.2f} of real time, {errors:.1%} word error, from {min(levels):.1f} to {max(levels):.1f} dB")


def game(home: Path) -> None:
    """Twenty Smalltown scenes, holding three minutes of recordings each."""
    piper = Piper(downloads.ensure("piper-john"), steady=True)
    pieces = cycle([(f"{story}.", in_a_room(piper.synthesise(f"{story}.").at(RATE))) for story in STORIES])
    choices = {"quick": True, "mode": "competitive"}
    options = Options(GAMES, "Narrator", "smalltown", ("Maya", "Ben", "Sam", "Ana"), record=True, choices=choices)
    with closing(piper), Host(GameStore(home), options, seed=1) as host:
        host.start(0)
        for _ in range(20):
            _take_the_floor(host)
            seconds = 0.0
            while seconds < 180:
                text, samples = next(pieces)
                host.feed(Words(text, host.listen.id, recording=samples), 0)
                seconds += len(samples) / RATE
            host.feed(Words("End scene.", host.listen.id), 0)


def _take_the_floor(host: Host) -> None:
    while host.listen.question != "scene":
        assert host.dialogue.match and not host.dialogue.match.state.over, "the game ended early"
        shown = view(host.dialogue.match)
        if host.listen.question == "choosing":
            cards = (*shown["hands"][shown["turn"]], *shown["pool"])
            words = next((f"I play {card['name']}" for card in cards if card["type"] == "character"), "pass")
        else:
            words = "yes" if host.listen.question == "drawing" else "no"
        host.feed(Words(words, host.listen.id, typed=True), 0)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["commands", *chosen]:
            commands(chosen or list(VOICES))
        case ["cast", tts]:
            cast(tts)
        case ["game", folder]:
            game(Path(folder))
        case _:
            sys.exit(__doc__)
