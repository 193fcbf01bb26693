"""The texts that are worth scoring against a sound, given what the recogniser wrote for it."""

from collections.abc import Mapping
from functools import lru_cache

from voice.expectation import Expectation
from voice.language import words
from voice.recognition.names import Keys, key_likeness, keys, sound_likeness

# These only limit the work. What is believed is for the application to decide.
_NEAR = 55  # likeness of sound, out of 100
_NEAREST = 6
_MOST_RESPELT = 4


def near_phrases(text: str, expected: Expectation) -> list[str]:
    """The nearest comes last, where a hint counts most. Empty if none is near."""
    heard = keys(text)
    ranked = sorted((key_likeness(heard, known), phrase) for phrase, known in _keyed(expected.phrases).items())
    return [phrase for _, phrase in ranked[-_NEAREST:]] if ranked and ranked[-1][0] >= _NEAR else []


def single_words(expected: Expectation) -> list[str]:
    """A lone word is misheard as anything, so its spelling is no guide to which of these it was."""
    return [phrase for phrase in expected.phrases if " " not in phrase]


def with_names(text: str, expected: Expectation) -> list[str]:
    """The text with a name, or the wake word, in place of some words that sound like it. The nearest comes first."""
    parts, found = text.split(), []
    for name in (expected.wake_word, *expected.names):
        sizes = range(1, len(name.split()) + 2)
        for start, stop in ((at, at + size) for size in sizes for at in range(len(parts) - size + 1)):
            was = " ".join(parts[start:stop])
            if not {*words(name)} <= {*words(was)} and (near := sound_likeness(was, name)) >= _NEAR:
                mark = "," if name == expected.wake_word and stop < len(parts) else was[len(was.rstrip(",.?!")) :]
                found.append((near, " ".join([*parts[:start], name + mark, *parts[stop:]])))
    return [respelt for _, respelt in sorted(found, reverse=True)[:_MOST_RESPELT]]


@lru_cache(maxsize=8)
def _keyed(phrases: tuple[str, ...]) -> Mapping[str, Keys]:
    return {phrase: keys(phrase) for phrase in phrases}
