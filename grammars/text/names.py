"""New players' names: heard in a list, spelled aloud, and told apart."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise

from grammars.data import read, word_list
from grammars.text import sounds
from grammars.text.numbers import number
from grammars.text.words import Phrase, Word, between_pauses, fold, leading, original, plain, split, trailing

_MOST_WORDS = 3


def names_in(text: str) -> list[str]:
    """The names in "Maya, Mary Ann and Sam", or none where any of it sounds like talk."""
    text = re.sub(r"\b(\w+)- (?=\1\w)", "", text, flags=re.IGNORECASE)  # "Ma- Maya"
    words = _without_introductions(_without_asides(split(text)), text)
    pieces = list(_pieces(words, commas=any(word.pause for word in words[:-1]), text=text))
    pieces = pieces[len(pieces) > 1 and number(pieces[0]) == len(pieces) - 1 :]  # "we are three, Lukas, Eva and Jo"
    if not all(map(_could_be_name, pieces)) or _is_a_sentence(text, words) or _ends_in_talk(text, pieces):
        return []
    names = [_capitalised(original(text, piece)) for piece in pieces]
    # "Little Poppy" is written so where it is her name, and "little" is kept only to tell two Poppys apart.
    short = [
        re.sub(r"^[a-z]+ (?=[A-Z])", "", name) if name.split()[0] in word_list("sizes") else name for name in names
    ]
    return short if len(set(short)) == len(short) else names


def typed_names(text: str) -> list[str]:
    """The names typed in a name field. Spaces do not separate them, so "Li Wei" is one name."""
    pieces = re.split(rf"[,;&\uff0c\u3001]|\s{read('language')['list_joiner']}\s", text, flags=re.IGNORECASE)
    return [_capitalised(piece.strip()) for piece in pieces if any(map(str.isalnum, piece))]


def names_among_talk(text: str) -> list[str]:
    """The names in "There's me, I'm Priya, then my husband Tom, and Grandma Jo"."""
    names: list[list[Word]] = [[]]
    for word in _without_asides(split(text)):
        if _is_written_as_a_name(word, text):
            names[-1].append(word)
        if names[-1] and (word is not names[-1][-1] or _stops_at(word)):
            names.append([])
    marked = any(mark in text for mark in ",.?!")  # or else nothing shows where one name ends
    parted = (one for name in names for one in _pieces(tuple(name), marked and len(name) <= _MOST_WORDS, text))
    whole = (name for name in parted if len(name) <= _MOST_WORDS)
    return list(dict.fromkeys(_capitalised(original(text, name)) for name in whole))


def _without_asides(words: Phrase) -> Phrase:
    clauses = [
        clause
        for clause in between_pauses(words)
        if plain(clause) not in (*word_list("cries"), *word_list("cries_before_a_yes"))
    ]
    clauses = [one for one in clauses if not (number(one[:1]) and plain(one[1:]) in word_list("people"))]  # a count
    slips = {at for at in range(len(clauses)) if _is_a_slip(clauses[at : at + 3])}
    return tuple(word for at, clause in enumerate(clauses) if slips.isdisjoint((at, at - 1)) for word in clause)


def _without_introductions(words: Phrase, text: str) -> Phrase:
    """The "that's" of "Omar, and that's Chloe"."""
    starts = (at for at in range(1, len(words)) if words[at - 1].pause or trailing(words[:at], "joiners"))
    spans = ((at, at + leading(words[at:-1], "before_a_next_name")) for at in starts)
    dropped = {at for start, end in spans if text[words[end].start].isupper() for at in range(start, end)}
    return tuple(word for at, word in enumerate(words) if at not in dropped)


def _is_a_slip(clauses: Sequence[Phrase]) -> bool:
    """The first two of "Cameron, I mean, Ben". A mere "sorry" takes back only a name that begins like the next."""
    if len(clauses) < 3 or len(clauses[0]) > 1 or not _could_be_name(clauses[0]):
        return False
    wrong, between, right = clauses
    if not _could_be_name(right[:1]) or (right[1:] and not leading(right[1:], "joiners")):
        return False  # "Ana, sorry, and Sam", "Sam. No wait, Ana too"
    sure = plain(between) in word_list("second_thoughts")
    return sure or (plain(between) in word_list("apologies") and wrong[0].plain[0] == right[0].plain[0])


def _stops_at(word: Word) -> bool:
    """The full stop of "Mr. Lee" ends no name, and the comma of "Grandad, Isla" does."""
    return word.pause and word.plain not in word_list("mere_titles")


def _is_written_as_a_name(word: Word, text: str) -> bool:
    """A capital shows a name, except at the start of a sentence and where a recogniser writes none."""
    written = text[word.start : word.end]
    if (
        word.plain in word_list("common_words")
        or word.plain in word_list("not_names")
        or fold(written).split("'")[0] != word.plain
    ):
        return False
    kin = word.plain in (*word_list("name_titles"), *word_list("family_names"))
    if text[1:].islower() and not text[0].isupper():
        return word.plain.isalpha() and not is_an_everyday_word(word.plain)
    before = text[: word.start]
    opens = before.rstrip()[-1:] in ("", ".", "!", "?") and not trailing(split(before), "mere_titles")
    return written[0].isupper() and (not opens or kin or not is_an_everyday_word(written))


def ruled_out(text: str, players: Sequence[str]) -> tuple[str, str] | None:
    """The player and the right name, in "Not Ben, Ken"."""
    *_, wrong, right = [(), (), *between_pauses(split(text))]
    if not wrong or wrong[0].plain not in word_list("rules_out"):
        return None
    player = next((name for name in players if same_name(name, original(text, wrong[1:]))), None)
    name = one_name(original(text, right))
    return (player, name) if player and name else None


def changed_roster(
    text: str, players: Sequence[str], known: Sequence[str], no_names: Sequence[str], speaker: str = ""
) -> tuple[str, ...]:
    """The players after "plus Raj, but Ben has gone home", or "just me and Ana". `known` has earlier leavers too."""
    skipped, roster = {word.plain for name in no_names for word in split(name)}, list(players)
    listed = _after_only(split(text), known)
    if len(only := _people(original(text, listed), known, skipped)) > 1:
        # A "me" whose voice is not known cannot be seated, so the host reads the shorter list back.
        only += [speaker] if speaker and _holds_a(listed, "myself") else []
        return tuple(dict.fromkeys([*(name for name in players if name in only), *only]))
    for clause in (part for piece in re.split(r"[,.;!?]|\bbut\b", text) for part in _after_a_leaver(piece)):
        names = _people(clause, known, skipped)
        if _holds_a(split(clause), "leaving"):
            roster = [name for name in roster if name not in names]
        else:
            roster += [name for name in names if name not in roster]
    return tuple(roster)


def _after_only(words: Phrase, known: Sequence[str]) -> Phrase:
    """The list in "just me, Ana and Sam". There is none in "let's just play with Ana", or "only Ana is leaving"."""
    openers = {*word_list("myself"), *(word.plain for name in known for word in split(name))}
    starts = (at for at in range(1, len(words)) if words[at - 1].plain in word_list("only"))
    listed = next((words[at:] for at in starts if words[at].plain in openers), ())
    return () if _holds_a(listed, "leaving") else listed


def _holds_a(words: Phrase, kind: str) -> bool:
    return any(word.plain in word_list(kind) for word in words)


def _after_a_leaver(clause: str) -> list[str]:
    """Parts "Pip is off to bed and Raj is taking her place", but not "without Pip and Raj"."""
    words = split(clause)
    for at, word in enumerate(words):
        if (
            word.plain == word_list("joiners")[0]
            and _holds_a(words[:at], "leaving")
            and _holds_a(words[at:], "joining")
        ):
            return [original(clause, words[:at]), original(clause, words[at + 1 :])]
    return [clause]


def _people(clause: str, known: Sequence[str], skipped: set[str]) -> list[str]:
    said = {word.plain for word in split(clause)}
    skipped = skipped | {*word_list("cries"), *word_list("refusals"), *word_list("agreements")}
    mentioned = [name for name in known if said & {plain(split(form)) for form in (name, *short_forms(name, ()))}]
    strangers = (name for name in names_among_talk(f"And {clause}.") if not {w.plain for w in split(name)} & skipped)
    strangers = (name for name in strangers if not (clause.strip().startswith(name) and is_an_everyday_word(name)))
    return [*mentioned, *(name for name in strangers if not any(set(name.split()) & set(k.split()) for k in known))]


def short_forms(name: str, others: Sequence[str]) -> list[str]:
    """ "Raj" and "Uncle", for Uncle Raj, where no other player's name holds them."""
    taken = {word.plain for other in others for word in split(other)} | {*word_list("common_words")}
    parts = name.split()
    return [
        part
        for part in parts
        if parts[1:] and len(part) > 1 and plain(split(part)) not in (*taken, *word_list("mere_titles"))
    ]


def is_an_everyday_word(name: str) -> bool:
    """True of "Pizza", and not of "Rose", "Grandma" or a name that no dictionary has."""
    word = fold(name)
    if not word.isalpha() or word in (*word_list("name_titles"), *word_list("family_names")):
        return False
    return not _is_a_first_name(word) and f"\n{word}\n" in _dictionary()


def looks_misheard(names: str) -> bool:
    """A recogniser gives names capitals, so the "Grace read" of "let Grace read in" is likelier part of a request."""
    own = (original(names, [word]) for word in split(names) if word.plain not in word_list("joiners"))
    return any(word.islower() and is_an_everyday_word(word) for word in own)


def _is_a_first_name(word: str) -> bool:
    return f"\n{word}\n" in _first_names()


@cache
def _first_names() -> str:
    from gender_guesser.detector import Detector  # only for its list of 45,000 first names

    return _lines(Detector(case_sensitive=False).names)


@cache
def _dictionary() -> str:
    from spellchecker import SpellChecker

    return _lines(SpellChecker(distance=1))


def _lines(words: Iterable[str]) -> str:
    """One string to search. As their libraries hold them, the two lists take 56 MB."""
    return "\n".join(["", *words, ""])


def _is_a_sentence(text: str, words: Phrase) -> bool:
    """A recogniser that writes capitals gives them to names, so "Sit down." is no list. Vosk's lists need an "and"."""
    joined = any(word.plain in word_list("joiners") for word in words)
    runs_on = any(not last.pause and _parted(last, word, False, text) for last, word in pairwise(words))
    return runs_on and not joined and text[0].isupper() and text[1:].islower() and words[-1].pause


def _ends_in_talk(text: str, pieces: Sequence[Phrase]) -> bool:
    """Where the other names have capitals, the last word of "Ewan and Isla playing" is no part of one."""
    if len(pieces) < 2 or len(pieces[-1]) < 2 or not all(text[piece[0].start].isupper() for piece in pieces):
        return False
    last = original(text, pieces[-1][-1:])
    return last.islower() and is_an_everyday_word(last)


def one_name(text: str) -> str | None:
    words = split(text)
    return _capitalised(text.strip()) if words and _could_be_name(words) else None


def _pieces(words: Phrase, commas: bool, text: str) -> Iterator[Phrase]:
    piece: list[Word] = []
    for at, word in enumerate(words):
        joiner = leading(words[at:], "joiners")
        if piece and (joiner or _parted(piece[-1], word, commas, text)):
            yield tuple(piece)
            piece = []
        if not joiner:
            piece.append(word)
    if piece:
        yield tuple(piece)


def _parted(last: Word, word: Word, commas: bool, text: str) -> bool:
    if last.plain in word_list("name_titles"):
        return _stops_at(last)
    hyphened = " " not in text[last.end : word.start]
    return last.pause or not (commas or hyphened or len(word.plain) == 1 or word.plain in word_list("name_tails"))


def _could_be_name(piece: Phrase) -> bool:
    everyday = [word for word in piece if word.plain in word_list("common_words")]
    initial = len(piece) > 1 and everyday == [piece[-1]] and len(piece[-1].plain) == 1
    return len(piece) <= _MOST_WORDS and (not everyday or initial)


def _capitalised(name: str) -> str:
    return name.title() if name.islower() else name


def spelled(text: str) -> str | None:
    """A name from "M-A-I-A" or "A, double N, A". A recogniser may also write it whole."""
    parts = re.findall(r"[^\W\d_]+", text.casefold())
    language = read("language")
    letters = "".join(
        language["letter_names"].get(part, part) * (2 if before == language["doubled"] else 1)
        for before, part in zip(["", *parts], parts, strict=False)
        if part != language["doubled"]
    )
    if sum(len(part) == 1 for part in parts) * 2 > len(parts):
        return letters.capitalize()
    return one_name(text)


def same_name(one: str, other: str) -> bool:
    return plain(split(one)) == plain(split(other))


def sound_alikes(names: Sequence[str]) -> list[tuple[int, int]]:
    """Pairs of places whose names a recogniser is likely to mix up."""
    return [
        (first, second)
        for (first, one), (second, other) in combinations(enumerate(names), 2)
        if sounds.likeness(plain(split(one)), plain(split(other))) > sounds.NEAR
    ]
