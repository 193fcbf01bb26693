"""The interface that a synthesiser must offer, and the preparing of its text."""

import re
from typing import Protocol

from voice.audio.sound import Sound
from voice.language import Language, words

_LONGEST_SENTENCE = 40  # words; a synthesiser's time and memory grow faster than its input
_QUICK_SENTENCE = 8
_SHORTEST_CLAUSE = 3


class Synthesiser(Protocol):
    def synthesise(self, text: str, pace: float = 1.0) -> Sound:
        """Render the text, or raise VoiceError. A pace above 1 is faster. One call at a time."""

    def close(self) -> None:
        """Release what is held outside this process."""


def speakable(text: str) -> str:
    """Drops `[[…]]`, which Piper reads as phonemes and macOS as commands, and other markup characters."""
    plain = re.sub(r"[\[\]<>*_]", " ", re.sub(r"\[\[.*?\]\]", " ", text, flags=re.DOTALL))
    return " ".join("".join(char if char.isprintable() else " " for char in plain).split())


def sentences(text: str, language: Language) -> list[str]:
    """The pieces that are synthesised one at a time, as they are to be said. Each has something to pronounce."""
    pieces: list[list[str]] = []
    for whole in language.sentences(language.spoken(speakable(text))):
        pieces.append([])
        for part in whole.split():
            # No voice pauses at an ellipsis by itself. The comma keeps its pitch from falling as at an end.
            pieces[-1].append(re.sub("…(?=[!?])", "", part).replace("…", ","))
            if "…" in part or len(pieces[-1]) >= _LONGEST_SENTENCE // (2 if part.endswith((",", ";", ":")) else 1):
                pieces.append([])
    return [sentence for piece in pieces if words(sentence := " ".join(piece))]


def clauses(sentence: str) -> list[str]:
    """A long sentence in two at its first break, so that a reply can begin while the rest is synthesised."""
    parts = sentence.split()
    breaks = [at for at, part in enumerate(parts[:-_SHORTEST_CLAUSE], start=1) if part.endswith((",", ":", ";"))]
    # The first part must last until the second is ready.
    at = next((at for at in breaks if at >= max(_SHORTEST_CLAUSE, len(parts) // 6)), 0)
    return [" ".join(parts[:at]), " ".join(parts[at:])] if at and len(parts) > _QUICK_SENTENCE else [sentence]
