"""With the printed box: the cards that the host has been shown or told of, for players who cannot read them."""

from dataclasses import replace

from engine.rules import Outcome, Rules, require
from engine.smalltown import moves, scenes
from engine.smalltown.state import Smalltown

RULES: Rules[Smalltown] = Rules()

MOST_IN_ONE_PLACE = 16


@RULES.on(moves.NoteCards)
def _note(state: Smalltown, move: moves.NoteCards) -> Outcome[Smalltown]:
    require(state.printed, "host_has_the_cards")
    require(not state.over, "game_over")
    known = dict(enumerate(state.known)) | dict(move.cards)
    # Every saved step holds these, and nobody needs the text of a card that has gone.
    state = replace(state, known=tuple(replace(one, text="") if one.place == "gone" else one for one in known.values()))
    fullest = max(len(state.known_in("pool")), *(len(state.known_in(seat)) for seat in state.present))
    require(fullest <= MOST_IN_ONE_PLACE, "too_many_cards", count=MOST_IN_ONE_PLACE)
    return state, []


@RULES.on(moves.PlayKnown)
def _play(state: Smalltown, move: moves.PlayKnown) -> Outcome[Smalltown]:
    """A card whose type is not known may be of any."""
    require(state.printed, "host_has_the_cards")
    reach, played = {*state.known_in(move.seat), *state.known_in("pool")}, tuple(dict.fromkeys(move.cards))
    require(played and reach.issuperset(played), "not_in_reach", seat=move.seat)
    cards = [state.known[card] for card in played]
    kinds = [card.kind for card in cards if card.kind]
    require(kinds.count("character") <= 1, "one_character")
    require(len(kinds) == len(set(kinds)), "one_of_each_type")
    require(all(card.points is not None for card in cards), "points_unknown")
    if state.phase == "enhancing":
        state, _ = scenes.RULES.apply(state, moves.Contribute(move.seat, ()))
    else:
        state, _ = scenes.RULES.apply(state, moves.Play(()))
        require(move.seat == state.teller, "not_their_turn", seat=state.teller)
        require("character" in kinds or len(kinds) < len(cards), "needs_a_character")
    *earlier, part = state.scenes[-1].parts
    scene = replace(state.scenes[-1], parts=(*earlier, replace(part, known=played)))
    known = tuple(replace(one, place="gone") if card in played else one for card, one in enumerate(state.known))
    state = replace(state, scenes=(*state.scenes[:-1], scene), known=known)
    return scenes.RULES.apply(state, moves.CallPoints(move.seat, sum(card.points or 0 for card in cards)))
