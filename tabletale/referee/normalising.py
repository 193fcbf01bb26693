"""Makes a sentence look the same to the models whether it was typed or heard."""

import re
import unicodedata

# More than any model reads; what is cut off would only take time.
_MOST_LETTERS = 1000
_STORY_SENTENCES = 4
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")


def tidy(sentence: str) -> str:
    """Adds a capital and a closing mark, and drops emoji, which would hide the words that they touch."""
    text = unicodedata.normalize("NFKC", sentence[:_MOST_LETTERS]).translate(_PLAIN_QUOTES)
    text = "".join(" " if unicodedata.category(sign) in {"So", "Sk", "Cs"} else sign for sign in text)
    text = " ".join((text.lower() if text.isupper() else text).split())
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")


def recent(story: tuple[str, ...]) -> tuple[str, ...]:
    """Older sentences say little about what is next."""
    return tuple(tidy(sentence[-_MOST_LETTERS:]) for sentence in story[-_STORY_SENTENCES:])


def words(sentence: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFKC", sentence).casefold())


def same(one: str, other: str) -> bool:
    """Whether the sentences are the same, ignoring case and punctuation."""
    return (words(one) or one.strip()) == (words(other) or other.strip())
