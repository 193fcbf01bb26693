"""What only the table can judge, the Epilogue, and the result."""

from dataclasses import replace

from engine.rules import Refusal, require
from engine.smalltown import moves, scoring
from engine.smalltown.state import Claim, Smalltown
from engine.table import GameEnded, leaders
from grammars.data import word_list
from grammars.grammar import listed
from grammars.intent import Intent, Mention
from grammars.text.denials import contradicts
from grammars.text.topics import mentions
from tabletale.conversation.commands import ending, results, table
from tabletale.conversation.dispatch import obey
from tabletale.conversation.game import Question
from tabletale.conversation.games.smalltown.naming import box, topic_name, topics_left
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()

_COUNTED = ("pile", "plot_points", "activity_points")


def question(state: Smalltown) -> Question:
    claim = _open_claim(state)
    return Question("tally" if claim.kind in _COUNTED else "ruling", claim.seat, claim)


def _open_claim(state: Smalltown) -> Claim:
    claim = scoring.next_question(state)
    assert claim, "with nothing left to ask, the game is over"
    return claim


@SCRIPT.prompt("ruling", "tally")
def _ask(reply: Reply[Smalltown]) -> None:
    claim = _open_claim(reply.state)
    reply.explain(
        f"ask.ruling.{claim.kind}",
        name="" if claim.seat is None else reply.name(claim.seat),
        plot="" if claim.plot is None else box(reply.match).plots[claim.plot].name,
        topic="" if claim.topic is None else topic_name(reply.match, claim),
    )


@SCRIPT.command(*(("tally", answer) for answer in ("no", "no_points", "call_points", "number_of_points")))
def _count(reply: Reply[Smalltown], intent: Intent) -> None:
    """It is said back with a name, since players answer for each other and the wrong number could decide the game."""
    claim, count = _open_claim(reply.state), intent.numbers.get("count", 0)
    reply.say("counted", name=reply.name(claim.seat or 0), points=table.points(reply, count))
    reply.play(moves.Rule(claim, count))


@SCRIPT.command(("ruling", "yes"), ("ruling", "no"))
def _answer(reply: Reply[Smalltown], intent: Intent) -> None:
    claim = _open_claim(reply.state)
    if claim.kind == "topic":
        _rule_on_topics(reply, [topic_name(reply.match, claim)], intent.name == "yes")
        return
    if claim.kind == "guidance" and intent.name == "yes":
        _say_guidance(reply, "guidance", claim.plot or 0, (claim.seat or 0,))
    reply.play(moves.Rule(claim, int(intent.name == "yes")))


def is_a_protest(reply: Reply[Smalltown], intent: Intent) -> bool:
    """One player's "Yes, I did" after another's no is about that ruling, and not about what the host asked next."""
    last = reply.dialogue.last_move
    denied = last.claim if isinstance(last, moves.Rule) and not last.value else None
    if not (denied and intent.name in ("yes", "read_story") and contradicts(reply.heard)):
        return False
    about_another = reply.state.phase == "scoring" and _open_claim(reply.state).seat != denied.seat
    return reply.state.over or (about_another and reply.voice.of_oneself(reply.heard) == denied.seat is not None)


@SCRIPT.command(("ruling", "all_did"))
def _all_did(reply: Reply[Smalltown], _: Intent) -> None:
    """A yes to this question, and to the same about everybody else."""
    asked = _open_claim(reply.state)
    if asked.seat is None:
        _answer(reply, Intent("yes"))
        return
    if asked.kind == "guidance":
        _say_guidance(reply, "guidance", asked.plot or 0, reply.state.present)
    reply.play(moves.RuleForAll(asked))


@SCRIPT.command(("ruling", "covered_all"))
def _all_of_them(reply: Reply[Smalltown], intent: Intent) -> None:
    """ "Yes, all three" is about whatever was asked, which may be the players."""
    about_topics = any(mentions(reply.heard, word) for word in word_list("about_topics"))
    (_covered if about_topics or _open_claim(reply.state).seat is None else _all_did)(reply, intent)


@SCRIPT.command("plotline", "no_plotline")
def _plotline(reply: Reply[Smalltown], intent: Intent) -> None:
    seats = intent.many("names") or reply.state.present
    reply.say(intent.name, names=reply.names(seats), count=len(seats))
    for seat in seats:
        reply.play(moves.Rule(Claim("plotline", seat), int(intent.name == "plotline")))


@SCRIPT.command("guidance", "no_guidance")
def _guidance(reply: Reply[Smalltown], intent: Intent) -> None:
    if reply.state.printed:
        raise Refusal("plot_points_at_the_end")
    require(reply.state.chosen_plots, "no_plot_yet")
    if not intent.many("plot"):
        obey(
            reply,
            replace(intent, mentions={**intent.mentions, "plot": ((Mention("plots", reply.state.chosen_plots),),)}),
        )
        return
    plot, seats = intent.key("plot"), intent.many("names")
    _say_guidance(reply, intent.name, plot, seats)
    for seat in seats:
        reply.play(moves.Rule(Claim("guidance", seat, plot), int(intent.name == "guidance")))


def _say_guidance(reply: Reply[Smalltown], line: str, plot: int, seats: tuple[int, ...]) -> None:
    reply.say(line, names=reply.names(seats), points=table.points(reply, reply.state.plots[plot].points))


@SCRIPT.command("covered", "not_covered", "covered_all")
def _covered(reply: Reply[Smalltown], intent: Intent) -> None:
    if reply.state.printed:
        reply.say("topics_left.none")
        reply.play(moves.Rule(Claim("all_topics"), 1))
        return
    require(reply.state.chosen_plots, "no_plot_yet")
    catalogue = scope_of(reply.dialogue).catalogues["topics"]
    names = [catalogue.label(key) for key in intent.many("topics")] or topics_left(reply.match)
    _rule_on_topics(reply, names, intent.name != "not_covered")
    if not reply.state.over:
        say_topics_left(reply, intent)


def _rule_on_topics(reply: Reply[Smalltown], names: list[str], covered: bool) -> None:
    for topic in scoring.topics(reply.state):
        if topic_name(reply.match, topic) in names:
            reply.play(moves.Rule(topic, int(covered)))


@SCRIPT.command("topics_left")
def _asked_for_topics(reply: Reply[Smalltown], intent: Intent) -> None:
    say_topics_left(reply, intent)
    if topics_left(reply.match) and not reply.state.over:
        reply.explain("how_to_cover")


def say_topics_left(reply: Reply[Smalltown], _: Intent) -> None:
    require(not reply.state.printed, "printed_box")
    require(reply.state.chosen_plots, "no_plot_yet")
    left = topics_left(reply.match)
    reply.say("topics_left", topics=listed(left)) if left else reply.say("topics_left.none")


@SCRIPT.command("who_qualifies")
def _who_qualifies(reply: Reply[Smalltown], _: Intent) -> None:
    missing = [seat for seat in reply.state.present if seat not in scoring.qualified(reply.state)]
    reply.say("unqualified", names=reply.names(missing), count=len(missing)) if missing else reply.say("all_qualify")


@SCRIPT.event(moves.EpilogueDue)
def _epilogue_due(reply: Reply[Smalltown], _: moves.EpilogueDue) -> None:
    reply.say("epilogue.due")


@SCRIPT.event(moves.EpilogueBegan)
def _epilogue(reply: Reply[Smalltown], _: moves.EpilogueBegan) -> None:
    reply.say("epilogue")
    _who_qualifies(reply, Intent("who_qualifies"))
    if topics_left(reply.match):
        say_topics_left(reply, Intent("topics_left"))


@SCRIPT.event(GameEnded)
def _result(reply: Reply[Smalltown], event: GameEnded) -> None:
    winners = scoring.winners(reply.state)
    if reply.state.cooperative or not winners:
        _explain_shared_result(reply)
    else:
        table.say_scores(reply, Intent("score"))
        _explain_upset(reply, winners)
        ending.say_winners(reply, event)
    if not reply.state.titling:
        reply.confirm("offer_recap", Intent("read_story"))


@SCRIPT.command("why_result")
def _why_result(reply: Reply[Smalltown], intent: Intent) -> None:
    require(reply.state.over, "no_result_yet")
    winners, seat = scoring.winners(reply.state), intent.one("name")
    if reply.state.cooperative or not winners:
        _explain_shared_result(reply)
    elif seat is not None and seat not in scoring.qualified(reply.state):
        reply.say("result.passed_over", names=reply.name(seat))
        reply.say("result.how_to_qualify")
    else:
        _explain_upset(reply, winners)
        results.explain_by_points(reply, intent)


def _explain_shared_result(reply: Reply[Smalltown]) -> None:
    """A cooperative game that is ended early has failed on whatever the table had not yet claimed."""
    state = reply.state
    missing = [seat for seat in state.present if seat not in scoring.qualified(state)]
    denied = [seat for seat in missing if state.ruling(Claim("plotline", seat)) == 0]
    if not state.cooperative:
        reply.say("result.nobody")
    elif scoring.winners(state):
        reply.say("result.all")
    elif missing:
        reply.say("result.unqualified", names=reply.names(denied or missing))
    else:
        reply.say("result.topics" if state.printed else "result.topics.named", topics=listed(_topics_missed(reply)))


def _topics_missed(reply: Reply[Smalltown]) -> list[str]:
    denied = [
        topic for topic in scoring.topics(reply.state) if topic.kind == "topic" and reply.state.ruling(topic) == 0
    ]
    return list(dict.fromkeys(topic_name(reply.match, topic) for topic in denied)) or topics_left(reply.match)


def _explain_upset(reply: Reply[Smalltown], winners: tuple[int, ...]) -> None:
    state = reply.state
    passed_over = [seat for seat in leaders(state, state.present) if seat not in scoring.qualified(state)]
    if passed_over:
        reply.say("result.passed_over", names=reply.names(passed_over))
    if leaders(state, scoring.qualified(state)) != winners:
        reply.say("result.tie_break")
