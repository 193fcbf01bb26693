"""Finds the phrase that closes a story, where the recogniser left it out or wrote commoner words for it.

Across a room "end scene" becomes "and see" or "anything". Heard by itself, with no sentence to fit into, it is plainer.
"""

from collections.abc import Iterator, Sequence

from voice.audio.sound import FRAME, Samples, frames_in
from voice.language import as_sentence, words
from voice.recognition.names import sound_likeness
from voice.recognition.recogniser import TextScorer
from voice.speakers.stretches import stretches

_PAUSE, _LEAD_IN = frames_in(0.12), frames_in(0.2)
_SHORTEST, _LONGEST = frames_in(0.35), frames_in(1.5)
_MOST_WORDS = 4
_FAINTLY = 35  # likeness of sound, out of 100
# Log-probabilities. On the fit split, only near homophones such as "and see" passed.
_BEHIND = -11.0  # against the text as written, with no prompt
_PROMPTED = -1.0  # with the endings as the prompt
_BOTH_BEHIND, _HOPELESS = -12.0, -14.0  # a whole text against the written one: both ways added up, and with no prompt


def with_likely_ending(recogniser: TextScorer, samples: Samples, text: str, endings: Sequence[str]) -> str:
    """A text that ends on an ending's last word stays as it is: "she fled the scene" was heard right."""
    if not words(text) or any(words(text)[-1:] == words(ending)[-1:] for ending in endings):
        return text
    if ended := _in_the_same_breath(recogniser, samples, text, endings):
        return ended
    for start in _last_phrases(samples):
        if ending := _ending_in(recogniser, samples[start:], endings):
            story = recogniser.transcribe(samples[:start], careful=True).text if start else ""
            return _ended(story, ending)
    return text


def _in_the_same_breath(recogniser: TextScorer, samples: Samples, text: str, endings: Sequence[str]) -> str | None:
    """With no pause before it, an ending can only be scored with the whole text."""

    def behind(texts: Sequence[str], hints: Sequence[str] = ()) -> list[float]:
        written, *others = recogniser.weigh(samples, [text, *texts], hints=hints) if texts else [0.0]
        return [score - written for score in others]

    ended = _ending_on(text.split(), endings)
    plain = {one: score for one, score in zip(ended, behind(ended), strict=True) if score > _HOPELESS}
    both = {one: plain[one] + score for one, score in zip(plain, behind(list(plain), endings[:1]), strict=True)}
    return max((one for one in both if both[one] > _BOTH_BEHIND), key=both.__getitem__, default=None)


def _ending_on(parts: Sequence[str], endings: Sequence[str]) -> list[str]:
    """The words with each ending after them, and in place of last words that sound a little like it."""
    return [
        _ended(" ".join(parts[: len(parts) - size]), as_sentence(ending))
        for size in range(min(_MOST_WORDS, len(parts)) + 1)
        for ending in endings
        if not size or sound_likeness(" ".join(parts[-size:]), ending) >= _FAINTLY
    ]


def _ended(story: str, ending: str) -> str:
    return f"{as_sentence(story.rstrip(','))} {ending}".lstrip()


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
