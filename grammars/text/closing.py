"""Tells "The End" that closes a story from "the end" inside a sentence."""

from dataclasses import dataclass
from typing import Literal, Self

from grammars.data import read
from grammars.text.words import Phrase, original, plain, split


@dataclass(frozen=True)
class Closing:
    closes: Literal["yes", "no", "unsure"]
    rest: str  # the sentence without its closing phrase

    @classmethod
    def of(cls, sentence: str) -> Self:
        words = split(sentence)
        size = len(read("language")["closing"]["phrase"].split())
        before, last = words[:-size], words[-size:]
        if plain(last) != read("language")["closing"]["phrase"]:
            return cls._misheard(sentence, words)
        closes = _judge(before, original(sentence, last))
        rest = _before(sentence, last) if before else ""
        return cls(closes, sentence if closes == "no" else rest)

    @classmethod
    def _misheard(cls, sentence: str, words: Phrase) -> Self:
        pause = max((at for at, word in enumerate(words[:-1]) if word.pause), default=None)
        tail = () if pause is None else words[pause + 1 :]
        if plain(tail) in read("language")["closing"]["mishearings"].split(", "):
            return cls("unsure", _before(sentence, tail))
        return cls("no", sentence)


def _before(sentence: str, last: Phrase) -> str:
    return sentence[: last[0].start].rstrip(" ,;:-—–([*")


def _judge(before: Phrase, written: str) -> Literal["yes", "no", "unsure"]:
    closing = read("language")["closing"]
    if not before or before[-1].pause or plain(before).endswith(closing["complete"]):
        return "yes"
    capitals = written.istitle() or written.isupper()
    if before[-1].plain in closing["leads_into"].split(", "):
        return "unsure" if written.istitle() else "no"
    return "yes" if capitals else "unsure"


def closing_phrase() -> str:
    return str(read("language")["closing"]["shown"])
