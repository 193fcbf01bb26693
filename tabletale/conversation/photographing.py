"""What every game does with a picture that has been read: telling its taker, and nobody else."""

from dataclasses import replace
from typing import Any

from engine.rules import Refusal, require
from tabletale.conversation.books import Book
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.effects import Refused
from tabletale.conversation.inputs import BookGrew, Photographed, Tap
from tabletale.conversation.lines import Say
from tabletale.conversation.photos import Photo, SeenCard
from tabletale.conversation.reply import Reply


def advice(reply: Reply[Any], photo: Photo) -> str:
    return " ".join(reply.line(f"aim.{fault}") for fault in photo.faults)


def photo_of(reply: Reply[Any], tap: Tap) -> Photo:
    """Somebody else may be reading or telling, so the table hears nothing of it."""
    assert tap.photo, "a control that takes a picture is pressed only with one"
    reply.prompting, reply.quietly = False, True
    return tap.photo


def take(reply: Reply[Any], taken: Photographed) -> None:
    """Takes the photo as if from that seat's phone, so that even a refusal is for its player alone."""
    before = reply.dialogue
    reply.prompting, reply.quietly, reply.repeatable = False, True, False
    try:
        text = reply.match.game.take_photo(reply, taken.seat, taken.photo)
    except Refusal as refusal:
        reply.dialogue, reply.effects = before, [Refused(refusal.reason)]
        text = reply.line(f"refused.{refusal.reason}", **refusal.details)
    console = taken.seat is not None and taken.seat not in before.phone_seats
    reply.effects.append(Say(text, quotes=True, seat=taken.seat, owner=taken.seat, console=console))


def described(reply: Reply[Any], card: SeenCard, with_text: bool = True) -> str:
    kind = card.type and reply.line(f"seen.type.{card.type}")
    worth = None if card.points is None else reply.line("points", count=card.points)
    return f"{', '.join(filter(None, [card.name, kind, worth]))}. {card.text * with_text}".strip()


def read_out(reply: Reply[Any], tap: Tap) -> str:
    """Any card, such as a prompt or a plot. Nothing of it is kept."""
    photo = photo_of(reply, tap)
    require(photo.cards, "unreadable_picture", advice=advice(reply, photo))
    return " ".join([*(described(reply, card) for card in photo.cards), advice(reply, photo)]).strip()


def holds_scan(dialogue: Dialogue, scan: str) -> bool:
    return any(
        book and book.scan == scan for book in (*dialogue.books.values(), *(one.book for one in dialogue.phones))
    )


def with_longer_book(dialogue: Dialogue, page: BookGrew) -> Dialogue:
    """The page goes to whoever holds that book now. It joins the end, so they keep their place."""

    def grown(book: Book) -> Book:
        return book.with_more(page.passages) if book.scan == page.scan else book

    phones = tuple(replace(phone, book=grown(phone.book)) if phone.book else phone for phone in dialogue.phones)
    return replace(dialogue, phones=phones, books={name: grown(book) for name, book in dialogue.books.items()})
