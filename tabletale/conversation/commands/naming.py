"""Putting names right, before a game or during one."""

from collections.abc import Sequence
from typing import Any

from grammars.intent import Intent
from grammars.text import names, sounds
from grammars.text.words import fold
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant


def new_name(intent: Intent) -> str:
    name = (names.spelled if intent.name == "respell" else names.one_name)(intent.texts["text"])
    if name is None:
        raise NotMeant
    return name


def seat_to_rename(reply: Reply[Any], intent: Intent, name: str) -> int:
    """The seat that was named, or for "it's spelled…" the one whose name is most like the spelling."""
    seats = scope_of(reply.dialogue).catalogues["seats"].entries
    if (seat := intent.one("name")) is not None:
        return seat
    if not seats:
        raise NotMeant
    return max(reversed(seats), key=lambda entry: sounds.likeness(fold(name), fold(entry.names[0]))).key


def warn_of_sound_alikes(reply: Reply[Any], players: Sequence[str], about: str | None = None) -> None:
    for first, second in names.sound_alikes(players):
        if about in (None, players[first], players[second]):
            reply.say("sound_alike", one=players[first], other=players[second], a=first + 1, b=second + 1)
