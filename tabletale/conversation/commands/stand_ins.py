"""A player who reads for another, such as a child or somebody who cannot see the page."""

from dataclasses import replace
from typing import Any

from grammars.intent import Intent
from tabletale.conversation.effects import SaveArrangements
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()


@SCRIPT.command("reads_for", "reads_own")
def _reads_for(reply: Reply[Any], intent: Intent) -> None:
    reader = intent.key("name")
    seats = intent.many("others") or (reader,)
    arranged = reply.match.arrangements
    unsure = intent.guessed or intent.name == "reads_for"
    if unsure and seats == (reader,) and reader not in dict(arranged.stand_ins):
        raise NotMeant  # "I already read mine"
    stand_ins = (*arranged.stand_ins, *((seat, reader) for seat in seats))
    reply.update_match(arrangements=replace(arranged, stand_ins=stand_ins))
    reply.effects.append(SaveArrangements(reply.match, None))
    others = [seat for seat in seats if seat != reader]
    for seat in others:  # what was learnt in their turns may have been the reader's voice
        reply.update(voices=reply.dialogue.voices.without(reply.match, seat))
    reply.say("reads_for" if others else "reads_own", name=reply.name(reader), names=reply.names(others))
