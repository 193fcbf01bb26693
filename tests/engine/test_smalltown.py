"""Each rule of Smalltown Tales, on the engine alone."""

import random
from collections import Counter
from dataclasses import replace
from itertools import count

import pytest

from engine.rules import Refusal
from engine.smalltown import moves, scenes, scoring
from engine.smalltown.rules import RULES
from engine.smalltown.setup import begin
from engine.smalltown.state import Card, Claim, Plot
from engine.table import CallLastRound, EndGame, Erase, GiveTitle, Overrule
from tabletale.games import decks
from tests.random_play import Player, play_at_random, scores

IDS = count(100)
BOX = decks.shuffled("smalltown", 0)
CARDS = [Card(face.type, face.points) for face in BOX.cards]
PLOTS = [Plot(plot.points, len(plot.topics)) for plot in BOX.plots]
C, A, S, E = (
    [at for at, card in enumerate(CARDS) if card.kind == kind]
    for kind in ("character", "activity", "setting", "enhance")
)
play, refusal = Player(RULES).play, Player(RULES).refusal


def game(players=3, seed=1, quick=True, **options):
    return begin([f"P{seat}" for seat in range(players)], CARDS, PLOTS, seed, quick=quick, **options)[0]


def dealt(*hands, pool=(C[20], C[21], A[18], A[19]), top=(), **options):
    """A game with known cards. `top` is drawn first, and the Enhance cards otherwise last."""
    out = {*top, *pool, *(card for hand in hands for card in hand)}
    stock = (*top, *(card for card in range(62) if card not in out))
    return replace(
        game(len(hands), **options), hands=tuple(map(tuple, hands)), pool=tuple(pool), stock=stock, unseen=()
    )


def usual(**options):
    return dealt([C[0], S[0], A[0], A[1]], [C[1], S[1], A[2], E[0]], [C[2], S[2], A[3], A[4]], **options)


def tell(state, move):
    return play(state, move, moves.Tell((next(IDS),)), moves.EndPart())


def a_turn(state):
    state = tell(state, moves.Play(state.of_kind(state.reach(state.teller), "character")[:1]))
    state = play(state, moves.CloseScene()) if state.phase == "enhancing" else state
    return play(state, moves.DrawFromDeck()) if state.phase == "drawing" else state


def scored(state, *answers):
    state = play(state, EndGame())
    for answer in answers:
        state = play(state, moves.Rule(scoring.next_question(state), answer))
    return state


def test_1_two_to_four_choose_a_mode_an_episode_and_plots():
    with pytest.raises(Refusal, match="too_many_players"):
        game(5)
    state = play(game(2, quick=False), moves.ChooseMode(False), moves.ChooseEpisode(1, (3, 4, 5)))
    assert refusal(state, moves.ChoosePlots((0,))) == "plot_not_offered"
    state = play(state, moves.ChoosePlots((3, 5)))
    assert (state.cooperative, state.chosen_plots, state.setup) == (False, (3, 5), ("starter", "title"))


def test_2_the_deck_has_the_rulebooks_counts():
    assert [len(C), len(A), len(S), len(E), len(PLOTS), len(BOX.episodes)] == [24, 20, 12, 6, 18, 5]
    assert {card.points for card in CARDS} == {1, 2, 3, 4}
    assert set(Counter(face.of for face in BOX.cards if face.of)) == {entry.name for entry in BOX.town}
    assert all(set(episode.plots) <= {plot.name for plot in BOX.plots} for episode in BOX.episodes)


def test_3_the_host_keeps_one_character_and_players_may_keep_their_own():
    hands = [hand for seed in range(20) for hand in game(4, seed).hands]
    assert {len(hand) for hand in hands} == {4}
    assert sum(len(set(hand) & set(C)) == 1 for hand in hands) >= len(hands) - 2
    state = play(game(2), moves.ChooseOwnHands())
    offer = state.offers[0]
    assert [len(state.of_deck(offer, deck)) for deck in ("character", "activity_setting")] == [4, 4]
    assert (refusal(state, moves.Keep(offer[4:])), refusal(state, moves.Keep(offer[:3]))) == (
        "keep_a_character",
        "keep_four",
    )
    two = replace(state, offers=((C[0], E[0], E[1], A[0]), ()))
    assert refusal(two, moves.Keep(two.offers[0])) == "two_enhance_cards"
    assert play(state, moves.Keep(offer[:4]), moves.Keep(None)).hands[0] == offer[:4]


@pytest.mark.parametrize(("players", "unseen"), [(2, 10), (3, 5), (4, 0)])
def test_4_characters_leave_unseen_the_pool_is_dealt_and_the_starter_titles(players, unseen):
    state = play(
        game(players, quick=False, cooperative=True), moves.ChoosePlots((0,)), moves.ChooseStarter(1), GiveTitle((7,))
    )
    assert (len(state.unseen), set(state.unseen) <= set(C), state.teller, state.title) == (unseen, True, 1, (7,))
    assert [len(state.of_deck(state.pool, deck)) for deck in ("character", "activity_setting")] == [2, 2]


def test_5_one_character_and_at_most_one_of_each_other_type_from_hand_or_pool():
    state = usual()
    plays = [(A[0],), (C[0], C[20]), (C[0], A[0], A[1]), (C[1],)]
    reasons = ["needs_a_character", "one_character", "one_of_each_type", "not_in_reach"]
    assert [refusal(state, moves.Play(cards)) for cards in plays] == reasons
    state = play(state, moves.Play((C[20], A[18], S[0])))
    assert (len(state.pool), len(state.hands[0]), state.phase) == (4, 3, "telling")


def test_6_an_enhancer_supplies_a_character_and_the_others_follow_clockwise():
    state = tell(usual(), moves.Play((C[0], A[0])))
    assert scenes.could_add(state) == (1,)
    assert refusal(state, moves.Contribute(2, (C[2],))) == "needs_an_enhance_card"
    assert refusal(state, moves.Contribute(1, (E[0], S[1]))) == "enhancer_supplies_character"
    assert refusal(state, moves.Contribute(0, (C[20],))) == "teller_adds_nothing"
    state = tell(state, moves.Contribute(1, (E[0], C[1], S[1])))
    assert (
        refusal(state, moves.Contribute(2, (S[2],)))
        == refusal(state, moves.Contribute(2, (C[2],)))
        == "type_already_added"
    )
    assert refusal(state, moves.Contribute(1, (A[2],))) == "turn_to_add_has_passed"
    assert tell(state, moves.Contribute(2, (A[3],))).phase == "drawing"


def test_6_the_tellers_own_enhance_card_opens_the_scene_and_is_its_only_one():
    state = tell(dealt([C[0], E[1]], [C[1], E[0]], [C[2]]), moves.Play((C[0], E[1])))
    assert scenes.could_add(state) == (1, 2)
    assert refusal(state, moves.Contribute(1, (E[0], C[1]))) == "one_enhance_a_scene"
    assert refusal(state, moves.Contribute(2, (A[18],))) == "enhancer_supplies_character"
    assert play(state, moves.CloseScene()).phase == "drawing"


def test_7_cards_go_to_their_own_piles_and_contributors_replace_what_left_their_hands():
    state = tell(tell(usual(), moves.Play((C[0],))), moves.Contribute(1, (E[0], C[20])))
    state = tell(state, moves.Contribute(2, (S[2],)))
    assert state.discards == ((C[0],), (C[20], E[0]), (S[2],))
    assert scores(state) == [state.points(pile) for pile in state.discards]
    assert (refusal(state, moves.StopDrawing()), refusal(state, moves.Take(C[21]))) == ("must_replace", "not_that_deck")
    state = play(state, moves.Take(A[18]), moves.DrawFromDeck())
    assert ([len(hand) for hand in state.hands], scoring.qualified(state)) == ([3, 4, 4], (1, 2))


def test_8_the_teller_may_swap_once_then_draws_a_character_first_up_to_four():
    state = play(tell(usual(), moves.Play((C[0], A[0], S[0]))), moves.CloseScene())
    assert refusal(state, moves.Swap(A[1], C[20])) == "swap_same_deck"
    state = play(state, moves.Swap(A[1], A[18]))
    assert (state.hands[0], A[1] in state.pool, refusal(state, moves.Swap(A[18], A[19]))) == (
        (A[18],),
        True,
        "no_swap_now",
    )
    assert refusal(state, moves.Take(A[19])) == refusal(state, moves.StopDrawing()) == "character_first"
    state = play(state, moves.Take(C[20]))
    assert refusal(state, moves.Take(C[21])) == "not_that_deck"
    assert [len(play(state, last).hands[0]) for last in (moves.StopDrawing(), moves.DrawFromDeck())] == [2, 4]
    assert play(state, moves.DrawFromDeck()).teller == 1


def test_9_a_second_enhance_card_goes_to_the_pool():
    state = dealt([C[0], E[0], A[0], S[0]], [C[1]], pool=(C[20], C[21], E[3], A[19]), top=(E[1], E[2]))
    state = play(tell(state, moves.Play((C[0], A[0]))), moves.CloseScene())
    assert (
        refusal(state, moves.Swap(S[0], E[3]))
        == refusal(play(state, moves.Take(C[20])), moves.Take(E[3]))
        == "two_enhance_cards"
    )
    state = play(state, moves.DrawFromDeck())
    assert (state.of_kind(state.hands[0], "enhance"), len(state.hands[0])) == ((E[0],), 4)
    assert set(state.of_kind(state.pool, "enhance")) == {E[1], E[2], E[3]}


def test_10_discards_are_never_reshuffled_and_a_draw_with_no_card_is_skipped():
    state = replace(dealt([C[0], A[0], S[0]], [C[1]], pool=(C[20], C[21])), stock=tuple(C[2:9]))
    state = play(tell(state, moves.Play((C[0], A[0], S[0]))), moves.DrawFromDeck())
    assert (state.hands[0], len(state.discards[0]), state.teller) == ((C[2],), 3, 1)


@pytest.mark.parametrize("character", [C[0], C[20]], ids=["drawn", "dealt to the Pool"])
def test_11_the_last_character_brings_one_closing_scene_each_with_step_one_only(character):
    state = replace(usual(), stock=(C[3], *A[5:15]))
    state = play(tell(state, moves.Play((character,))), moves.CloseScene())
    assert state.closing is None
    state, tellers = play(state, moves.DrawFromDeck()), []
    while state.phase == "choosing":
        tellers.append(state.teller)
        state = tell(state, moves.Play(state.of_kind(state.reach(state.teller), "character")[:1]))
    assert (tellers, state.phase) == ([1, 2, 0], "scoring")


def test_12_change_story_erases_the_scene_and_its_additions_and_cards_stand():
    told = tell(tell(usual(), moves.Play((C[0],))), moves.Contribute(1, (E[0], C[1], A[2], S[1])))
    told = play(told, moves.DrawFromDeck(), moves.DrawFromDeck())
    state = play(told, Erase(told.latest().passages, retell=True))
    assert (state.latest().passages, state.part.seat, state.hands, state.discards) == ((), 0, told.hands, told.discards)
    state = play(state, moves.EndPart(), moves.EndPart())
    assert (state.phase, state.teller, scores(state)) == ("choosing", 1, scores(told))


def test_13_a_shared_plotline_qualifies_and_an_overrule_does_not():
    assert scoring.qualified(play(game(), moves.Rule(Claim("plotline", 2), 1), Overrule(0, 9))) == (2,)


def test_14_competitive_the_most_points_among_the_qualified_with_the_plot_card():
    state = play(a_turn(usual(cooperative=False)), Overrule(0, 50), Overrule(1, 3), Overrule(2, 2))
    assert scoring.winners(scored(state, 0, 1, 1, 0, 0)) == (1,)
    assert scoring.winners(scored(state, 0, 1, 1, 0, 1)) == (2,)
    assert scored(state, 0, 0, 0).over and scoring.winners(scored(state, 0, 0, 0)) == ()


def test_14_a_tie_goes_to_activity_points_and_is_then_shared():
    state = play(game(2, cooperative=False), *(moves.Rule(Claim("plotline", seat), 1) for seat in (0, 1)), EndGame())
    assert scoring.winners(state) == (0, 1)
    assert scoring.winners(replace(state, discards=((S[0],), (A[0],)))) == (1,)


def test_15_cooperative_all_win_if_all_qualify_and_every_topic_is_covered():
    state = a_turn(game(2))
    topics = len(scoring.topics(state))
    assert scoring.winners(scored(state, 1, 1, *[1] * topics)) == (0, 1)
    for answers in ([1, 0], [1, 1, 1, 0]):
        assert scored(state, *answers).over and scoring.winners(scored(state, *answers)) == ()


def test_16_claims_come_at_any_time_and_only_what_matters_is_asked():
    state = play(a_turn(game(cooperative=False)), Overrule(1, 30))
    assert scoring.next_question(play(state, EndGame())) == Claim("plotline", 0)
    assert scoring.winners(play(state, moves.Rule(Claim("plotline", 1), 1), EndGame())) == (1,)


def test_17_a_pass_skips_the_turn_and_when_all_pass_the_epilogue_begins():
    state = play(game(), moves.Pass(), moves.Pass())
    assert (state.teller, state.hands, play(a_turn(state), moves.Pass()).closing) == (2, game().hands, None)
    state = play(state, moves.Pass())
    assert state.closing == (0, 1, 2) and play(state, *[moves.Pass()] * 3).phase == "scoring"


def test_18_with_the_printed_box_the_host_keeps_what_is_called_and_asks_for_the_rest():
    state = play(game(2, printed=True, cooperative=False), moves.Play(()), moves.CallPoints(0, 8), moves.EndPart())
    assert (state.hands, state.stock, state.pool, scores(state)) == (((), ()), (), (), [8, 0])
    state = play(tell(state, moves.Contribute(1, ())), moves.CallLastCharacter())
    assert (state.closing, scoring.qualified(state)) == ((1, 0), (1,))
    asked, state = [], play(state, moves.Pass(), moves.Pass())
    for answer in (1, 5, 0, 3, 2, 4):
        asked.append(scoring.next_question(state).kind)
        state = play(state, moves.Rule(scoring.next_question(state), answer))
    assert asked == ["plotline", "pile", "plot_points", "plot_points", "activity_points", "activity_points"]
    assert (scores(state), scoring.winners(state)) == ([8, 8], (1,))


def test_last_round_starts_the_epilogue_after_the_turn_in_hand():
    assert play(game(), CallLastRound()).closing == (0, 1, 2)
    assert play(game(), CallLastRound(), CallLastRound(False)).closing is None
    state = play(
        usual(), moves.Play((C[0],)), CallLastRound(), moves.EndPart(), moves.CloseScene(), moves.DrawFromDeck()
    )
    assert state.closing == (1, 2, 0)


def some_move(state, chance):
    seat = chance.choice(state.present)
    holder = state.draws[0].seat if state.draws else state.teller

    def some(cards, most):
        return tuple(chance.sample(cards, min(len(cards), chance.randint(1, most))))

    one = (*some(state.hands[holder], 1), *some(state.pool, 1), 0, 0)
    usual = [moves.Play(some(state.reach(holder), 4)), moves.Tell((next(IDS),)), moves.EndPart(), moves.DrawFromDeck()]
    usual += [moves.Contribute(seat, some(state.reach(seat), 3)) for _ in range(4)]
    usual += [
        moves.Swap(*one[:2]),
        moves.Take(one[1]),
        moves.Rule(scoring.next_question(state) or Claim("plotline", 0), 1),
    ]
    rare = [moves.CloseScene(), moves.CloseScene(), moves.StopDrawing(), moves.DrawFromDeck(1), moves.Volunteer(seat)]
    rare += [moves.Pass()] if state.scenes[len(state.seats) :] else []
    rare += [Overrule(seat, -1), Erase(state.latest().passages, retell=True), moves.ReopenPart(0, 0)]
    rare += [moves.ChooseOwnHands(), moves.Keep(None), moves.Keep(some(state.offers[0] if state.offers else (), 4))]
    return chance.choice(usual if chance.random() < 0.85 else rare)


def is_legal(state):
    piles = [state.stock, state.pool, state.unseen, state.played, *state.hands, *state.discards, *state.offers]
    assert sorted(card for pile in piles for card in pile) == list(range(62))
    assert all(len(hand) <= 4 and len(state.of_kind(hand, "enhance")) <= 1 for hand in state.hands)
    assert min(scores(state)) >= 0
    for scene in state.scenes[-1:]:
        assert len(state.of_kind(scene.cards, "enhance")) <= 1 and len(scene.cards) <= 7


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(6))
def test_random_games_account_for_every_card_and_end(players, seed):
    first = game(players, seed, cooperative=seed % 2 == 0)
    state, accepted = play_at_random(RULES, first, some_move, is_legal, random.Random(seed), most=6000)
    assert state.over and sum(isinstance(move, moves.Play) for move in accepted) >= players
