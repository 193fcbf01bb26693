"""After a scene: each contributor replaces what they used, and then the teller swaps and draws (step 3)."""

from dataclasses import replace

from engine.rules import Event, Outcome, Rules, require
from engine.smalltown import moves, turns
from engine.smalltown.piles import in_order, off_the_top, refill_pool, with_hand, without
from engine.smalltown.state import DECKS, HAND, Cards, Deck, Draw, Smalltown

RULES: Rules[Smalltown] = Rules()

_TELLER_DRAWS: tuple[Deck, ...] = ("character", "activity_setting", "activity_setting", "activity_setting")


def begin(state: Smalltown) -> Outcome[Smalltown]:
    teller, *contributors = state.scenes[-1].parts
    replacements = [
        Draw(part.seat, tuple(deck for deck in DECKS for _ in state.of_deck(part.from_hand, deck)))
        for part in contributors
    ]
    return _go_on(replace(state, draws=(*replacements, Draw(teller.seat, _TELLER_DRAWS, may_swap=True))))


def _fits(state: Smalltown, hand: Cards, card: int) -> bool:
    return len(state.of_kind((*hand, card), "enhance")) <= 1


def _takeable(state: Smalltown, seat: int, deck: Deck) -> Cards:
    return tuple(card for card in state.of_deck(state.pool, deck) if _fits(state, state.hands[seat], card))


def _go_on(state: Smalltown) -> Outcome[Smalltown]:
    """Skips each draw that has no room or no legal card, and ends the turn when nobody has a choice left."""
    while state.draws:
        draw, hand = state.draws[0], state.hands[state.draws[0].seat]
        possible = (deck for deck in draw.owed if state.of_deck(state.stock, deck) or _takeable(state, draw.seat, deck))
        draw = replace(draw, owed=tuple(possible)[: HAND - len(hand)])
        if draw.owed or (draw.may_swap and any(state.of_deck(hand, d) and state.of_deck(state.pool, d) for d in DECKS)):
            return _with_draw(state, draw), []
        state = replace(state, draws=state.draws[1:])
    return turns.next_turn(state)


def _with_draw(state: Smalltown, draw: Draw) -> Smalltown:
    return replace(state, draws=(draw, *state.draws[1:]))


def _drawer(state: Smalltown) -> Draw:
    require(state.phase == "drawing", "not_drawing")
    return state.draws[0]


def _paid(state: Smalltown, deck: Deck) -> Smalltown:
    owed = list(state.draws[0].owed)
    owed.remove(deck)
    return _with_draw(state, Draw(state.draws[0].seat, tuple(owed), begun=True))


@RULES.on(moves.Swap)
def _swap(state: Smalltown, move: moves.Swap) -> Outcome[Smalltown]:
    draw = _drawer(state)
    hand = without(state.hands[draw.seat], [move.given])
    require(draw.may_swap, "no_swap_now")
    require(move.given in state.hands[draw.seat] and move.taken in state.pool, "swap_hand_for_pool")
    require(state.cards[move.given].deck == state.cards[move.taken].deck, "swap_same_deck")
    require(_fits(state, hand, move.taken), "two_enhance_cards")
    state = replace(state, pool=in_order(state, (*without(state.pool, [move.taken]), move.given)))
    return _go_on(_with_draw(with_hand(state, draw.seat, (*hand, move.taken)), replace(draw, may_swap=False)))


@RULES.on(moves.Take)
def _take(state: Smalltown, move: moves.Take) -> Outcome[Smalltown]:
    draw = _drawer(state)
    require(move.card in state.pool, "not_in_pool")
    deck = state.cards[move.card].deck
    require(draw.owed, "hand_is_full")
    require(deck == draw.owed[0] or draw.seat != state.teller or deck == "character", "character_first")
    require(deck in draw.owed, "not_that_deck")
    require(_fits(state, state.hands[draw.seat], move.card), "two_enhance_cards")
    state, events = _from_pool(state, draw.seat, move.card)
    state, more = _go_on(_paid(state, deck))
    return state, [moves.Drew(draw.seat, (move.card,)), *events, *more]


def _from_pool(state: Smalltown, seat: int, card: int) -> Outcome[Smalltown]:
    state = with_hand(state, seat, (*state.hands[seat], card))
    return refill_pool(replace(state, pool=without(state.pool, [card])))


@RULES.on(moves.DrawFromDeck)
def _draw(state: Smalltown, move: moves.DrawFromDeck) -> Outcome[Smalltown]:
    draw = _drawer(state)
    held = state.hands[draw.seat]
    events: list[Event] = []
    for deck in draw.owed[: move.most]:
        state, more = _draw_one(state, draw.seat, deck)
        state, events = _paid(state, deck), events + more
    drew = moves.Drew(draw.seat, without(state.hands[draw.seat], held))
    has_enough = draw.seat == state.teller and "character" not in state.draws[0].owed and not move.more_to_come
    finished = move.most is None or has_enough
    state, more = _go_on(replace(state, draws=state.draws[1:]) if finished else state)
    return state, [drew, *events, *more]


def _draw_one(state: Smalltown, seat: int, deck: Deck) -> Outcome[Smalltown]:
    """Draws one card. A second Enhance card goes to the Pool and is replaced. With no deck, it uses the Pool."""
    events: list[Event] = []
    while state.of_deck(state.stock, deck):
        state, (card,), more = off_the_top(state, deck, 1)
        if _fits(state, state.hands[seat], card):
            return with_hand(state, seat, (*state.hands[seat], card)), events + more
        state = replace(state, pool=in_order(state, (*state.pool, card)))
        events.append(moves.SecondEnhance(seat, card))
    for card in _takeable(state, seat, deck)[:1]:
        state, more = _from_pool(state, seat, card)
        events += more
    return state, events


@RULES.on(moves.StopDrawing)
def _stop(state: Smalltown, _: moves.StopDrawing) -> Outcome[Smalltown]:
    draw = _drawer(state)
    require(draw.seat == state.teller, "must_replace")
    require("character" not in draw.owed, "character_first")
    return _go_on(replace(state, draws=state.draws[1:]))


@RULES.on(moves.AlwaysDraw)
def _always(state: Smalltown, move: moves.AlwaysDraw) -> Outcome[Smalltown]:
    require(not state.printed, "printed_box")
    return replace(state, always_draw=move.always), []
