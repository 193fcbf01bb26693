"""A round: write, read, score, and on to the next or to the end."""

from dataclasses import replace
from functools import reduce

from engine import seating
from engine.readings import Mend, Read, Reading, Readings, Reassign, Reorder, Strike, mend, reading_of, reordered
from engine.roll_call import Call, Called, CallEveryone, RollCall, Seal, TakeBackCall, Unseal
from engine.rules import Outcome, Refusal, Rules, require
from engine.same_page import scoring
from engine.same_page.grouping import round_to_group, tidy
from engine.same_page.moves import AllPassed, ConfirmGroups, PlayFromMemory, Regroup, RoundScored, SitOut
from engine.same_page.state import Round, SamePage, ScoredRound, Sentence
from engine.table import EndGame, GameEnded, PlayOn, reopened, require_present, with_points

RULES: Rules[SamePage] = Rules()


def _require_writing(state: SamePage) -> None:
    require(not state.over, "game_over")
    require(state.phase == "writing" and state.retelling is None, "not_writing")


@RULES.on(Call)
def _call(state: SamePage, move: Call) -> Outcome[SamePage]:
    _require_writing(state)
    state = replace(state, calls=state.calls.with_call(move.seat, state.writers))
    if state.calls.missing(state.writers):
        return state, [Called(move.seat)]
    return _start_reading(state, CallEveryone())


@RULES.on(SitOut)
def _sit_out(state: SamePage, move: SitOut) -> Outcome[SamePage]:
    _require_writing(state)
    sitting_out = {*state.sitting_out, move.seat}
    require(not sitting_out.issuperset(state.writers), "somebody_must_write")
    calls = state.calls.unsealed(move.seat)
    return _call(replace(state, calls=calls, sitting_out=tuple(sorted(sitting_out))), Call(move.seat))


def _taking_part(state: SamePage, seat: int | None) -> SamePage:
    return replace(state, sitting_out=tuple(other for other in state.sitting_out if other != seat))


@RULES.on(Seal)
def _seal(state: SamePage, move: Seal) -> Outcome[SamePage]:
    sealed = replace(_taking_part(state, move.seat), calls=state.calls.with_seal(move))
    if state.phase != "reading":
        return _call(sealed, Call(move.seat))
    require(move.seat in state.speaking_order and not reading_of(state.readings, move.seat), "not_reading_this_round")
    return sealed, []


@RULES.on(Unseal)
def _unseal(state: SamePage, move: Unseal) -> Outcome[SamePage]:
    require(state.calls.seal_of(move.seat), "not_reading_this_round")
    return replace(state, calls=state.calls.unsealed(move.seat)), []


@RULES.on(TakeBackCall)
def _take_back_call(state: SamePage, move: TakeBackCall) -> Outcome[SamePage]:
    if state.phase == "reading" and not state.anyone_has_read:
        passed = tuple(sorted(reading.seat for reading in state.readings))
        state = replace(state, current=None, sitting_out=passed, calls=_with_calls(state.calls, passed, state.writers))
    _require_writing(state)
    return replace(_taking_part(state, move.seat), calls=state.calls.without_call(move.seat, state.writers)), []


def _with_calls(calls: RollCall, seats: tuple[int, ...], writers: tuple[int, ...]) -> RollCall:
    return reduce(lambda so_far, seat: so_far.with_call(seat, writers), seats, calls)


@RULES.on(CallEveryone)
def _start_reading(state: SamePage, _: CallEveryone) -> Outcome[SamePage]:
    _require_writing(state)
    passes = tuple(Reading(seat, ()) for seat in state.writers if seat in state.sitting_out)
    current = Round(state.writers, passes if len(passes) < len(state.writers) else ())  # the last writer may have left
    return replace(state, current=current, calls=state.calls.only_seals(), sitting_out=()), []


@RULES.on(Reorder)
def _reorder(state: SamePage, move: Reorder) -> Outcome[SamePage]:
    if state.current is None:
        raise Refusal("not_reading")
    order = reordered(state.readings, state.speaking_order, move)
    return replace(state, current=replace(state.current, asked_order=order)), []


@RULES.on(PlayFromMemory)
def _play_from_memory(state: SamePage, move: PlayFromMemory) -> Outcome[SamePage]:
    require_present(state, move.seat)
    seats = {*state.from_memory, move.seat} if move.from_memory else {*state.from_memory} - {move.seat}
    return replace(state, from_memory=tuple(sorted(seats))), []


def with_readings(state: SamePage, readings: Readings) -> SamePage:
    """Changed readings get a new proposal, but groups that the table gave are kept."""
    if state.current is None:
        return state
    passed = {reading.seat for reading in readings if not reading.passages}
    kept = tidy(set(group) - passed for group in state.current.groups or ())
    groups = kept if state.current.corrected else None
    return replace(state, current=replace(state.current, readings=readings, groups=groups))


@RULES.on(Read, Strike, Reassign)
def _mend(state: SamePage, move: Mend) -> Outcome[SamePage]:
    if state.current is None:
        raise Refusal("not_reading")
    state = with_readings(state, mend(state.readings, state.speaking_order, move))
    if isinstance(move, Read):
        state = replace(state, calls=state.calls.unsealed(move.seat))
    if state.reader is None and not state.anyone_has_read:
        state, changes = seating.settle(replace(state, current=None, calls=RollCall()))
        return _without_absent_referee(state), [AllPassed(), *changes]
    return state, []


@RULES.on(ConfirmGroups)
def _confirm(state: SamePage, _: ConfirmGroups) -> Outcome[SamePage]:
    current = round_to_group(state)
    if current.groups is None:
        raise Refusal("no_groups_yet")
    scorers, official = scoring.scorers(current.groups), scoring.official(current)
    outtakes = tuple(reading for reading in scoring.sentences(current) if reading != official)
    outvoted = not official.closing and any(lost.closing and lost.seat in scorers for lost in outtakes)
    state = replace(
        with_points(state, scorers, 1),
        story=(*state.story, Sentence(official.seat, official.passages, outtakes)),
        scored=ScoredRound(current, scorers, state.round, state.last_starter, state.last_round),
        current=None,
        calls=state.next_calls,
        next_calls=RollCall(),
    )
    state, events = _end(state) if official.closing or state.is_last_round else _next_round(state, current)
    return state, [RoundScored(scorers, official.passages, outvoted), *events]


def _next_round(state: SamePage, played: Round) -> Outcome[SamePage]:
    state, events = seating.settle(replace(state, round=state.round + 1, last_starter=played.order[0]))
    return _without_absent_referee(state), events


def _without_absent_referee(state: SamePage) -> SamePage:
    return state if state.referee in state.present else replace(state, referee=None)


def _end(state: SamePage) -> Outcome[SamePage]:
    """A title from before a regrouping stands until the winners give another."""
    state = replace(seating.settle_leavers(state), retitling=bool(state.title))
    return replace(state, over=True, current=None, retelling=None), [GameEnded()]


@RULES.on(EndGame)
def _end_early(state: SamePage, _: EndGame) -> Outcome[SamePage]:
    require(not state.over, "game_over")
    return _end(replace(state, scored=None, cut_short=state.readings))


@RULES.on(PlayOn)
def _play_on(state: SamePage, _: PlayOn) -> Outcome[SamePage]:
    """A round in which the game was ended is the one that is played."""
    state = replace(reopened(state), calls=RollCall(), sitting_out=())
    if state.scored:
        return _next_round(state, state.scored.round)
    read = tuple(reading for reading in state.cut_short if reading.seat in state.writers)
    begun = any(reading.passages for reading in read)
    return replace(state, current=Round(state.writers, read) if begun else None, cut_short=()), []


@RULES.on(Regroup)
def _regroup(state: SamePage, _: Regroup) -> Outcome[SamePage]:
    scored = state.scored
    if scored is None or state.anyone_has_read:
        raise Refusal("nothing_to_regroup")
    return replace(
        with_points(state, scored.scorers, -1),
        story=state.story[:-1],
        current=scored.round,
        round=scored.number,
        last_starter=scored.last_starter,
        last_round=scored.last_round,
        calls=RollCall(),
        next_calls=state.calls.only_seals(),
        scored=None,
        over=False,
        untitled=False,
        retitling=False,
    ), []


@RULES.on(seating.Join, seating.Leave)
def _change_seats(state: SamePage, move: seating.Join | seating.Leave) -> Outcome[SamePage]:
    state, events = seating.change_seats(state, move, between_rounds=state.phase == "writing")
    named = tuple(seat for seat in state.calls.named if seat in state.present)
    return replace(_without_absent_referee(state), calls=replace(state.calls, named=named)), events
