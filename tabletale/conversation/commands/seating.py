"""Players who join or leave."""

from contextlib import suppress
from itertools import zip_longest
from typing import Any

from engine.readings import reading_of
from engine.rules import Refusal
from engine.seating import Join, Joined, Leave, Left, SeatBooked
from grammars.data import word_list
from grammars.grammar import listed
from grammars.intent import Intent, mentioning
from grammars.matching.exact import said_in_a_clause
from grammars.text.names import names_in, one_name, same_name, typed_names
from grammars.text.topics import mentions
from tabletale.conversation.commands import narrating, table
from tabletale.conversation.commands.naming import warn_of_sound_alikes
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()


@SCRIPT.command("join")
def _join(reply: Reply[Any], intent: Intent) -> None:
    for name in _newcomers(reply, intent):
        reply.play(Join(name))


def _newcomers(reply: Reply[Any], intent: Intent) -> list[str]:
    alone = one_name(intent.texts["newcomers"])
    names = [alone] if alone and "," not in alone else names_in(intent.texts["newcomers"])
    if not names:
        raise NotMeant
    return [_as_known(reply, name) for name in (typed_names(intent.texts["newcomers"]) if reply.on_a_page else names)]


def _as_known(reply: Reply[Any], name: str) -> str:
    """A returner gets their points back however their name was spelled this time."""
    known = (one.name for one in reply.state.seats if any(same_name(name, form) for form in (one.name, *one.aliases)))
    return next(known, name)


@SCRIPT.command("seat_these")
def _seat_these(reply: Reply[Any], intent: Intent) -> None:
    """One comes as one goes, so that the table is never too large or too small on the way."""
    names = dict.fromkeys(_newcomers(reply, intent))
    staying = {one.name: seat for seat, one in enumerate(reply.state.seats) if one.staying}
    joins = [Join(name) for name in names if name not in staying]
    leaves = [Leave(seat) for name, seat in staying.items() if name not in names]
    if leaves and not intent.confirmed:
        reply.confirm("seat_these", intent, names=listed(list(names)))
        return
    for pair in zip_longest(*((leaves, joins) if len(staying) >= reply.state.most else (joins, leaves))):
        for move in filter(None, pair):
            reply.play(move)
    if not reply.moves:
        reply.match.game.script.command["who_plays"](reply, Intent("who_plays"))


@SCRIPT.command("change_players")
def _explain(reply: Reply[Any], _: Intent) -> None:
    reply.say("change_players")
    reply.prompting = False


@SCRIPT.command("back_again", "resume")
def _back_again(reply: Reply[Any], intent: Intent) -> None:
    """ "I'm back" ends a pause. With no pause it is a player, and the host no longer listens for a leaver's voice."""
    dialogue, seat = reply.dialogue, reply.voice.seat if reply.voice.certain else None
    gone = [one.name for one in reply.state.seats if not one.staying]
    about_oneself = intent.name == "back_again" or said_in_a_clause("back_again", reply.heard, scope_of(dialogue))
    if dialogue.paused or dialogue.bookmark or dialogue.interrupted or not about_oneself:
        narrating.go_on(reply, intent)
    elif seat is not None and reply.name(seat) in gone:
        reply.play(Join(reply.name(seat)))
    elif seat is not None:
        reply.say("welcome_back", name=reply.name(seat))
        reply.prompting = True
    elif len(gone) == 1:
        reply.confirm("is_back", Intent("join", {"newcomers": gone[0]}), name=gone[0])
    else:
        (_explain if gone else narrating.go_on)(reply, intent)


@SCRIPT.command("catch_up")
def _catch_up(reply: Reply[Any], intent: Intent) -> None:
    """ "I'm back, what did I miss?" also asks for their seat."""
    anybody_left = not all(one.staying for one in reply.state.seats)
    if anybody_left and said_in_a_clause("back_again", reply.heard, scope_of(reply.dialogue)):
        _back_again(reply, Intent("back_again"))
    table.catch_up(reply, intent)


@SCRIPT.command("where_seated")
def _where_seated(reply: Reply[Any], _: Intent) -> None:
    reply.say("where_seated")


@SCRIPT.command("leave")
def _leave(reply: Reply[Any], intent: Intent) -> None:
    """Somebody who is leaving plays the round out. Somebody who has gone cannot be called on."""
    gone = any(mentions(reply.heard, word) for word in word_list("already_gone"))
    for seat in intent.many("names"):
        reply.play(Leave(seat))
        if gone and seat in reply.state.present:
            _go_on_without(reply, seat)


def _go_on_without(reply: Reply[Any], seat: int) -> None:
    if reading_of(reply.state.readings, seat) or not (reply.state.callers or reply.state.reader is not None):
        return
    skip = reply.match.game.skip
    with suppress(Refusal):  # they may have no reading to give, or be the only one who has
        reply.match.game.script.command[skip](reply, mentioning(skip, "name", "seats", [seat]))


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
