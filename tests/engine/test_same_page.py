"""Each rule of Same Page, and the rules of every game, on the engine alone."""

import random
from itertools import count

import pytest

from engine.readings import Read, Reading, Reassign, Reorder, Strike
from engine.roll_call import Call, CallEveryone, TakeBackCall
from engine.rules import Refusal
from engine.same_page import moves
from engine.same_page.opening import begin
from engine.same_page.rules import RULES
from engine.seating import Join, Leave
from engine.table import CallLastRound, EndGame, Erase, GiveTitle, Overrule
from tests.random_play import Player, play_at_random, scores

IDS = count(100)
play, refusal = Player(RULES).play, Player(RULES).refusal


def game(players=3):
    return begin([f"P{seat}" for seat in range(players)], (0, 1, 2))[0]


def read(state, closing=(), passing=()):
    state = play(state, CallEveryone())
    while (seat := state.reader) is not None:
        state = play(state, Read(Reading(seat, () if seat in passing else (next(IDS),), seat in closing)))
    return state


def a_round(state, *groups, closing=(), passing=()):
    return play(read(state, closing, passing), moves.SetGroups(groups), moves.ConfirmGroups())


@pytest.mark.parametrize(("players", "reason"), [(2, "too_few_players"), (11, "too_many_players")])
def test_three_to_ten_play(players, reason):
    assert len(game(3).writers) == 3 and len(game(10).writers) == 10
    with pytest.raises(Refusal, match=reason):
        game(players)


def test_a_person_who_referees_gives_the_opening_and_sits_out_unless_there_are_three():
    four = play(game(4), moves.AppointReferee(1))
    assert (four.writers, four.retelling, four.story[0].by) == ((2, 3, 0), 0, 1)
    assert play(game(3), moves.AppointReferee(1)).writers == (2, 0, 1)


def test_the_opening_comes_from_the_deck_or_is_dictated_and_only_before_the_first_readings():
    assert play(game(), moves.DrawOpening()).story[0].passages == (1,)
    assert play(game(), moves.AskForOpening(), moves.Retell((7,))).story[0].passages == (7,)
    assert refusal(play(game(), CallEveryone()), moves.DrawOpening()) == "story_has_begun"
    assert refusal(play(game(), moves.DrawOpening(), moves.DrawOpening()), moves.DrawOpening()) == "no_more_openings"


def test_the_host_waits_until_all_are_done():
    state = play(game(), Call(0), Call(0), Call(2))
    assert state.phase == "writing"
    assert refusal(state, Read(Reading(0, (5,)))) == "not_reading"
    assert play(state, Call(1)).phase == "reading"
    assert play(state, TakeBackCall(0), Call(1)).phase == "writing"


def test_readings_go_clockwise_and_each_round_starts_one_further_on():
    state, orders = game(), []
    for _ in range(4):
        orders.append([reading.seat for reading in read(state).readings])
        state = a_round(state)
    assert orders == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]
    assert refusal(play(state, CallEveryone()), Read(Reading(0, (5,)))) == "out_of_turn"


def test_a_group_is_two_or_more_and_nobody_is_in_two():
    state = read(game(4))
    assert play(state, moves.SetGroups(((0,), (2, 1)))).current.groups == ((1, 2),)
    assert refusal(state, moves.SetGroups(((0, 1), (1, 2)))) == "in_two_groups"
    paired = play(state, moves.SetGroups(((0, 1), (2, 3))))
    assert play(paired, moves.JoinGroup((2,), of=0)).current.groups == ((0, 1, 2),)


@pytest.mark.parametrize(
    ("groups", "expected"),
    [([(0, 1, 2), (3, 4)], [1, 1, 1, 0, 0]), ([(0, 1), (3, 4)], [1, 1, 0, 1, 1]), ([], [0, 0, 0, 0, 0])],
)
def test_the_largest_groups_score(groups, expected):
    assert scores(a_round(game(5), *groups)) == expected


def test_the_earliest_read_winning_sentence_joins_the_story():
    second = a_round(game(5))
    assert second.story[-1].by == 0
    assert a_round(second, (0, 4), (2, 3)).story[-1].by == 2  # seat 1 starts, so seat 0 reads last


@pytest.mark.parametrize(
    ("groups", "closing", "over", "by"),
    [
        ([(0, 1, 2)], (1, 2), True, 1),
        ([(0, 1)], (1,), True, 1),  # exactly half
        ([(0, 1, 2)], (0,), False, 1),
        ([(0, 1)], (2, 3), False, 0),  # losing sentences have no say
        ([(0, 1), (2, 3)], (2, 3), True, 2),  # tied groups are counted together
        ([(0, 1), (2, 3)], (0,), False, 1),
        ([], (0,), True, 0),
        ([], (1, 2, 3), False, 0),
    ],
)
def test_the_end(groups, closing, over, by):
    state = a_round(game(4), *groups, closing=closing)
    assert (state.over, state.story[-1].by) == (over, by)
    assert sum(scores(state)) == sum(map(len, groups))


def test_the_top_scorers_win_and_give_the_title():
    state = a_round(a_round(game(4), (0, 1, 2)), (1, 2), closing=(1, 2))
    assert (state.winners, state.phase) == ((1, 2), "titling")
    assert play(state, GiveTitle((9,))).phase == "over"
    assert refusal(game(), GiveTitle((9,))) == "not_over"


def test_a_pass_leaves_the_player_out_of_the_round():
    state = read(game(), passing=(0,))
    assert refusal(state, moves.SetGroups(((0, 1),))) == "no_sentence"
    assert a_round(game(), passing=(0,)).story[-1].by == 1


def test_when_all_pass_the_round_is_written_again_with_the_same_starter():
    second = a_round(game())
    again = read(second, passing=(0, 1, 2))
    assert (again.phase, again.round, again.writers) == ("writing", 2, second.writers)


def test_a_player_from_memory_speaks_first_and_keeps_their_place():
    state = play(game(), moves.PlayFromMemory(2))
    assert read(state).readings[0].seat == 2
    assert a_round(state, (1, 2)).story[-1].by == 1


def test_an_overruled_score_stays_at_zero_or_above_and_can_win():
    assert refusal(game(), Overrule(0, -1)) == "no_points_to_take"
    assert scores(play(game(), Overrule(0, 1), Overrule(0, -5))) == [0, 0, 0]
    assert play(a_round(game(), (0, 1), closing=(0, 1)), Overrule(1, 1)).winners == (1,)


def test_joins_and_leaves_wait_for_the_end_of_the_round():
    state = play(read(game(4)), Join("New"), Leave(1))
    assert state.present == (0, 1, 2, 3)
    state = play(state, moves.SetGroups(((0, 1),)), moves.ConfirmGroups())
    assert state.writers == (2, 3, 4, 0)  # rotation goes on to the next occupied seat
    assert scores(state)[4] == 0
    returned = play(state, Join("p1"))
    assert (returned.present, scores(returned)[1]) == ((0, 1, 2, 3, 4), 1)


def test_seats_stay_within_the_limits_and_a_leaver_cannot_win():
    assert refusal(game(3), Leave(0)) == "too_few_players"
    assert refusal(game(10), Join("New")) == "too_many_players"
    assert refusal(game(), Join("P0")) == "name_taken"
    assert play(game(4), Overrule(0, 5), Overrule(1, 1), CallEveryone(), Leave(0), EndGame()).winners == (1,)


def test_the_last_round_is_played_out():
    state = play(game(), CallLastRound())
    assert not state.over
    assert a_round(state, (0, 2)).winners == (0, 2)


def test_regrouping_takes_back_the_points_and_the_sentence():
    scored = a_round(game(), (0, 1), closing=(0, 1))
    state = play(scored, moves.Regroup(), moves.SetGroups(((1, 2),)), moves.ConfirmGroups())
    assert (scores(state), len(state.story), state.story[-1].by) == ([0, 1, 1], 2, 1)


def test_erasing_a_scored_round_keeps_its_points():
    scored = a_round(game(), (1, 2))
    state = play(scored, Erase(scored.latest().passages, retell=True))
    assert (scores(state), state.retelling, state.story[1].passages) == ([0, 1, 1], 1, ())
    assert refusal(state, moves.Regroup()) == "nothing_to_regroup"


def some_move(state, chance):
    seat, other = chance.randrange(len(state.seats)), chance.randrange(len(state.seats))
    reader = seat if state.reader is None else state.reader
    words = () if chance.random() < 0.15 else (next(IDS),)
    usual = [
        CallEveryone(),
        Read(Reading(reader, words, closing=bool(words) and chance.random() < 0.1)),
        moves.JoinGroup((seat,), other),
        moves.ConfirmGroups(),
        moves.Retell(words),
    ]
    rare = [
        *(Call(seat), Call(), TakeBackCall(seat), Strike(seat), Reassign(seat), Read(Reading(seat, words))),
        *(moves.FormGroup((seat, other)), moves.SetGroups(()), moves.Regroup(), moves.DrawOpening()),
        *(moves.AskForOpening(), moves.AppointReferee(seat), moves.PlayFromMemory(seat), GiveTitle(words)),
        *(Join(f"P{chance.randrange(12)}"), Leave(seat), Overrule(seat, chance.choice([-1, 1]))),
        *(Reorder(seat, last=chance.random() < 0.5), moves.SitOut(seat)),
        Erase(state.latest().passages, retell=chance.random() < 0.5),
    ]
    return chance.choice(usual if chance.random() < 0.8 else rare)


def is_legal(state):
    assert min(scores(state)) >= 0
    assert state.over or 3 <= len(state.present) <= 10
    assert bool(state.winners) == state.over and set(state.winners) <= set(state.present)
    assert len(state.story) == state.round + bool(state.over)
    readers = [reading.seat for reading in state.readings]
    assert len(readers) == len(set(readers))
    if state.current:
        grouped = [seat for group in state.current.groups or () for seat in group]
        assert len(grouped) == len(set(grouped)) and {*grouped, *readers} <= set(state.current.order)


@pytest.mark.parametrize("players", range(3, 11))
def test_random_play_stays_legal(players):
    rounds = 0
    for seed in range(4):
        state, _ = play_at_random(RULES, game(players), some_move, is_legal, random.Random(seed * 11 + players))
        rounds += len(state.story) - 1
    assert rounds >= 4
