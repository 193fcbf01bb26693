"""Several groups in one breath: "Maya and Ben both had rain, and so did Sam and Ana"."""

from dataclasses import replace
from itertools import dropwhile, product

from grammars.classifier.masking import MARKS, Token, words_of
from grammars.data import word_list
from grammars.intent import Groups
from grammars.matching.catalogue import Catalogue, find_one
from grammars.text.words import leading, plain

Clause = list[Token]

_WITH_ONE_MORE = 3  # names: the speaker, their partner and another


def separate_groups(tokens: list[Token], seats: Catalogue) -> Groups:
    """The groups that each clause makes, of which some may be of one player. None if any clause is unclear."""
    named = [_groups(clause) for clause in _clauses(with_myself(tokens)) if _names(clause)]
    if len(named) < 2 or not all(named):
        return ()
    found = ((find_one(seats, name.words) for name in group) for groups in named for group in groups)
    groups = tuple(tuple(one.mention for one in group if one) for group in found)
    everyone = [mention for group in groups for mention in group]
    return groups if len(set(everyone)) == len(everyone) else ()


def has_several_links(tokens: list[Token]) -> bool:
    """ "Hers goes with Ben's. Mine goes with Sam's" is never one group, even where it cannot be read as two."""
    partners = {
        plain(after.words)
        for before, link, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if link.text == word_list("links")[0] and after.text == MARKS["seats"] and not after.quoted
        if before.text not in word_list("negations")
    }
    return len(partners) > 1


def with_myself(tokens: list[Token]) -> list[Token]:
    """Marks the speaker as a name in "me and Ana" or "Ana and I", unless they go on to name themself."""
    said, joined = dict(enumerate(token.text for token in tokens)), (word_list("joiners")[0], MARKS["seats"])
    if opens := [at for at in said if said[at] in word_list("myself") and _opens_a_group(tokens, at)]:
        return _marked(tokens, opens[0])
    for at, step in product(said, (-1, 1)):
        if said[at] in word_list("myself") and (said.get(at + step), said.get(at + 2 * step)) == joined:
            marked = _marked(tokens, at)
            return tokens if _is_said_again_by_name(marked, at + 2 * step) else marked
    return tokens


def _marked(tokens: list[Token], at: int) -> list[Token]:
    return [*tokens[:at], replace(tokens[at], text=MARKS["seats"]), *tokens[at + 1 :]]


def _opens_a_group(tokens: list[Token], at: int) -> bool:
    """ "I'm the one with Ana", "mine goes with Ana's", or "me, Ana and Sam"."""
    rest = [token.text for token in tokens[at + 1 :]]
    if tokens[at].words[-1].pause:
        return (
            rest[:3] == [MARKS["seats"], word_list("joiners")[0], MARKS["seats"]]
            and tokens[at - 1].text != MARKS["seats"]
        )
    linked = list(dropwhile(lambda word: word in word_list("before_a_link"), rest))
    return linked != rest and any(word in word_list("own_links") for word in linked[:1])


def _is_said_again_by_name(tokens: list[Token], partner: int) -> bool:
    """ "Me and Ana both had rain, so Sam goes with Ana", or "Me and Ana. Sam, that is"."""
    names = [plain(token.words) for token in _names(tokens)]
    in_one_clause = any(len(_names(clause)) == len(names) for clause in _clauses(tokens))
    return names.count(plain(tokens[partner].words)) > 1 or (len(names) == _WITH_ONE_MORE and not in_one_clause)


def _clauses(tokens: list[Token]) -> list[Clause]:
    """The commas in a list of names end no clause."""
    clauses: list[Clause] = [[]]
    for token in tokens:
        clauses[-1].append(token)
        if token.words[-1].pause and _says_something(clauses[-1]):
            clauses.append([])
    return clauses


def _names(clause: Clause) -> list[Token]:
    return [token for token in clause if token.text == MARKS["seats"] and not token.quoted]


def _says_something(clause: Clause) -> bool:
    return any(token not in _names(clause) and token.text != word_list("joiners")[0] for token in clause)


def _groups(clause: Clause) -> list[list[Token]]:
    """ "They belong with Sam and Ana" goes on with the clause before, and "Sam isn't with Ana" moves only one."""
    names, words = _names(clause), {token.text for token in clause}
    linked = any(token.text in word_list("links") for token in clause[: clause.index(names[0])])
    denied, apart = (not words.isdisjoint(word_list(kind)) for kind in ("negations", "apart"))
    if linked or not _says_something(clause) or (denied and apart):
        return []
    if denied or apart:
        return [[name] for name in names] if words.isdisjoint(word_list("links")) or not names[1:] else []
    alike = not words.isdisjoint((*word_list("alike"), *word_list("links")))
    alike = alike or bool(leading(words_of(clause[clause.index(names[-1]) + 1 :]), "described_alike"))
    return [names] if names[1:] and alike else []
