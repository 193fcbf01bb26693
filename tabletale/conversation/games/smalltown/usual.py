"""The plays that can be made just now, in their usual wordings, for hearing to score against the sound.

Cards have rare names. A recogniser seldom writes two of them right, but it can tell which of a few plays fits best.
"""

from collections.abc import Iterator
from itertools import permutations

from engine.smalltown.scenes import addable, could_add
from engine.smalltown.state import Cards, Smalltown
from grammars.data import read
from tabletale.conversation.game import Match
from tabletale.conversation.games.smalltown.naming import card_names


def usual_plays(match: Match[Smalltown]) -> list[str]:
    state, forms = match.state, read("language")["usual_plays"]
    if state.printed:
        return []
    if state.phase == "choosing":
        lists = [card_names(match, cards) for cards in _plays(state)]
        return [form.format(cards=cards) for cards in lists for form in forms["playing"]]
    seats = could_add(state) if state.phase == "enhancing" else ()
    return [
        form.format(name=match.name(seat), cards=card_names(match, [card]))
        for seat in seats
        for card in addable(state, seat)
        for form in forms["adding" if seat == state.volunteer else "enhancing"]
    ]


def _plays(state: Smalltown) -> Iterator[Cards]:
    """A Character, and up to two cards of other kinds."""
    reach = state.reach(state.teller)
    people = state.of_kind(reach, "character")
    others = [card for card in reach if card not in people]
    for rest in (cards for size in range(3) for cards in permutations(others, size)):
        if len({state.cards[card].kind for card in rest}) == len(rest):
            yield from ((person, *rest) for person in people)
