"""The controls of a round in which everyone gets something ready, and then reads it in turn."""

from functools import partial
from typing import Any

from engine.readings import Reading, reading_of
from engine.roll_call import Seal, Unseal
from grammars.intent import Intent, mentioning
from tabletale.conversation.commands.readings import QUESTIONS
from tabletale.conversation.inputs import Tap
from tabletale.conversation.pages.panel import Item, Panel, obeying
from tabletale.conversation.reply import Reply


def item(panel: Panel[Any], reading: Reading, pick: bool = False) -> Item:
    text = panel.match.text(reading.passages)
    kind = "" if text else "pass"
    picked, doubtful = reading.seat if pick and text else None, panel.match.doubtful(reading.passages)
    return Item(text or panel.words("passed"), reading.seat, kind=kind, pick=picked, doubtful=doubtful)


def show_readings(panel: Panel[Any]) -> None:
    panel.show("readings", "notes", [item(panel, reading) for reading in panel.state.readings])


def offer_calls(panel: Panel[Any], stamp: str) -> None:
    calls, seat = panel.state.calls, panel.seat
    panel.badges |= dict.fromkeys(calls.named, panel.words("badge.called"))
    if seat is not None and seat in panel.state.callers:
        command = "take_back_call" if seat in calls.named else "call"
        panel.waits_for_me = seat not in calls.named
        panel.offer(command, obeying(mentioning(command, "names", "seats", [seat])), stamp=stamp)
    if panel.phone is None:
        _offer_calls_on_the_screen(panel, stamp)
    zone = "now" if panel.phone is None else "game"
    panel.button("call_everyone", main=panel.phone is None, zone=zone, stamp=panel.this_question)


def _offer_calls_on_the_screen(panel: Panel[Any], stamp: str) -> None:
    """One button for whoever is first, as if they had called out, and one by name for each under More."""
    waiting = [seat for seat in panel.state.calls.missing(panel.state.callers) if panel.speaks_for(seat)]
    if waiting:
        call = mentioning("call", "names", "seats", waiting) if len(waiting) == 1 else Intent("call")
        panel.offer("call", obeying(call), stamp=stamp)
    for seat in waiting:
        act = obeying(mentioning("call", "names", "seats", [seat]))
        panel.offer("call_for", act, about=seat, name=panel.match.name(seat), zone="players", stamp=stamp)


def offer_seal(panel: Panel[Any], stamp: str) -> None:
    """The stamp lasts the round, so words that are being typed survive the others' turns."""
    seat = panel.seat
    if seat is None or reading_of(panel.state.readings, seat):
        return
    if sealed := panel.state.calls.seal_of(seat):
        panel.show("sealed", "notes", [Item(panel.match.text(sealed), seat, kind="sealed")])
        panel.headline = panel.headline or (panel.words("now.sealed") if panel.state.callers else None)
        if not panel.state.callers:  # until then, taking back the call does it
            panel.offer("take_back_call", lambda reply, _: _unseal(seat, reply), stamp=stamp)
    else:
        key = "hand_in" if panel.state.reader == seat else "seal"
        draft: dict[str, Any] = {"draft": panel.draft("seal"), "unsealed": _unsealed(panel, seat)}
        panel.offer(key, partial(_seal, seat), takes="line", stamp=stamp, main=True, **draft)


def _unsealed(panel: Panel[Any], seat: int) -> tuple[int, str] | None:
    back = panel.dialogue.unsealed.get(seat)
    text = back and back.round == panel.state.round and panel.match.text(back.passages)
    return (back.id, text) if back and text else None


def _seal(seat: int, reply: Reply[Any], tap: Tap) -> None:
    reply.play(Seal(seat, reply.keep(tap.text, seat)))


def _unseal(seat: int, reply: Reply[Any]) -> None:
    """Somebody else may be in the middle of reading."""
    reply.play(Unseal(seat), keep_aside=True)
    reply.prompting, reply.quietly = False, True


def offer_reading(panel: Panel[Any]) -> None:
    reader, readings = panel.state.reader, panel.state.readings
    begun = reading_of(readings, reader)
    if panel.question.name in QUESTIONS and panel.asked and (begun or panel.phone is None):
        panel.dictation("reading", aloud=True)
        if begun:
            panel.closing("finished", "reading")
    panel.for_seats("read_again", "name", [one.seat for one in readings if panel.speaks_for(one.seat)], zone="mend")
    if readings:
        panel.button("read_all", zone="ask")
