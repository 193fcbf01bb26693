"""Questions about the game that come with no wake word.

One that follows the host's own question is answered at once. While the table is busy, somebody there may know, so the
host answers only if nobody else speaks.
"""

from dataclasses import replace
from typing import Any

from engine.rules import Refusal
from grammars.intent import Intent
from grammars.matching.follow_ups import about_what_it_said
from grammars.matching.overheard import question_about_the_game
from tabletale.conversation import clarifying
from tabletale.conversation.commands import privacy
from tabletale.conversation.commands.answering import can_answer
from tabletale.conversation.dialogue import Unanswered
from tabletale.conversation.dispatch import obey
from tabletale.conversation.questions import behind_summons, mode_of, scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant
from tabletale.conversation.speaker import as_speaker


def take_up(reply: Reply[Any]) -> bool:
    """Answers the words just heard, or keeps them for that. False if they are no such question."""
    asked, mode = reply.dialogue.asked, mode_of(reply.dialogue, behind_summons(reply.dialogue))
    if asked is None or reply.typed or reply.unclear or reply.speaker is not None:
        return False
    if (intent := _with_an_answer(reply)) is None:
        return False
    privacy.conceal(reply)  # it may have been table talk after all
    if mode == "waiting":
        reply.update(asked=replace(asked, unanswered=Unanswered("question", intent, reply.heard)))
    else:
        obey(reply, intent)
    return True


def answer(reply: Reply[Any], question: Unanswered) -> None:
    reply.heard = reply.request_words = question.text
    obey(reply, question.intent)


def _with_an_answer(reply: Reply[Any]) -> Intent | None:
    """Nobody asked the host, so it does not speak up to refuse, to ask back, or to say that it does not know."""
    scope = scope_of(reply.dialogue)
    follows = reply.before.spoke_last and not (scope.story or scope.dictating)
    intent = (follows and about_what_it_said(reply.heard, scope)) or question_about_the_game(reply.heard, scope)
    intent = intent and as_speaker(reply, clarifying.about_the_game(reply, intent))
    if intent is None or intent.name == "ask_rules":
        return intent if can_answer(reply) else None
    trial: Reply[Any] = Reply(reply.dialogue, reply.now)
    try:
        answer(trial, Unanswered("question", intent, reply.heard))
    except (Refusal, NotMeant):
        return None
    return intent if trial.effects and trial.dialogue.aside == reply.dialogue.aside else None
