"""Proposing and correcting the groups."""

from collections.abc import Iterable
from dataclasses import replace

from engine.rules import Outcome, Refusal, Rules, require
from engine.same_page.moves import FormGroup, JoinGroup, ProposeGroups, SetGroups
from engine.same_page.scoring import sentences
from engine.same_page.state import Groups, Round, SamePage

RULES: Rules[SamePage] = Rules()


def tidy(groups: Iterable[Iterable[int]]) -> Groups:
    """The groups of two or more, in seat order."""
    return tuple(sorted(seats for seats in (tuple(sorted(set(group))) for group in groups) if len(seats) > 1))


def round_to_group(state: SamePage) -> Round:
    if state.current is None or state.phase != "grouping":
        raise Refusal("not_grouping")
    return state.current


def _grouped(state: SamePage, groups: Iterable[Iterable[int]], corrected: bool = True) -> Outcome[SamePage]:
    current = round_to_group(state)
    groups = [set(group) for group in groups]
    seats = [seat for group in groups for seat in group]
    read = {reading.seat for reading in sentences(current)}
    for seat in seats:
        require(seat in range(len(state.seats)), "not_playing")
        require(seat in read, "no_sentence", seat=seat)
        require(seats.count(seat) == 1, "in_two_groups", seat=seat)
    return replace(state, current=replace(current, groups=tidy(groups), corrected=corrected)), []


@RULES.on(ProposeGroups)
def _propose(state: SamePage, move: ProposeGroups) -> Outcome[SamePage]:
    return _grouped(state, move.groups, corrected=False)


@RULES.on(SetGroups)
def _set(state: SamePage, move: SetGroups) -> Outcome[SamePage]:
    return _grouped(state, move.groups)


@RULES.on(FormGroup)
def _form(state: SamePage, move: FormGroup) -> Outcome[SamePage]:
    rest = (set(group) - set(move.seats) for group in round_to_group(state).groups or ())
    return _grouped(state, [*rest, move.seats])


@RULES.on(JoinGroup)
def _join(state: SamePage, move: JoinGroup) -> Outcome[SamePage]:
    require(set(move.seats) - {move.of}, "same_player")
    theirs = next((group for group in round_to_group(state).groups or () if move.of in group), (move.of,))
    return _form(state, FormGroup((*theirs, *move.seats)))
