"""Hearing a name by its sound. A recogniser writes "Neeve", and the table means Niamh."""

import re
from dataclasses import replace

from grammars.matching.matcher import Understanding
from grammars.text import sounds
from grammars.text.names import is_an_everyday_word, same_name
from grammars.text.spoken.letters import is_a_word
from grammars.text.spoken.lexicon import pronounced
from grammars.text.words import fold, plain_words
from tabletale.conversation.dialogue import Dialogue

# How close a word must be to the sound. It is stricter for a name that nobody here has, so that "Shawn" or "Nina" is
# not rewritten.
_FOR_A_PLAYER, _FOR_ANYONE = 86.0, 88.5
_ABOUT_WORDS = ("pronounce", "unpronounce", "rename", "respell", "reword")
_LONGEST_SMALL_WORD = 3  # letters. A title may leave these without a capital, and has one on every other word
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def sound_of(dialogue: Dialogue, name: str) -> tuple[str, ...]:
    """Nothing where the name is said as it is written, or where its sound is another player's name."""
    sound = pronounced(name, dialogue.preferences.pronunciations)
    return () if any(same_name(sound, other) for other in (name, *dialogue.names)) else (sound,)


def with_names(dialogue: Dialogue, heard: str, understood: Understanding) -> tuple[str, Understanding]:
    """An utterance with its names as they are written, unless it is about how one is written or said."""
    if any(intent.name in _ABOUT_WORDS for intent in understood.intents):
        return heard, understood
    intents = (
        replace(intent, texts={slot: as_written(dialogue, text) for slot, text in intent.texts.items()})
        for intent in understood.intents
    )
    return as_written(dialogue, heard), replace(understood, intents=tuple(intents))


def as_written(dialogue: Dialogue, heard: str) -> str:
    """Only a word that the recogniser took for a name is changed, so "we win" survives a Nguyen."""
    seated = [word for name in dialogue.names for word in name.split()]
    taught = [name for name, _ in dialogue.preferences.pronunciations if name[:1].isupper()]
    bars = dict.fromkeys(taught, _FOR_ANYONE) | dict.fromkeys(seated, _FOR_A_PLAYER)
    known = [(name, plain_words(sound), bar) for name, bar in bars.items() for sound in sound_of(dialogue, name)]
    long_words = [word for word in _WORD.findall(heard) if len(word) > _LONGEST_SMALL_WORD]
    a_title = len(long_words) > 1 and all(word[0].isupper() for word in long_words) and "," not in heard

    def respell(word: re.Match[str]) -> str:
        if not word[0][0].isupper() or fold(word[0]) in map(fold, bars):
            return word[0]
        margin, name = max((sounds.likeness(plain_words(word[0]), sound) - bar, name) for name, sound, bar in known)
        if margin < 0:
            return word[0]
        opens = heard[: word.start()].rstrip(" \"“'‘")[-1:] in ("", ".", "!", "?")
        following = _WORD.match(heard[word.end() :].lstrip(" "))
        in_a_title = a_title or (following and following[0].istitle() and is_an_everyday_word(following[0]))
        return word[0] if (opens or in_a_title) and is_a_word(word[0]) else name

    return _WORD.sub(respell, heard) if known else heard
