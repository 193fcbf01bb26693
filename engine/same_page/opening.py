"""The opening sentence, the referee, and sentences that are erased and told again."""

from collections.abc import Sequence
from dataclasses import replace

from engine.readings import surviving
from engine.roll_call import RollCall
from engine.rules import Outcome, Refusal, Rules, require
from engine.same_page.moves import AppointReferee, AskForOpening, DrawOpening, Opened, Retell
from engine.same_page.rounds import with_readings
from engine.same_page.state import SamePage, Sentence
from engine.table import Erase, Passages, erased, require_present, seated

RULES: Rules[SamePage] = Rules()


def begin(names: Sequence[str], openings: Passages) -> Outcome[SamePage]:
    """The openings are already shuffled."""
    state = SamePage(seats=seated(names, SamePage), story=(), openings=openings)
    return _draw_opening(state, DrawOpening())


def _with_opening(state: SamePage, opening: Sentence) -> SamePage:
    require(state.round == 1 and state.phase == "writing", "story_has_begun")
    return replace(state, story=(opening,), retelling=None if opening.passages else 0, calls=RollCall())


@RULES.on(DrawOpening)
def _draw_opening(state: SamePage, _: DrawOpening) -> Outcome[SamePage]:
    state = _with_opening(state, Sentence(None, state.openings[:1]))
    require(state.openings, "no_more_openings")
    return replace(state, openings=state.openings[1:]), [Opened()]


@RULES.on(AskForOpening)
def _ask_for_opening(state: SamePage, _: AskForOpening) -> Outcome[SamePage]:
    return _with_opening(state, Sentence(state.referee, ())), []


@RULES.on(Retell)
def _retell(state: SamePage, move: Retell) -> Outcome[SamePage]:
    at = state.retelling
    if at is None:
        raise Refusal("nothing_to_retell")
    require(move.passages or at > 0, "needs_an_opening")
    story = (*state.story[:at], replace(state.story[at], passages=move.passages), *state.story[at + 1 :])
    return replace(state, story=story, retelling=None), [Opened()] if at == 0 else []


@RULES.on(AppointReferee)
def _appoint_referee(state: SamePage, move: AppointReferee) -> Outcome[SamePage]:
    require(state.phase == "writing", "mid_round")
    if move.seat is not None:
        require_present(state, move.seat)
    state = replace(state, referee=move.seat)
    if state.round > 1:
        return state, []
    if move.seat is None:
        return replace(state, last_starter=-1), []
    return _ask_for_opening(replace(state, last_starter=move.seat), AskForOpening())


@RULES.on(Erase)
def _erase(state: SamePage, move: Erase) -> Outcome[SamePage]:
    gaps = [at for at, sentence in enumerate(state.story) if move.touches(sentence.passages)]
    story = tuple(
        Sentence(sentence.by, () if at in gaps else sentence.passages, surviving(sentence.outtakes, move))
        for at, sentence in enumerate(state.story)
    )
    unopened = len(story) == 1 and state.phase == "writing"
    spoiled = state.scored and surviving(state.scored.round.readings, move) != state.scored.round.readings
    state = replace(
        erased(state, move),
        story=story,
        openings=tuple(opening for opening in state.openings if opening not in move.passages),
        retelling=gaps[-1] if gaps and (move.retell or unopened) else state.retelling,
        scored=None if spoiled else state.scored,
        # What people are writing follows from the last sentence, and from no earlier one.
        calls=RollCall() if len(story) - 1 in gaps else state.calls.surviving(move),
        cut_short=surviving(state.cut_short, move),
        next_calls=state.next_calls.surviving(move),
    )
    readings = surviving(state.readings, move)
    return state if readings == state.readings else with_readings(state, readings), []
