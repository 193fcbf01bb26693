"""Who "me" is, where the speaker says so: "Don't record me, this is Ana"."""

from dataclasses import replace
from itertools import pairwise

from grammars.data import word_list
from grammars.intent import Intent, Mention
from grammars.matching.catalogue import Catalogue, find_one
from grammars.scope import Scope
from grammars.text.words import Phrase, between_pauses, leading, plain, split, trailing

_AND_ME = 3  # words: "Sam and me"


def with_speaker(intent: Intent, text: str, scope: Scope) -> Intent:
    command, seats = scope.grammar.commands.get(intent.name), scope.catalogues["seats"]
    if command and command.blurted and not intent.mentions:  # "Got one! It's Esi"
        anyone = Mention(seats.name, tuple(entry.key for entry in seats.entries), myself=True)
        named = _named(anyone, text, scope)
        return intent if named == anyone else replace(intent, mentions={"names": ((named,),)})
    return intent.mapped(lambda mention: _named(mention, text, scope) if mention.myself else mention)


def _named(myself: Mention, text: str, scope: Scope) -> Mention:
    seats = scope.catalogues["seats"]
    pairs = pairwise([*between_pauses(split(text)), ()])
    named = {keys for clause, after in pairs if (keys := introduced(clause, seats)) and not _lists_more(after, seats)}
    return replace(myself, keys=named.pop()) if len(named) == 1 else myself


def _lists_more(clause: Phrase, seats: Catalogue) -> bool:
    """ "It's Ben, Sam and me" names three players."""
    return (
        seats.spells(clause[:1])
        and (not clause[1:] or plain(clause[-1:]) in word_list("myself"))
        and len(clause) <= _AND_ME
    )


def introduced(clause: Phrase, seats: Catalogue) -> tuple[int, ...]:
    name = clause[leading(clause, "before_own_name") : len(clause) - trailing(clause, "after_own_name")]
    found = find_one(seats, name) if name != clause and seats.spells(name) else None
    return found.mention.keys if found else ()
