"""Who scores, and which sentence joins the story."""

from engine.readings import Reading, reading_of
from engine.same_page.state import Groups, Round


def sentences(round: Round) -> list[Reading]:
    """The round's readings without the passes, in its usual order, however they were really spoken."""
    readings = (reading_of(round.readings, seat) for seat in round.order)
    return [reading for reading in readings if reading and reading.passages]


def scorers(groups: Groups) -> tuple[int, ...]:
    largest = max(map(len, groups), default=0)
    return tuple(sorted(seat for group in groups if len(group) == largest for seat in group))


def official(round: Round) -> Reading:
    """The sentence that joins the story. The game is over if it is a closing one."""
    winning = [reading for reading in sentences(round) if reading.seat in scorers(round.groups or ())]
    if not winning:
        return sentences(round)[0]
    ends = 2 * sum(reading.closing for reading in winning) >= len(winning)
    return next(reading for reading in winning if reading.closing == ends)
