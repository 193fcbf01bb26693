"""A recording's final text, outside any game."""

import sys
from collections.abc import Iterator
from dataclasses import replace

from tabletale import speech
from tabletale.errors import TabletaleError
from tabletale.second_listening.job import Final, Job
from tabletale.second_listening.listener import ModelListener
from tabletale.understanding.resolver import spoken_text
from voice.audio.sound import Samples
from voice.errors import VoiceError
from voice.expectation import Expectation
from voice.recognition.recogniser import Recogniser
from voice.recordings import frames_of
from voice.turns.listener import Listener

_UNHURRIED = 1.0  # a pretended backlog, which stops early decoding: all the sound is here already


class Transcriber:
    def __init__(self, first: Recogniser, second_model: str | None) -> None:
        self._first = first
        self._second = ModelListener(second_model) if second_model else None

    def final(self, samples: Samples, story: str = "") -> str:
        """Everything said in the samples, heard as one reading after another. Empty if it is all noise."""
        return " ".join(self.again(replace(job, story=story)).text for job in self.readings(samples))

    def readings(self, samples: Samples) -> Iterator[Job]:
        listener = Listener(self._first, speech.language())
        listener.give_floor(Expectation(0, "reading"))
        for frame in frames_of(samples):
            for utterance in listener.feed(frame, _UNHURRIED):
                if utterance.final and (text := spoken_text(utterance)):
                    yield Job(utterance.samples, text, text)

    def again(self, job: Job) -> Final:
        try:
            return self._second.hear(job) if self._second else Final(job.kept)
        except (TabletaleError, VoiceError) as error:
            print(f"{error} Recordings are heard only once for now.", file=sys.stderr)
            self._second = None
            return Final(job.kept)
