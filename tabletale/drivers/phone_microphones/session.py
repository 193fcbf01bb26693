"""One stretch of listening: a press of the button, or a turn. It runs on the thread that owns the recogniser."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rapidfuzz import fuzz

from grammars.text.words import plain_words
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.effects import Listen
from tabletale.conversation.inputs import Words
from tabletale.conversation.pages.whispers import has_the_floor
from tabletale.conversation.voices import Voice
from tabletale.drivers.phone_microphones.arbiter import Coverage
from tabletale.drivers.phone_microphones.stream import Stream
from tabletale.understanding.expecting import expectation
from tabletale.understanding.resolver import Resolver, spoken_text
from voice.utterance import Utterance

_LIKE_THE_HOST = 85  # of 100


@dataclass(eq=False)
class Session:
    stream: Stream
    coverage: Coverage
    seat: int
    held: bool  # so the voice is surely its player's. In a turn, a neighbour's can reach the phone too
    private: bool
    whispered: list[str] = field(default_factory=list)
    host_said: set[str] = field(default_factory=set)  # aloud, meanwhile
    _asked: Listen | None = None

    def hear(
        self,
        pcm: bytes,
        last: bool,
        dialogue: Dialogue,
        listen: Listen,
        deliver: Callable[[Utterance, Words | None], bool],
    ) -> None:
        """`deliver` says whether it took the utterance."""
        if not (self.private or has_the_floor(dialogue, self.seat)):  # what it hears now is not the next reader's
            self.coverage.settled = float("inf")
            return
        if listen is not self._asked:
            self._asked, expected = listen, expectation(dialogue, listen)
            self.stream.ask(replace(expected, mode="reading", endings=()) if self.private else expected)
        resolve = Resolver(dialogue)
        for utterance in self.stream.feed(pcm, last, lambda one: None if self.private else resolve(one).claim):
            if self._is_the_host(utterance.text):
                continue
            if not self.private:
                if words := resolve(utterance).words:
                    deliver(utterance, replace(words, voice=Voice(self.seat)) if self.held else words)
            elif (text := spoken_text(utterance)) and deliver(utterance, None):
                self.whispered.append(text)
        self.coverage.settled = self.stream.settled

    def _is_the_host(self, text: str) -> bool:
        """Whether the words are the host's own. A phone's echo canceller cannot remove the host's loudspeaker."""
        said = plain_words(text)
        return any(
            fuzz.partial_ratio(said, line) >= _LIKE_THE_HOST and len(said) <= len(line) * 1.2 for line in self.host_said
        )
