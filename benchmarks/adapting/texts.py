"""Texts to fit on. None is one that a benchmark reports on."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from benchmarks.conversations.moments import lines
from benchmarks.game_night.cast import WORDINGS as GAME_NIGHT
from benchmarks.resolver.trials import TABLES
from benchmarks.resolver.trials import WORDINGS as TRIALS
from benchmarks.split import Recording, Recordings
from benchmarks.wordings.situations import DATA, entries
from grammars.data import word_list
from voice.language import words

_MOST_WORDS = 9
_NAMES = "Alice Amir Carla Dev Elena Frank Gus Ivy Jamal Kate Liam Mia Noah Oscar Paula Rosa Theo Uma Victor Zoe"


def unreported(clips: Sequence[Recording], report: Recordings) -> list[Recording]:
    """Several speakers read the same sentence."""
    taken = {_bare(one.text) for one in report.read()}
    return [one for one in clips if _bare(one.text) not in taken]


def lines_to_say() -> list[str]:
    """Short things that players say, with names that no benchmark's table has."""
    chance, taken = Random(0), {_bare(text) for text in _strings([GAME_NIGHT, TRIALS])}
    names = [name for name in _NAMES.split() if name not in (*GAME_NIGHT["names"], *sum(TABLES, ()))]
    said = {text for path in sorted(DATA.glob("*.yaml")) for _, _, text in entries(path)}
    usable = [
        text
        for text in sorted(said | set(lines("fit", "story_sentences")))
        if len(text.split()) <= _MOST_WORDS and re.fullmatch(r"[A-Z][A-Za-z', ]*[.?!]", text)
    ]
    sample = rf"\b({'|'.join(word_list('sample_names'))})\b"
    return [re.sub(sample, lambda _: chance.choice(names), text) for text in usable if _bare(text) not in taken]


def _bare(text: str) -> tuple[str, ...]:
    return tuple(words(text))


def _strings(written: Any) -> Iterator[str]:
    """With the wake word and without, and with each sample name in its gaps."""
    if isinstance(written, str):
        for name in word_list("sample_names"):
            text = re.sub(r"\{\w+\}", name, written)
            yield from (text, f"Narrator, {text}", text.removeprefix("Narrator, "))
    elif isinstance(written, dict | list):
        for part in written.values() if isinstance(written, dict) else written:
            yield from _strings(part)
