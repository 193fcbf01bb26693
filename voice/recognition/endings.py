"""Finds the phrase that closes a story, where the recogniser left it out or wrote commoner words for it.

Across a room "end scene" becomes "and see" or "anything". Heard by itself, with no sentence to fit into, it is plainer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voice.audio.sound import FRAME, Samples, frames_in
from voice.language import as_sentence, words
from voice.recognition.names import sound_likeness
from voice.recognition.recogniser import TextScorer
from voice.recognition.spelling import ends_on
from voice.speakers.stretches import stretches

_PAUSE, _LEAD_IN = frames_in(0.12), frames_in(0.2)
_SHORTEST, _LONGEST = frames_in(0.35), frames_in(1.5)
_MOST_WORDS = 4
_FAINTLY = 35  # likeness of sound, out of 100
# Log-odds of an ending, by the regression of `python -m benchmarks.scene_endings`.
# _WHOLE_BIAS is half a point under its fitted value, so that only near homophones end a scene by the whole text.
_WHOLE_BIAS, _WHOLE = 3.5, 0.21
_PHRASE_BIAS, _WHOLE_BESIDE_PHRASE, _PROMPTED, _BEHIND = 4.9, 0.07, 0.25, 0.26
_SURE, _POSSIBLE = 1.0, -1.5
_HOPELESS_WHOLE, _HOPELESS_PHRASE = -40.0, -8.0  # log-probabilities, below which differences mean nothing


@dataclass(frozen=True)
class Ending:
    text: str  # all that was said, with the ending spelt right
    sure: bool


def find_ending(recogniser: TextScorer, samples: Samples, text: str, endings: Sequence[str]) -> Ending | None:
    if not words(text) or _was_heard_right(text, endings):
        return None
    whole, ended = _in_the_same_breath(recogniser, samples, text, endings)
    odds = _WHOLE_BIAS + _WHOLE * whole
    phrases = _alone(recogniser, samples, endings) if odds < _SURE else ()
    scored = ((_PROMPTED * prompted + _BEHIND * behind, at, said) for prompted, behind, at, said in phrases)
    alone, start, ending = max(scored, default=(float("-inf"), 0, ""))
    alone += _PHRASE_BIAS + _WHOLE_BESIDE_PHRASE * whole
    if max(odds, alone) < _POSSIBLE:
        return None
    if alone > odds:
        ended = _ended(recogniser.transcribe(samples[:start], careful=True).text if start else "", ending)
    return Ending(ended, sure=max(odds, alone) >= _SURE)


def evidence(recogniser: TextScorer, samples: Samples, text: str, endings: Sequence[str]) -> tuple[float, ...]:
    """For fitting: the whole text's lead, and then the likeliest last phrase's two scores, if there is one."""
    whole, _ = _in_the_same_breath(recogniser, samples, text, endings)
    return whole, *max((phrase[:2] for phrase in _alone(recogniser, samples, endings)), default=())


def _was_heard_right(text: str, endings: Sequence[str]) -> bool:
    """True of an ending, and of "she fled the scene". But "and the scene" is how "end of scene" is misheard."""
    said = words(text)
    joined = " ".join(said[-3:-2]) in (words(one)[0] for one in endings)
    same_last_word = any(said[-1] == words(one)[-1] for one in endings)
    return ends_on(text, endings) or (same_last_word and not joined)


def _in_the_same_breath(
    recogniser: TextScorer, samples: Samples, text: str, endings: Sequence[str]
) -> tuple[float, str]:
    """The likeliest whole text with an ending, and its lead on the written one: with and without a prompt, added up."""
    texts = [text, *_ending_on(text.split(), endings)]
    both = [recogniser.weigh(samples, texts, hints=hints) for hints in ((), endings[:1])]
    written, *others = map(sum, zip(*both, strict=True))
    score, ended = max(zip(others, texts[1:], strict=True))
    return max(_HOPELESS_WHOLE, score - written), ended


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


def _alone(recogniser: TextScorer, samples: Samples, endings: Sequence[str]) -> Iterator[tuple[float, float, int, str]]:
    """For each last phrase: its best ending's score, that less the written text's, where it begins, and the ending."""
    texts = list(map(as_sentence, endings))
    for start in _last_phrases(samples):
        phrase = samples[start:]
        prompted, best = max(zip(recogniser.weigh(phrase, texts, hints=endings), texts, strict=True))
        if prompted > _HOPELESS_PHRASE:
            written, *plain = recogniser.weigh(phrase, [recogniser.transcribe(phrase).text, *texts])
            yield prompted, max(plain) - written, start, best


def _last_phrases(samples: Samples) -> Iterator[int]:
    """Where speech of an ending's length begins after a pause."""
    spans = stretches(samples)
    for at, (start, _) in enumerate(spans):
        if _SHORTEST <= spans[-1][1] - start <= _LONGEST and not (at and start - spans[at - 1][1] < _PAUSE):
            yield max(spans[at - 1][1], start - _LEAD_IN) * FRAME if at else 0
