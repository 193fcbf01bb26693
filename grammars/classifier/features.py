"""What the network is shown of a masked phrase: its words, and a sentence for the encoder."""

import re
from itertools import pairwise

from grammars.classifier.masking import PLACE, Token
from grammars.data import read, word_list
from grammars.matching.variants import second_thought

_START, _END = "^", "$"
_DENIED_WORDS = 3  # after a negation
_ROOT_LETTERS = 4
_LONG = 12  # words


def features(tokens: list[Token], text: str) -> list[str]:
    """The length, each stem and root, each pair of neighbours, clause ends, and the words that a negation governs."""
    tokens = _without_slips(tokens)
    stems = [token.stem for token in tokens]
    found = [str(min(len(tokens), _LONG)), *stems, *(mark for mark in "?!" if text.endswith(mark))]
    found += (f"{one.text[:_ROOT_LETTERS]}-" for one in tokens if one.text[_ROOT_LETTERS:] and one.text[0] != "@")
    found += map(" ".join, pairwise([_START, *stems, _END]))
    found += _style(tokens, text)
    for at, token in enumerate(tokens):
        if token.text in word_list("negations"):
            found += (f"¬{denied}" for denied in stems[at + 1 : at + 1 + _DENIED_WORDS])
        if token.words[-1].pause and stems[at + 1 :]:
            found += (f"{token.stem} ,", f", {stems[at + 1]}", *([f"{_START} {token.stem} ,"] * (at == 0)))
    return list(dict.fromkeys(found))


def _style(tokens: list[Token], text: str) -> list[str]:
    """What stems lose, and tells a story from talk: the past tense, and contractions."""
    past = [one.text.endswith("ed") or one.text in read("language")["irregular"] for one in tokens]
    found = [
        f"past={min(sum(past), 2)}",
        *(f"{one.stem} past" for one, then in zip(tokens, past[1:], strict=False) if then),
    ]
    found += (f"={one.text}" for one in tokens if one.text != one.stem)
    return [*found, *re.findall(r"'(?:s|t|m|re|ve|ll|d)\b", text.replace("’", "'"))]


def _without_slips(tokens: list[Token]) -> list[Token]:
    """The "no" of "Sam, no, Ben" denies nothing: it is one name, at the second try."""
    for at in range(1, len(tokens) - 1):
        before, after = tokens[at - 1].text, tokens[at + 1].text
        if before == after and before[0] == "@" and second_thought(tokens[at - 1].words[-1:] + tokens[at].words, 1):
            return _without_slips(tokens[: at - 1] + tokens[at + 1 :])
    return tokens


def sentence(tokens: list[Token], text: str) -> str:
    """The words as they were said, with one stand-in for every name of a kind."""
    stand_ins, parts = read("language")["stand_ins"], []
    for token in tokens:
        named = token.text in stand_ins and (token.text != PLACE or token.quoted)
        words = stand_ins[token.text] if named else " ".join(word.plain for word in token.words)
        parts.append(words + "," * token.words[-1].pause)
    return " ".join(parts).rstrip(",") + ("?" if text.endswith("?") else ".")
