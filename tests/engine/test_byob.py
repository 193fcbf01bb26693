"""Each rule of Bring Your Own Book, on the engine alone."""

import random
from itertools import count

import pytest

from engine.byob import moves
from engine.byob.picking import begin
from engine.byob.rules import RULES
from engine.readings import Read, Reading, Reassign, Reorder, Strike
from engine.roll_call import Call, CallEveryone, TakeBackCall
from engine.rules import Refusal
from engine.seating import Join, Leave
from engine.table import CallLastRound, EndGame, Erase, GiveTime, Overrule, PlayOn
from tests.random_play import Player, play_at_random, scores

IDS = count(100)
DECK = [(0, 1), (2, 3), (4, 5)]
play, refusal = Player(RULES).play, Player(RULES).refusal


def game(players=3, **options):
    return begin([f"P{seat}" for seat in range(players)], DECK, seed=1, **options)[0]


def read(state):
    state = play(state, moves.Pick(0)) if state.phase == "picking" else state
    state = play(state, CallEveryone()) if state.phase == "seeking" else state
    while state.reader is not None:
        state = play(state, Read(Reading(state.reader, (next(IDS),))))
    return state


def won_by(state, *winners):
    for winner in winners:
        state = play(read(state), moves.GiveCard(winner))
    return state


def vote(state, *choices):
    return play(read(state), *map(moves.Vote, choices))


@pytest.mark.parametrize(("players", "target"), [(3, 5), (4, 5), (5, 4), (8, 4)])
def test_three_to_eight_play_to_a_target_fixed_at_the_start(players, target):
    assert game(players).target == play(game(players), Join("New") if players < 8 else Leave(0)).target == target
    with pytest.raises(Refusal, match="too_many_players"):
        game(9)


def test_the_first_seat_picks_one_of_two_prompts():
    state = game()
    assert (state.picker, play(state, moves.Pick(1)).hunt.prompt) == (0, (1,))
    assert refusal(state, moves.Pick(2)) == "two_prompts"


def test_there_is_no_clock_until_the_first_call():
    state = play(game(), moves.Pick(0))
    assert (state.clock_seconds, refusal(state, moves.RunOutOfTime())) == (None, "no_clock")
    assert play(state, Call()).clock_seconds == 60
    assert play(state, GiveTime(2), Call(1)).clock_seconds == 120
    assert play(state, moves.SetTimer(None), Call()).clock_seconds is None
    assert refusal(state, Call(0)) == "not_reading_this_round"


def test_the_hunt_ends_when_time_is_up_or_all_have_found_something():
    state = play(game(), moves.Pick(0), Call(2))
    assert play(state, Call(1)).phase == play(state, moves.RunOutOfTime()).phase == "reading"
    assert play(state, Call()).phase == "seeking"  # it could have been the same voice twice


def test_seekers_read_from_the_pickers_left_and_a_random_sentence_can_win():
    state = play(won_by(game(4), 1), moves.Pick(0), Call(0), Call(2), moves.RunOutOfTime())
    assert (state.hunt.empty_handed, [reading.seat for reading in read(state).readings]) == ((3,), [2, 3, 0])
    assert scores(won_by(state, 3)) == [0, 1, 0, 1]


def test_the_judge_gives_the_card_to_one_reader_and_the_round_is_kept():
    state = read(game(4))
    assert refusal(state, moves.GiveCard(0)) == "judge_cannot_win"
    (award,) = play(state, moves.GiveCard(2)).awards
    assert (award.prompt, award.winner, [reading.seat for reading in award.runners_up]) == ((0,), 2, [1, 3])


def test_books_pass_once_for_each_player_who_reaches_three():
    state = won_by(game(4), 3, 3, 3)
    assert state.passed_books == (3,)
    assert play(state, Overrule(3, -1), Overrule(3, 1), Overrule(3, 1)).passed_books == (3,)
    assert play(state, Overrule(1, 3)).passed_books == (3, 1)


def test_the_target_wins_and_otherwise_the_next_seat_picks():
    state = won_by(game(5), 4, 4, 4)
    assert (state.over, state.picker) == (False, 3)
    assert won_by(state, 4).winners == play(state, Overrule(4, 1)).winners == (4,)


def test_in_the_democratic_variant_everyone_reads_and_votes_for_someone_else():
    state = read(game(4, democratic=True))
    assert ([reading.seat for reading in state.readings], state.voter) == ([1, 2, 3, 0], 1)
    assert refusal(state, moves.Vote(1)) == "own_phrase"
    assert scores(vote(state, 0, 0, None, 3)) == [1, 0, 0, 0]


def test_in_a_tied_vote_the_picker_chooses_among_the_other_leaders():
    tied = vote(game(4, democratic=True), 2, 1, 0, None)
    assert (tied.phase, tied.finalists) == ("judging", (1, 2))
    assert (refusal(tied, moves.GiveCard(0)), refusal(tied, moves.GiveCard(3))) == ("judge_cannot_win", "not_tied")
    assert scores(vote(game(4, democratic=True), 0, None, None, 3)) == [0, 0, 0, 1]
    assert vote(game(democratic=True), None, None, None).finalists == (1, 2)


def test_an_exhausted_deck_is_reshuffled():
    state, cards = game(), []
    for _ in range(6):
        cards.append(state.card)
        state = play(state, moves.DrawCard())
    assert cards[:3] == DECK == sorted(cards[3:])


def test_with_the_printed_cards_the_picker_reads_the_prompt():
    state = game(printed=True)
    assert refusal(state, moves.Pick(0)) == "no_card"
    assert won_by(play(state, moves.DictatePrompt((9,))), 1).card == ()


def test_rotation_goes_on_to_the_next_occupied_seat():
    assert play(read(game(4)), Leave(1), moves.GiveCard(2)).picker == 2
    assert play(game(4), Leave(0)).picker == 1


def test_ending_early_gives_winners():
    assert won_by(play(game(), CallLastRound()), 2).winners == (2,)
    assert play(won_by(game(), 1, 2), EndGame()).winners == (1, 2)


def test_an_erased_prompt_never_comes_back():
    state = play(game(), moves.Pick(0), Erase((0,), retell=True))
    assert (state.phase, state.card) == ("picking", (2, 3))
    assert (0, 1) not in (*state.deck, *state.drawn)


def some_move(state, chance):
    seat, words = chance.randrange(len(state.seats)), (next(IDS),)
    reading = Read(Reading(seat if state.reader is None else state.reader, words))
    usual = [moves.Pick(chance.randrange(2)), moves.DictatePrompt(words), Call(seat), moves.RunOutOfTime()]
    usual += [reading, reading, moves.Vote(seat), moves.GiveCard(seat)]
    rare = [
        *(Call(), CallEveryone(), TakeBackCall(seat), moves.CancelClock(), moves.Vote(None), moves.DrawCard()),
        *(Strike(seat), Reassign(seat), Read(Reading(seat, ())), moves.RetellPhrase(words), moves.AskForPrompt()),
        *(moves.ChooseVariant(chance.random() < 0.5), Join(f"P{chance.randrange(10)}"), Leave(seat)),
        Reorder(seat, last=chance.random() < 0.5),
        *(Overrule(seat, chance.choice([-1, 1])), Erase(state.latest().passages, retell=True)),
    ]
    return chance.choice(usual if chance.random() < 0.93 else rare)


def is_legal(state):
    assert min(scores(state)) >= 0
    assert len(set(state.passed_books)) == len(state.passed_books)
    assert bool(state.winners) == state.over and set(state.winners) <= set(state.present)
    if not state.over:
        assert 3 <= len(state.present) <= 8 and state.picker in state.present
        assert {reading.seat for reading in state.readings} <= set(state.seekers)
        assert state.phase != "judging" or set(state.finalists) - {state.picker}, "the Judge has somebody to choose"


@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("democratic", [False, True])
def test_random_play_stays_legal_and_ends(players, democratic):
    chance = random.Random(players * 2 + democratic)
    state, _ = play_at_random(RULES, game(players, democratic=democratic), some_move, is_legal, chance, most=8000)
    assert state.over


@pytest.mark.parametrize("seed", range(6))
def test_a_game_that_is_ended_at_any_moment_plays_on_to_a_legal_end(seed):
    chance = random.Random(seed)

    def move(state, chance):
        return EndGame() if chance.random() < 0.02 else some_move(state, chance)

    state = game(4, democratic=bool(seed % 2))
    for _ in range(5):
        state, _ = play_at_random(RULES, state, move, is_legal, chance, most=8000)
        before, state = state, play(state, PlayOn())
        assert not state.over and state.is_last_round and state.round == len(state.awards) + 1
        assert (state.awards, scores(state)) == (before.awards, scores(before))
