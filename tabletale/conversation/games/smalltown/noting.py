"""Keeps a printed hand, or the Pool, up to date with what was photographed, typed or said."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, get_args

from rapidfuzz import fuzz

from engine.rules import require
from engine.smalltown import moves
from engine.smalltown.state import HAND, Cards, Kind, Known, Smalltown
from grammars.text import card_words
from grammars.text.words import plain_words, split, without_leading
from tabletale.conversation.photographing import advice, described
from tabletale.conversation.photos import Photo, SeenCard
from tabletale.conversation.reply import Reply

_LONGEST_NAME, _LONGEST_TEXT = 60, 600  # characters
_ALIKE = 85  # of 100


def take_photo(reply: Reply[Smalltown], seat: int | None, photo: Photo) -> str:
    """Notes the cards in a photo. With no seat they are the Pool's. A plot card is only read out."""
    require(reply.state.printed, "host_has_the_cards")
    require(photo.cards, "unreadable_picture", advice=advice(reply, photo))
    cards = note(reply, seat, [card for card in photo.cards if card.type != "plot"], whole=not photo.faults)
    lines = [reply.line("seen.cards", count=len(photo.cards)), advice(reply, photo)]
    lines += [described(reply, card, not reply.on_a_page or card.type == "plot") for card in photo.cards]
    lines += [
        reply.line("seen.no_points", cards=reply.state.known[card].name) for card in without_points(reply.state, cards)
    ]
    return " ".join(filter(None, lines))


def named(text: str) -> list[SeenCard]:
    cards = [SeenCard(name, label.type, label.points) for name, label in card_words.named(text)]
    require(cards, "needs_words")
    require(all(len(card.name) <= _LONGEST_NAME for card in cards), "too_long", count=_LONGEST_NAME)
    require(
        all((card.points or 0) <= card_words.MOST_POINTS for card in cards),
        "too_many_points",
        count=card_words.MOST_POINTS,
    )
    return cards


def note(reply: Reply[Smalltown], seat: int | None, seen: Sequence[SeenCard], whole: bool = True) -> Cards:
    """A full hand replaces the one before. Fewer cards are added to it, so that they can be shown one at a time."""
    state = reply.state
    place: Any = "pool" if seat is None else seat
    unmatched, changes = list(state.known_in(place)), dict[int, Known]()
    for card in seen:
        at = next((other for other in unmatched if _is_same(state.known[other], card)), None)
        unmatched = [other for other in unmatched if other != at]
        old = Known(card.name[:_LONGEST_NAME], place=place) if at is None else state.known[at]
        changes[max(len(state.known), max(changes, default=-1) + 1) if at is None else at] = _updated(old, card)
    noted = tuple(changes)
    if whole and len(seen) >= HAND:
        changes |= {card: replace(state.known[card], place="gone") for card in unmatched}
    change(reply, seat, changes)
    return noted


def _is_same(known: Known, seen: SeenCard) -> bool:
    """A box can hold several cards of one name, which then differ in their text."""
    one, other = (
        " ".join(word.plain for word in without_leading(split(name), "articles")) for name in (known.name, seen.name)
    )
    texts = plain_words(known.text), plain_words(seen.text)
    return fuzz.ratio(one, other) >= _ALIKE and (not all(texts) or fuzz.token_set_ratio(*texts) >= _ALIKE)


def _updated(known: Known, seen: SeenCard) -> Known:
    kind: Any = seen.type if seen.type in get_args(Kind) else known.kind
    points = known.points if seen.points is None else seen.points
    return replace(known, kind=kind, points=points, text=max(seen.text[:_LONGEST_TEXT], known.text, key=len))


def change(reply: Reply[Smalltown], seat: int | None, cards: dict[int, Known]) -> None:
    if any(reply.state.known[at : at + 1] != (card,) for at, card in cards.items()):
        reply.play(moves.NoteCards(seat, tuple(cards.items())), keep_aside=True)


def amend(reply: Reply[Smalltown], cards: Iterable[int], seat: int | None, **changes: Any) -> None:
    change(reply, seat, {card: replace(reply.state.known[card], **changes) for card in cards})


def without_points(state: Smalltown, cards: Iterable[int]) -> Cards:
    return tuple(card for card in cards if state.known[card].points is None)


def listing(reply: Reply[Smalltown], cards: Iterable[int], first: int = 1) -> str:
    """Lists the cards, each with the number that plays it."""
    return " ".join(f"{at}: {about(reply, card, with_text=False)}" for at, card in enumerate(cards, start=first))


def about(reply: Reply[Smalltown], card: int, with_text: bool = True) -> str:
    known = reply.state.known[card]
    return described(reply, SeenCard(known.name, known.kind, known.points, known.text), with_text)
