"""A phone takes a seat, keeps it when its player is renamed, and gives it up."""

from dataclasses import replace
from functools import partial
from typing import Any

from engine.rules import require
from engine.seating import Join
from grammars.text.names import same_name, typed_names
from tabletale.conversation import handover
from tabletale.conversation.commands import lobby
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.inputs import Tap
from tabletale.conversation.pages.panel import ANY_TIME, Item, Panel
from tabletale.conversation.phones import Claim, Phone
from tabletale.conversation.reply import Reply


def _playing(dialogue: Dialogue) -> list[str]:
    match = dialogue.match
    return [one.name for one in match.state.seats if one.present or one.staying] if match else [*dialogue.names]


def _free(dialogue: Dialogue) -> list[str]:
    return [name for name in _playing(dialogue) if dialogue.phone_of(name) is None]


def offer_seats(panel: Panel[Any]) -> None:
    dialogue = panel.dialogue
    if claim := handover.claim_by(dialogue, panel.phone):
        _offer_to_move(panel, claim)
        return
    free, before = _free(dialogue), next((phone for phone in dialogue.phones if phone.key == panel.phone), None)
    panel.headline = panel.words("now.choose_seat")
    for name in free:
        panel.offer("sit", partial(_sit, name), about=name, name=name, stamp=ANY_TIME, main=True)
    if before and before.name in free:
        panel.offer("return", partial(_sit, before.name), stamp=ANY_TIME, zone="automatic")
    panel.offer("sit_new", _sit_by_name, takes="line", stamp=ANY_TIME)


def _holder(dialogue: Dialogue, claim: Claim) -> Phone:
    return next(phone for phone in dialogue.phones if phone.key == claim.holder)


def _offer_to_move(panel: Panel[Any], claim: Claim) -> None:
    holder = _holder(panel.dialogue, claim)

    def ask(reply: Reply[Any], tap: Tap) -> None:
        handover.ask_for(reply, holder, tap.phone)

    panel.headline = panel.words(f"now.seat_{claim.stage}", name=holder.name)
    panel.waits_for_me = True
    if claim.stage == "asked":
        panel.show("seat_asked", "notes", [Item(panel.words("seat_asked", name=holder.name))])
    panel.offer("move_seat", ask, name=holder.name, stamp=claim, main=True)
    panel.offer("other_name", lambda reply, _: handover.drop(reply, claim), stamp=claim)


def offer_consent(panel: Panel[Any]) -> None:
    """Comes before the game's controls, which stay usable."""
    claim = handover.claim_on(panel.dialogue, panel.phone)
    if claim is None:
        return

    def refuse(reply: Reply[Any], _: Tap) -> None:
        handover.drop(reply, claim)
        if claim.by is not None:
            handover.note(reply, replace(claim, stage="declined"))

    holder, rest = _holder(panel.dialogue, claim), panel.controls[:]
    panel.controls.clear()
    panel.headline, panel.waits_for_me = panel.words("mine.seat_wanted" if claim.by else "mine.seat_to_free"), True
    panel.offer("keep_seat", refuse, stamp=claim, zone="seat", main=True)
    panel.offer("give_seat", lambda reply, _: handover.hand_over(reply, holder, claim.by), stamp=claim, zone="seat")
    panel.controls += rest


def _sit(name: str, reply: Reply[Any], tap: Tap) -> None:
    assert tap.phone, "the table screen is offered no seat"
    handover.sit(reply, tap.phone, name)


def _known_as(dialogue: Dialogue, typed: str) -> str:
    """A player's name as the table has it, however it was spelled this time."""
    match = dialogue.match
    known = [(one.name, *one.aliases) for one in match.state.seats] if match else []
    known += [(name,) for name in (*dialogue.names, *(one.name for one in dialogue.phones if dialogue.is_here(one)))]
    return next((names[0] for names in known if any(same_name(name, typed) for name in names)), typed)


def _sit_by_name(reply: Reply[Any], tap: Tap) -> None:
    """A newcomer joins the game by typing their name. A name that has a phone already is offered its seat."""
    own, *friends = _names(reply, tap)
    holder = reply.dialogue.phone_of(own)
    _add(reply, [name for name in (own, *friends) if name not in _playing(reply.dialogue)])
    if holder and holder.key != tap.phone:
        handover.note(reply, Claim(holder.key, tap.phone, "offered"))
    else:
        _sit(own, reply, tap)


def add_players(reply: Reply[Any], tap: Tap) -> None:
    names, seated = _names(reply, tap), reply.dialogue.names
    if not reply.dialogue.match and len(names) > 1 and any(name in seated for name in names):
        lobby.seat(reply, tuple(names))  # a list that goes over the same people again is a correction
    else:
        _add(reply, names)


def _names(reply: Reply[Any], tap: Tap) -> list[str]:
    names = typed_names(tap.text)
    require(names, "needs_words")
    return [_known_as(reply.dialogue, name) for name in names]


def _add(reply: Reply[Any], names: list[str]) -> None:
    if reply.dialogue.match:
        for name in names:
            reply.play(Join(name))
    elif names:
        lobby.seat(reply, (*reply.dialogue.names, *names))


def stand_up(reply: Reply[Any], tap: Tap) -> None:
    """Gives up the seat, and removes the phone's book."""
    handover.free(reply, next(replace(phone, book=None) for phone in reply.dialogue.phones if phone.key == tap.phone))


def follow_players(reply: Reply[Any]) -> None:
    """Runs before anything is asked, so that a renamed player's hand is not read aloud even once."""
    before, now = reply.before, reply.dialogue
    if not (now.phones or now.books or now.claims):
        return
    game, was = (one.match.id if one.match else None for one in (now, before))
    same_table = game == was and len(before.names) == len(now.names)
    pairs = zip(before.names, now.names, strict=True) if same_table else ()
    renamed = {old: new for old, new in pairs if old not in now.names and new not in before.names}
    # A departed player's phone must not gain the seat of somebody who is renamed to the same name.
    phones = [one for one in now.phones if not (now.is_here(one) and one.name in renamed.values())]
    phones = [replace(one, name=renamed.get(one.name, one.name)) if now.is_here(one) else one for one in phones]
    reply.update(
        phones=_settled(phones, game),
        books={renamed.get(name, name): book for name, book in now.books.items()},
    )
    holders = {phone.key for phone in reply.dialogue.phones}
    still_open = (one for one in now.claims if one.holder in holders and reply.dialogue.seat_of(one.by) is None)
    reply.update(claims=tuple(still_open))


def _settled(phones: list[Phone], game: str | None) -> tuple[Phone, ...]:
    """A seat that was held in this game before a restart is its phone's again, whoever has used the name since."""
    back = [one for one in phones if game and one.only_in == game and not one.freed]
    kept = (one for one in phones if one.only_in is not None or all(one.name != other.name for other in back))
    return tuple(replace(one, only_in=None) if one in back else one for one in kept)
