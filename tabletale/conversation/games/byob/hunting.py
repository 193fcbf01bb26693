"""The hunt, its clock, and the readings."""

import math

from engine.byob import moves
from engine.byob.state import USUAL_SECONDS, Byob
from engine.readings import Read, Reading
from engine.roll_call import Call, Called
from engine.rules import Refusal, require
from grammars.data import word_list
from grammars.intent import Intent, mentioning
from grammars.matching.exact import said_in_a_clause
from grammars.text.topics import mentions
from tabletale.conversation import speaker
from tabletale.conversation.clock import WARNING, seconds_left, set_alarm
from tabletale.conversation.commands import readings, roll_call, table
from tabletale.conversation.inputs import Alarm
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

_LONGER, _SHORTER = 30, 15  # seconds

SCRIPT = Script(roll_call.SCRIPT, readings.script_for(lambda reply, reading: reply.play(Read(reading))))
SCRIPT.command(("seeking", "waiting_for"), ("seeking", "whose_turn"))(roll_call.say_who_is_missing)


@SCRIPT.prompt("seeking")
def _start_looking(reply: Reply[Byob]) -> None:
    state = reply.state
    assert state.hunt
    reply.say("prompt.alone", text=reply.quote(state.hunt.prompt))
    if state.clock_seconds and reply.before.clock:
        _time_left(reply, Intent("time_left"))
        return
    if state.clock_seconds:
        reply.say("clock.restarted", time=_duration(reply, state.clock_seconds))
        return
    names = reply.names(state.seekers) if len(state.seekers) <= 3 and not state.democratic else reply.line("everyone")
    reply.explain("ask.seeking", names=names)


@SCRIPT.event(Called)
def _called(reply: Reply[Byob], _: Called) -> None:
    """Only the call that starts the clock is answered: the host's voice would drown the next one."""
    seconds = reply.state.clock_seconds
    first_of_its_breath = sum(isinstance(move, Call) for move in reply.moves) <= 1
    if reply.state.calls.count == 1 or (seconds and not reply.before.clock and first_of_its_breath):
        reply.say("clock.started", time=_duration(reply, seconds)) if seconds else reply.say("clock.none_to_start")


def _duration(reply: Reply[Byob], seconds: int) -> str:
    """As people say it: "90 seconds", but "3 minutes and 30 seconds"."""
    minutes, rest = divmod(seconds, 60)
    if minutes and not rest:
        return reply.line("minutes", count=minutes)
    if minutes < 2:
        return reply.line("seconds", count=seconds)
    return reply.line("minutes_and_seconds", count=minutes, seconds=reply.line("seconds", count=rest))


@SCRIPT.result(Alarm)
def _alarm(reply: Reply[Byob], _: Alarm) -> None:
    if left := round(seconds_left(reply.dialogue, reply.now) or 0):
        reply.say("clock.left", time=_duration(reply, left))
        reply.repeatable = False
        set_alarm(reply)
    else:
        reply.play(moves.RunOutOfTime())


@SCRIPT.command("time_is_up")
def _call_time(reply: Reply[Byob], _: Intent) -> None:
    reply.play(moves.RunOutOfTime())


@SCRIPT.event(moves.TimeRanOut)
def _time_ran_out(reply: Reply[Byob], event: moves.TimeRanOut) -> None:
    reply.say("time_is_up")
    if event.someone_unknown:
        reply.say("random.anyone")


@SCRIPT.command("time_left")
def _time_left(reply: Reply[Byob], _: Intent) -> None:
    left = seconds_left(reply.dialogue, reply.now)
    if left is not None:
        reply.say("clock.left", time=_duration(reply, math.ceil(left)))
    elif reply.state.seconds is None:
        reply.say("timer.off")
    else:
        reply.say("clock.not_running", time=_duration(reply, reply.state.seconds))


@SCRIPT.command("warn_us", "no_warning")
def _warning(reply: Reply[Byob], intent: Intent) -> None:
    """Only on request, since the host's voice can drown a call."""
    reply.update(warns=intent.name == "warn_us")
    reply.say(intent.name, count=WARNING)
    if reply.dialogue.clock:
        set_alarm(reply)


@SCRIPT.command("cancel_clock")
def _cancel_clock(reply: Reply[Byob], _: Intent) -> None:
    reply.play(moves.CancelClock())
    reply.say("clock.cancelled")


@SCRIPT.command("set_timer", "timer_off", "timer_on")
def _set_timer(reply: Reply[Byob], intent: Intent) -> None:
    if intent.name == "timer_on" and reply.state.clock_seconds:
        _time_left(reply, intent)
    else:
        usual = reply.state.seconds or USUAL_SECONDS
        set_timer(reply, usual if intent.name == "timer_on" else intent.numbers.get("time"))


@SCRIPT.command("a_bit_longer")
def _a_bit_longer(reply: Reply[Byob], _: Intent) -> None:
    if not reply.state.clock_seconds:
        raise NotMeant
    _change_timer(reply, Intent("more_time"))


@SCRIPT.command("more_time", "less_time")
def _change_timer(reply: Reply[Byob], intent: Intent) -> None:
    if reply.state.seconds is None:
        reply.say("timer.off")
        return
    change = next(iter(intent.numbers.values()), _LONGER) if intent.name == "more_time" else -_SHORTER
    if reply.state.clock_seconds:
        left = math.ceil(seconds_left(reply.dialogue, reply.now) or 0) + change
        reply.play(moves.AddTime(change))
        reply.say("clock.changed", time=_duration(reply, reply.state.clock_seconds))
        if left > 0:
            reply.say("clock.left", time=_duration(reply, left))
    else:
        set_timer(reply, reply.state.seconds + change)


@SCRIPT.command(("seeking", "give_time"))
def _time_for_one(reply: Reply[Byob], intent: Intent) -> None:
    """ "Can I have another minute?" against the clock is about this hunt. "Give me time" is about the whole game."""
    words = word_list("a_little_time" if intent.mentions["name"][0][0].myself else "a_set_time")
    if reply.state.clock_seconds and any(mentions(reply.heard, word) for word in words):
        _change_timer(reply, Intent("more_time", numbers={"time": 60} if mentions(reply.heard, "minute") else {}))
    else:
        table.give_time(reply, intent)


def set_timer(reply: Reply[Byob], seconds: int | None) -> None:
    reply.play(moves.SetTimer(seconds))
    reply.say("timer.set", time=_duration(reply, seconds)) if seconds else reply.say("timer.off")


@SCRIPT.prompt("reading")
def _call_reader(reply: Reply[Byob]) -> None:
    reader = reply.state.reader
    if reply.state.hunt and reader is not None and reader in reply.state.hunt.empty_handed:
        readings.wait_for_lull(reply)
        reply.explain("ask.random", name=reply.name(reader))
    else:
        readings.call_reader(reply)


@SCRIPT.command(("reading", "call"))
def _late_call(reply: Reply[Byob], intent: Intent) -> None:
    reader = reply.state.reader
    if reply.state.hunt and reader in reply.state.hunt.empty_handed and not speaker.is_not(reply, reader):
        _did_call(reply, intent)  # and not "a random sentence" again
        return
    reply.say("late_call")
    reply.prompting, reply.repeatable = True, False


@SCRIPT.command("did_call")
def _did_call(reply: Reply[Byob], _: Intent) -> None:
    if reply.state.reader is None or speaker.is_not(reply, reply.state.reader):
        raise NotMeant
    reply.say("did_call", name=reply.name(reply.state.reader))
    reply.prompting = False


@SCRIPT.command("pass")
def _pass(reply: Reply[Byob], intent: Intent) -> None:
    """There is no passing: whoever found nothing reads a random sentence, and can still win."""
    if reply.state.reader is None:
        raise Refusal("not_reading")
    if not (reply.called and said_in_a_clause("skip_reader", reply.request_words, scope_of(reply.dialogue))):
        raise Refusal("must_read", seat=reply.state.reader)
    # "Narrator, skip me" is what that refusal tells them to ask for.
    _skip(reply, mentioning("skip_reader", "name", "seats", [readings.still_to_read(reply, intent) or 0]))


@SCRIPT.command("skip_reader")
def _skip(reply: Reply[Byob], intent: Intent) -> None:
    require(reply.state.phase in ("picking", "seeking", "reading"), "not_reading")
    seat = intent.key("name") if intent.many("name") else reply.state.reader
    if seat is None:
        raise Refusal("skip_in_their_turn")
    reply.play(Read(Reading(seat, ())) if reply.state.phase == "reading" else moves.SitOut(seat))
    reply.say("skipped", name=reply.name(seat))
