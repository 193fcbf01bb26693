"""A piece of a scene that may have closed on a misheard "end scene".

It is kept as story. If the teller then stays silent the host asks, where it would otherwise wait for half a minute.
"""

from dataclasses import replace
from typing import Any

from grammars.intent import Intent
from tabletale.conversation.dialogue import Overheard, Unanswered
from tabletale.conversation.questions import behind_summons, mode_of
from tabletale.conversation.reply import Reply


def note_doubt(reply: Reply[Any], ended: str) -> None:
    """`ended` is how the words just handled read if they do close the scene."""
    asked, question = reply.dialogue.asked, behind_summons(reply.dialogue)
    if asked is None or asked.question != question or mode_of(reply.dialogue, question) != "scene":
        return
    taken = reply.match.passages != (reply.before.match or reply.match).passages
    if taken:
        reply.update(overheard=(Overheard(ended, reply.recording),))
    ending = Intent("ended_scene", {"text": ended}) if taken else Intent("end_scene")
    reply.update(asked=replace(asked, unanswered=Unanswered("ending", ending)))


def ask(reply: Reply[Any], ending: Intent) -> None:
    reply.repeatable = False
    reply.confirm("did_you_mean", ending, example=reply.grammar.example("end_scene", ()))
