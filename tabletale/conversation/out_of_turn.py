"""A reader who says that they have read already, and a player who has stepped out."""

from dataclasses import replace
from typing import Any

from engine.readings import reading_of
from grammars.data import word_list
from grammars.intent import Intent
from grammars.text.topics import mentions
from tabletale.conversation.dispatch import dictate, obey
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()


@SCRIPT.command("already_read")
def _already_read(reply: Reply[Any], _: Intent) -> None:
    """What they read in another's turn was held back, and is taken now."""
    reader = reply.state.reader
    seat = reader if reply.voice.seat is None else reply.voice.seat
    taken = {reply.match.text(reading.passages) for reading in reply.state.readings}
    held = reply.dialogue.read_early.get(seat)
    if held is None and not mentions(reply.heard, word_list("my_own")[0]):
        raise NotMeant  # "So did I" can be a sentence
    if (own := reading_of(reply.state.readings, seat)) and own.passages:
        reply.say("played_back", name=reply.name(seat), text=reply.quote(own.passages))
    elif seat != reader:
        raise NotMeant
    elif held is None or held.text in taken:
        reply.say("not_read")
    else:
        reply.heard, reply.recording = held.text, held.recording
        reply.say("played_back", name=reply.name(seat), text=held.text)
        dictate(reply, held.text)
    reply.prompting = True


@SCRIPT.command("go_on_without", "skip_them")
def _go_on_without(reply: Reply[Any], intent: Intent) -> None:
    obey(reply, replace(intent, name=reply.match.game.skip))
