"""Finds the phrase that closes a story, where the recogniser left it out or wrote commoner words for it.

Across a room "end scene" becomes "and see" or "anything". Heard by itself, with no sentence to fit into, it is plainer.
"""

from collections.abc import Iterator, Sequence

from voice.audio.sound import FRAME, Samples, frames_in
from voice.language import as_sentence, words
from voice.recognition.recogniser import TextScorer
from voice.speakers.stretches import stretches

_PAUSE, _LEAD_IN = frames_in(0.12), frames_in(0.2)
_SHORTEST, _LONGEST = frames_in(0.35), frames_in(1.5)
# Log-probabilities. On the fit split, only near homophones such as "and see" passed both.
_BEHIND = -11.0  # against the text as written, with no prompt
_PROMPTED = -1.0  # with the endings as the prompt


def with_likely_ending(recogniser: TextScorer, samples: Samples, text: str, endings: Sequence[str]) -> str:
    """A text that ends on an ending's last word stays as it is: "she fled the scene" was heard right."""
    if not words(text) or any(words(text)[-1:] == words(ending)[-1:] for ending in endings):
        return text
    for start in _last_phrases(samples):
        if ending := _ending_in(recogniser, samples[start:], endings):
            story = recogniser.transcribe(samples[:start], careful=True).text if start else ""
            return f"{as_sentence(story.rstrip(','))} {ending}".lstrip()
    return text


def _last_phrases(samples: Samples) -> Iterator[int]:
    """Where speech of an ending's length begins after a pause, the latest first."""
    spans = stretches(samples)
    for at, (start, _) in reversed(list(enumerate(spans))):
        if _SHORTEST <= spans[-1][1] - start <= _LONGEST and not (at and start - spans[at - 1][1] < _PAUSE):
            yield max(spans[at - 1][1], start - _LEAD_IN) * FRAME if at else 0


def _ending_in(recogniser: TextScorer, samples: Samples, endings: Sequence[str]) -> str | None:
    texts = list(map(as_sentence, endings))
    prompted, best = max(zip(recogniser.weigh(samples, texts, hints=endings), texts, strict=True))
    if prompted <= _PROMPTED:
        return None
    written, plain = recogniser.weigh(samples, [recogniser.transcribe(samples).text, best])
    return best if plain - written > _BEHIND else None
