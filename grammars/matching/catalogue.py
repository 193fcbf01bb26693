"""Finds the things that can be named (seats, games, cards) in speech, singly, in lists and in groups."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from grammars.data import read, word_list
from grammars.intent import Groups, Mention
from grammars.text import sounds
from grammars.text.numbers import number
from grammars.text.stems import stem, telling_stems
from grammars.text.words import Phrase, holds, leading, place, plain, split, trailing

_CLOSE_CALL = 4.0  # two near misses this close are asked about
_LONGEST_NAME = 6
_BY_ONE_WORD = sounds.NEAR - 1  # so that it counts as a guess, and the host says which card it took
_ANOTHER_WORD = 35.0  # a likeness below this is a different word, and not a misheard one


@dataclass(frozen=True)
class Entry:
    key: int
    names: tuple[str, ...]  # the first is how the host says it
    number: int | None = None
    kind: str = ""  # where a list holds one of each
    keywords: str = ""  # each points to it, in words that are known to be about such things: "the grumpy one"

    @cached_property
    def plain_names(self) -> tuple[str, ...]:
        """Each name as given, and without its article."""
        phrases = [split(name) for name in self.names]
        return tuple(plain(phrase[cut:]) for phrase in phrases for cut in {0, leading(phrase, "articles")})


@dataclass(frozen=True)
class Catalogue:
    name: str
    entries: tuple[Entry, ...]
    number_words: str = ""  # the word list that may come before an entry's number, as in "seat two"
    people: bool = False  # "me" could be any of them
    relatives: bool = False  # and so could "Mum"
    complete: bool = False  # there are no others of the kind, so a strange name is a misheard one

    def narrowed(self, name: str, keys: Sequence[int]) -> "Catalogue":
        """A catalogue for answering "which?". Any word that tells the choices apart names one: "Runaway", for Runaway
        Tammy.
        """
        entries = [entry for entry in self.entries if entry.key in keys]
        words = Counter(word for entry in entries for word in set(entry.names[0].split()))
        own = [[word for word in entry.names[0].split() if words[word] == 1] for entry in entries]
        options = (replace(entry, names=(*entry.names, *more)) for entry, more in zip(entries, own, strict=True))
        return replace(self, name=name, entries=tuple(options), people=False, relatives=False)

    def spells(self, phrase: Phrase) -> bool:
        """Whether the words are a name to the letter."""
        return plain(phrase) in self._plain_names

    def inflected(self, phrase: Phrase) -> list[str]:
        """The words of the name that the phrase is a form of, as "telling a lie" is of Tell a Lie."""
        said = [word.plain for word in phrase]
        return self._by_stems.get(tuple(stem(read("language")["in_a_sentence"].get(one, one)) for one in said), [])

    def pointed_to(self, word: str) -> tuple[int, ...]:
        """The entries that have the word among their keywords."""
        return tuple(key for key, stems in self._keywords.items() if stem(word) in stems)

    @cached_property
    def _keywords(self) -> dict[int, set[str]]:
        return {entry.key: telling_stems(entry.keywords) for entry in self.entries if entry.keywords}

    @cached_property
    def _by_stems(self) -> dict[tuple[str, ...], list[str]]:
        return {tuple(map(stem, name.split())): name.split() for name in sorted(self._plain_names)}

    @cached_property
    def _plain_names(self) -> frozenset[str]:
        return frozenset(name for entry in self.entries for name in entry.plain_names)

    def label(self, key: int) -> str:
        return next(entry.names[0] for entry in self.entries if entry.key == key)


@dataclass(frozen=True)
class Found:
    mention: Mention
    likeness: float
    joined: bool = False  # "and" came before it
    pause: bool = False  # a comma came after it


def find_one(catalogue: Catalogue, phrase: Phrase) -> Found | None:
    if not phrase or len(phrase) > _LONGEST_NAME:
        return None
    mention, likeness = _lookup(catalogue, plain(phrase))
    return Found(mention, likeness, pause=phrase[-1].pause) if mention.keys else None


@lru_cache(maxsize=1024)
def _lookup(catalogue: Catalogue, spoken: str) -> tuple[Mention, float]:
    phrase = split(spoken)
    bare = plain(phrase[leading(phrase, "articles") :]) or spoken
    exact = tuple(entry.key for entry in catalogue.entries if {spoken, bare} & set(entry.plain_names))
    if exact:
        return Mention(catalogue.name, exact), sounds.SAME
    if catalogue.people and spoken in word_list("myself"):
        return Mention(catalogue.name, tuple(entry.key for entry in catalogue.entries), myself=True), sounds.NEAR
    if catalogue.relatives and bare in word_list("relatives"):
        return Mention(catalogue.name, tuple(entry.key for entry in catalogue.entries), relative=bare), sounds.HOMOPHONE
    if (position := _position(catalogue, phrase)) is not None:
        return numbered(catalogue, position), sounds.HOMOPHONE
    keys, likeness = _nearest(catalogue, bare)
    if not keys and catalogue.complete and (described := _by_one_word(catalogue, phrase)):
        keys, likeness = described, _BY_ONE_WORD
    return Mention(catalogue.name, keys), likeness


def _by_one_word(catalogue: Catalogue, phrase: Phrase) -> tuple[int, ...]:
    """ "The party" is Throw a Party, and "the crooked one" is Crooked Shiloh."""
    article = leading(phrase, "definite_article")
    words = phrase[article : len(phrase) - trailing(phrase, "after_a_keyword")]
    return catalogue.pointed_to(words[0].plain) if article and len(words) == 1 else ()


def numbered(catalogue: Catalogue, position: int) -> Mention:
    """The entry at a position, where -1 is the last."""
    position = max(entry.number or 0 for entry in catalogue.entries) if position < 0 and catalogue.entries else position
    keys = tuple(entry.key for entry in catalogue.entries if entry.number == position)
    return Mention(catalogue.name, keys, number=position)


def _position(catalogue: Catalogue, phrase: Phrase) -> int | None:
    """The position meant by "card two" or "two", or by "the second [one]" of things that are read out in order."""
    if not catalogue.number_words:
        return None
    if catalogue.people and plain(phrase) in word_list("common_words") and plain(phrase) not in word_list("numbers"):
        return None  # "Sam too" does not name seat two
    counted = number(phrase[leading(phrase, catalogue.number_words) :])
    article = leading(phrase, "definite_article")
    if counted is not None or not article or catalogue.people:
        return counted
    return place(phrase[article : len(phrase) - trailing(phrase, "after_a_place")])


def _nearest(catalogue: Catalogue, spoken: str) -> tuple[tuple[int, ...], float]:
    if any(holds(spoken, name) for entry in catalogue.entries for name in entry.plain_names) and not _only_names(
        catalogue, spoken
    ):
        return (), 0.0
    scores = {entry.key: max(_likeness(spoken, name) for name in entry.plain_names) for entry in catalogue.entries}
    best = max(scores.values(), default=0.0)
    if best < sounds.NEAR:
        return (), 0.0
    return tuple(key for key, score in scores.items() if score >= best - _CLOSE_CALL), best


def _only_names(catalogue: Catalogue, spoken: str) -> bool:
    """Around a name that is spelled right, other words must be near some name's own: "try the Park" is advice."""
    known = {word for entry in catalogue.entries for name in entry.plain_names for word in name.split()}
    return all(
        word in known or any(sounds.likeness(word, one) >= sounds.NEAR for one in known) for word in spoken.split()
    )


def _likeness(spoken: str, name: str) -> float:
    """A near miss may not swallow an everyday word ("not Benjamin"), nor swap one ("bring your own snacks")."""
    extra = set(spoken.split()) - set(name.split())
    if spoken.replace(" ", "") != name.replace(" ", "") and extra & set(word_list("common_words")):
        return 0.0
    said, own = spoken.split(), name.split()
    changed = [(one, other) for one, other in zip(said, own, strict=False) if one != other]
    if len(said) == len(own) > 1 and len(changed) == 1 and sounds.likeness(*changed[0]) < _ANOTHER_WORD:
        return 0.0
    return sounds.likeness(spoken, name)


def find_list(catalogue: Catalogue, phrase: Phrase) -> tuple[Found, ...] | None:
    """The best way to read the whole phrase as names, with nothing between them but "and"."""
    best: dict[int, tuple[float, tuple[Found, ...]]] = {0: (0.0, ())}
    for at in range(len(phrase)):
        if at not in best:
            continue
        cost, so_far = best[at]
        if so_far and _is_a_pronoun(phrase[at:], so_far[-1]):
            continue
        for skip in range(_joiners(catalogue, phrase[at:]) + 1 if so_far else 1):
            for end in range(at + skip + 1, min(at + skip + _LONGEST_NAME, len(phrase)) + 1):
                if found := find_one(catalogue, phrase[at + skip : end]):
                    total = cost + (sounds.SAME - found.likeness) * (end - at - skip) + 1
                    if end not in best or total < best[end][0]:
                        best[end] = (
                            total,
                            (*so_far, Found(found.mention, found.likeness, skip > 0, found.pause)),
                        )
    return best[len(phrase)][1] if phrase and len(phrase) in best else None


def _is_a_pronoun(rest: Phrase, before: Found) -> bool:
    """The "one" of "the stormy one" is not card one."""
    return bool(leading(rest, "after_a_place")) and not before.pause and before.likeness < sounds.HOMOPHONE


def _joiners(catalogue: Catalogue, phrase: Phrase) -> int:
    owns = leading(phrase, "possessives") and leading(phrase[1:], "list_joiner")  # "Ben's and Sam's"
    count = int(bool(owns)) if catalogue.people else leading(phrase, "place_joiners")
    while size := leading(phrase[count:], "joiners"):
        count += size
    return count


def still_standing(
    catalogue: Catalogue, earlier: Sequence[Mention], later: Sequence[Mention], phrase: Phrase
) -> list[Mention]:
    """In "Dawn on the Roof, no, the Bar" only the place is taken back. Naming Dawn again would start a new list."""

    def kinds(mentions: Sequence[Mention]) -> set[str]:
        return {
            entry.kind for one in mentions for entry in catalogue.entries if entry.key in one.keys and not one.number
        }

    if not any(kinds(later)) or set(earlier) & set(later) or any(word.plain in word_list("only") for word in phrase):
        return []
    return [one for one in earlier if any(kinds([one])) and kinds([one]).isdisjoint(kinds(later))]


def in_groups(names: Sequence[Found]) -> Groups:
    """Splits a list of names into groups. A group ends after "and NAME", and at a comma if the text has commas."""
    commas = any(name.pause for name in names[:-1])
    groups: list[list[Mention]] = [[]]
    for at, name in enumerate(names):
        groups[-1].append(name.mention)
        closed = name.joined and len(groups[-1]) > 1 and (name.pause or not commas)
        if closed and len(names) - at > 2:
            groups.append([])
    return tuple(map(tuple, groups))
