"""Calls of "done" or "got it", for a game that waits until everyone has called."""

from dataclasses import replace
from typing import Any

from engine.roll_call import Call, CallEveryone, TakeBackCall
from grammars.intent import Intent
from tabletale.conversation.dialogue import Aside, Unanswered
from tabletale.conversation.game import Question
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

# The game's state has `calls`, a `RollCall`, and `callers`: the seats that are to call, or none once the wait is over.
SCRIPT = Script()

_JUST_CALLED = 6.0  # seconds, which leaves time for the host's reply to the first call


@SCRIPT.command("call")
def _call(reply: Reply[Any], intent: Intent) -> None:
    caller = _if_awaited(reply, reply.voice.seat)
    if not intent.many("names") and caller is not None and caller in reply.state.calls.named:
        if reply.voice.certain:
            _say_who_has_called(reply, caller)
            return  # one person, calling twice
        caller = None  # or another with a voice like theirs, whose call must not be lost
    for seat in intent.many("names") or [caller]:
        if not reply.moves or reply.state.callers:
            reply.play(Call(seat))
    if reply.state.callers and reply.state.calls.seems_complete(reply.state.callers):
        _ask_everyone(reply, intent)
    elif reply.state.callers:
        _acknowledge(reply)
        _follow_up_a_poll(reply)


def _follow_up_a_poll(reply: Reply[Any]) -> None:
    """Some never answer a player's "Everyone done?", its asker least of all, so after a quiet the host asks."""
    if (asked := reply.dialogue.asked) and (poll := asked.open_poll(reply.now)) and poll.of_everyone:
        reply.update(asked=replace(asked, unanswered=Unanswered("proposal", Intent("ask_everyone"))))


@SCRIPT.command("ask_everyone")
def _ask_everyone(reply: Reply[Any], _: Intent) -> None:
    """After a call, "Everyone?" is enough."""
    line = "ask.everyone" if reply.moves else "ask.everyone.in_full"
    answers = {"yes": Intent("call_everyone").agreed(), "no": Intent("take_back_call").agreed()}
    reply.ask(Aside(Question("everyone"), reply.saying(line), answers))


@SCRIPT.command("call_too")
def _call_too(reply: Reply[Any], intent: Intent) -> None:
    """ "Same here" agrees with whatever was said last."""
    if not isinstance(reply.dialogue.last_move, Call) or reply.now - reply.dialogue.last_move_at > _JUST_CALLED:
        raise NotMeant
    _call(reply, intent)


def _acknowledge(reply: Reply[Any]) -> None:
    """People who are still busy are not disturbed, unless somebody wanted the host's ear."""
    if reply.called and not reply.has_spoken:
        reply.say("all_right")
        say_who_is_missing(reply, Intent("waiting_for"))
        reply.repeatable = False


def _say_who_has_called(reply: Reply[Any], seat: int) -> None:
    """The name shows a player whose voice was mistaken that their call has not counted."""
    if reply.called:
        reply.say("has_called", name=reply.name(seat))
        say_who_is_missing(reply, Intent("waiting_for"))
        reply.repeatable = False


def _if_awaited(reply: Reply[Any], seat: int | None) -> int | None:
    """A voice may be mistaken, so one that has no call to make counts as anybody's."""
    return seat if seat in reply.state.callers else None


@SCRIPT.command("call_everyone")
def _call_everyone(reply: Reply[Any], _: Intent) -> None:
    if not reply.moves or reply.state.callers:
        reply.play(CallEveryone())


@SCRIPT.command("take_back_call")
def _take_back_call(reply: Reply[Any], intent: Intent) -> None:
    moving_on = reply.before.aside or not reply.state.callers
    own = reply.voice.of_oneself(reply.heard)  # "not yet" may be about anybody
    for seat in intent.many("names") or [own if own in reply.state.calls.named else _if_awaited(reply, own)]:
        reply.play(TakeBackCall(seat))
    if moving_on or reply.called:
        reply.say("still_waiting")
    reply.prompting = False


def say_who_is_missing(reply: Reply[Any], _: Intent) -> None:
    calls = reply.state.calls
    missing = calls.missing(reply.state.callers)
    if calls.unnamed:
        reply.say("waiting_for.some", count=max(len(missing) - calls.unnamed, 1), names=reply.names(missing))
    else:
        reply.say("waiting_for", names=reply.names(missing))
