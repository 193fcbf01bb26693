"""With the printed box the host deals nothing, and keeps what the players call out."""

from engine.rules import require
from engine.smalltown import moves
from engine.smalltown.state import Smalltown
from grammars.intent import Intent
from tabletale.conversation import speaker
from tabletale.conversation.commands.table import points
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()


def take_the_floor(reply: Reply[Smalltown]) -> None:
    volunteer = reply.state.volunteer
    reply.play(moves.Play(()) if volunteer is None else moves.Contribute(volunteer, ()))


@SCRIPT.command("call_points", "number_of_points")
def _call_points(reply: Reply[Smalltown], intent: Intent) -> None:
    """Points start the turn of whoever is being waited for, and at any other time are for the latest part."""
    state, seat = reply.state, intent.one("name")
    if not state.printed and state.phase == "telling":
        raise NotMeant
    require(state.printed, "host_has_the_cards")
    if seat is None and state.part:  # "I should have three points", while another player is telling
        seat = speaker.instead_of(reply, state.part.seat)
    waiting = state.teller if state.phase == "choosing" else state.volunteer
    if waiting is not None and seat in (None, waiting) and state.phase != "telling" and state.owes_points is None:
        take_the_floor(reply)
    require(reply.state.scenes, "nothing_told")
    if seat is None:
        seat = (reply.state.part or reply.state.scenes[-1].parts[-1]).seat
    reply.play(moves.CallPoints(seat, intent.numbers["count"]))
    reply.say("points.called", name=reply.name(seat), points=points(reply, intent.numbers["count"]))


@SCRIPT.command(*(("points_due", answer) for answer in ("ready", "no", "pass", "never_mind")))
def _points_later(reply: Reply[Smalltown], _: Intent) -> None:
    reply.play(moves.OwePoints(due=False))


@SCRIPT.command("contribute_printed")
def _contribute(reply: Reply[Smalltown], intent: Intent) -> None:
    """The host does not know the printed cards, so it ignores their names."""
    reply.play(moves.Volunteer(intent.key("name")))
    if "count" in intent.numbers:
        _call_points(reply, intent)


@SCRIPT.command("last_character")
def _last_character(reply: Reply[Smalltown], _: Intent) -> None:
    if not reply.state.printed and reply.state.phase == "telling":
        raise NotMeant
    reply.play(moves.CallLastCharacter())
