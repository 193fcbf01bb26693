"""Hosting Bring Your Own Book."""

from collections.abc import Hashable
from typing import Any

from engine.byob.rules import RULES
from engine.byob.state import Byob
from grammars.text.topics import Quotes
from tabletale.conversation import out_of_turn
from tabletale.conversation.commands import every_game, playing_on, readings, seating
from tabletale.conversation.game import Game, Match, Question
from tabletale.conversation.games.byob import books, hunting, judging, panel, picking, recap
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script(
    every_game.SCRIPT,
    seating.SCRIPT,
    playing_on.SCRIPT,
    out_of_turn.SCRIPT,
    picking.SCRIPT,
    hunting.SCRIPT,
    judging.SCRIPT,
    books.SCRIPT,
)


def _question(match: Match[Byob]) -> Question:
    state = match.state
    if state.retelling:
        return Question("retelling", state.awards[-1].winner)
    if state.hunt is None:
        return Question("picking" if state.card else "prompt", state.picker, (state.round, state.card))
    if state.reader is not None:
        return readings.question(state, state.reader)
    seat = {"voting": state.voter, "judging": state.picker}.get(state.phase)
    return Question(state.phase, seat, (state.round, state.hunt.prompt))


def _quotes(match: Match[Byob]) -> Quotes | None:
    if match.state.phase == "picking":
        return Quotes({at: match.text((prompt,)) for at, prompt in enumerate(match.state.card)}, by_seat=False)
    return readings.quotes(match) if match.state.phase in ("judging", "voting") else None


def _clock(state: Byob) -> tuple[Hashable, float] | None:
    return (state.round, state.clock_seconds) if state.clock_seconds else None


def _resume(reply: Reply[Byob]) -> None:
    if "timer" in (choices := reply.dialogue.options.choices) and not reply.state.over:
        hunting.set_timer(reply, choices["timer"])


def _recall(reply: Reply[Byob], before: Byob | None) -> None:
    state = reply.state
    if before is None:
        if state.awards and state.awards[-1].phrase and not state.over:
            last = state.awards[-1]
            reply.say("previously", name=reply.name(last.winner), text=reply.quote(last.phrase))
        if state.hunt and state.phase != "seeking":
            reply.say("prompt", text=reply.quote(state.hunt.prompt))
    elif len(state.passed_books) != len(before.passed_books):
        reply.say("pass_books" if len(state.passed_books) > len(before.passed_books) else "pass_books.back")
    elif before.clock_seconds and state.phase == "seeking":
        reply.prompting = False
        if not state.clock_seconds:
            reply.say("clock.cancelled")


def _view(match: Match[Byob]) -> dict[str, Any]:
    state = match.state
    return {
        "phase": state.phase,
        "picker": match.name(state.picker),
        "prompts": [match.text((prompt,)) for prompt in state.card],
        "prompt": match.text(state.hunt.prompt) if state.hunt else None,
        "readings": readings.view(match),
        "calls": state.calls.count,
        "book_passes": len(state.passed_books),
    }


GAME = Game(
    key="byob",
    state_type=Byob,
    rules=RULES,
    script=SCRIPT,
    parts=(
        *every_game.PARTS,
        "seating",
        "readings",
        "reading-order",
        "roll-call",
        "playing-on",
        "byob",
        "books",
        "photos",
    ),
    photographs="page",
    take_photo=books.add_page,
    begin=picking.begin,
    question=_question,
    view=_view,
    winners=lambda state: state.winners,
    story=lambda state: [(award.winner, award.phrase) for award in state.awards if award.phrase],
    passages=Byob.passages,
    deck=lambda state: (*(prompt for card in state.deck for prompt in card), *state.calls.secrets),
    latest=Byob.latest,
    resume=_resume,
    recall=_recall,
    chapters=recap.chapters,
    panel=panel.lay_out,
    prepare=books.read_for_them,
    last_readings=judging.last_readings,
    skip="skip_reader",
    clock=_clock,
    quotes=_quotes,
)
