"""Checks a tap against what its sender is offered now, and carries it out."""

from dataclasses import replace
from typing import Any

from engine.rules import Refusal, require
from grammars.text.words import tidy
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.effects import Answered, Heard
from tabletale.conversation.inputs import Tap
from tabletale.conversation.lines import Say
from tabletale.conversation.pages.layout import lay_out
from tabletale.conversation.pages.panel import Control, Panel, presser
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant

LONGEST = {"line": 500, "prose": 4000, "number": 3}  # characters


def press(reply: Reply[Any], tap: Tap) -> None:
    panel = lay_out(reply.dialogue, tap.phone, reciting=tap.during is not None)
    control = next((control for control in panel.controls if control.id == tap.control), None)
    if control is None or control.stamp != tap.stamp:
        raise Refusal("stale")
    reply.during, reply.on_a_page = tap.during, True
    try:
        answer = control.act(reply, _checked(tap, control, panel))
    except NotMeant as error:
        raise Refusal("does_not_fit") from error
    counted = presser(tap.phone, control.id)
    reply.update(presses={**reply.dialogue.presses, counted: reply.dialogue.presses.get(counted, 0) + 1})
    if reply.moves:
        reply.update(summoned=False)
    reply.effects.append(Answered(tap.id, answer or ""))


def _checked(tap: Tap, control: Control, panel: Panel[Any]) -> Tap:
    text = tidy(tap.text)
    if control.takes == "nothing":
        field = next((one for one in panel.controls if one.field and one.draft and one.draft == control.draft), None)
        return _checked(tap, field, panel) if field and any(map(str.isalnum, text)) else replace(tap, text="")
    if control.takes == "number":
        require(text.isdecimal() and len(text) <= LONGEST["number"], "needs_a_number")
    elif control.takes in LONGEST:
        require(any(letter.isalnum() for letter in text), "needs_words")
        require(len(text) <= LONGEST[control.takes], "too_long", count=LONGEST[control.takes])
    elif control.takes == "picks":
        require(tap.picks, "needs_picks")
        require(set(tap.picks) <= {item.pick for section in panel.sections for item in section.items}, "stale")
    elif control.takes == "file":
        require(tap.book, "does_not_fit")
    elif control.takes in ("cards", "page"):
        require(tap.photo, "does_not_fit")
    return replace(tap, text=text, picks=tuple(dict.fromkeys(tap.picks)))


def refuse_in_private(reply: Reply[Any], tap: Tap, before: Dialogue) -> None:
    """The reason could give away a hand, a vote, or who asked to change the story. The table carries on unaware."""
    said, seat = [effect for effect in reply.effects if isinstance(effect, Say)], reply.before.seat_of(tap.phone)
    own = [line for line in said if line.seat == seat] or [line for line in said if line.seat is None]
    reason = " ".join(line.text for line in own)
    reply.effects[:] = [effect for effect in reply.effects if not isinstance(effect, Say | Heard)]
    reply.effects.append(Answered(tap.id, reason, refused=True))
    reply.dialogue = before
