"""A whisper is speech into a phone outside its player's turn. It acts as if typed there, and stays private."""

from dataclasses import replace
from typing import Any

from grammars.matching.matcher import understand
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.inputs import Tap
from tabletale.conversation.lines import Say
from tabletale.conversation.pages.panel import Act, Panel
from tabletale.conversation.questions import behind_summons, mode_of, scope_of
from tabletale.conversation.reply import Reply

CONTROL = "whisper"


def has_the_floor(dialogue: Dialogue, seat: int | None) -> bool:
    """The table is listening to this player's reading or scene, so their phone may too."""
    question = behind_summons(dialogue)
    switched_off = dialogue.microphone_off and dialogue.options.can_record
    return (
        seat is not None
        and question.seat == seat
        and mode_of(dialogue, question) in ("reading", "scene")
        and not switched_off
    )


def offer(panel: Panel[Any], as_a_command: Act) -> None:
    """Somebody with a book to search seals by choosing a passage, so a misheard search is never sealed."""
    offered = {control.id: control for control in panel.controls}
    seal = None if "find" in offered else offered.get("seal") or offered.get("hand_in")

    def act(reply: Reply[Any], tap: Tap) -> str:
        understood = understand(tap.text, replace(scope_of(reply.dialogue), classify=False))
        if seal and not (understood.addressed or understood.intents):
            seal.act(reply, tap)
            return panel.words("whisper.sealed", text=tap.text)
        as_a_command(reply, tap)
        return _taken_aside(reply, panel.seat) or panel.words("whisper.heard", text=tap.text)

    round_now = panel.this_game, panel.state.round if panel.dialogue.match else None
    panel.offer(CONTROL, act, takes="line", zone="unseen", stamp=round_now)


def _taken_aside(reply: Reply[Any], seat: int | None) -> str:
    """An answer that changed nothing for the table is for the whisperer alone."""
    before, now = reply.before, reply.dialogue
    shared = ("match", "lobby", "aside", "paused", "preferences", "phones", "bookmark", "awaiting")
    lines = [
        effect
        for effect in reply.effects
        if isinstance(effect, Say) and effect.seat in (None, seat) and not effect.mark
    ]
    if len(lines) < len(reply.effects) or any(getattr(before, name) != getattr(now, name) for name in shared):
        return ""
    reply.effects.clear()
    reply.prompting, reply.quietly = False, True
    return " ".join(line.text for line in lines)
