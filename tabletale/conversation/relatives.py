"""Players whom their family calls "Mum" or "Grandad". The host asks who that is, and remembers it for the evening."""

from dataclasses import replace
from typing import Any

from grammars.intent import Intent, Mention
from tabletale.conversation.dialogue import Aside
from tabletale.conversation.reply import Reply


def said_by(reply: Reply[Any]) -> str | None:
    """Whose words are being handled. An answer to "Who is Mum?" may come from anybody, and does not change that."""
    if (aside := reply.before.aside) and aside.doubt and reply.dialogue.aside is None:
        return aside.said_by
    seat = reply.voice.seat if reply.speaker is None else reply.speaker
    return None if seat is None else reply.dialogue.names[seat]


def as_learnt(reply: Reply[Any], intent: Intent) -> Intent:
    def known(mention: Mention) -> Mention:
        name = reply.dialogue.relatives.get((mention.relative, said_by(reply)))
        seats = tuple(seat for seat in mention.keys if reply.name(seat) == name) if name else ()
        return replace(mention, keys=seats or mention.keys)

    return intent.mapped(known)


def learn(reply: Reply[Any], aside: Aside, seat: int) -> None:
    if aside.doubt and (asked_about := aside.doubt.doubt) and asked_about.relative:
        reply.update(relatives={**reply.dialogue.relatives, (asked_about.relative, aside.said_by): reply.name(seat)})
