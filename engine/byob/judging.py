"""Who gets the card, when the books move, and who wins."""

from dataclasses import replace

from engine import seating, table
from engine.byob.hunting import with_hunt
from engine.byob.moves import BooksPassed, CardWon, GiveCard, MoveCard, OneCardAway, SetTarget, TakeBackVote, Vote
from engine.byob.picking import with_new_card
from engine.byob.state import PASS_BOOKS_AT, Award, Byob, Hunt
from engine.readings import Reading, reading_of
from engine.rules import Event, Outcome, Refusal, Rules, require
from engine.table import EndGame, GameEnded, Overrule, PlayOn, clockwise, leaders, reopened, with_points

RULES: Rules[Byob] = Rules()


@RULES.on(Vote)
def _vote(state: Byob, move: Vote) -> Outcome[Byob]:
    require(state.phase == "voting", "not_voting")
    assert state.hunt
    voter = state.voter if move.voter is None else move.voter
    require(voter in state.seekers and voter not in dict(state.hunt.votes), "not_voting")
    if move.choice is not None:
        require(move.choice != voter, "own_phrase")
        require(move.choice in state.contenders, "no_phrase")
    state = with_hunt(state, votes=(*state.hunt.votes, (voter, move.choice)))
    decided = state.voter is None and len(state.finalists) == 1
    return _award(state, state.finalists[0]) if decided else (state, [])


@RULES.on(TakeBackVote)
def _take_back_vote(state: Byob, move: TakeBackVote) -> Outcome[Byob]:
    require(state.phase == "voting", "not_voting")
    assert state.hunt
    return with_hunt(state, votes=tuple(one for one in state.hunt.votes if one[0] != move.seat)), []


@RULES.on(GiveCard)
def _give_card(state: Byob, move: GiveCard) -> Outcome[Byob]:
    require(state.phase == "judging", "not_judging")
    require(move.seat != state.picker, "judge_cannot_win")
    require(move.seat in state.contenders, "no_phrase")
    require(move.seat in state.finalists, "not_tied", seat=move.seat)
    return _award(state, move.seat)


def _award(state: Byob, winner: int) -> Outcome[Byob]:
    assert state.hunt
    phrases = {reading.seat: reading for reading in state.readings}
    runners_up = tuple(phrases[seat] for seat in state.contenders if seat != winner)
    award = Award(state.picker, state.hunt.prompt, winner, phrases[winner].passages, runners_up)
    votes = sum(choice == winner for _, choice in state.hunt.votes) if state.democratic else None
    level = votes and winner != state.picker and sum(choice == state.picker for _, choice in state.hunt.votes) == votes
    won = CardWon(winner, votes, state.picker if level else None)
    state = replace(with_points(state, [winner], 1), awards=(*state.awards, award), hunt=None, away=())
    state, events = _close_round(state, winner)
    return state, [won, *events]


def _close_round(state: Byob, winner: int) -> Outcome[Byob]:
    state, events = _end(state) if state.is_last_round else _after_gain(state, winner)
    if state.over:
        return state, events
    state, changes = seating.settle(replace(state, round=state.round + 1))
    return with_new_card(_next_picker(state)), [*events, *changes]


def _ended_on_a_card(state: Byob) -> bool:
    return state.over and len(state.awards) == state.round


@RULES.on(MoveCard)
def _move_card(state: Byob, move: MoveCard) -> Outcome[Byob]:
    """The phrase in the story changes with it. Books that have been passed stay where they are.

    If that card ended the game, the game goes on or ends as it would have with the right one.
    """
    require(not state.over or _ended_on_a_card(state), "game_over")
    last = state.awards[-1] if state.awards else None
    phrase = reading_of(last.runners_up, move.seat) if last else None
    if last is None or phrase is None:
        raise Refusal("no_phrase")
    others = (*(one for one in last.runners_up if one is not phrase), Reading(last.winner, last.phrase))
    award = replace(
        last, winner=move.seat, phrase=phrase.passages, runners_up=tuple(one for one in others if one.passages)
    )
    state = with_points(with_points(state, [last.winner], -1), [move.seat], 1)
    go_on = _close_round if state.over else _after_gain
    state, events = go_on(replace(state, awards=(*state.awards[:-1], award), retelling=False, over=False), move.seat)
    return state, [CardWon(move.seat, None), *events]


@RULES.on(SetTarget)
def _set_target(state: Byob, move: SetTarget) -> Outcome[Byob]:
    require(not state.over, "game_over")
    require(all(move.cards > state.seats[seat].score for seat in state.present), "target_reached")
    return replace(state, target=move.cards), []


def _after_gain(state: Byob, seat: int) -> Outcome[Byob]:
    cards = state.seats[seat].score
    if cards >= state.target and state.seats[seat].staying:
        return _end(state)
    events: list[Event] = [OneCardAway(seat)] if cards == state.target - 1 else []
    if cards >= PASS_BOOKS_AT and seat not in state.passed_books:
        return replace(state, passed_books=(*state.passed_books, seat)), [BooksPassed(seat), *events]
    return state, events


def _next_picker(state: Byob) -> Byob:
    return replace(state, picker=clockwise(state.present, state.picker)[0])


def _end(state: Byob) -> Outcome[Byob]:
    if state.hunt and state.contenders:
        state = replace(state, last_prompt=state.hunt.prompt, cut_short=state.readings)
    return replace(seating.settle_leavers(state), over=True, hunt=None, card=(), retelling=False), [GameEnded()]


@RULES.on(EndGame)
def _end_early(state: Byob, _: EndGame) -> Outcome[Byob]:
    require(not state.over, "game_over")
    return _end(state)


@RULES.on(PlayOn)
def _play_on(state: Byob, _: PlayOn) -> Outcome[Byob]:
    """A round in which the game was ended is the one that is played. Nobody who is tied sits a new one out to judge."""
    tied, played = leaders(state, state.present), _ended_on_a_card(state)
    state = replace(reopened(state), target=max(state.target, state.seats[tied[0]].score + 1))
    read = tuple(reading for reading in state.cut_short if reading.seat in state.present)
    begun = Hunt(state.last_prompt, closed=True, readings=read)
    state = replace(state, last_prompt=(), cut_short=())
    if state.picker in state.present and any(reading.passages for reading in read):
        return replace(state, hunt=begun), []
    order = clockwise(state.present, state.picker if played else state.picker - 1)
    picker = next((seat for seat in order if seat not in tied or not tied[1:]), order[0])
    return with_new_card(replace(state, round=state.round + played, picker=picker, away=())), []


@RULES.on(Overrule)
def _overrule(state: Byob, move: Overrule) -> Outcome[Byob]:
    state, events = table.overrule(state, move)
    state, more = _after_gain(state, move.seat) if move.points > 0 and not state.over else (state, [])
    return state, [*events, *more]


@RULES.on(seating.Join, seating.Leave)
def _change_seats(state: Byob, move: seating.Join | seating.Leave) -> Outcome[Byob]:
    state, events = seating.change_seats(state, move, between_rounds=state.phase == "picking")
    state = state if state.picker in state.present else _next_picker(state)
    return state if state.seekers else replace(state, away=()), events
