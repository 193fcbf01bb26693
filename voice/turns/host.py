"""What the host has been saying: the words that its echo may be heard as, and whether they leave room for an answer."""

from collections import deque
from functools import lru_cache

from voice.expectation import Expectation
from voice.language import words

_ECHOED = 3  # sentences
_DELAY = 0.25  # seconds for which a sentence may still be sounding, once the next is due


class HostSpeech:
    def __init__(self) -> None:
        self.stopped = float("-inf")  # when its echo last passed
        self._said: deque[str] = deque(maxlen=_ECHOED)
        self._ended: dict[str, float] = {}  # of those, each one that another has followed
        self._due: dict[str, float] = {}  # the sentences of its present line, and when each was first due

    def sounding_since(self, time: float) -> str:
        """The sentences that may be in any sound from then on. One that was over before has left no words in it."""
        return " ".join(one for one in self._said if self._ended.get(one, time) + _DELAY >= time)

    def prepares(self, sentence: str, time: float) -> None:
        """The pause before a sentence counts as part of it."""
        self._due.setdefault(sentence, time)
        self._ended = {one: self._ended.get(one, time) for one in self._said}

    def says(self, sentence: str) -> None:
        self._said.append(sentence)
        self._ended.pop(sentence, None)

    def starts_afresh(self) -> None:
        self._due.clear()

    def open_since(self, asked: Expectation, following: Expectation) -> float:
        """The time from which speech in this line answers the `following` question. `asked` was open before it."""
        if following.calls and following.tag == asked.tag:
            return float("inf") if _holds_any(self._in_this_line(), following.calls) else float("-inf")
        return min((self._due[one] for one in following.invitations if one in self._due), default=float("inf"))

    def _in_this_line(self) -> str:
        return " ".join(one for one in self._said if one in self._due)


@lru_cache(maxsize=4)
def _holds_any(said: str, phrases: tuple[str, ...]) -> bool:
    """The echo of 'Shout "I've got it"' is a call, and is loud for a moment after the computer has been moved."""
    spaced = f" {' '.join(words(said))} "
    return any(f" {' '.join(words(phrase))} " in spaced for phrase in phrases)
