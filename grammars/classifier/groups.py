"""Several groups in one breath: "Maya and Ben both had rain, and so did Sam and Ana"."""

from grammars.classifier.masking import MARKS, Token
from grammars.data import word_list
from grammars.intent import Groups
from grammars.matching.catalogue import Catalogue, find_one

Clause = list[Token]


def separate_groups(tokens: list[Token], seats: Catalogue) -> Groups:
    """One group for each clause that says something of two or more players. None if any other clause names one."""
    named = [clause for clause in _clauses(tokens) if _names(clause)]
    if not all(map(_makes_a_group, named)):
        return ()
    found = ((find_one(seats, name.words) for name in _names(clause)) for clause in named)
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


def _makes_a_group(clause: Clause) -> bool:
    """Not "they belong with Sam and Ana", which goes on with the group before, nor "Sam and Ana don't"."""
    names = _names(clause)
    linked = any(token.text in word_list("links") for token in clause[: clause.index(names[0])])
    denied = any(token.text in word_list("negations") for token in clause)
    return len(names) > 1 and _says_something(clause) and not (linked or denied)
