"""Questions about the game, the score, and the players."""

from typing import Any

from engine.rules import require
from engine.table import GiveTime, Overrule, Rename, ScoreChanged
from grammars.grammar import listed
from grammars.intent import Intent
from grammars.text.numbers import difference
from grammars.text.words import split
from tabletale.conversation.commands import host
from tabletale.conversation.commands.naming import new_name, seat_to_rename, warn_of_sound_alikes
from tabletale.conversation.questions import main_question, mode_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()


@SCRIPT.command("explain_rules", "explain_scoring", "explain_ending")
def explain(reply: Reply[Any], intent: Intent) -> None:
    reply.say("rules" if intent.name == "explain_rules" else intent.name.replace("explain_", "rules."))


@SCRIPT.command("whose_turn", "waiting_for", "is_it_me")
def _whose_turn(reply: Reply[Any], _: Intent) -> None:
    question = main_question(reply.dialogue)
    if question.seat is not None:
        reply.say("turn", name=reply.name(question.seat))
        reply.prompting = mode_of(reply.dialogue, question) == "answer" or bool(reply.dialogue.aside)
    elif mode_of(reply.dialogue, question) == "waiting":
        host.say_help(reply)
    else:
        reply.say("turn.table")


@SCRIPT.command("score")
def say_scores(reply: Reply[Any], intent: Intent) -> None:
    seats = reply.state.seats
    asked = intent.many("name") or reply.state.present
    if len(asked) > 1 and not any(seats[seat].score for seat in asked):
        reply.say("score.none")
        return
    scores = sorted({seats[seat].score for seat in asked}, reverse=True)
    ranks = [(score, [seat for seat in asked if seats[seat].score == score]) for score in scores]
    parts = [
        reply.line(
            "score.rank" if score else "score.rank.none",
            names=reply.names(tied),
            count=len(tied),
            points=points(reply, score),
        )
        for score, tied in ranks
    ]
    reply.say("score", ranks=" ".join(parts))


def points(reply: Reply[Any], score: int) -> str:
    return reply.line("points", count=score) if score else reply.line("points.none")


@SCRIPT.command("who_plays")
def _who_plays(reply: Reply[Any], _: Intent) -> None:
    seats = enumerate(reply.match.players, start=1)
    reply.say("players", seats=listed([reply.line("option.seat", name=name, number=at) for at, name in seats]))


@SCRIPT.command("which_round")
def _which_round(reply: Reply[Any], _: Intent) -> None:
    key = "round.last" if reply.state.is_last_round else "round.of" if reply.state.rounds else "round"
    reply.say(key, round=reply.state.round, rounds=reply.state.rounds)


@SCRIPT.command("catch_up")
def catch_up(reply: Reply[Any], intent: Intent) -> None:
    if not reply.state.over:
        _which_round(reply, intent)
    say_scores(reply, intent)
    reply.match.game.recall(reply, None)
    reply.prompting = True


@SCRIPT.command("give_point", "take_point")
def _overrule(reply: Reply[Any], intent: Intent) -> None:
    change = intent.numbers.get("count", 1) * (1 if intent.name == "give_point" else -1)
    change = (intent.guessed and difference(split(reply.heard))) or change
    for seat in dict.fromkeys(intent.many("names")):
        reply.play(Overrule(seat, change))


@SCRIPT.command("set_score")
def _set_score(reply: Reply[Any], intent: Intent) -> None:
    seat = intent.key("name")
    if change := intent.numbers["count"] - reply.state.seats[seat].score:
        reply.play(Overrule(seat, change))
    else:
        _score_changed(reply, ScoreChanged(seat))


@SCRIPT.command("move_point")
def move_point(reply: Reply[Any], intent: Intent) -> None:
    require(intent.many("others"), "whose_point")
    reply.play(Overrule(intent.key("others"), -1))
    reply.play(Overrule(intent.key("name"), 1))


@SCRIPT.event(ScoreChanged)
def _score_changed(reply: Reply[Any], event: ScoreChanged) -> None:
    score = reply.state.seats[event.seat].score
    reply.say("score.changed", name=reply.name(event.seat), points=points(reply, score))


@SCRIPT.command("give_time", "usual_time")
def give_time(reply: Reply[Any], intent: Intent) -> None:
    reply.play(GiveTime(intent.key("name"), patient=intent.name == "give_time"))
    reply.say(intent.name, name=reply.name(intent.key("name")))


@SCRIPT.command("rename", "respell")
def rename(reply: Reply[Any], intent: Intent) -> None:
    name = new_name(intent)
    seat = seat_to_rename(reply, intent, name)
    reply.play(Rename(seat, name, respelled=intent.name == "respell"))
    reply.say("renamed", name=name, number=reply.state.present.index(seat) + 1)
    warn_of_sound_alikes(reply, reply.match.players, about=name)
