"""A recording, through the same hearing and the same resolver as a microphone."""

from collections.abc import Callable, Iterator

from tabletale import speech
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.effects import Listen
from tabletale.conversation.inputs import Words
from tabletale.understanding.expecting import expectation
from tabletale.understanding.resolver import Resolver, spoken_text
from voice.audio.sound import Samples
from voice.expectation import Expectation
from voice.recognition.recogniser import Recogniser
from voice.recordings import frames_of
from voice.turns.listener import Listener
from voice.turns.turn import Frame
from voice.utterance import Utterance

_UNHURRIED = 1.0  # a pretended backlog, which stops early decoding: all the sound is here already


class Hearing:
    """Hears recordings on the caller's thread. `moment` gives the game, which each utterance may change."""

    def __init__(self, recogniser: Recogniser, moment: Callable[[], tuple[Dialogue, Listen]]) -> None:
        self._listener, self._moment = Listener(recogniser, speech.language()), moment
        self._resolve = self._listen()

    def feed(self, frame: Frame, behind: float = _UNHURRIED) -> Iterator[tuple[Utterance, Words]]:
        """The final utterances that are not ignored."""
        for utterance in self._listener.feed(frame, behind):
            verdict = self._resolve(utterance)
            if verdict.claim and not utterance.final:
                self._listener.claim(verdict.claim)
            if utterance.final and verdict.words:
                yield utterance, verdict.words
                self._resolve = self._listen()

    def play(self, samples: Samples) -> Iterator[tuple[Utterance, Words]]:
        for frame in frames_of(samples):
            yield from self.feed(frame)

    def _listen(self) -> Resolver:
        dialogue, listen = self._moment()
        self._listener.give_floor(expectation(dialogue, listen))
        return Resolver(dialogue)


def transcribe_recording(recogniser: Recogniser, samples: Samples) -> str:
    """Everything said in the samples, heard as one reading after another. Empty if it is all noise."""
    listener = Listener(recogniser, speech.language())
    listener.give_floor(Expectation(0, "reading"))
    heard = (one for frame in frames_of(samples) for one in listener.feed(frame, _UNHURRIED) if one.final)
    return " ".join(filter(None, map(spoken_text, heard)))
