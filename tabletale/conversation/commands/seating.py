"""Players who join or leave."""

from typing import Any

from engine.seating import Join, Joined, Leave, Left, SeatBooked
from grammars.intent import Intent
from grammars.text.names import names_in, one_name, same_name, typed_names
from tabletale.conversation.commands.naming import warn_of_sound_alikes
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()


@SCRIPT.command("join")
def _join(reply: Reply[Any], intent: Intent) -> None:
    alone = one_name(intent.texts["newcomers"])
    names = [alone] if alone and "," not in alone else names_in(intent.texts["newcomers"])
    if not names:
        raise NotMeant
    for name in typed_names(intent.texts["newcomers"]) if reply.on_a_page else names:
        # A returner gets their points back however their name was spelled this time.
        known = (p.name for p in reply.state.seats if any(same_name(name, n) for n in (p.name, *p.aliases)))
        reply.play(Join(next(known, name)))


@SCRIPT.command("leave")
def _leave(reply: Reply[Any], intent: Intent) -> None:
    for seat in intent.many("names"):
        reply.play(Leave(seat))


@SCRIPT.event(SeatBooked)
def _booked(reply: Reply[Any], event: SeatBooked) -> None:
    reply.say("will_join" if reply.state.seats[event.seat].staying else "will_leave", name=reply.name(event.seat))


@SCRIPT.event(Joined)
def _joined(reply: Reply[Any], event: Joined) -> None:
    reply.say("joined", name=reply.name(event.seat), number=reply.state.present.index(event.seat) + 1)
    warn_of_sound_alikes(reply, reply.match.players, about=reply.name(event.seat))


@SCRIPT.event(Left)
def _left(reply: Reply[Any], event: Left) -> None:
    reply.say("left", name=reply.name(event.seat))
