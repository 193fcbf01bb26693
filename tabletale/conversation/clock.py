"""The game's clock. A game says only whether it should be running, so undo, resume and pause need no special case."""

from dataclasses import replace
from typing import Any

from tabletale.conversation.dialogue import Clock, Dialogue
from tabletale.conversation.effects import SetAlarm
from tabletale.conversation.reply import Reply

WARNING = 10  # seconds before the end


def seconds_left(dialogue: Dialogue, now: float) -> float | None:
    clock = dialogue.clock
    if clock is None:
        return None
    return max(clock.seconds - clock.used - (0 if clock.since is None else now - clock.since), 0)


def keep_time(reply: Reply[Any]) -> None:
    dialogue, clock = reply.dialogue, reply.dialogue.clock
    wanted = dialogue.match.game.clock(dialogue.match.state) if dialogue.match else None
    if wanted is None:
        if clock:
            reply.update(clock=None)
            reply.effects.append(SetAlarm(clock.id, None))
        return
    about, seconds = wanted
    frozen = dialogue.paused or dialogue.deaf
    if clock is None or clock.about != about:
        clock = Clock(about, 0, seconds)
    elif clock.seconds == seconds and (clock.since is None) == frozen:
        return
    used = clock.used + (0 if clock.since is None else reply.now - clock.since)
    clock = replace(clock, id=reply.next_id(), seconds=seconds, used=used, since=None if frozen else reply.now)
    reply.update(clock=clock)
    set_alarm(reply)


def set_alarm(reply: Reply[Any]) -> None:
    """For the warning, if the table wants one and it is still to come, and otherwise for the end."""
    clock, left = reply.dialogue.clock, seconds_left(reply.dialogue, reply.now)
    assert clock and left is not None
    warns = reply.dialogue.warns and round(left) > WARNING
    reply.effects.append(SetAlarm(clock.id, None if clock.since is None else left - WARNING * warns))
