"""Gives `voice` the facts about English that it needs, since it cannot read the grammar's files."""

from collections.abc import Callable

from grammars.data import read
from grammars.text.sentences import sentences
from grammars.text.spoken import spoken
from grammars.text.spoken.lexicon import Pronunciations
from voice.language import Language


def language(taught: Callable[[], Pronunciations] = tuple) -> Language:
    """`taught` is asked for each line, since a table may teach the host a name at any time."""
    return Language(**read("hearing"), sentences=sentences, spoken=lambda text: spoken(text, taught()))
