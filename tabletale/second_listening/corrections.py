"""A word that the table has put right is preferred from then on, wherever the sound allows it."""

from collections.abc import Sequence

from grammars.text import rewording, sounds
from tabletale.conversation.corrections import is_name
from voice.audio.sound import Samples
from voice.recognition.recogniser import TextScorer

# How far the corrected text's log-probability may fall short. A name has no other use, where "knight" must not
# take the place of every "night".
_ALLOWED_FOR_A_WORD, _ALLOWED_FOR_A_NAME = 3.0, 12.0
_MOST_USES = 4  # of one word in one part


def with_corrections(
    recogniser: TextScorer,
    samples: Samples,
    text: str,
    corrections: Sequence[tuple[str, str]],
    names: Sequence[str] = (),
) -> str:
    """Applies the table's earlier corrections. One of its `names` is never turned into another."""
    for heard, meant in corrections:
        start = 0
        for _ in range(_MOST_USES):
            found = (rewording.find(text[start:], one, unless=meant) for one in (heard, meant))
            likeness, first, last = max(found, key=lambda place: place[0])
            if likeness < sounds.NEAR:
                break
            first, last = start + first, start + last
            written, corrected = text[first:last], rewording.replaced(text, first, last, meant)
            allowed = _ALLOWED_FOR_A_NAME if is_name(meant) and is_name(written) else _ALLOWED_FOR_A_WORD
            if written not in names and written.casefold() != meant.casefold():
                as_heard, as_meant = recogniser.weigh(samples, [text, corrected], hints=(meant,))
                if as_meant >= as_heard - allowed:
                    text, last = corrected, first + len(meant)
            start = last
    return text
