"""Bring Your Own Book on the table screen and on a phone."""

from dataclasses import replace
from functools import partial

from engine.byob import moves
from engine.byob.state import Byob
from grammars.intent import Intent
from tabletale.conversation import photographing
from tabletale.conversation.games.byob import books
from tabletale.conversation.inputs import Tap
from tabletale.conversation.pages import readings
from tabletale.conversation.pages.panel import ANY_TIME, Item, Panel, obeying
from tabletale.conversation.reply import Reply


def lay_out(panel: Panel[Byob]) -> None:
    state = panel.state
    panel.badges[state.picker] = panel.words("badge.picker")
    if state.hunt is None:
        _picking(panel)
    else:
        panel.show("prompt", "spotlight", [Item(panel.match.text(state.hunt.prompt))])
        readings.show_readings(panel)
        _hunt(panel, f"{panel.match.id}:{state.round}:{state.hunt.prompt}")
    if panel.seat in state.present:
        _own_book(panel, panel.seat)


def _picking(panel: Panel[Byob]) -> None:
    state, question = panel.state, panel.question.name
    prompts = [panel.match.text((prompt,)) for prompt in state.card] if question == "picking" else []
    items = [
        Item(text, tag=panel.words("prompt.number", number=at), kind="prompt") for at, text in enumerate(prompts, 1)
    ]
    panel.show("prompts", "notes", items)
    panel.button("not_printed" if state.printed else "printed", zone="game")
    panel.button("classic" if state.democratic else "democratic", zone="game")
    if not panel.asked:
        return
    for number, text in enumerate(prompts, start=1):
        panel.offer("pick", obeying(Intent("pick", numbers={"number": number})), about=number, name=text, main=True)
    if question == "picking":
        panel.button("another_card", "own_prompt")
    elif question == "prompt":
        panel.dictation("prompt")
    else:
        panel.dictation("reading", aloud=True)
        panel.button("pass")


def _hunt(panel: Panel[Byob], stamp: str) -> None:
    state = panel.state
    if state.phase == "seeking":
        readings.offer_calls(panel, stamp)
        panel.button(*(["cancel_clock"] if state.clock_seconds else []), zone="mend")
        panel.button("timer_off" if state.seconds else "timer_on", zone="game")
    if state.phase in ("seeking", "reading") and panel.seat in state.seekers:
        readings.offer_seal(panel, stamp)
    if panel.seat is not None and books.can_look(state, panel.seat):
        _browsing(panel, panel.seat, stamp)
    readings.offer_reading(panel)
    if state.reader is not None:
        panel.for_seats("skip_reader", "name", [state.reader], zone="mend")
    elif state.phase == "voting":
        _voting(panel, f"{stamp}:{state.readings}")
    elif state.phase == "judging" and panel.asked:
        panel.for_seats("give_card", "name", state.finalists, main=True)


def _voting(panel: Panel[Byob], stamp: str) -> None:
    state = panel.state
    voted = dict(state.hunt.votes) if state.hunt else {}
    panel.badges |= dict.fromkeys(voted, panel.words("badge.voted"))
    voter = state.voter if panel.phone is None and panel.asked else panel.seat
    if voter is None or voter not in state.seekers:
        return
    if voter in voted:
        panel.headline = panel.headline or panel.words("now.voted")
        return
    if panel.phone is not None:
        panel.waits_for_me = True
    for seat in (seat for seat in state.contenders if seat != voter):
        name = panel.match.name(seat)
        panel.offer("vote", partial(_vote, seat, voter), about=seat, name=name, stamp=f"{stamp}:{voter}", main=True)
    panel.offer("abstain", partial(_vote, None, voter), stamp=f"{stamp}:{voter}")


def _vote(choice: int | None, voter: int, reply: Reply[Byob], _: Tap) -> None:
    reply.play(moves.Vote(choice, voter))


def _own_book(panel: Panel[Byob], seat: int) -> None:
    book = panel.dialogue.book_of(seat)
    panel.offer("change_book" if book else "add_book", _lend, takes="file", zone="shelf", stamp=ANY_TIME)
    zone = "camera" if book and book.latest_page[1] else "shelf"  # in reach for whoever uses it
    panel.offer("photograph_page", partial(_add_page, seat), takes="page", zone=zone, stamp=ANY_TIME)
    if panel.state.printed and panel.state.picker == seat and panel.state.hunt is None:
        panel.offer("read_a_card", photographing.read_out, takes="cards", zone="camera", stamp=ANY_TIME)
    if book:
        page = " ".join(book.passages[slice(*book.latest_page)])
        panel.show("page", "notes", [Item(page)] if page else [], zone="side")
        panel.offer("remove_book", _take_back, name=book.title, zone="shelf", stamp=ANY_TIME)
    panel.for_seats("use_clock" if seat in panel.state.untimed else "waive_clock", "name", [seat], zone="host")


def _add_page(seat: int, reply: Reply[Byob], tap: Tap) -> str:
    """The page itself is on the phone, to be read at its player's pace."""
    photo = photographing.photo_of(reply, tap)
    books.add_page(reply, seat, photo)
    return f"{reply.line('book.page_added', count=len(photo.passages))} {photographing.advice(reply, photo)}".strip()


def _lend(reply: Reply[Byob], tap: Tap) -> str:
    assert tap.book, "a control that takes a file is pressed only with one"
    _take_back(reply, tap)
    reply.update(phones=tuple(replace(p, book=tap.book) if p.key == tap.phone else p for p in reply.dialogue.phones))
    return reply.line(
        "book.scan_added" if tap.book.scan else "book.added", title=tap.book.title, count=len(tap.book.passages)
    )


def _take_back(reply: Reply[Byob], tap: Tap) -> None:
    dialogue = reply.dialogue
    seat = dialogue.seat_of(tap.phone) or 0
    reply.update(
        phones=tuple(replace(phone, book=None) if phone.key == tap.phone else phone for phone in dialogue.phones),
        books={name: book for name, book in dialogue.books.items() if book is not dialogue.book_of(seat)},
        browsing={other: place for other, place in dialogue.browsing.items() if other != seat},
    )


def _browsing(panel: Panel[Byob], seat: int, stamp: str) -> None:
    book, place = panel.dialogue.book_of(seat), books.place_of(panel.dialogue, seat)
    if book is None:
        return
    offer = partial(panel.offer, zone="book", stamp=stamp)
    offer("find", partial(_browse, seat, "find"), takes="line")
    turns = ["open_anywhere"]
    if place:
        found = place.matches and place.start == place.matches[place.match]
        tag = panel.words("book.match", number=place.match + 1, count=len(place.matches)) if found else ""
        panel.show("passage", "notes", [Item(books.passage(book, place), tag=tag)], zone="book", name=book.title)
        offer("use_passage", lambda reply, _: books.hand_in(reply, seat), main=True)
        matches = ["next_match", "previous_match"] if len(place.matches) > 1 else []
        turns = [*matches, "read_on", "read_back", "longer_passage", "shorter_passage", *turns]
    for turn in turns:
        offer(turn, partial(_browse, seat, turn))


def _browse(seat: int, command: str, reply: Reply[Byob], tap: Tap) -> str:
    return books.browse(reply, seat, command, tap.text)
