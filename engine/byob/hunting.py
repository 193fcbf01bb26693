"""The hunt, its clock, and the readings."""

from dataclasses import replace
from typing import Any

from engine.byob.moves import AddTime, CancelClock, RunOutOfTime, SetTimer, SitOut, TimeRanOut, WaiveClock
from engine.byob.state import Byob
from engine.readings import Mend, Read, Reassign, Reorder, Strike, mend, reading_of, reordered
from engine.roll_call import Call, Called, CallEveryone, RollCall, Seal, TakeBackCall, Unseal
from engine.rules import Outcome, Rules, require
from engine.table import require_present

RULES: Rules[Byob] = Rules()

SHORTEST_TIMER, LONGEST_TIMER = 1, 3600


def with_hunt(state: Byob, **changes: Any) -> Byob:
    assert state.hunt
    return replace(state, hunt=replace(state.hunt, **changes))


def _require_seeking(state: Byob) -> None:
    require(state.phase == "seeking", "not_seeking")


@RULES.on(Call)
def _call(state: Byob, move: Call) -> Outcome[Byob]:
    """A player who was sitting out is back in the round by calling."""
    _require_seeking(state)
    state = replace(state, away=tuple(seat for seat in state.away if seat != move.seat))
    calls = state.calls.with_call(move.seat, state.seekers)
    everyone = not calls.missing(state.seekers)
    events = [] if everyone or calls == state.calls else [Called(move.seat)]
    return with_hunt(state, calls=calls, closed=everyone), [*events]


@RULES.on(SitOut)
def _sit_out(state: Byob, move: SitOut) -> Outcome[Byob]:
    require(state.phase in ("picking", "seeking"), "not_seeking")
    require(move.seat in state.seekers, "not_reading_this_round")
    require(len(state.seekers) > 1, "somebody_must_read")
    calls = state.calls.without_call(move.seat, state.seekers) if move.seat in state.calls.named else state.calls
    state = replace(state, away=(*state.away, move.seat))
    if state.hunt is None:
        return state, []
    return with_hunt(state, calls=calls.unsealed(move.seat), closed=not calls.missing(state.seekers)), []


@RULES.on(Seal)
def _seal(state: Byob, move: Seal) -> Outcome[Byob]:
    require(state.phase in ("seeking", "reading"), "not_seeking")
    require(move.seat in state.seekers and not reading_of(state.readings, move.seat), "not_reading_this_round")
    state = with_hunt(state, calls=state.calls.with_seal(move))
    return _call(state, Call(move.seat)) if state.phase == "seeking" else (state, [])


@RULES.on(Unseal)
def _unseal(state: Byob, move: Unseal) -> Outcome[Byob]:
    require(state.calls.seal_of(move.seat), "not_reading_this_round")
    return with_hunt(state, calls=state.calls.unsealed(move.seat)), []


@RULES.on(WaiveClock)
def _waive_clock(state: Byob, move: WaiveClock) -> Outcome[Byob]:
    require_present(state, move.seat)
    seats = {*state.untimed, move.seat} if move.waived else {*state.untimed} - {move.seat}
    return replace(state, untimed=tuple(sorted(seats))), []


@RULES.on(CallEveryone)
def _call_everyone(state: Byob, _: CallEveryone) -> Outcome[Byob]:
    _require_seeking(state)
    return with_hunt(state, closed=True), []


@RULES.on(TakeBackCall)
def _take_back_call(state: Byob, move: TakeBackCall) -> Outcome[Byob]:
    """Just after "everyone's got it", somebody who is still looking reopens the hunt."""
    require(state.phase in ("seeking", "reading") and not state.readings, "not_seeking")
    return with_hunt(state, calls=state.calls.without_call(move.seat, state.seekers), closed=False, empty_handed=()), []


@RULES.on(CancelClock)
def _cancel_clock(state: Byob, _: CancelClock) -> Outcome[Byob]:
    require(state.clock_seconds, "no_clock")
    return with_hunt(state, calls=RollCall(), added=0), []


@RULES.on(SetTimer)
def _set_timer(state: Byob, move: SetTimer) -> Outcome[Byob]:
    require(move.seconds is None or SHORTEST_TIMER <= move.seconds <= LONGEST_TIMER, "timer_out_of_range")
    return replace(with_hunt(state, added=0) if state.hunt else state, seconds=move.seconds), []


@RULES.on(AddTime)
def _add_time(state: Byob, move: AddTime) -> Outcome[Byob]:
    require(state.clock_seconds, "no_clock")
    assert state.hunt and state.seconds
    added = state.hunt.added + move.seconds
    require(SHORTEST_TIMER <= state.seconds + added <= LONGEST_TIMER, "timer_out_of_range")
    return with_hunt(state, added=added), []


@RULES.on(RunOutOfTime)
def _run_out_of_time(state: Byob, _: RunOutOfTime) -> Outcome[Byob]:
    require(state.phase == "seeking" and state.calls.count, "no_clock")
    empty_handed = () if state.calls.unnamed else state.calls.missing(state.seekers)
    return with_hunt(state, closed=True, empty_handed=empty_handed), [TimeRanOut(bool(state.calls.unnamed))]


@RULES.on(Reorder)
def _reorder(state: Byob, move: Reorder) -> Outcome[Byob]:
    require(state.phase in ("reading", "judging", "voting"), "not_reading")
    return with_hunt(state, asked_order=reordered(state.readings, state.seekers, move)), []


@RULES.on(Read, Strike, Reassign)
def _mend(state: Byob, move: Mend) -> Outcome[Byob]:
    require(state.phase in ("reading", "judging", "voting"), "not_reading")
    state = with_hunt(state, readings=mend(state.readings, state.seekers, move))
    if isinstance(move, Read):
        state = with_hunt(state, calls=state.calls.unsealed(move.seat))
    if isinstance(move, Reassign) or (isinstance(move, Read) and not move.reading.passages):
        state = with_hunt(state, votes=())  # they were cast for a phrase that is no longer that seat's
    require(state.reader is not None or state.contenders, "somebody_must_read")
    return state, []
