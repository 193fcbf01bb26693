"""Finds the wake word, or what sounds like it."""

from grammars.scope import Scope
from grammars.text import sounds
from grammars.text.words import Phrase, leading, plain, plain_words, split

_LIKE_THE_WAKE_WORD = 65.0  # enough for an echo of it to be heard as it


def after_wake_word(phrase: Phrase, wake_word: str) -> tuple[Phrase, float]:
    wanted = split(wake_word)
    greeting = leading(phrase, "greetings")
    starts = sorted({0, greeting, greeting + leading(phrase[greeting:], "greetings")})
    spans = [(start, start + size) for start in starts for size in range(1, len(wanted) + 3)]
    scored = [
        (sounds.likeness(plain(phrase[start:end]), plain(wanted)), -end)
        for start, end in spans
        # "The narrator lied" is story.
        if end <= len(phrase) and (not leading(phrase[start:], "articles") or leading(wanted, "articles"))
    ]
    likeness, end = max(scored, default=(0.0, 0))
    return phrase[-end:], likeness


def mentions_wake_word(text: str, wake_word: str) -> bool:
    """Whether anything in the text sounds like the wake word. Used on the host's own lines, whose echo may be heard."""
    phrase = split(text)
    return any(after_wake_word(phrase[at:], wake_word)[1] >= _LIKE_THE_WAKE_WORD for at in range(len(phrase)))


def without_vocative(phrase: Phrase, scope: Scope) -> Phrase:
    """Drops a wake word at the end, as in "We're ready, Narrator", where it is only politeness."""
    size = len(split(scope.wake_word))
    said = len(phrase) > size and plain(phrase[-size:]) == plain_words(scope.wake_word)
    return phrase[:-size] if said and not scope.story else phrase
