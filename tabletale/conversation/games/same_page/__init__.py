"""Hosting Same Page."""

from typing import Any

from engine.same_page.rules import RULES
from engine.same_page.state import SamePage
from grammars.text.closing import Closing
from tabletale.conversation import out_of_turn
from tabletale.conversation.commands import every_game, playing_on, readings, sealed, seating, table
from tabletale.conversation.game import Game, Match, Question, Told
from tabletale.conversation.games.same_page import grouping, panel, reading, recap, writing
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script(
    every_game.SCRIPT,
    seating.SCRIPT,
    playing_on.SCRIPT,
    out_of_turn.SCRIPT,
    writing.SCRIPT,
    reading.SCRIPT,
    grouping.SCRIPT,
)
SCRIPT.command("explain_groups")(table.explain)


def _question(match: Match[SamePage]) -> Question:
    state = match.state
    if state.retelling is not None:
        return Question("retelling" if state.retelling else "opening", state.story[state.retelling].by)
    if state.reader is not None:
        return readings.question(state, state.reader)
    if state.phase == "grouping":
        return grouping.question(match)
    return Question("writing", about=(state.round, state.story[-1].passages))


def _prepare(reply: Reply[SamePage]) -> None:
    writing.replace_erased_opening(reply)
    sealed.say_if_dropped(reply)
    while sealed.read_next(reply, closes=lambda text: Closing.of(text).closes == "yes"):
        continue
    grouping.propose(reply)


def _story(state: SamePage) -> list[Told]:
    return [(sentence.by, sentence.passages) for sentence in state.story if sentence.passages]


def _view(match: Match[SamePage]) -> dict[str, Any]:
    current = match.state.current
    groups = (current.groups or ()) if current and match.state.phase == "grouping" else ()
    return {
        "phase": match.state.phase,
        "readings": readings.view(match),
        "groups": [[match.name(seat) for seat in group] for group in groups],
    }


GAME = Game(
    key="same-page",
    state_type=SamePage,
    rules=RULES,
    script=SCRIPT,
    parts=(*every_game.PARTS, "seating", "readings", "reading-order", "roll-call", "playing-on", "same-page"),
    begin=writing.begin,
    question=_question,
    view=_view,
    winners=lambda state: state.winners,
    story=_story,
    passages=SamePage.passages,
    deck=lambda state: (*state.openings, *state.calls.secrets, *state.next_calls.secrets),
    latest=SamePage.latest,
    recall=writing.recall,
    chapters=recap.chapters,
    panel=panel.lay_out,
    last_readings=SamePage.last_readings,
    prepare=_prepare,
    quotes=lambda match: readings.quotes(match) if match.state.phase == "grouping" else None,
)
