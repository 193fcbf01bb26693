"""The host reads out sealed readings, which players handed in as text, each in its turn."""

from collections.abc import Callable
from typing import Any

from engine.readings import Read, Reading
from engine.roll_call import TakeBackCall, Unseal
from engine.table import Passages
from tabletale.conversation.commands.privacy import told
from tabletale.conversation.effects import Lull, Rest
from tabletale.conversation.reply import Reply

_TIME_TO_LAUGH = 0.8  # seconds


def has_the_floor(reply: Reply[Any]) -> bool:
    """Whether the host may read now: not during an aside, and not after an undo, which reading would redo."""
    rewound = reply.changed and not reply.moves
    return reply.state.reader is not None and not (rewound or reply.dialogue.aside or reply.dialogue.paused)


def read_next(reply: Reply[Any], closes: Callable[[str], bool] = lambda text: False) -> bool:
    """False if the next reader handed nothing in."""
    if not (has_the_floor(reply) and (passages := reply.state.calls.seal_of(reply.state.reader))):
        return False
    read_out(reply, "played_back", passages, closes(reply.match.text(passages)))
    return True


def read_out(reply: Reply[Any], line: str, passages: Passages, closing: bool = False) -> None:
    seat = reply.state.reader
    if any(isinstance(move, Read) for move in reply.moves):
        reply.effects.append(Lull())
    reply.say(line, name=reply.name(seat), text=reply.quote(passages))
    reply.effects.append(Rest(_TIME_TO_LAUGH))
    reply.play(Read(Reading(seat, passages, closing, by_host=True)))


def say_if_dropped(reply: Reply[Any]) -> None:
    """What was handed in can go with the sentence or the prompt that it answered. Its writer has to know."""
    before, match = reply.before.match, reply.match
    if before is None or before.id != match.id or not reply.moves:
        return
    kept = {*match.game.deck(match.state), *(passage for _, pieces in told(match) for passage in pieces)}
    # A phone that takes its words back has them in its field again.
    own = {move.seat for move in reply.moves if isinstance(move, TakeBackCall | Unseal) and not reply.heard}
    seats = [seat for seat, passages in before.state.calls.sealed if not kept.issuperset(passages) and seat not in own]
    if seats:
        reply.say("seal_dropped", names=reply.names(seats))
