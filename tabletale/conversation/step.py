"""One input in, one reply out: handle it, save what changed, ask what is open, and listen."""

from dataclasses import replace
from typing import Any

from engine.rules import Refusal
from tabletale.conversation import dispatch, hearing, photographing, readers, unanswered
from tabletale.conversation.clock import keep_time
from tabletale.conversation.commands import lobby, narrating
from tabletale.conversation.dialogue import Asked, Dialogue
from tabletale.conversation.effects import Group, Heard, Listen, Quit, Refused, Request, Save, Show
from tabletale.conversation.game import Question
from tabletale.conversation.inputs import (
    Alarm,
    BookGrew,
    Dealt,
    Input,
    LongQuiet,
    Notice,
    Photographed,
    Press,
    Result,
    Start,
    Tap,
    Words,
)
from tabletale.conversation.lines import Effect, Say
from tabletale.conversation.pages import drafts, seats, taps
from tabletale.conversation.questions import COMMAND, main_question, mode_of, open_question, story_behind_aside
from tabletale.conversation.reply import Reply
from tabletale.conversation.view import view

_REMINDER_SECONDS = 30.0
_MICROPHONE_OFF = {"notice.no_microphone": True, "notice.microphone_off": True, "notice.microphone_on": False}
_DOZE_SECONDS = 300.0
_PATIENCE = {COMMAND.name: 8.0, "recap": 0.0}


def step(dialogue: Dialogue, happened: Input, now: float) -> tuple[Dialogue, list[Effect]]:
    if isinstance(happened, Result) and happened.id != dialogue.awaiting:
        return dialogue, []
    if isinstance(happened, Alarm) and (dialogue.clock is None or happened.id != dialogue.clock.id):
        return dialogue, []
    if isinstance(happened, BookGrew):
        return photographing.with_longer_book(dialogue, happened), []
    reply: Reply[Any] = Reply(dialogue, now)
    try:
        _handle(reply, happened)
    except Refusal as refusal:
        reply = _refused(dialogue, reply, refusal)
        if isinstance(happened, Tap):
            taps.refuse_in_private(reply, happened, dialogue)
    narrating.go_on_if_interrupted(reply)
    seats.follow_players(reply)
    reply.update(voices=reply.dialogue.voices.following(dialogue.match, reply.dialogue.match))
    if reply.dialogue.awaiting == dialogue.awaiting and reply.dialogue.match is not dialogue.match:
        reply.update(awaiting=None)  # the referee was asked about a game that has since changed
    if reply.dialogue.match and reply.dialogue.awaiting is None:
        reply.match.game.prepare(reply)
    drafts.follow_words(reply)
    readers.forget_early_readings(reply)
    keep_time(reply)
    _save(reply, happened)
    before_start = isinstance(happened, Notice) and dialogue.asked is None
    if not any(map(_ends_reply, reply.effects)) and not before_start:
        _ask_and_listen(reply)
    _note_announcement(reply)
    _note_who_spoke_last(reply, happened)
    return reply.dialogue, reply.effects


def _ends_reply(effect: Effect) -> bool:
    """Every result but the referee's comes before the table can speak, so nothing is asked until then."""
    return isinstance(effect, Quit | Request) and not isinstance(effect, Group)


def _handle(reply: Reply[Any], happened: Input) -> None:
    match happened:
        case Start():
            lobby.start(reply, happened)
        case Words():
            reply.during = happened.during
            reply.typed, reply.voice, reply.answers = happened.typed, happened.voice, happened.asked
            unanswered.leave_to_the_table(reply)
            hearing.hear(reply, happened)
        case Press():
            reply.during = happened.during
            dispatch.press(reply, happened.command)
        case Tap():
            taps.press(reply, happened)
        case Photographed():
            photographing.take(reply, happened)
        case Notice():
            reply.update(microphone_off=_MICROPHONE_OFF.get(happened.line, reply.dialogue.microphone_off))
            reply.say(happened.line)
            reply.update(deaf=reply.dialogue.deaf if happened.deaf is None else happened.deaf)
            # Nobody heard the question that was asked while there was no speaker.
            reply.prompting = False if happened.deaf else happened.line == "notice.speaker_back" or None
            reply.repeatable = False
        case LongQuiet():
            _long_quiet(reply, happened)
        case Result() | Alarm():
            reply.update(awaiting=None)
            dispatch.script_of(reply).result[type(happened)](reply, happened)


def _refused(before: Dialogue, attempt: Reply[Any], refusal: Refusal) -> Reply[Any]:
    """Starts again from the dialogue as it was, so even half of a compound command changes nothing."""
    reply: Reply[Any] = Reply(replace(before, summoned=False, aside=None, awaiting=None), attempt.now)
    reply.during = attempt.during
    reply.effects += [effect for effect in attempt.effects if isinstance(effect, Heard)]
    reply.effects.append(Refused(refusal.reason))
    details = dict(refusal.details)
    if "seat" in details:
        details["name"] = reply.name(int(details["seat"]))
    reply.say(f"refused.{details.pop('line', refusal.reason)}", **details)  # a `line` says more than the reason does
    if attempt.audience is not None:
        reply.keep_to(attempt.audience)
    reply.repeatable = False
    return reply


def _long_quiet(reply: Reply[Any], quiet: LongQuiet) -> None:
    asked = reply.dialogue.asked
    unheard = reply.dialogue.deaf and not reply.dialogue.options.recap  # a recap ends without a microphone too
    if asked is None or asked.id != quiet.asked or unheard:
        return
    if asked.unanswered:
        unanswered.come_back_to(reply, asked)
        return
    if _may_doze(reply.dialogue) and (asked.reminded or mode_of(reply.dialogue, asked.question) == "waiting"):
        reply.effects.append(Quit())
        return
    if reply.dialogue.interrupted:
        reply.update(summoned=False, aside=None)
        return
    if asked.reminded:
        return
    if asked.question == COMMAND:
        reply.update(summoned=False)
        return
    reply.update(asked=replace(asked, reminded=True))
    if reminder := dispatch.script_of(reply).reminder.get(asked.question.name):
        reminder(reply)
        reply.prompting = bool(reply.prompting)
    else:
        reply.say("reminder")


def _may_doze(dialogue: Dialogue) -> bool:
    """An appliance goes back to idle by itself, but never in the middle of a game."""
    between_games = dialogue.match.state.over if dialogue.match else not dialogue.lobby.idle
    return dialogue.options.appliance and between_games


def _save(reply: Reply[Any], happened: Input) -> None:
    if not reply.changed:
        return
    saved: list[Effect] = [Show(view(reply.match))]
    if reply.moves or isinstance(happened, Dealt):
        name = None if isinstance(happened, Result) else _step_name(reply)
        saved.insert(0, Save(reply.match, tuple(reply.moves), name, reply.recordings, frozenset(reply.erased)))
    at = 1 if reply.effects and isinstance(reply.effects[0], Heard) else 0
    reply.effects[at:at] = saved


def _step_name(reply: Reply[Any]) -> str:
    """How undo will name this step. It is stored, so it holds none of the story's words."""
    move = reply.moves[0]
    seat = getattr(move, "seat", None)
    key = f"step.{type(move).__name__}"
    if seat is not None and f"{key}.seat" in reply.grammar.lines:
        return reply.line(f"{key}.seat", name=reply.name(seat))
    return reply.line(key)


def _ask_and_listen(reply: Reply[Any]) -> None:
    question, main, asked = open_question(reply.dialogue), main_question(reply.dialogue), reply.dialogue.asked
    form = reply.grammar.form(question.name)
    known = asked.main if asked else None
    new = asked is None or asked.question != question
    if asked is None or new:
        earlier = (*asked.earlier, asked.id) if asked and known == main and asked.question != COMMAND else ()
        asked = Asked(question, reply.next_id(), reply.now, main if question == main else known, earlier=earlier)
    asked = replace(
        asked,
        reminded=asked.reminded and not reply.moves,
        unanswered=None if new else unanswered.standing(reply),
    )
    reply.update(asked=asked)
    # Whoever was asked something is asked again after an interruption, but people who are busy are left alone.
    due = question != known if form.mode == "waiting" else new or reply.has_spoken
    if due if reply.prompting is None else reply.prompting:
        _prompt(reply, question, again=question == known and reply.prompting is None and not reply.changed)
    dictated = form.mode in ("reading", "scene") and not reply.quietly
    chime = new if question == COMMAND else dictated and (new or reply.has_spoken)
    patience = _patience(reply.dialogue, asked)
    behind = None if question == COMMAND else story_behind_aside(reply.dialogue)
    reply.effects.append(Listen(asked.id, form.mode, question.name, chime, form.unbroken, patience, behind))


def _patience(dialogue: Dialogue, asked: Asked) -> float | None:
    """The seconds of quiet after which the host speaks again, if it does."""
    if asked.unanswered:
        return unanswered.PATIENCE[asked.unanswered.may_be]
    usual = None if mode_of(dialogue, asked.question) == "waiting" else _REMINDER_SECONDS
    patience = None if asked.reminded else _PATIENCE.get(asked.question.name, usual)
    return _DOZE_SECONDS if patience is None and _may_doze(dialogue) else patience


def _prompt(reply: Reply[Any], question: Question, again: bool) -> None:
    """A long question that comes `again`, after an answer to something else, has a short form."""
    aside = reply.dialogue.aside
    if aside and aside.question == question:
        reply.effects += [aside.prompt] if aside.prompt else []
    elif question != main_question(reply.dialogue):
        return
    elif again and question.seat is not None and f"ask.{question.name}.again" in reply.grammar.lines:
        reply.say(f"ask.{question.name}.again", name=reply.name(question.seat))
    elif prompt := dispatch.script_of(reply).prompt.get(question.name):
        prompt(reply)
    else:
        reply.explain(f"ask.{question.name}", name="" if question.seat is None else reply.name(question.seat))


def _note_announcement(reply: Reply[Any]) -> None:
    said = tuple(effect for effect in reply.effects if isinstance(effect, Say))
    if said and reply.repeatable:
        reply.update(announcement=said)


def _note_who_spoke_last(reply: Reply[Any], happened: Input) -> None:
    spoke_last = reply.has_spoken or (reply.dialogue.spoke_last and not isinstance(happened, Words))
    if spoke_last != reply.dialogue.spoke_last:
        reply.update(spoke_last=spoke_last)
