"""Several groups in one breath: "Maya and Ben both had rain, and so did Sam and Ana"."""

from grammars.classifier.masking import MARKS, Token
from grammars.data import word_list
from grammars.intent import Groups
from grammars.matching.catalogue import Catalogue, find_one

Clause = list[Token]


def separate_groups(tokens: list[Token], seats: Catalogue) -> Groups:
    """The groups that each clause makes, of which some may be of one player. None if any clause is unclear."""
    named = [_groups(clause) for clause in _clauses(tokens) if _names(clause)]
    if len(named) < 2 or not all(named):
        return ()
    found = ((find_one(seats, name.words) for name in group) for groups in named for group in groups)
    groups = tuple(tuple(one.mention for one in group if one) for group in found)
    everyone = [mention for group in groups for mention in group]
    return groups if len(set(everyone)) == len(everyone) else ()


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
    return [names] if names[1:] and alike else []
