"""With the printed box: a phone's camera, and the list of cards that its player plays from."""

from functools import partial
from typing import Any

from engine.smalltown.state import Cards, Smalltown
from tabletale.conversation import photographing
from tabletale.conversation.games.smalltown import known, noting
from tabletale.conversation.games.smalltown.naming import hand, holder, played, pool
from tabletale.conversation.inputs import Tap
from tabletale.conversation.pages.panel import ANY_TIME, Item, Panel
from tabletale.conversation.reply import Reply


def lay_out(panel: Panel[Smalltown]) -> None:
    state = panel.state
    if state.phase == "scoring":
        return
    seat = holder(state) if panel.seat is None else panel.seat
    playing = panel.asked and panel.question.name in ("calling", "adding_points")
    own = hand(state, seat) if panel.may_see(seat) and (playing or panel.phone is not None) else ()
    pick, zone = playing or panel.phone is not None, "side" if state.phase == "telling" else "stage"
    panel.show("played", "cards", _items(panel, played(state), pick=False))
    key = "hand" if panel.phone is not None else "open_hand"
    panel.show(key, "cards", _items(panel, own, pick), zone, name=panel.match.name(seat))
    if panel.phone is not None or state.phase != "telling":
        panel.show("pool", "cards", _items(panel, pool(state), pick), zone)
    if playing and (own or pool(state)):
        panel.headline = panel.headline or (panel.words("mine.choosing") if panel.waits_for_me else None)
        panel.for_picks("play", "cards", "cards", seat, main=True)
    _ask_for_points(panel, (*own, *pool(state)) if panel.phone is not None else ())
    if panel.seat is not None:
        _offer_camera(panel, panel.seat)


def _items(panel: Panel[Smalltown], cards: Cards, pick: bool) -> list[Item]:
    line = panel.match.game.grammar.line
    return [
        Item(
            one.name[:1].upper() + one.name[1:],
            tag=line(f"type.{one.kind}") if one.kind else panel.words("card.no_type"),
            note=one.text,
            kind=one.kind or "untyped",
            points=panel.words("card.no_points") if one.points is None else line("points", count=one.points),
            pick=card if pick else None,
        )
        for card in cards
        for one in [panel.state.known[card]]
    ]


def _ask_for_points(panel: Panel[Smalltown], cards: Cards) -> None:
    aside = panel.dialogue.aside
    if aside and aside.question.name == "card_points" and aside.prompt:
        panel.headline = aside.prompt.text
        panel.number("number_of_points")
    for card in noting.without_points(panel.state, cards):
        more: dict[str, Any] = {"takes": "number", "zone": "camera", "draft": f"card_points-{card}"}
        name = panel.state.known[card].name
        panel.offer("card_points", partial(_set_points, card), about=card, name=name, stamp=panel.this_game, **more)


def _offer_camera(panel: Panel[Smalltown], seat: int) -> None:
    state, offer = panel.state, partial(panel.offer, stamp=panel.this_game)
    offer("photograph_hand", partial(_photograph, seat), takes="cards", zone="camera")
    offer("photograph_pool", partial(_photograph, None), takes="cards", zone="camera")
    offer("read_a_card", photographing.read_out, takes="cards", zone="shelf", stamp=ANY_TIME)
    offer("type_cards", partial(_type, seat), takes="line", zone="shelf")
    if cards := (*hand(state, seat), *pool(state)):
        offer("drop_cards", partial(_drop, seat), takes="picks", zone="camera", picks_from=cards)
    if pool(state):
        offer("take", partial(_exchange, seat, False), takes="picks", zone="camera", picks_from=pool(state))
        offer("swap", partial(_exchange, seat, True), takes="picks", zone="camera", picks_from=pool(state))


def _photograph(seat: int | None, reply: Reply[Smalltown], tap: Tap) -> str:
    return noting.take_photo(reply, seat, photographing.photo_of(reply, tap))


def _listed(reply: Reply[Smalltown], cards: Cards) -> str:
    """Lists the cards for the sender alone, since it may be somebody else's turn."""
    reply.prompting, reply.quietly = False, True
    return " ".join(noting.about(reply, card, with_text=False) for card in cards)


def _type(seat: int, reply: Reply[Smalltown], tap: Tap) -> str:
    return _listed(reply, noting.note(reply, seat, noting.named(tap.text)))


def _set_points(card: int, reply: Reply[Smalltown], tap: Tap) -> str:
    known.set_points(reply, card, int(tap.text))
    return _listed(reply, (card,))


def _drop(seat: int, reply: Reply[Smalltown], tap: Tap) -> str:
    noting.amend(reply, tap.picks, seat, place="gone")
    return reply.line("known.dropped", cards=", ".join(reply.state.known[card].name for card in tap.picks)) + _listed(
        reply, ()
    )


def _exchange(seat: int, swapping: bool, reply: Reply[Smalltown], tap: Tap) -> str:
    known.exchange(reply, seat, tap.picks, swapping)
    return _listed(reply, hand(reply.state, seat))
