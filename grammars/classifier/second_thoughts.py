"""Which of several names or numbers in a request is the one that was meant."""

from typing import TypeVar

from grammars.classifier.masking import Token, words_of
from grammars.data import word_list
from grammars.matching.variants import second_thought
from grammars.text.words import between_pauses, leading, trailing, without_leading

T = TypeVar("T")

_FARTHEST_SLIP = 2  # words from a name to the "sorry" that takes it back
_NEAREST_VERB = 2  # words after a choice: "the cat one wins"


def not_denied(tokens: list[Token], found: list[tuple[int, T]]) -> list[tuple[int, T]]:
    def denied(at: int) -> bool:
        passed = (*word_list("articles"), word_list("links")[0])  # "not with Ben"
        before = [token for token in tokens[:at] if token.text not in passed][-1:]
        return any(token.text in word_list("negations") and not token.words[-1].pause for token in before)

    return [(at, value) for at, value in found if not denied(at)]


def not_consoled(tokens: list[Token], found: list[tuple[int, T]]) -> list[tuple[int, T]]:
    """Drops Ben from "Sorry Ben, it's the dragon". In "Sorry, Ben" and "Sam, sorry, Ben" he is the answer."""

    def consoled(at: int) -> bool:
        before = words_of(tokens[:at])
        size = trailing(before, "consolations") if not tokens[at].quoted else 0
        earlier = [other for other, _ in found if other < at]
        corrects = not found[1:] or (earlier and at - size - earlier[-1] <= _FARTHEST_SLIP)
        return bool(size) and not (before[-1].pause and corrects)

    return [(at, value) for at, value in found if not consoled(at)]


def not_spoken_to(tokens: list[Token], found: list[tuple[int, T]]) -> list[tuple[int, T]]:
    """Drops Ben from "Ben, you monster. The cat one wins", and not from "Ben, you win"."""

    def wins(at: int) -> bool:
        return any(token.stem in word_list("winning") for token in tokens[at + 1 : at + 1 + _NEAREST_VERB])

    def spoken_to(at: int) -> bool:
        return tokens[at].words[-1].pause and bool(leading(words_of(tokens[at + 1 :]), "second_persons"))

    kept = [(at, value) for at, value in found if wins(at) or not spoken_to(at)]
    return kept if any(tokens[at].quoted and wins(at) for at, _ in kept) else found


def chosen(tokens: list[Token], found: list[tuple[int, T]]) -> list[tuple[int, T]]:
    """Keeps only the fair of "I don't like worms, I'll have the fair"."""

    def follows_a_choice(at: int) -> bool:
        clause = between_pauses(words_of(tokens[: at + 1]))[-1]
        return bool(leading(without_leading(clause, "openers"), "choosing"))

    return [(at, value) for at, value in found if follows_a_choice(at)] or found


def last_thought(tokens: list[Token], found: list[tuple[int, T]], after_but: bool = False) -> list[tuple[int, T]]:
    """Keeps only Sam of "Ben, no wait, Sam". With `after_but`, also of "Ben's was good, but Sam"."""
    phrase = words_of(tokens)
    turns = [
        at
        for at, token in enumerate(tokens)
        if second_thought(phrase, phrase.index(token.words[0])) or (after_but and token.text in word_list("contrasts"))
    ]
    return [(at, value) for at, value in found if turns and at > turns[-1]] or found
