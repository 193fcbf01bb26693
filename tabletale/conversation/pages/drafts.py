"""Tells a page when to restore or delete its drafts (typed, unsent words). The drafts stay in the browser."""

from typing import Any

from engine.roll_call import RollCall
from tabletale.conversation.commands.privacy import told
from tabletale.conversation.game import Match
from tabletale.conversation.pages.panel import Panel, digest
from tabletale.conversation.phones import Unsealed
from tabletale.conversation.reply import Reply


def follow_words(reply: Reply[Any]) -> None:
    """Looks at what a step did, so that it holds for a button, a spoken command and undo alike."""
    before, now = reply.before.match, reply.dialogue.match
    if before is None or now is None or before.id != now.id:
        if before is not now:
            reply.update(unsealed={}, last_erased={})
    elif reply.changed:
        _note_erased(reply, before)
        _note_unsealed(reply, before, now)


def _note_erased(reply: Reply[Any], before: Match[Any]) -> None:
    last = dict(reply.dialogue.last_erased)
    for by, passages in told(before):
        for passage in reply.erased.intersection(passages):
            last[by] = max(last.get(by, -1), passage)
    reply.update(last_erased=last)


def _note_unsealed(reply: Reply[Any], before: Match[Any], now: Match[Any]) -> None:
    """Sealed words that have gone without being read go back to their writer's field."""
    in_use = {passage for _, passages in told(now) for passage in passages}
    gone = {
        seat: Unsealed(reply.next_id(), before.state.round, passages)
        for seat, passages in _sealed(before).items()
        if in_use.isdisjoint(passages)
    }
    unsealed = {**reply.dialogue.unsealed, **gone}
    reply.update(unsealed={seat: one for seat, one in unsealed.items() if seat not in _sealed(now)})


def _sealed(match: Match[Any]) -> dict[int, tuple[int, ...]]:
    calls = getattr(match.state, "calls", None)
    return dict(calls.sealed) if isinstance(calls, RollCall) else {}


def describe(panel: Panel[Any]) -> dict[str, Any]:
    """Lets the page spot drafts of erased words: one begun at passage `told` may hold some once `erased` is higher."""
    match = panel.dialogue.match
    erased = [passage for by, passage in panel.dialogue.last_erased.items() if panel.speaks_for(by)]
    own = [passage for by, passages in told(match) if panel.speaks_for(by) for passage in passages] if match else []
    return {
        "game": match and digest(match.id),
        "writer": digest(panel.seat if match or panel.seat is None else panel.dialogue.names[panel.seat]),
        "told": max([-1, *own, *erased]),
        "erased": max([-1, *erased]),
    }
