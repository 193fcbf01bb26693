"""Hosting Smalltown Tales."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine.smalltown import scoring
from engine.smalltown.rules import RULES
from engine.smalltown.state import DECKS, Smalltown
from grammars.intent import Intent
from grammars.text.topics import last_words
from tabletale.conversation.commands import every_game, seating, table
from tabletale.conversation.game import Game, Match, Question
from tabletale.conversation.games.smalltown import (
    asking,
    drawing,
    enhancing,
    erasing,
    implied,
    judging,
    known,
    naming,
    narrowing,
    noting,
    printed,
    recap,
    setup,
    telling,
    untimely,
)
from tabletale.conversation.games.smalltown.box import Box
from tabletale.conversation.games.smalltown.panel import lay_out
from tabletale.conversation.games.smalltown.usual import usual_plays
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script(
    every_game.SCRIPT,
    seating.SCRIPT,
    *(part.SCRIPT for part in (setup, telling, erasing, enhancing, drawing, printed, judging, asking, untimely, known)),
    implied.SCRIPT,
)
SCRIPT.command("explain_enhancing")(table.explain)


def _question(match: Match[Smalltown]) -> Question:
    state = match.state
    turn = state.round, len(state.scenes)
    if state.phase == "setup":
        return _setup_question(state)
    if state.part:
        return Question("scene", state.part.seat, (turn, state.telling))
    if state.owes_points is not None:
        return Question("points_due", state.owes_points, turn)
    if state.volunteer is not None:
        return Question("adding_points" if state.printed else "adding", state.volunteer, turn)
    if state.phase == "enhancing":
        return Question("enhancing", None, (turn, len(state.scenes[-1].parts)))
    if state.phase == "drawing":
        return Question("drawing", state.draws[0].seat, state.draws[0])
    if state.phase == "scoring":
        return judging.question(state)
    return Question("calling" if state.printed else "choosing", state.teller, (turn, state.closing))


def _setup_question(state: Smalltown) -> Question:
    if not state.setup:
        return Question("keeping", state.keeper)
    if state.setup[0] == "title":
        return Question("first_title", state.starter)
    return Question(state.setup[0], about=state.plot_choices)


def _recall(reply: Reply[Smalltown], before: Smalltown | None) -> None:
    state = reply.state
    if before is not None or state.phase in ("setup", "over"):
        return
    if told := [(by, passages) for by, passages in state.passages() if passages]:
        reply.say("story_so_far", name=reply.name(told[-1][0] or 0), text=last_words(reply.quote(told[-1][1])))
    if state.closing:
        reply.say("epilogue.under_way")
    if state.pool and state.phase != "scoring":
        reply.say("pool", cards=naming.card_names(reply.match, state.pool))


def _view(match: Match[Smalltown]) -> dict[str, Any]:
    state, faces = match.state, naming.box(match)

    def shown(cards: Iterable[int]) -> list[dict[str, Any]]:
        if state.printed:
            known = map(state.known.__getitem__, cards)
            return [{"name": one.name, "type": one.kind, "points": one.points, "text": one.text} for one in known]
        return [
            {"name": face.name, "type": face.type, "points": face.points}
            for face in map(faces.cards.__getitem__, cards)
        ]

    return {
        "phase": state.phase,
        "mode": None if "mode" in state.setup else "cooperative" if state.cooperative else "competitive",
        "plots": [faces.plots[plot].name for plot in state.chosen_plots],
        "offers": {match.name(seat): shown(offer) for seat, offer in enumerate(state.offers) if offer},
        "hands": {match.name(seat): shown(naming.hand(state, seat)) for seat in state.present},
        "discards": {match.name(seat): shown(naming.discards(state, seat)) for seat in state.present},
        "pool": shown(naming.pool(state)),
        "played": shown(naming.played(state)),
        "decks": {deck: len(state.of_deck(state.stock, deck)) for deck in DECKS},
        "epilogue": state.closing is not None,
        "qualified": [match.name(seat) for seat in scoring.qualified(state)],
        "topics_left": naming.topics_left(match),
    }


def _narrow(reply: Reply[Smalltown], intent: Intent) -> Intent:
    if judging.is_a_protest(reply, intent):
        return Intent("undo")
    if intent.name == "contribute_printed" and (intent.guessed or enhancing.names_no_card(reply)):
        intent = replace(intent, name="volunteer")
    if intent.name == "contribute_printed" and not reply.state.printed:
        raise NotMeant
    intent = enhancing.among_those_who_could(reply, intent)
    return known.narrow(reply, intent) if reply.state.printed else narrowing.narrow(reply, intent)


GAME = Game(
    key="smalltown",
    state_type=Smalltown,
    box_type=Box,
    rules=RULES,
    script=SCRIPT,
    parts=(*every_game.PARTS, "seating", "readings", "smalltown", "printed-cards", "photos"),
    photographs="cards",
    take_photo=noting.take_photo,
    begin=setup.begin,
    question=_question,
    view=_view,
    winners=scoring.winners,
    story=lambda state: [(by, passages) for by, passages in state.passages() if passages],
    passages=Smalltown.passages,
    deck=lambda state: (),
    latest=Smalltown.latest,
    recall=_recall,
    chapters=recap.chapters,
    panel=lay_out,
    prepare=drawing.draw_if_always,
    catalogues=naming.catalogues,
    quotes=naming.plots_on_offer,
    narrow=_narrow,
    spellings=naming.spellings,
    usual=usual_plays,
)
