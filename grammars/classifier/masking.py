"""A phrase with its names masked, so that "Ben deserves a point" and "Ana deserves a point" are one wording."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grammars.data import word_list
from grammars.matching.catalogue import Catalogue, find_one
from grammars.scope import Scope
from grammars.text import sounds
from grammars.text.names import is_an_everyday_word
from grammars.text.numbers import amount, amounts_in, number
from grammars.text.stems import stem
from grammars.text.words import Phrase, fold, leading, original, place

STRANGER, NUMBER, PLACE = "@stranger", "@number", "@place"
MARKS = {
    "seats": "@seat",
    "games": "@game",
    "episodes": "@episode",
    "cards": "@card",
    "town": "@card",
    "plots": "@plot",
}

_LONGEST_NAME = 4  # words
_SHORTEST_QUOTE = 3  # letters
_LONG_WORD = 9  # letters. "Eavesdropping" is that card, where a short word may be anything


@dataclass(frozen=True)
class Token:
    text: str  # a plain word, or the mark of a name or a number
    words: Phrase
    quoted: tuple[int, ...] = ()  # what these words point to without naming it: readings, prompts or entries

    @property
    def stem(self) -> str:
        return self.text if self.text[0] == "@" else stem(self.text)


def masked(text: str, phrase: Phrase, scope: Scope, choosing: bool = False) -> list[Token]:
    """Where the words are known to be `choosing`, any of them may be a quote, as "clock" is of the alarm clock."""
    tokens = _masked(text, phrase, scope, choosing, relatives=False)
    if scope.story or not any(word.plain in word_list("relatives") for word in phrase):
        return tokens  # a story has its own family
    # "Daddy's was funniest, so Russ" names one player, but groups need every name.
    named = any(token.text == MARKS["seats"] for token in tokens)
    grouping = any(scope.grammar.commands[name].chains for name in scope.bare)
    return _masked(text, phrase, scope, choosing, relatives=True) if grouping or not named else tokens


def _masked(text: str, phrase: Phrase, scope: Scope, choosing: bool, relatives: bool) -> list[Token]:
    tokens: list[Token] = []
    amounts = {words[0]: words for words in amounts_in(phrase)}
    while phrase:
        word = _word(text, amounts.get(phrase[0], phrase[:1]))
        token = next(_names(text, phrase, scope), None)
        if token is None and relatives and _is_a_relative(text, phrase, scope.catalogues["seats"]):
            token = Token(MARKS["seats"], phrase[:1])
        token = token or _quote(word, tokens[-1:], scope, choosing)
        token = token or _described(word, phrase[1:3], scope) or _short_name(text, word, scope) or word
        phrase = phrase[len(token.words) :]
        _append(tokens, token)
    return tokens


def words_of(tokens: list[Token]) -> Phrase:
    return tuple(word for token in tokens for word in token.words)


def by_keyword(token: Token, catalogue: Catalogue, scope: Scope) -> Token | None:
    """A plain word, as the name of the entries that it points to. "The second one" is not the card Second Opinion."""
    word = token.words[0].plain
    plain = token.text in (word, STRANGER) and not (catalogue.name == "cards" and word in scope.grammar.vocabulary)
    keys = catalogue.pointed_to(word) if plain else ()
    return Token(MARKS[catalogue.name], token.words, keys) if keys else None


def _described(word: Token, following: Phrase, scope: Scope) -> Token | None:
    """ "The grumpy one" is a name whatever the words are about. Other keywords count once that is known."""
    if word.words[-1].pause or not leading(following, "after_a_keyword") or leading(following[1:], "more"):
        return None
    return next(filter(None, (by_keyword(word, catalogue, scope) for catalogue in scope.catalogues.values())), None)


def _short_name(text: str, word: Token, scope: Scope) -> Token | None:
    """While a reader is being chosen, "Bron" is Bronwyn. At other times it may be a newcomer, or in the story."""
    said, choosing = word.words[0].plain, scope.quotes is not None and scope.quotes.by_seat
    if not (choosing and original(text, word.words).istitle() and len(said) >= _SHORTEST_QUOTE):
        return None
    seats = scope.catalogues["seats"].entries
    keys = tuple(seat.key for seat in seats if any(name.startswith(said) for name in seat.plain_names))
    return Token(MARKS["seats"], word.words, keys) if keys and not is_an_everyday_word(said) else None


def _append(tokens: list[Token], token: Token) -> None:
    """Several words of one reading name it once."""
    last = tokens[-1] if tokens else None
    if (
        last
        and last.text == token.text
        and (shared := set(last.quoted) & set(token.quoted))
        and not last.words[-1].pause
    ):
        tokens[-1] = replace(last, words=last.words + token.words, quoted=tuple(sorted(shared)))
    else:
        tokens.append(token)


def _names(text: str, phrase: Phrase, scope: Scope) -> Iterator[Token]:
    """Only capitals tell "Will" from "will", and make "Been" worth taking for Ben."""
    for size in range(min(_LONGEST_NAME, len(phrase)), 0, -1):
        words = phrase[:size]
        capitals = original(text, words[-1:]).istitle()
        is_telling = size > 1 or len(words[0].plain) >= _LONG_WORD
        for name, mark in MARKS.items():
            catalogue = scope.catalogues.get(name)
            if catalogue is None or (catalogue.people and not capitals and not text[1:].islower()):
                continue
            near = size == 1 and capitals and catalogue.people and _mid_sentence(text, words)
            found = find_one(catalogue, words) if near or catalogue.spells(words) else None
            if found and found.mention.relative:
                continue
            if found and found.likeness > sounds.HOMOPHONE - 5 and number(words) is None:
                yield Token(mark, words)
            elif is_telling and not catalogue.people and (plain := catalogue.inflected(words)):
                yield Token(mark, tuple(replace(word, plain=own) for word, own in zip(words, plain, strict=True)))


def _is_a_relative(text: str, phrase: Phrase, catalogue: Catalogue) -> bool:
    """Whether the first word stands for a player, which it does not in "Auntie Orla" or "Yes, Mum"."""
    word, *rest = phrase
    if not (catalogue.relatives and word.plain in word_list("relatives") and text[word.start].isupper()):
        return False
    name_follows = bool(rest) and (catalogue.spells(phrase[1:2]) or rest[0].plain in word_list("relatives"))
    stands_alone = (word.pause or not rest) and not text[: word.start].rstrip()[-1:].isalnum()
    return (word.pause and name_follows) or not (stands_alone or name_follows)


def _quote(word: Token, before: list[Token], scope: Scope, choosing: bool) -> Token | None:
    """ "Soup, please" is said as "Ben, please" is. The grammar's own words keep their meaning, unless
    they stand as a noun would."""
    quotes, plain = scope.quotes, word.words[0].plain
    if quotes is None or word.text in (NUMBER, PLACE) or len(plain) < _SHORTEST_QUOTE:
        return None
    noun = any(one.text in word_list("definite_article") for one in before)
    noun = noun or (choosing and plain not in word_list("speech_verbs"))
    noun = noun and plain not in word_list("table_words")
    keys = quotes.holding(plain) if noun or {plain, word.stem}.isdisjoint(scope.grammar.vocabulary) else ()
    return Token(MARKS["seats"] if quotes.by_seat else PLACE, word.words, keys) if keys else None


def _word(text: str, words: Phrase) -> Token:
    plain = words[0].plain
    if len(words) == 1 and plain in word_list("not_only_numbers"):
        return Token(plain, words)
    if plain.isdecimal() or amount(words) is not None:
        return Token(NUMBER, words)
    if place(words):
        return Token(PLACE, words)
    written = original(text, words)
    stranger = written.istitle() and fold(written) == plain and plain not in word_list("common_words")
    return Token(STRANGER if stranger and _mid_sentence(text, words) else plain, words)


def _mid_sentence(text: str, words: Phrase) -> bool:
    return text[: words[0].start].rstrip()[-1:] not in ("", ".", "!", "?")
