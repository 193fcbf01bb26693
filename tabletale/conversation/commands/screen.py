"""Commands about the table screen and the phones."""

from typing import Any

from engine.rules import Refusal
from grammars.intent import Intent
from tabletale.conversation import handover
from tabletale.conversation.commands.host import prefer
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()

TEXT_SIZES = range(-1, 5)


@SCRIPT.command("bigger_text", "smaller_text")
def _resize(reply: Reply[Any], intent: Intent) -> None:
    size = reply.dialogue.preferences.text_size + (1 if intent.name == "bigger_text" else -1)
    if size in TEXT_SIZES:
        prefer(reply, text_size=size)
    reply.say(f"preference.{intent.name}" if size in TEXT_SIZES else "preference.limit")


@SCRIPT.command("high_contrast", "usual_contrast")
def _contrast(reply: Reply[Any], intent: Intent) -> None:
    prefer(reply, high_contrast=intent.name == "high_contrast")
    reply.say(f"preference.{intent.name}")


@SCRIPT.command("how_to_join")
def _how_to_join(reply: Reply[Any], _: Intent) -> None:
    invitation = reply.dialogue.options.invitation
    if invitation is None:
        raise Refusal("no_phones")
    host, _colon, port = invitation.address.rpartition(":")
    address = reply.line("address", host=reply.line("address.dot").join(host.split(".")), port=" ".join(port))
    reply.say("how_to_join", address=address, code=", ".join(invitation.code))


@SCRIPT.command("free_seat")
def _free_seat(reply: Reply[Any], intent: Intent) -> None:
    seat = intent.key("name")
    name = reply.dialogue.names[seat]
    holder = reply.dialogue.phone_of(name)
    if holder is None:
        raise Refusal("no_phone", name=name)
    if reply.speaker == seat:
        handover.hand_over(reply, holder, None)
    elif not handover.ask_for(reply, holder, None):
        reply.say("seat_connected", name=name)
        reply.prompting = False
