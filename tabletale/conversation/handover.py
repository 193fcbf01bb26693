"""Moves a seat from one phone to another, or frees it. A connected phone is always asked first."""

import hashlib
from dataclasses import replace
from typing import Any

from engine.rules import require
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.phones import Claim, Phone
from tabletale.conversation.reply import Reply


def claim_on(dialogue: Dialogue, holder: str | None) -> Claim | None:
    """The request for its seat that this phone has to answer, if any."""
    return next((claim for claim in dialogue.claims if claim.holder == holder and claim.stage == "asked"), None)


def claim_by(dialogue: Dialogue, key: str | None) -> Claim | None:
    return next((claim for claim in dialogue.claims if claim.by == key), None)


def note(reply: Reply[Any], claim: Claim) -> None:
    """A phone claims one seat at a time, and a seat's phone is asked one thing at a time."""
    kept = (one for one in reply.dialogue.claims if one.by is None or one.by != claim.by)
    replaced = claim_on(reply.dialogue, claim.holder) if claim.stage == "asked" else None
    reply.update(claims=(*(one for one in kept if one != replaced), claim))


def drop(reply: Reply[Any], claim: Claim) -> None:
    reply.update(claims=tuple(one for one in reply.dialogue.claims if one != claim))


def ask_for(reply: Reply[Any], holder: Phone, by: str | None) -> bool:
    """Claims a seat for the phone `by`, or for the table. False while the seat's own phone has yet to agree."""
    if holder.key in reply.dialogue.away:
        hand_over(reply, holder, by)
        return True
    # The first request stands, so that a later one cannot receive the consent that was meant for it.
    first = claim_on(reply.dialogue, holder.key)
    require(by is None or first is None or first.by in (None, by), "seat_asked_for", name=holder.name)
    if by is not None or first is None:
        note(reply, Claim(holder.key, by, "asked"))
    return False


def hand_over(reply: Reply[Any], holder: Phone, to: str | None) -> None:
    """Always announced, so that nobody can take another player's hand unnoticed."""
    free(reply, holder)
    if to is None:
        reply.say("seat_freed", name=holder.name)
        reply.prompting = False
    else:
        sit(reply, to, holder.name, announce=True)


def free(reply: Reply[Any], holder: Phone) -> None:
    """In a game the seat keeps its book and its privacy for the next phone, under a key that no device has."""
    dialogue = reply.dialogue
    phones = [phone for phone in dialogue.phones if phone.key != holder.key]
    if dialogue.match:
        key = hashlib.sha256(f"{holder.key} {holder.name} {dialogue.match.id}".encode()).hexdigest()
        phones.append(Phone(key, holder.name, holder.book, dialogue.match.id, freed="private"))
    reply.update(phones=tuple(phones))


def sit(reply: Reply[Any], key: str, name: str, announce: bool = False) -> None:
    """Takes a seat that no phone holds. A phone that holds this name in another saved game keeps it there."""
    dialogue = reply.dialogue
    left = [phone for phone in dialogue.phones if phone.name == name and phone.freed and dialogue.is_here(phone)]
    own = [phone for phone in dialogue.phones if (phone.key, phone.name) == (key, name)]
    book = next((phone.book for phone in (*left, *own) if phone.book), None)
    others = (phone for phone in dialogue.phones if phone.key != key and phone not in left)
    reply.update(phones=(*others, Phone(key, name, book)))
    if announce or any(phone.book or phone.freed == "private" for phone in left):
        reply.say("seat_moved", name=name)
        reply.prompting = False


def open_hand(reply: Reply[Any], seat: int) -> None:
    """A freed seat's hand is read aloud once somebody at the table asks for it, but not from a phone."""
    dialogue = reply.dialogue
    if reply.speaker is None:
        theirs = [phone for phone in dialogue.phones if phone.freed and phone.name == dialogue.names[seat]]
        opened = {phone.key: replace(phone, freed="aloud") for phone in theirs if dialogue.is_here(phone)}
        reply.update(phones=tuple(opened.get(phone.key, phone) for phone in dialogue.phones))
