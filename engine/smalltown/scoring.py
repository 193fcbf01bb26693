"""Who qualifies, what the table has still to judge, and who wins."""

from collections.abc import Iterator
from dataclasses import replace

from engine.rules import Outcome, Rules, require
from engine.smalltown.moves import Rule, RuleForAll
from engine.smalltown.state import Claim, Smalltown
from engine.table import GameEnded, leaders, require_present, with_points

RULES: Rules[Smalltown] = Rules()


def qualified(state: Smalltown) -> tuple[int, ...]:
    enhanced = {part.seat for scene in state.scenes for part in scene.parts[1:]}
    return tuple(seat for seat in state.present if seat in enhanced or state.ruling(Claim("plotline", seat)))


def topics(state: Smalltown) -> list[Claim]:
    if state.printed:
        return [Claim("all_topics")]
    return [Claim("topic", None, plot, at) for plot in state.chosen_plots for at in range(state.plots[plot].topics)]


def topics_left(state: Smalltown) -> list[Claim]:
    return [topic for topic in topics(state) if not state.ruling(topic)]


def activity_points(state: Smalltown, seat: int) -> int:
    if state.printed:
        return state.ruling(Claim("activity_points", seat)) or _known_activity_points(state, seat) or 0
    return state.points(state.of_kind(state.discards[seat], "activity"))


def _known_activity_points(state: Smalltown, seat: int) -> int | None:
    """The seat's Activity points, or None unless the host knows every printed card that it played."""
    parts = [part for scene in state.scenes for part in scene.parts if part.seat == seat]
    cards = [state.known[card] for part in parts for card in part.known]
    if not (parts and all(part.known for part in parts) and all(card.kind for card in cards)):
        return None
    return sum(card.points or 0 for card in cards if card.kind == "activity")


def winners(state: Smalltown) -> tuple[int, ...]:
    if not state.over:
        return ()
    if state.cooperative:
        return state.present if qualified(state) == state.present and not topics_left(state) else ()
    ahead = leaders(state, qualified(state))
    most = max((activity_points(state, seat) for seat in ahead), default=0)
    return tuple(seat for seat in ahead if activity_points(state, seat) == most)


def next_question(state: Smalltown) -> Claim | None:
    """The first thing not yet judged that could still change who wins."""
    claims = _cooperative_doubts(state) if state.cooperative else _competitive_doubts(state)
    return next((claim for claim in claims if state.ruling(claim) is None), None)


def _unqualified(state: Smalltown) -> list[Claim]:
    return [Claim("plotline", seat) for seat in state.present if seat not in qualified(state)]


def _cooperative_doubts(state: Smalltown) -> list[Claim]:
    needed = [*_unqualified(state), *topics_left(state)]
    return [] if any(state.ruling(claim) == 0 for claim in needed) else needed


def _competitive_doubts(state: Smalltown) -> Iterator[Claim]:
    if state.printed:
        yield from _unqualified(state)
        yield from _printed_doubts(state)
        return
    to_beat = max((state.seats[seat].score for seat in qualified(state)), default=0)
    able = [seat for seat in state.present if seat in qualified(state) or state.ruling(Claim("plotline", seat)) is None]
    rivals = [seat for seat in able if _best_possible(state, seat) >= to_beat]
    yield from (claim for claim in _unqualified(state) if claim.seat in rivals)
    if len(rivals) > 1:
        yield from (Claim("guidance", seat, plot) for seat in rivals for plot in state.chosen_plots)


def _best_possible(state: Smalltown, seat: int) -> int:
    open_plots = (plot for plot in state.chosen_plots if state.ruling(Claim("guidance", seat, plot)) is None)
    return state.seats[seat].score + sum(state.plots[plot].points for plot in open_plots)


def _printed_doubts(state: Smalltown) -> Iterator[Claim]:
    rivals = qualified(state)
    if len(rivals) > 1:
        uncalled = {part.seat for scene in state.scenes for part in scene.parts if part.called is None}
        yield from (Claim("pile", seat) for seat in rivals if seat in uncalled)
        yield from (Claim("plot_points", seat) for seat in rivals)
    if len(tied := leaders(state, rivals)) > 1:
        yield from (Claim("activity_points", seat) for seat in tied if _known_activity_points(state, seat) is None)


def finish_if_settled(state: Smalltown) -> Outcome[Smalltown]:
    """Runs after every move, since many kinds of move can leave the host nothing more to ask."""
    if state.phase != "scoring" or next_question(state):
        return state, []
    return replace(state, over=True), [GameEnded()]


@RULES.on(Rule)
def _rule(state: Smalltown, move: Rule) -> Outcome[Smalltown]:
    claim = move.claim
    if claim.seat is not None:
        require_present(state, claim.seat)
        state = with_points(
            state, [claim.seat], _worth(state, claim, move.value) - _worth(state, claim, state.ruling(claim))
        )
    rulings = {**dict(state.rulings), claim: move.value}
    if not move.value and state.step != "scoring":
        del rulings[claim]  # it may yet come true, so it is asked about at the end
    return replace(state, rulings=tuple(rulings.items())), []


@RULES.on(RuleForAll)
def _rule_for_all(state: Smalltown, move: RuleForAll) -> Outcome[Smalltown]:
    """As one move, since the game ends at the first ruling that settles who wins."""
    for seat in state.present:
        state, _ = _rule(state, Rule(replace(move.claim, seat=seat), 1))
    return state, []


def _worth(state: Smalltown, claim: Claim, value: int | None) -> int:
    """The points that a ruling adds to its seat's score."""
    if claim.kind == "guidance":
        require(claim.plot in state.chosen_plots, "plot_not_in_play")
        return state.plots[claim.plot or 0].points if value else 0
    if claim.kind == "pile" and value is None:  # the whole pile takes the place of the points called so far
        return sum(part.called or 0 for scene in state.scenes for part in scene.parts if part.seat == claim.seat)
    return (value or 0) if claim.kind in ("pile", "plot_points") else 0
