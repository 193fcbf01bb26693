"""A picture of one card or several, as a list. No layout is assumed, only that a card's name is its largest print."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter

import numpy as np

from grammars.text import card_words
from tabletale.conversation.photos import Photo, SeenCard
from tabletale.photos import aiming, detection, figures, recognition
from tabletale.photos.detection import Curve
from tabletale.photos.outlines import Outlines
from tabletale.photos.pictures import Pixels, Points, brightened
from tabletale.photos.printed_lines import GAP, joined
from tabletale.photos.recognition import Line

_LONGEST_NAME = 7  # words
_MOST_CARDS = 12
_ELSEWHERE = 6.0  # a cost at which print is not on that card
_SURE_FIGURE = 0.985  # a sliver of a drawing can look much like a 1


@dataclass(frozen=True, eq=False)
class _Block:
    """Lines of one size, set close under each other."""

    lines: tuple[Line, ...]

    @cached_property
    def main(self) -> Curve:
        return max((line.curve for line in self.lines), key=lambda curve: curve.length)

    @cached_property
    def centre(self) -> Points:
        return np.asarray(np.mean([line.curve.centre for line in self.lines], axis=0))

    @cached_property
    def text(self) -> str:
        return joined(line.text if line.is_legible else GAP for line in self.lines)

    @cached_property
    def size(self) -> float:
        return float(np.mean([_size(line) for line in self.lines]))

    @cached_property
    def label(self) -> card_words.Label | None:
        return card_words.label(self.text)


@dataclass(eq=False)
class _Card:
    name: _Block
    blocks: list[_Block] = field(default_factory=list)
    figures: list[Line] = field(default_factory=list)

    @property
    def curves(self) -> list[Curve]:
        return [line.curve for block in (self.name, *self.blocks) for line in block.lines]

    @property
    def has_points(self) -> bool:
        labels = [card_words.name_and_label(self.name.text)[1], *(block.label for block in self.blocks)]
        return any(label and label.points is not None for label in labels)

    @property
    def along(self) -> Points:
        total = sum(curve.along * curve.length**2 for curve in self.curves if curve.along @ self.name.main.along > 0.9)
        return np.asarray(total / np.linalg.norm(total))


def read(picture: Pixels) -> Photo:
    pixels = brightened(picture)
    curves = detection.find(pixels)
    stacks = _stacks([curve for curve in curves if not curve.is_short])
    blocks = [block for stack in stacks for block in _blocks(pixels, stack)]
    legible = [line.curve for block in blocks for line in block.lines if line.is_legible]
    outlines = Outlines(pixels, np.array([curve.middle for curve in legible]))
    cards = _cards(blocks, outlines)
    if lacking := [card for card in cards if not card.has_points]:
        marks = figures.lone_marks(pixels, legible, max(card.name.main.height for card in cards))
        _add_figures(pixels, lacking, marks, outlines)
    faces = [card for card in _in_order(cards) if not _is_a_back(card)]
    covered = _covered(faces, outlines)
    whole = [one for one in faces if GAP not in one.name.text and not _is_cut(pixels, one.name) and one not in covered]
    is_spoilt = not whole and aiming.is_dark_or_blurred(picture)
    faults = aiming.cut_off(
        [aiming.cut_at(pixels, line.curve) for block in blocks for line in block.lines if not is_spoilt]
    )
    only_labels = blocks and all(block.label or card_words.is_on_a_back(block.text) for block in blocks)
    face_down = len(faces) < len(cards) or only_labels or outlines.cards_without_print()
    if face_down and not is_spoilt:
        faults.append("some_face_down" if whole else "card_back")
    faults += ["covered"] if covered and not faults else []
    if not faults and (not whole or len(whole) < len(faces)):
        faults = [*(["card_lost"] if whole else []), aiming.why_unread(picture, curves)]
    return Photo(cards=tuple(_seen(pixels, card, outlines) for card in whole[:_MOST_CARDS]), faults=tuple(faults))


def _stacks(curves: Sequence[Curve]) -> list[list[Curve]]:
    """Lines that lie close together and run the same way, whichever way up they are."""
    stacks: list[list[Curve]] = []
    for curve in curves:
        near = [stack for stack in stacks if any(_is_next_to(curve, other) for other in stack)]
        stacks = [stack for stack in stacks if stack not in near]
        stacks.append([curve, *(other.facing(curve.along) for stack in near for other in stack)])
    return stacks


def _is_next_to(one: Curve, other: Curve) -> bool:
    long, short = sorted((one, other), key=lambda curve: -curve.length)
    offset = short.centre - long.centre
    is_parallel = abs(long.along @ short.along) > (0.995 if short.length > short.height * 4 else 0.97)
    is_under = (
        abs(offset @ long.along) < long.length / 2 and abs(offset @ long.down) < (one.height + other.height) * 0.7
    )
    return bool(is_parallel and is_under)


def _blocks(pixels: Pixels, stack: list[Curve]) -> list[_Block]:
    if recognition.is_upside_down(pixels, stack):
        stack = [curve.reversed() for curve in stack]
    down = max(stack, key=lambda curve: curve.length).down
    lines = [recognition.read(pixels, curve) for curve in sorted(stack, key=lambda curve: curve.centre @ down)]
    runs: list[list[Line]] = []
    for line in lines:
        if runs and _goes_on(runs[-1], line):
            runs[-1].append(line)
        elif len(line.text) > 1:
            runs.append([line])
    return [_Block(tuple(run)) for run in runs]


def _size(line: Line) -> float:
    """A line's height depends on which letters it has, and so does their width. Together they are steadier."""
    width = (line.curve.length - line.curve.height * 0.5) / max(len(line.text), 1)
    return float(np.sqrt(line.curve.height * min(width / (1.2 if line.text.isupper() else 1), line.curve.height * 0.5)))


def _goes_on(run: Sequence[Line], line: Line) -> bool:
    if card_words.label(run[0].text) or (card_words.label(line.text) and not line.text[0].islower()):
        return False
    sizes = _size(max(run, key=lambda one: len(one.text))), _size(line)
    return max(sizes) < min(sizes) * (1.45 if line.text[:1].islower() else 1.22)


def _cards(blocks: Sequence[_Block], outlines: Outlines) -> list[_Card]:
    """Groups blocks into cards, largest print first: each joins the card that it fits, or names a new one."""
    names = [block for block in blocks if _could_be_a_name(block)]
    if not names:
        return []
    largest = max(block.size for block in [one for one in names if GAP not in one.text] or names)
    prose = [block.size for block in blocks if len(block.text.split()) > _LONGEST_NAME]
    smallest = max(largest * 0.62, float(np.median(prose)) * 1.12 if prose else 0)
    width = max(largest * 11, float(np.percentile([block.main.length for block in blocks], 85)))
    cards: list[_Card] = []
    for block in sorted((one for one in names if one.size >= smallest), key=lambda one: (GAP in one.text, -one.size)):
        if not any(_shares_a_card(card, block, width, outlines) for card in cards):
            cards.append(_Card(block))
    others = [block for block in blocks if all(block is not card.name for card in cards)]
    for block in sorted(others, key=lambda block: -block.main.length) if cards else ():
        costs = [_cost(card, block.main, width, outlines) + 2 * _repeats(card, block) for card in cards]
        if min(costs) < _ELSEWHERE:
            cards[int(np.argmin(costs))].blocks.append(block)
    return cards


def _could_be_a_name(block: _Block) -> bool:
    words = " ".join(line.text for line in block.lines)
    is_sentence = words.endswith((".", ",")) or ":" in words
    return not (block.label or is_sentence) and len(words.split()) <= _LONGEST_NAME and sum(map(str.isalpha, words)) > 2


def _shares_a_card(card: _Card, block: _Block, width: float, outlines: Outlines) -> bool:
    offset = block.centre - card.name.centre
    is_smaller = block.size < card.name.size * 0.85 or GAP in block.text
    is_near = abs(offset @ card.name.main.down) < width * (1.4 if is_smaller else 0.7)
    return bool(is_near and _cost(card, block.main, width, outlines) < (3.5 if is_smaller else 1.2))


def _repeats(card: _Card, block: _Block) -> bool:
    """A card has one type and one number of points."""
    labels = [other.label for other in card.blocks if other.label]
    mine = block.label
    return mine is not None and any((one.type and mine.type) or None not in (one.points, mine.points) for one in labels)


def _cost(card: _Card, curve: Curve, width: float, outlines: Outlines) -> float:
    """How badly a line fits a card. `width` is about that of a card's print."""
    along = card.along
    places = np.concatenate([one.middle for one in card.curves]) @ along
    aside = abs(curve.centre @ along - (places.min() + places.max()) / 2) / width
    below = (curve.centre - card.name.centre) @ np.array([-along[1], along[0]]) / width
    turn = 0 if curve.is_short else np.degrees(np.arccos(np.clip(curve.along @ along, -1, 1)))
    nearest = min(card.curves, key=lambda one: float(np.linalg.norm(one.centre - curve.centre))).centre
    return float(
        min((turn / (6 if curve.length > curve.height * 4 else 10)) ** 2, 4.5)
        + (aside / 0.55) ** 2
        + (below * 0.6 + max(below - 1.7, 0) * 6 if below > 0 else -below * 1.5)
        + 4 * outlines.table_between(nearest, curve.centre)
        + 1.5 * outlines.side_between(nearest, curve.centre, along, width * 0.45)
    )


def _add_figures(pixels: Pixels, cards: Sequence[_Card], curves: Sequence[Curve], outlines: Outlines) -> None:
    """A figure alone shows neither its direction nor its card, so each card in turn takes the one that fits best.

    One that is left over goes to its likeliest card too. If the two differ, that card's points are asked for.
    """
    width = max(max(curve.length, card.name.size * 11) for card in cards for curve in card.curves)
    pairs = sorted(
        ((_cost(card, mark, width, outlines), card, mark) for card in cards for mark in curves), key=itemgetter(0)
    )
    near = [(card, mark) for cost, card, mark in pairs if cost < _ELSEWHERE - 2 and not aiming.cut_at(pixels, mark)]
    taken: list[Curve] = []
    for is_first in (True, False):
        for card, mark in near:
            if bool(card.figures) == is_first or any(figures.is_on(mark, other) for other in taken):
                continue
            line = recognition.read(pixels, mark.turned(card.along))
            if card_words.figure(line.text) is not None and line.weakest >= _SURE_FIGURE:
                card.figures.append(line)
                taken.append(mark)


def _in_order(cards: Sequence[_Card]) -> list[_Card]:
    if not cards:
        return []
    along = detection.main_direction([card.name.main for card in cards])
    along = along if sum(card.along @ along for card in cards) >= 0 else -along
    down, rows = np.array([-along[1], along[0]]), list[list[_Card]]()
    for card in sorted(cards, key=lambda card: card.name.centre @ down):
        if not rows or (card.name.centre - rows[-1][-1].name.centre) @ down > card.name.size * 12:
            rows.append([])
        rows[-1].append(card)
    return [card for row in rows for card in sorted(row, key=lambda card: card.name.centre @ along)]


def _is_a_back(card: _Card) -> bool:
    return card_words.is_on_a_back(card.name.text) and not card.figures and all(block.label for block in card.blocks)


def _is_cut(pixels: Pixels, block: _Block) -> bool:
    return any(aiming.cut_at(pixels, line.curve) for line in block.lines)


def _covered(cards: Sequence[_Card], outlines: Outlines) -> list[_Card]:
    """White on white shows no edge. Then a covered card has much shorter lines than the top one, and is too near."""
    widths = {card: max(curve.length for curve in card.curves) for card in cards}
    widest = max(widths.values(), default=0)

    def is_squeezed(card: _Card) -> bool:
        gaps = (np.linalg.norm(other.name.centre - card.name.centre) for other in cards if other is not card)
        return widths[card] < widest * 0.75 and any(gap < widest * 0.95 for gap in gaps)

    return [one for one in cards if is_squeezed(one) or any(_covered_end(line, outlines) for line in one.name.lines)]


def _covered_end(line: Line, outlines: Outlines) -> int:
    """1 if the line runs under another card, -1 if it comes out from under one, and otherwise 0."""
    curve = line.curve
    for way, end in ((1, curve.middle[-1]), (-1, curve.middle[0])):
        inside, end = (end + curve.along * way * curve.height * share for share in (-0.5, 0.1))
        if outlines.side_between(inside, end, curve.along, curve.height * 2.5, 0):
            return way
    return 0


def _uncovered(block: _Block, outlines: Outlines) -> str:
    """Drops a word that another card partly covers."""
    lines: list[str] = []
    for line in block.lines:
        words, way = line.text.split(), _covered_end(line, outlines)
        lines += (
            [GAP]
            if not line.is_legible
            else [*words[:-1], GAP]
            if way > 0
            else [GAP, *words[1:]]
            if way
            else [line.text]
        )
    return joined(lines)


def _seen(pixels: Pixels, card: _Card, outlines: Outlines) -> SeenCard:
    down = card.name.main.down
    blocks = sorted((one for one in card.blocks if not _is_cut(pixels, one)), key=lambda one: one.centre @ down)
    name, beside = card_words.name_and_label(card.name.text)
    labels = [beside, *(block.label for block in blocks if block.label)]
    types = {label.type for label in labels if label.type}
    points = {label.points for label in labels if label.points is not None}
    points = points or {figure for line in card.figures if (figure := card_words.figure(line.text)) is not None}
    texts = [text for block in blocks if not block.label and (text := _uncovered(block, outlines)) not in ("", GAP)]
    text = " ".join(one if one[-1] in '.!?…:,"”' or one is texts[-1] else f"{one}." for one in texts)
    return SeenCard(name, types.pop() if len(types) == 1 else None, points.pop() if len(points) == 1 else None, text)
