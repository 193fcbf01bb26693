"""A game as the operator sees it: the `state` of scripted play."""

from typing import Any

from tabletale.conversation.game import Match
from tabletale.conversation.questions import game_question


def view(match: Match[Any]) -> dict[str, Any]:
    state, game = match.state, match.game
    turn = game_question(match).seat
    return {
        "id": match.id,
        "game": game.key,
        "players": list(match.players),
        "round": state.round,
        "turn": None if turn is None else match.name(turn),
        "scores": {match.name(seat): state.seats[seat].score for seat in state.present},
        "story": [
            {"by": None if by is None else match.name(by), "text": match.text(passages)} for by, passages in match.story
        ],
        "over": state.over,
        "winners": [match.name(seat) for seat in game.winners(state)],
        "title": match.text(state.title) or None,
        **game.view(match),
    }
