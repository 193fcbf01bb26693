"""Who may be recorded."""

from dataclasses import replace
from typing import Any

from grammars.intent import Intent
from tabletale.conversation.effects import Heard, SaveArrangements
from tabletale.conversation.game import Match, Told
from tabletale.conversation.lines import Say
from tabletale.conversation.reply import Reply, may_record
from tabletale.conversation.script import Script

SCRIPT = Script()


def conceal(reply: Reply[Any]) -> None:
    """Keeps the words just heard off the screen."""
    reply.effects[:] = [effect for effect in reply.effects if not isinstance(effect, Heard)]


def told(match: Match[Any]) -> list[Told]:
    """Every passage in use, oldest first. Anybody may have spoken the title."""
    return [*match.credited(match.game.passages(match.state)), (None, match.state.title)]


@SCRIPT.command("record", "record_nobody")
def _record(reply: Reply[Any], intent: Intent) -> None:
    if intent.name == "record_nobody" and intent.guessed:
        reply.confirm("confirm_no_recordings", intent)
        return
    reply.update(just_consented=intent.name == "record" and not reply.match.arrangements.record)
    _arrange(reply, record=intent.name == "record")
    reply.say("recording.on" if intent.name == "record" else "recording.deleted")


@SCRIPT.command("refuse_recording")
def _refuse(reply: Reply[Any], _: Intent) -> None:
    """One player's no outweighs another's yes. Nothing has been recorded since, so nothing is erased."""
    reply.update_match(arrangements=replace(reply.match.arrangements, record=False))
    reply.update(just_consented=False)
    reply.effects.append(SaveArrangements(reply.match, None))
    reply.say("recording.refused")
    reply.effects += [line for line in reply.dialogue.announcement if not _is_about_recording(reply, line)]
    reply.prompting = False  # its question was among the lines that the no cut off


def _is_about_recording(reply: Reply[Any], line: Say) -> bool:
    return line == reply.saying("recording.on")


@SCRIPT.command("opt_out", "opt_in")
def _opt(reply: Reply[Any], intent: Intent) -> None:
    seats, unrecorded = set(intent.many("names")), set(reply.match.arrangements.unrecorded)
    if intent.name == "opt_out" and intent.guessed:
        reply.confirm("confirm_opt_out", intent, names=reply.names(sorted(seats)))
        return
    _arrange(reply, unrecorded=tuple(sorted(unrecorded | seats if intent.name == "opt_out" else unrecorded - seats)))
    if intent.name == "opt_in" and not reply.match.arrangements.record:
        reply.say("recording.is_off")
    else:
        reply.say(intent.name, names=reply.names(sorted(seats)))


@SCRIPT.command("opt_out_some")
def _opt_out_some(reply: Reply[Any], _: Intent) -> None:
    """The host cannot tell who "the children" are, so it offers to record nobody."""
    _record(reply, Intent("record_nobody", guessed=True))


@SCRIPT.command("is_recording")
def _say_who_is_recorded(reply: Reply[Any], _: Intent) -> None:
    arranged = reply.match.arrangements
    if not arranged.record:
        reply.say("recording.is_off")
    elif arranged.unrecorded:
        reply.say("recording.is_on.except", names=reply.names(arranged.unrecorded))
    else:
        reply.say("recording.is_on")


def _arrange(reply: Reply[Any], **changes: Any) -> None:
    reply.update_match(arrangements=replace(reply.match.arrangements, **changes))
    drop_forbidden_recordings(reply)


def drop_forbidden_recordings(reply: Reply[Any]) -> None:
    match = reply.match
    allowed = frozenset(passage for by, pieces in told(match) if may_record(match, by) for passage in pieces)
    everyone = match.arrangements.record and not match.arrangements.unrecorded
    reply.effects.append(SaveArrangements(match, None if everyone else allowed))
