"""Whose turn it is, passing, the Epilogue, and the end of play."""

from dataclasses import replace

from engine.rules import Event, Outcome, Rules, require
from engine.smalltown import moves
from engine.smalltown.piles import with_pile
from engine.smalltown.state import Smalltown
from engine.table import CallLastRound, EndGame, GameEnded, clockwise, with_points

RULES: Rules[Smalltown] = Rules()


def next_turn(state: Smalltown) -> Outcome[Smalltown]:
    if state.closing is not None and len(state.closing) == 1:
        return replace(state, closing=(), step="scoring"), []
    teller = clockwise(state.present, state.teller)[0]
    closing = None if state.closing is None else state.closing[1:]
    return begin_turn(replace(state, teller=teller, closing=closing, round=state.round + (teller == state.starter)))


def begin_turn(state: Smalltown) -> Outcome[Smalltown]:
    state = replace(state, step="choosing", draws=(), volunteer=None)
    events: list[Event] = []
    if state.closing is None and _epilogue_called(state):
        state, events = replace(state, closing=clockwise(state.present, state.teller - 1)), [moves.EpilogueBegan()]
    if state.printed or state.of_kind(state.reach(state.teller), "character"):
        return state, events
    stuck = state.teller
    state, more = next_turn(state)
    return state, [*events, moves.CannotTell(stuck), *more]


def _epilogue_called(state: Smalltown) -> bool:
    return state.epilogue_due or state.is_last_round or state.passes >= len(state.present)


@RULES.on(moves.Pass)
def _pass(state: Smalltown, _: moves.Pass) -> Outcome[Smalltown]:
    require(state.phase == "choosing", "not_choosing")
    return next_turn(replace(state, passes=state.passes + 1))


@RULES.on(CallLastRound)
def _last_round(state: Smalltown, move: CallLastRound) -> Outcome[Smalltown]:
    """Between turns the Epilogue starts at once. It can be called off until a closing scene has begun."""
    require(not state.over, "game_over")
    unstarted = state.step == "choosing" and len(state.closing or state.present) == len(state.present)
    require(state.closing is None or (unstarted and not move.last), "epilogue_has_begun")
    state = replace(state, last_round=move.last, rounds=None, closing=state.closing if _others_call(state) else None)
    return begin_turn(state) if state.step == "choosing" and state.phase != "setup" else (state, [])


def _others_call(state: Smalltown) -> bool:
    return _epilogue_called(replace(state, last_round=False, rounds=None))


@RULES.on(moves.CallLastCharacter)
def _last_character(state: Smalltown, _: moves.CallLastCharacter) -> Outcome[Smalltown]:
    """Notes that the last Character was drawn. Between turns, it belongs to the turn that just ended.

    With the printed box, people draw their cards after the host has moved on.
    """
    require(state.printed, "host_has_the_cards")
    require(state.phase not in ("setup", "over"), "not_choosing")
    require(state.closing is None, "epilogue_has_begun")
    state = replace(state, epilogue_due=True)
    return begin_turn(state) if state.step == "choosing" else (state, [moves.EpilogueDue()])


def discard_played(state: Smalltown) -> Smalltown:
    for part in state.scenes[-1].parts:
        discards = with_pile(state.discards, part.seat, (*state.discards[part.seat], *part.cards))
        state = with_points(replace(state, discards=discards), [part.seat], state.points(part.cards))
    return replace(state, step="drawing", volunteer=None)


@RULES.on(EndGame)
def _end_early(state: Smalltown, _: EndGame) -> Outcome[Smalltown]:
    """Ends the game now. Any questions about the result that are still open are skipped."""
    require(not state.over, "game_over")
    if state.step == "scene":
        state = discard_played(state)
    if state.scenes:
        told = replace(state.scenes[-1], parts=tuple(replace(part, told=True) for part in state.scenes[-1].parts))
        state = replace(state, scenes=(*state.scenes[:-1], told))
    if state.step == "scoring" or not state.scenes:
        return replace(state, over=True, setup=(), draws=()), [GameEnded()]
    return replace(state, draws=(), step="scoring"), []
