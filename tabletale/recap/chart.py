"""The geometry of the picture of the scores."""

import math
from dataclasses import dataclass

from tabletale.recap.book import Book, Player

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 330, 16, 236  # of the plot, in a picture of 480 by 284
_LABEL_HEIGHT = 20
_LONGEST_LABEL = 12
_HEAD = 5  # letters that a label always keeps
_SPREAD = 3.0  # between the lines of tied players, which would otherwise hide each other

Point = tuple[float, float]


@dataclass(frozen=True)
class Trace:
    seat: int
    points: tuple[Point, ...]
    label: str
    label_y: float


@dataclass(frozen=True)
class Chart:
    traces: tuple[Trace, ...]
    rounds: tuple[tuple[int, float], ...]  # (number, x)
    scores: tuple[tuple[int, float], ...]  # (number, y)
    left: int = _LEFT
    right: int = _RIGHT
    bottom: int = _BOTTOM


def chart(book: Book) -> Chart | None:
    """The chart of the scores, or None until somebody has scored."""
    most = max((score for standing in book.history for score in standing.scores), default=0)
    if not most:
        return None
    last, step = book.history[-1].round, _tick(most, 5)
    top = math.ceil(most / step) * step
    lines = [_points(book, player, last, top) for player in book.players]
    heights = _apart([points[-1][1] for points in lines])
    labels = _labels([player.name for player in book.players])
    return Chart(
        tuple(Trace(one.seat, lines[one.seat], labels[one.seat], heights[one.seat]) for one in book.players),
        tuple((round, _x(round, last)) for round in range(_tick(last, 10), last + 1, _tick(last, 10))),
        tuple((score, _y(score, top)) for score in range(0, top + 1, step)),
    )


def _points(book: Book, player: Player, last: int, top: int) -> tuple[Point, ...]:
    """The player's line on the chart. It starts from zero, in the round before their first."""
    played = [(one.round, one.scores[player.seat]) for one in book.history if player.seat < len(one.scores)]
    shift = (player.seat - (len(book.players) - 1) / 2) * min(_SPREAD, 12 / len(book.players))
    start = (played[0][0] - 1 if played else last, 0)
    return tuple((_x(number, last), round(_y(score, top) + shift, 1)) for number, score in (start, *played))


def _x(number: int, last: int) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * number / last, 1)


def _y(score: int, top: int) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * score / top, 1)


def _tick(most: int, room: int) -> int:
    """The smallest round step for an axis whose ticks all fit."""
    steps = (step * 10**power for power in range(len(str(most)) + 1) for step in (1, 2, 5))
    return int(next(step for step in steps if most <= step * room))


def _apart(heights: list[float]) -> list[float]:
    """Labels pushed down until none overlaps, and then back up into the picture."""
    order, placed = sorted(range(len(heights)), key=heights.__getitem__), list(heights)
    edge = -math.inf
    for at in order:
        placed[at] = edge = max(placed[at], edge + _LABEL_HEIGHT)
    edge = _BOTTOM + 1.5 * _LABEL_HEIGHT
    for at in reversed(order):
        placed[at] = edge = min(placed[at], edge - _LABEL_HEIGHT)
    return [round(height, 1) for height in placed]


def _labels(names: list[str]) -> list[str]:
    """Where two long names begin alike, each shows the word or the letters that tell it from the other."""
    labels = list(map(_label, names))
    for at, name in enumerate(names):
        if twins := [other for other in names if other != name and _label(other) == _label(name)]:
            differs = max(at for at in range(len(name)) for twin in twins if twin.startswith(name[:at]))
            start = max(name.rfind(" ", 0, differs + 1) + 1, differs - 3, _HEAD)
            labels[at] = _label(f"{name[:_HEAD].rstrip()}…{name[start:]}")
    return [label if labels.count(label) == 1 else f"{at + 1} {label}" for at, label in enumerate(labels)]


def _label(name: str) -> str:
    return name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1].rstrip()}…"
