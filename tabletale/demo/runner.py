"""Runs a demo: each cue is synthesised, heard by the real recogniser, and played aloud if there is a speaker."""

import sys
import threading
from contextlib import ExitStack, closing, suppress

from grammars.data import read
from tabletale.conversation.dialogue import Options
from tabletale.conversation.effects import Listen
from tabletale.conversation.games import GAMES
from tabletale.conversation.lines import Effect, Say
from tabletale.conversation.view import view
from tabletale.demo.players import Players
from tabletale.demo.talking_time import TalkingTime
from tabletale.demo.voices import Voices
from tabletale.drivers.output import Output
from tabletale.drivers.text import TextDriver
from tabletale.host import Host
from tabletale.speech_config import SpeechConfig
from tabletale.store.game_store import GameStore
from voice.audio.devices import Speaker
from voice.audio.sound import RATE, Sound, chime
from voice.errors import VoiceError
from voice.speaking.synthesiser import Synthesiser


class Loudspeaker:
    """An output that also says the host's lines."""

    def __init__(self, output: Output, speaker: Speaker, synthesiser: Synthesiser) -> None:
        self._output, self._speaker, self._synthesiser = output, speaker, synthesiser

    def show(self, effect: Effect) -> None:
        self._output.show(effect)
        if isinstance(effect, Say):
            self.play(self._synthesiser.synthesise(effect.text))
        elif isinstance(effect, Listen) and effect.chime:
            self.play(chime())

    def play(self, sound: Sound) -> None:
        self._speaker.play(sound, threading.Event())


def perform(game: str, game_store: GameStore, output: Output, speech_config: SpeechConfig, aloud: bool) -> None:
    players, voices, recogniser = Players(game), Voices(), speech_config.recogniser()
    names = tuple(players.script["players"])
    options = Options(
        GAMES,
        read("language")["wake_word"],
        game,
        names,
        voices=speech_config.voices,
        choices=players.script["choices"],
    )
    with ExitStack() as stack:
        loudspeaker = _loudspeaker(stack, output, speech_config) if aloud else None
        host = stack.enter_context(Host(game_store, options, seed=1))
        timed = TalkingTime(loudspeaker or output)
        driver = TextDriver(host, timed, lambda: recogniser)
        driver.start()
        while not host.finished and host.dialogue.match:
            cue = players.cue(view(host.dialogue.match), host.listen.question)
            samples = voices.say(cue.seat, cue.words, cue.attempt)
            if loudspeaker:
                loudspeaker.play(Sound(samples, RATE))
            driver.hear(samples)
            driver.listen()
        if timed.turns:
            print(timed.report(stack.enter_context(closing(speech_config.synthesiser()))), file=sys.stderr)


def _loudspeaker(stack: ExitStack, output: Output, speech_config: SpeechConfig) -> Loudspeaker | None:
    with suppress(VoiceError):  # with no speaker the demo is only shown
        speaker = stack.enter_context(closing(Speaker()))
        return Loudspeaker(output, speaker, stack.enter_context(closing(speech_config.synthesiser())))
    return None
