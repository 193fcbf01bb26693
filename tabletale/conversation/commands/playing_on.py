"""One more round after the winners are known: to break a tie, or because the table was not ready to stop."""

from typing import Any

from engine.rules import require
from engine.table import PlayOn
from grammars.intent import Intent
from tabletale.conversation.commands import ending
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()


@SCRIPT.command("play_on")
def _play_on(reply: Reply[Any], intent: Intent) -> None:
    if not reply.state.over:
        ending.last_round(reply, intent)
        return
    reply.say("play_on")
    reply.play(PlayOn())
    reply.match.game.recall(reply, None)


@SCRIPT.command("tie_break")
def _tie_break(reply: Reply[Any], intent: Intent) -> None:
    require(reply.state.over, "no_result_yet")
    _play_on(reply, intent)


@SCRIPT.command("more_rounds")
def _not_over_yet(reply: Reply[Any], intent: Intent) -> None:
    (_play_on if reply.state.over else ending.more_rounds)(reply, intent)
