"""From the choice of a mode to the first hands."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.rules import Event, Outcome, Refusal, Rules, require
from engine.smalltown import moves, turns
from engine.smalltown.piles import in_order, off_the_top, refill_pool, with_hand, with_pile, without
from engine.smalltown.state import DECKS, HAND, Card, Cards, Plot, SetupStep, Smalltown
from engine.table import GiveTitle, require_present, seated, titled

RULES: Rules[Smalltown] = Rules()

PLOTS_ON_OFFER = 3
_UNSEEN = {2: 10, 3: 5, 4: 0}  # Characters that leave the game, by the number of players
_CHARACTERS = 24  # that those numbers are for; another deck loses the same share


def begin(
    names: Sequence[str],
    cards: Sequence[Card],
    plots: Sequence[Plot],
    seed: int,
    *,
    cooperative: bool | None = None,
    quick: bool = False,
    printed: bool = False,
    episodes: bool = True,
) -> Outcome[Smalltown]:
    chance, empty = random.Random(seed), ((),) * len(names)
    plot_choices = tuple(chance.sample(range(len(plots)), len(plots)))
    steps: tuple[SetupStep, ...] = () if quick else ("mode", "episode", "plot", "starter", "title")
    state = Smalltown(
        seats=seated(names, Smalltown),
        cards=tuple(cards),
        plots=tuple(plots),
        seed=seed,
        cooperative=cooperative is not False,
        plot_choices=plot_choices,
        chosen_plots=plot_choices[:1] if quick else (),
        setup=tuple(step for step in steps if {"mode": cooperative is None, "episode": episodes}.get(step, True)),
        stock=tuple(chance.sample(range(len(cards)), len(cards))),
        hands=empty,
        discards=empty,
    )
    return _deal_when_ready(_without_cards(state) if printed else state)


def _without_cards(state: Smalltown) -> Smalltown:
    steps = tuple(step for step in state.setup if step not in ("episode", "plot"))
    empty = ((),) * len(state.seats)
    piles: dict[str, Any] = {"stock": (), "pool": (), "unseen": (), "offers": (), "hands": empty}
    return replace(state, printed=True, setup=steps, cards=(), episode=None, chosen_plots=(), rulings=(), **piles)


def _settled(state: Smalltown, step: SetupStep, **changes: Any) -> Outcome[Smalltown]:
    """A choice may also be changed after it was made, until the first scene."""
    require(not state.scenes and not state.over, "story_under_way")
    asking = bool(state.setup)
    state = replace(state, setup=tuple(other for other in state.setup if other != step), **changes)
    return _deal_when_ready(state) if asking else (state, [])


@RULES.on(moves.ChooseMode)
def _choose_mode(state: Smalltown, move: moves.ChooseMode) -> Outcome[Smalltown]:
    return _settled(state, "mode", cooperative=move.cooperative)


@RULES.on(moves.ChooseEpisode)
def _choose_episode(state: Smalltown, move: moves.ChooseEpisode) -> Outcome[Smalltown]:
    require(not state.printed, "printed_box")
    require("plot" in state.setup, "plot_is_chosen")
    every = tuple(random.Random(state.seed).sample(range(len(state.plots)), len(state.plots)))
    return _settled(state, "episode", episode=move.episode, plot_choices=move.plots or every)


@RULES.on(moves.OfferOtherPlots)
def _other_plots(state: Smalltown, _: moves.OfferOtherPlots) -> Outcome[Smalltown]:
    require("plot" in state.setup, "plot_is_chosen")
    choices = state.plot_choices
    require(len(choices) > PLOTS_ON_OFFER, "no_other_plots")
    return replace(state, plot_choices=(*choices[PLOTS_ON_OFFER:], *choices[:PLOTS_ON_OFFER])), []


@RULES.on(moves.ChoosePlots)
def _choose_plots(state: Smalltown, move: moves.ChoosePlots) -> Outcome[Smalltown]:
    require(not state.printed, "printed_box")
    require(move.plots and set(move.plots) <= set(state.plot_choices), "plot_not_offered")
    require(all(claim.plot is None for claim, _ in state.rulings), "story_under_way")
    standard = tuple(step for step in state.setup if step != "episode")
    return _settled(replace(state, setup=standard), "plot", chosen_plots=tuple(dict.fromkeys(move.plots)))


@RULES.on(moves.ChooseStarter)
def _choose_starter(state: Smalltown, move: moves.ChooseStarter) -> Outcome[Smalltown]:
    require_present(state, move.seat)
    require(state.closing is None and state.step == "choosing", "story_under_way")
    return _settled(state, "starter", starter=move.seat, teller=move.seat, passes=0)


@RULES.on(GiveTitle)
def _give_title(state: Smalltown, move: GiveTitle) -> Outcome[Smalltown]:
    """A story that starts without a title is asked for one at the end."""
    require(state.over or move.title != (), "title_in_one_breath")
    state = titled(state, move)
    return _settled(state, "title") if "title" in state.setup else (state, [])


@RULES.on(moves.UsePrinted)
def _use_printed(state: Smalltown, _: moves.UsePrinted) -> Outcome[Smalltown]:
    require(not state.scenes and not state.over, "story_under_way")
    return _without_cards(state), []


@RULES.on(moves.UseHostsCards)
def _use_hosts_cards(state: Smalltown, move: moves.UseHostsCards) -> Outcome[Smalltown]:
    """The printed box needed no plot, so one is chosen now, and then the host deals."""
    require(state.printed, "host_has_the_cards")
    require(not state.scenes and not state.over, "story_under_way")
    stock = tuple(random.Random(state.seed).sample(range(len(move.cards)), len(move.cards)))
    order: tuple[SetupStep, ...] = ("mode", "plot", "starter", "title")
    steps = tuple(step for step in order if step == "plot" or step in state.setup)
    return replace(state, printed=False, cards=move.cards, stock=stock, known=(), setup=steps), []


@RULES.on(moves.ChooseOwnHands)
def _own_hands(state: Smalltown, _: moves.ChooseOwnHands) -> Outcome[Smalltown]:
    """Asked for after the deal, it gathers the cards and deals again."""
    require(not state.printed, "printed_box")
    require(not state.scenes and not state.over, "story_under_way")
    everything = tuple(random.Random(state.seed).sample(range(len(state.cards)), len(state.cards)))
    empty = ((),) * len(state.seats)
    return _deal_when_ready(
        replace(state, own_hands=True, stock=everything, hands=empty, offers=(), pool=(), unseen=())
    )


def _deal_when_ready(state: Smalltown) -> Outcome[Smalltown]:
    if state.setup or state.printed:
        return state, []
    for _ in state.seats:
        offer: Cards = ()
        for deck in DECKS:
            state, drawn, _events = off_the_top(state, deck, HAND)
            offer += drawn
        state = replace(state, offers=(*state.offers, in_order(state, offer)))
    events: list[Event] = []
    while not state.own_hands and state.keeper is not None:
        state, events = _keep(state, moves.Keep(None))
    return state, events


def _hosts_choice(state: Smalltown, offer: Cards) -> Cards:
    """Exactly one Character where it can, and then a card of each kind, so that the first scene can use them all."""
    best = sorted(offer, key=lambda card: -state.cards[card].points)
    characters, enhances = state.of_kind(best, "character"), state.of_kind(best, "enhance")
    one_each = (*state.of_kind(best, "activity")[:1], *state.of_kind(best, "setting")[:1], *enhances[:1])
    rest = without(tuple(best), (*characters, *enhances, *one_each))
    return (characters[0], *one_each, *rest, *characters[1:])[:HAND]


@RULES.on(moves.Keep)
def _keep(state: Smalltown, move: moves.Keep) -> Outcome[Smalltown]:
    seat = state.keeper
    if seat is None or state.over:
        raise Refusal("not_keeping")
    offer = state.offers[seat]
    kept = _hosts_choice(state, offer) if move.cards is None else tuple(dict.fromkeys(move.cards))
    require(set(kept) <= set(offer), "not_offered")
    require(len(kept) == HAND, "keep_four")
    require(state.of_kind(kept, "character"), "keep_a_character")
    require(len(state.of_kind(kept, "enhance")) <= 1, "two_enhance_cards")
    state = replace(state, offers=with_pile(state.offers, seat, ()), stock=(*state.stock, *without(offer, kept)))
    state = with_hand(state, seat, kept)
    return (state, []) if state.keeper is not None else _lay_out(state)


def _lay_out(state: Smalltown) -> Outcome[Smalltown]:
    stock = tuple(random.Random(state.seed + 1).sample(state.stock, len(state.stock)))
    share = round(_UNSEEN[len(state.seats)] * len(state.of_kind(range(len(state.cards)), "character")) / _CHARACTERS)
    state, unseen, _ = off_the_top(replace(state, stock=stock, offers=()), "character", share)
    state, _ = refill_pool(replace(state, unseen=unseen))
    state, events = turns.begin_turn(state)
    return state, [moves.Dealt(), *events]
