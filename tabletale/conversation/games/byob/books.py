"""A book that the host holds for somebody who cannot read print: searching it, and handing in a passage."""

import random
from collections.abc import Callable
from dataclasses import replace

from engine.byob import moves
from engine.byob.state import Byob
from engine.readings import reading_of
from engine.roll_call import Seal
from engine.rules import Refusal, require
from grammars.intent import Intent, Mention
from tabletale.conversation.books import Book, Browsing
from tabletale.conversation.commands import privacy, sealed
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.dispatch import obey
from tabletale.conversation.photographing import advice
from tabletale.conversation.photos import Photo
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()

_MOST_PASSAGES = 6  # in one phrase
_FULL_SENTENCE = 4  # words

_TURNS: dict[str, Callable[[Browsing], Browsing]] = {
    "next_match": lambda place: _at_match(place, place.match + 1),
    "previous_match": lambda place: _at_match(place, place.match - 1),
    "read_on": lambda place: replace(place, start=place.start + place.length, length=1),
    "read_back": lambda place: replace(place, start=place.start - 1, length=1),
    "longer_passage": lambda place: replace(place, length=place.length + 1),
    "shorter_passage": lambda place: replace(place, length=place.length - 1),
}


def can_look(state: Byob, seat: int | None) -> bool:
    waiting = seat in state.seekers and not (state.calls.seal_of(seat) or reading_of(state.readings, seat))
    return waiting and state.phase in ("seeking", "reading")


def place_of(dialogue: Dialogue, seat: int) -> Browsing | None:
    place, match = dialogue.browsing.get(seat), dialogue.match
    return place if place and match and place.hunt == (match.id, match.state.round) else None


def passage(book: Book, place: Browsing) -> str:
    return " ".join(book.passages[place.start : place.start + place.length])


def _at_match(place: Browsing, match: int) -> Browsing:
    require(place.matches, "search_first")
    match %= len(place.matches)
    return replace(place, match=match, start=place.matches[match], length=1)


def _book(reply: Reply[Byob], seat: int) -> Book:
    if (book := reply.dialogue.book_of(seat)) is None:
        raise Refusal("no_book", seat=seat)
    require(can_look(reply.state, seat), "not_looking", seat=seat)
    return book


def _open_place(reply: Reply[Byob], seat: int) -> Browsing:
    if (place := place_of(reply.dialogue, seat)) is None:
        raise Refusal("search_first")
    return place


def _anywhere(reply: Reply[Byob], seat: int, book: Book) -> int:
    """A random place in the book. It avoids headings and page numbers, if the book has anything else."""
    sentences = [at for at, text in enumerate(book.passages) if len(text.split()) >= _FULL_SENTENCE]
    chance = random.Random(f"{reply.state.seed} {seat} {reply.next_id()}")
    return chance.choice(sentences or range(len(book.passages)))


def browse(reply: Reply[Byob], seat: int, command: str, wanted: str = "") -> str:
    """Moves through the book, and gives the line that tells its reader where they are."""
    book, hunt = _book(reply, seat), (reply.match.id, reply.state.round)
    if command == "find":
        if not (matches := book.find(wanted)):
            return reply.line("book.not_found", text=wanted)
        place = Browsing(hunt, matches[0], wanted=wanted, matches=matches)
    elif command == "open_anywhere":
        place = Browsing(hunt, _anywhere(reply, seat, book))
    else:
        place = _TURNS[command](_open_place(reply, seat))
    require(place.start >= 0 and place.start + place.length <= len(book.passages), "end_of_book")
    require(1 <= place.length <= _MOST_PASSAGES, "passage_length", count=_MOST_PASSAGES)
    reply.update(browsing={**reply.dialogue.browsing, seat: place})
    key = "book.match" if command in ("find", "next_match", "previous_match") else "book.passage"
    return reply.line(key, number=place.match + 1, count=len(place.matches), text=passage(book, place))


def add_page(reply: Reply[Byob], seat: int | None, photo: Photo) -> str:
    """Adds the page to the seat's book, or begins a book with it, and opens the book there."""
    if seat is None:
        raise Refusal("page_needs_a_player")
    require(photo.passages, "unreadable_picture", advice=advice(reply, photo))
    dialogue, old = reply.dialogue, reply.dialogue.book_of(seat)
    book = (old or Book.of(reply.line("book.of_paper"), ())).with_page(photo.passages)
    if phone := dialogue.phone_of(reply.name(seat)):
        reply.update(phones=tuple(replace(one, book=book) if one is phone else one for one in dialogue.phones))
    else:
        reply.update(
            books={**{name: one for name, one in dialogue.books.items() if one is not old}, reply.name(seat): book}
        )
    start, end = book.latest_page
    reply.update(browsing={**dialogue.browsing, seat: Browsing((reply.match.id, reply.state.round), start)})
    added = reply.line("book.page_added", count=end - start)
    return " ".join(filter(None, [added, advice(reply, photo), *book.passages[start:end]]))


def hand_in(reply: Reply[Byob], seat: int) -> None:
    reply.play(Seal(seat, reply.keep(passage(_book(reply, seat), _open_place(reply, seat)), seat)))


@SCRIPT.command("look_for")
def _look_for(reply: Reply[Byob], intent: Intent) -> None:
    _use_the_book(reply, replace(intent, name="find"))


@SCRIPT.command(("seeking", "next"), ("seeking", "back"))
def _step_through_matches(reply: Reply[Byob], intent: Intent) -> None:
    _use_the_book(reply, Intent("next_match" if intent.name == "next" else "previous_match", guessed=True))


@SCRIPT.command("find", "open_anywhere", "use_passage", *_TURNS)
def _use_the_book(reply: Reply[Byob], intent: Intent) -> None:
    is_open = any(place_of(reply.dialogue, seat) for seat in reply.state.present)
    if intent.guessed and not is_open and intent.name not in ("find", "open_anywhere"):
        raise NotMeant  # people with paper books say "next page" too
    seat = intent.one("name") if reply.speaker is None else reply.speaker
    if seat is None:
        obey(reply, replace(intent, mentions={"name": ((Mention("seats", _likely_readers(reply)),),)}))
        return
    if reply.typed or seat in reply.dialogue.phone_seats:
        privacy.conceal(reply)
    reply.recording = None  # it is of the command, not of the passage
    if intent.name == "use_passage":
        hand_in(reply, seat)
        line = reply.line("book.handed_in")
    else:
        line = browse(reply, seat, intent.name, intent.texts.get("text", ""))
    reply.confide(seat, line)


def _likely_readers(reply: Reply[Byob]) -> tuple[int, ...]:
    """Whoever has a phone searches on it, so words from the table are first taken for the others'."""
    holders = [seat for seat in reply.state.present if reply.dialogue.book_of(seat)]
    if not holders:
        raise NotMeant
    looking = [seat for seat in holders if can_look(reply.state, seat)] or holders[:1]
    return tuple([seat for seat in looking if seat not in reply.dialogue.phone_seats] or looking)


@SCRIPT.command("waive_clock", "use_clock")
def _waive_clock(reply: Reply[Byob], intent: Intent) -> None:
    reply.play(moves.WaiveClock(intent.key("name"), waived=intent.name == "waive_clock"))
    reply.say(intent.name, name=reply.name(intent.key("name")))


def read_for_them(reply: Reply[Byob]) -> None:
    sealed.say_if_dropped(reply)
    while sealed.read_next(reply) or _read_at_random(reply):
        continue


def _read_at_random(reply: Reply[Byob]) -> bool:
    seat = reply.state.reader
    book = None if seat is None else reply.dialogue.book_of(seat)
    if seat is None or book is None or not (reply.moves and sealed.has_the_floor(reply)):
        return False
    if seat in reply.state.calls.named or reading_of(reply.state.readings, seat):
        return False
    reply.recording = None
    sealed.read_out(reply, "book.random", reply.keep(book.passages[_anywhere(reply, seat, book)], seat))
    return True


@SCRIPT.event(moves.BooksPassed)
def _books_passed(reply: Reply[Byob], _: moves.BooksPassed) -> None:
    keepers = [seat for seat in reply.state.present if reply.dialogue.book_of(seat)]
    if len(reply.state.present) - len(keepers) < 2:
        reply.say("pass_books.none")
    else:
        reply.say("pass_books.skipping" if keepers else "pass_books", names=reply.names(keepers))
