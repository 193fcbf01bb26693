"""Word stems, so that "opened" and "opens" count as the same word."""

from functools import lru_cache

from grammars.data import read, word_list
from grammars.text.words import split


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """The stem of a plain word. A stemmer keeps state and several threads call this, so each call has its own."""
    from snowballstemmer.english_stemmer import EnglishStemmer  # it loads thirty languages, which delays the start

    return str(EnglishStemmer().stemWord(read("language")["irregular"].get(word, word)))


def telling_stems(text: str) -> set[str]:
    """The stems of the content words, leaving out common ones such as "the"."""
    return {stem(word.plain) for word in split(text) if word.plain not in word_list("common_words")}
