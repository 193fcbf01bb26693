"""Who "me" is, where the speaker says so: "Don't record me, this is Ana"."""

from dataclasses import replace

from grammars.intent import Intent
from grammars.matching.catalogue import Catalogue, find_one
from grammars.scope import Scope
from grammars.text.words import Phrase, between_pauses, leading, trailing


def with_speaker(intent: Intent, phrase: Phrase, scope: Scope) -> Intent:
    seats = scope.catalogues.get("seats")
    named = {keys for clause in between_pauses(phrase) if seats and (keys := _introduced(clause, seats))}
    if len(named) != 1:
        return intent
    [keys] = named
    return intent.mapped(lambda mention: replace(mention, keys=keys) if mention.myself else mention)


def _introduced(clause: Phrase, seats: Catalogue) -> tuple[int, ...]:
    name = clause[leading(clause, "before_own_name") : len(clause) - trailing(clause, "after_own_name")]
    found = find_one(seats, name) if name != clause and seats.spells(name) else None
    return found.mention.keys if found else ()
