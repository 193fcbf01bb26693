"""How long the host speaks on a turn of Smalltown Tales, which is meant to be short."""

import statistics
from collections import defaultdict

from tabletale import speech
from tabletale.conversation.effects import Show
from tabletale.conversation.lines import Effect, Say
from tabletale.drivers.output import Output
from voice.speaking.synthesiser import Synthesiser, sentences

_GAP_SECONDS = 0.45  # that the host leaves after each sentence


class TalkingTime:
    """An output that notes the host's lines by turn, from the call for cards to the call for the next player's."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self.turns: dict[int, list[str]] = defaultdict(list)
        self._turn: int | None = None
        self._choosing = False

    def show(self, effect: Effect) -> None:
        self._output.show(effect)
        if isinstance(effect, Show):
            choosing = effect.view["phase"] == "choosing"
            if effect.view.get("epilogue", True):
                self._turn = None
            elif choosing and not self._choosing:
                self._turn = len(self.turns)
            self._choosing = choosing
        elif isinstance(effect, Say) and self._turn is not None:
            self.turns[self._turn].append(effect.text)

    def report(self, synthesiser: Synthesiser) -> str:
        """The first turn holds the explanations, and the last is cut short by the call for the Epilogue."""
        seconds = [
            sum(
                synthesiser.synthesise(sentence).trimmed().seconds + _GAP_SECONDS
                for line in lines
                for sentence in sentences(line, speech.language())
            )
            for lines in self.turns.values()
        ]
        ordinary = seconds[1:-1] or seconds
        return (
            f"The host spoke for {statistics.median(ordinary):.0f} s on an ordinary turn (the median of "
            f"{len(ordinary)}; {max(ordinary):.0f} s at most), and for {seconds[0]:.0f} s on the first."
        )
