"""Words that got no reply, and that the host comes back to if the table stays quiet."""

from dataclasses import replace
from typing import Any

from tabletale.conversation import dictation, endings, overheard_questions
from tabletale.conversation.dialogue import Asked, Unanswered
from tabletale.conversation.dispatch import obey
from tabletale.conversation.reply import Reply

# Seconds, after the quiet that ended the words. The host waits longest before it asks, since a needless question
# costs the table an answer.
PATIENCE = {"reading": 4.5, "ending": 1.5, "question": 1.5, "proposal": 2.0}


def standing(reply: Reply[Any]) -> Unanswered | None:
    """Whatever the host has shown or said since settles it."""
    now, before = (one.asked.unanswered if one.asked else None for one in (reply.dialogue, reply.before))
    return None if now is before and reply.effects else now


def leave_to_the_table(reply: Reply[Any]) -> None:
    """Any words that follow a question may be its answer."""
    if (asked := reply.dialogue.asked) and asked.unanswered and asked.unanswered.may_be == "question":
        reply.update(asked=replace(asked, unanswered=None))


def come_back_to(reply: Reply[Any], asked: Asked) -> None:
    reply.update(asked=replace(asked, unanswered=None))
    match asked.unanswered:
        case Unanswered("reading") if reply.dialogue.overheard:
            dictation.ask_if_that_was_it(reply)
        case Unanswered("ending", ending):
            endings.ask(reply, ending)
        case Unanswered("question") as question:
            overheard_questions.answer(reply, question)
        case Unanswered("proposal", proposal):
            obey(reply, proposal)
