"""The number, the place or the length of time in a request."""

from collections.abc import Iterator

from grammars.classifier.masking import MARKS, NUMBER, PLACE, STRANGER, Token, words_of
from grammars.classifier.second_thoughts import chosen, last_thought, not_denied
from grammars.data import word_list
from grammars.text.numbers import amounts_in, duration, number, whole
from grammars.text.words import Phrase, leading, place, trailing

_MOST_ON_A_CARD = 4  # points
_PROMPTS = 2

Counts = list[tuple[int, int]]  # each after where it stands


def of_kind(kind: str, tokens: list[Token], adds_up: bool = False, only_one: bool = True) -> list[int]:
    """More than one, where the words do not say which."""
    if kind == "duration":
        return _only_duration(tokens)
    found, choice = list(_counts(tokens, places=kind == "place", pronouns=not adds_up)), kind == "place" and only_one
    found = _without_asides(tokens, found) if choice else found
    meant = last_thought(tokens, not_denied(tokens, found), after_but=True)
    meant = _the_points(tokens, meant) if adds_up else meant
    meant = _or_the_other(tokens, chosen(tokens, meant)) if choice else meant
    if len(found) > len(meant) > 1 and _stands_apart(tokens, meant[0][0], meant[1][0]):
        meant = meant[:1]  # "Eight. No, nine, I missed one"
    return _total(meant, tokens) if adds_up else list(dict.fromkeys(count for _, count in meant))


def worth_of_cards(tokens: list[Token]) -> int | None:
    """The three of "the Vicar, he's two points, and the Park for one", or the total if that is given."""
    found = [(at, count) for at, count in _counts(tokens, False, False) if not _followed(tokens, at, "card_words")]
    if totals := [count for at, count in found if _preceded(tokens, at, "before_a_sum")]:
        return totals[-1]
    valued = [
        one for one in found if _followed(tokens, one[0], "points") or _preceded(tokens, one[0], "before_a_worth")
    ]
    plain = valued == found == last_thought(tokens, not_denied(tokens, found))
    return sum(count for _, count in valued) if valued and plain else None


def _without_asides(tokens: list[Token], found: Counts) -> Counts:
    """Beside a quote, the number of "time for one more, so the magic beans" chooses nothing."""

    def chooses(at: int) -> bool:
        opens = at == 0 or tokens[at - 1].words[-1].pause or _preceded(tokens, at, "before_a_number")
        if tokens[at].quoted or tokens[at].text != PLACE:
            return bool(tokens[at].quoted) or (opens and not _followed(tokens, at, "more"))
        return (place(tokens[at].words) or 0) <= _PROMPTS or tokens[at].words[-1].pause  # not "fourth grade"

    return [(at, count) for at, count in found if chooses(at)] if any(tokens[at].quoted for at, _ in found) else found


def _or_the_other(tokens: list[Token], found: Counts) -> Counts:
    """The prompt that is meant by "Clowns scare me. I'll take the other", of the two on a card."""
    words = words_of(tokens)
    wanted = (leading(words[at:], "the_other") and trailing(words[:at], "choosing") for at in range(len(words)))
    if len(found) == 1 and tokens[found[0][0]].quoted and any(wanted):
        return [(found[0][0], other) for other in (1, 2) if other != found[0][1]]
    return found


def _the_points(tokens: list[Token], found: Counts) -> Counts:
    """Keeps the five of "I put down two cards, for five" and of "I said four, but it's five"."""
    others = {at for at, _ in found if _followed(tokens, at, "card_words") or _preceded(tokens, at, "before_a_slip")}
    found = [(at, count) for at, count in found if at not in others] or found
    return found[-1:] if found and _preceded(tokens, found[-1][0], "before_a_total") else found


def _followed(tokens: list[Token], at: int, words: str) -> bool:
    return not tokens[at].words[-1].pause and bool(leading(words_of(tokens[at + 1 :]), words))


def _preceded(tokens: list[Token], at: int, words: str) -> bool:
    return bool(trailing(words_of(tokens[:at]), words))


def _is_added(tokens: list[Token], at: int) -> bool:
    """True of the last number of "a two and the Park for three", and not of "I said three and it should be five"."""
    passed = (MARKS["cards"], STRANGER, *word_list("articles"), *word_list("before_a_value"))
    return next((one.text in word_list("joiners") for one in reversed(tokens[:at]) if one.text not in passed), False)


def _stands_apart(tokens: list[Token], at: int, following: int) -> bool:
    """Whether a number is a clause by itself, and the next is part of a remark and not of a list."""
    between = {token.text for token in tokens[at + 1 : following]} - {*word_list("articles"), *word_list("joiners")}
    return tokens[at].words[-1].pause and len(between) > 1 and between.isdisjoint(word_list("totals"))


def _total(found: Counts, tokens: list[Token]) -> list[int]:
    """The total meant by "a two and a three, so five", by "a two and a three", or by "none"."""
    words, counts = {token.text for token in tokens}, [count for _, count in found]
    if not counts:
        return [0] if words & set(word_list("nothing")) else []
    if counts == [1] and tokens[0].text in word_list("none") and NUMBER not in words:
        return [0]  # "None, I never had one"
    # "Five, six, seven. Seven"
    counted_aloud = counts[-2:] == counts[-1:] * 2 and words.isdisjoint(word_list("joiners"))
    if len(counts) > 2 and (counts[-1] == sum(counts[:-1]) or (counted_aloud and counts[-1] > _MOST_ON_A_CARD)):
        return counts[-1:]
    listed = len(counts) > 1 and _is_added(tokens, found[-1][0]) and not words & set(word_list("totals"))
    return [sum(counts)] if listed else list(dict.fromkeys(counts))  # "Four, I have four"


def _only_duration(tokens: list[Token]) -> list[int]:
    """The length of time in the words, if there is just one and it is not added to another."""
    tokens = [token for _, token in last_thought(tokens, list(enumerate(tokens)))]
    phrase = words_of(tokens)
    spans = [phrase[start:end] for start in range(len(phrase)) for end in range(len(phrase), start, -1)]
    longest = max((span for span in spans if duration(span)), key=len, default=())
    others = [words for words in amounts_in(phrase) if words[0] not in longest]
    vague = any(token.text in word_list("vague") for token in tokens)
    denied = any(token.text in word_list("negations") and not token.words[-1].pause for token in tokens)
    seconds = None if others or vague or denied else whole(duration(longest))
    return [] if seconds is None else [seconds]


def _counts(tokens: list[Token], places: bool, pronouns: bool) -> Iterator[tuple[int, int]]:
    """Each number in the words, as its position and its value."""
    for at, token in enumerate(tokens):
        before = tokens[at - 1].words if at else ()
        if token.quoted:
            yield from ((at, key + 1) for key in token.quoted if places and token.text == PLACE)
        elif places and (value := place(token.words)):
            yield at, value
        elif token.text != NUMBER and (token.text != word_list("numbers")[1] or _is_pronoun(before, pronouns)):
            continue
        elif places and before and place(before) == 1 and not before[-1].pause:  # "the first three"
            yield from ((at, one) for one in range(2, (number(token.words) or 0) + 1))
        else:
            yield at, number(token.words) or 0


def _is_pronoun(before: Phrase, likely: bool) -> bool:
    """Whether "one" is a pronoun, as in "the second one". Among points it is likelier to be a number."""
    if not before or before[-1].pause:
        return False
    return not leading(before, "before_a_number") if likely else bool(leading(before, "before_a_pronoun"))
