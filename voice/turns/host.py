"""What the host has been saying: the words that its echo may be heard as, and whether they leave room for an answer."""

from collections import deque

from voice.expectation import Expectation

_ECHOED = 3  # sentences


class HostSpeech:
    def __init__(self) -> None:
        self.stopped = float("-inf")  # when its echo last passed
        self._said: deque[str] = deque(maxlen=_ECHOED)
        self._due: dict[str, float] = {}  # the sentences of its present line, and when each was first due

    @property
    def latest(self) -> str:
        return " ".join(self._said)

    def prepares(self, sentence: str, time: float) -> None:
        """The pause before a sentence counts as part of it."""
        self._due.setdefault(sentence, time)

    def says(self, sentence: str) -> None:
        self._said.append(sentence)

    def starts_afresh(self) -> None:
        self._due.clear()

    def open_since(self, asked: Expectation, following: Expectation) -> float:
        """The time from which speech in this line answers the `following` question. `asked` was open before it."""
        if following.takes_calls and following.tag == asked.tag:
            return float("-inf")
        return min((self._due[one] for one in following.invitations if one in self._due), default=float("inf"))
