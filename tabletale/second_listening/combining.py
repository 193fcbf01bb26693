"""One text from two listenings, decided at each place where they differ."""

from difflib import SequenceMatcher

from tabletale.second_listening.wording import letters
from voice.audio.sound import Samples
from voice.language import words
from voice.recognition.recogniser import TextScorer

_HEAD_START = 1.5  # the log-probability by which the second's words must beat the first's. Chosen on the fit split


def combined(recogniser: TextScorer, samples: Samples, first: str, second: str) -> str:
    """The quick model's opinion counts too: its words stay wherever the strong one finds them nearly as likely."""
    own, others = second.split(), first.split()
    matcher = SequenceMatcher(None, list(map(letters, own)), list(map(letters, others)), autojunk=False)
    places = [one[1:] for one in matcher.get_opcodes() if one[0] != "equal"]
    if not places:
        return second
    swapped = [" ".join(_swapped(own, others, *place)) for place in places]
    as_second, *scores = recogniser.weigh(samples, [second, *swapped])
    for place, score in reversed(list(zip(places, scores, strict=True))):
        if as_second - score < _HEAD_START:
            own = _swapped(own, others, *place)
    text = " ".join(own)
    return first if words(text) == words(first) else text


def _swapped(own: list[str], others: list[str], at: int, to: int, start: int, stop: int) -> list[str]:
    """The shared word on each side comes along, since it may have gained or lost a capital or a full stop."""
    before, after = min(1, at), min(1, len(others) - stop)
    return [*own[: at - before], *others[start - before : stop + after], *own[to + after :]]
