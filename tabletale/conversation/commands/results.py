"""Who scored, who won, and why: in this game, and over the evening."""

from collections import Counter
from typing import Any

from engine.rules import require
from grammars.grammar import listed
from grammars.intent import Intent
from tabletale.conversation.commands.table import points, say_scores
from tabletale.conversation.dialogue import Outcome
from tabletale.conversation.game import Match
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()
SCRIPT.command("did_score")(say_scores)  # a game with rounds says more


def outcome(match: Match[Any]) -> Outcome:
    """What the next game may want to know of this one."""
    story = match.game.story(match.state)
    winners = tuple(map(match.name, match.game.winners(match.state)))
    return Outcome(match.game.key, match.players, winners, match.text(story[-1][1]) if story else "")


@SCRIPT.command("why_result")
def _why_result(reply: Reply[Any], intent: Intent) -> None:
    require(reply.state.over, "no_result_yet")
    explain_by_points(reply, intent)


def explain_by_points(reply: Reply[Any], intent: Intent) -> None:
    winners, seat = reply.match.game.winners(reply.state), intent.one("name")
    best = points(reply, reply.state.seats[winners[0]].score)
    reply.say("result.most_points", names=reply.names(winners), points=best)
    if seat is not None and seat not in winners:
        reply.say("result.fewer_points", name=reply.name(seat), points=points(reply, reply.state.seats[seat].score))


@SCRIPT.command("overall")
def _overall(reply: Reply[Any], _: Intent) -> None:
    finished = [outcome(reply.match)] if reply.dialogue.match and reply.state.over else []
    games = [*reply.dialogue.evening, *finished]
    wins = Counter(name for game in games for name in game.winners)
    if not wins:
        reply.say("overall.none")
        return
    most = max(wins.values())
    ahead = [name for name, count in wins.items() if count == most]
    reply.say("overall", names=listed(ahead), count=len(ahead), wins=most, games=reply.line("games", count=len(games)))
