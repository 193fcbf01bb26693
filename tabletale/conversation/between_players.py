"""What players settle among themselves, and a human host would take up: that all are ready, or that it is time to stop.

The host only ever asks. While the table is busy it first waits for a quiet, so that it talks over nobody.
"""

from dataclasses import replace
from typing import Any

from grammars.intent import Intent
from grammars.matching import follow_ups
from grammars.matching.exact import said_in_a_clause
from grammars.matching.matcher import Understanding
from grammars.text.denials import denies_anything
from grammars.text.words import leading, split, without_leading
from tabletale.conversation.commands.privacy import conceal
from tabletale.conversation.dialogue import Poll, Unanswered
from tabletale.conversation.dispatch import obey
from tabletale.conversation.questions import behind_summons, mode_of, scope_of
from tabletale.conversation.reply import Reply

_LONGEST_YES = 4  # words


def take_up_an_ending(reply: Reply[Any], understood: Understanding) -> bool:
    """ "No, we've finished the game" outweighs the guess that it answers "Shall I draw for you?"."""
    match = reply.dialogue.match
    understood_well = any(understood.addressed or not intent.guessed for intent in understood.intents)
    if not match or match.state.over or understood_well or reply.typed or reply.unclear:
        return False
    scope = scope_of(reply.dialogue)
    if scope.story or scope.dictating:
        return False
    expected = understood.addressed or reply.before.spoke_last or not _is_waiting(reply)
    to_the_host = expected and not understood.intents  # "We'll leave it there" may be a no to enhancing
    if not (found := follow_ups.proposal_to_end(reply.heard, scope, to_the_host)):
        return False
    _propose(reply, Intent("propose_last_round") if found.name == "last_round" else found)
    return True


def take_up_readiness(reply: Reply[Any]) -> bool:
    """Counts the yeses to a player's "Everyone done?", and "Let's begin" as a reason to ask."""
    asked, scope = reply.dialogue.asked, scope_of(reply.dialogue)
    if asked is None or "call" not in scope.bare or reply.dialogue.aside:
        return False
    poll = asked.open_poll(reply.now)
    if question := follow_ups.asks_who_is_ready(reply.heard, scope):
        conceal(reply)
        reply.update(asked=replace(asked, poll=Poll(reply.now, question.name == "all_ready", reply.voice.seat)))
    elif poll and denies_anything(reply.heard):
        conceal(reply)
        reply.update(asked=replace(asked, poll=None, unanswered=None))
    elif poll and _is_a_yes(reply.heard) and (poll.by is None or poll.by != reply.voice.seat):
        obey(reply, Intent("call"))
    elif not reply.unclear and said_in_a_clause("time_to_begin", reply.heard, scope):
        _propose(reply, Intent("ask_everyone"))
    else:
        return False
    return True


def _is_a_yes(text: str) -> bool:
    words = without_leading(split(text), "cries_before_a_yes")
    return len(words) <= _LONGEST_YES and bool(leading(words, "plain_yeses")) and not text.endswith("?")


def _propose(reply: Reply[Any], intent: Intent) -> None:
    conceal(reply)  # it may have been table talk after all
    if _is_waiting(reply) and not reply.called and (asked := reply.dialogue.asked):
        reply.update(asked=replace(asked, unanswered=Unanswered("proposal", intent)))
    else:
        obey(reply, intent)


def _is_waiting(reply: Reply[Any]) -> bool:
    return mode_of(reply.dialogue, behind_summons(reply.dialogue)) == "waiting"
