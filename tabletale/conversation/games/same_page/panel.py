"""Same Page on the table screen and on a phone."""

from engine.same_page.state import SamePage
from grammars.intent import Intent, mentioning
from tabletale.conversation.pages import readings
from tabletale.conversation.pages.panel import Item, Panel, obeying


def lay_out(panel: Panel[SamePage]) -> None:
    state = panel.state
    if state.retelling is not None:
        _retelling(panel)
        return
    if state.phase == "grouping":
        _grouping(panel)
        return
    latest = next((sentence for sentence in reversed(state.story) if sentence.passages), None)
    if latest:
        panel.show("latest", "spotlight", [Item(panel.match.text(latest.passages))])
    stamp = f"{panel.match.id}:{state.round}:{state.story[-1].passages}"
    readings.show_readings(panel)
    if panel.seat in (state.callers or state.speaking_order):
        readings.offer_seal(panel, stamp)
    _writing(panel, stamp) if state.phase == "writing" else _reading(panel)


def _retelling(panel: Panel[SamePage]) -> None:
    if panel.asked:
        panel.dictation("sentence")
        panel.button("pass" if panel.state.retelling else "another_opening")


def _writing(panel: Panel[SamePage], stamp: str) -> None:
    readings.offer_calls(panel, stamp)
    if panel.state.round == 1:
        zone = "now" if panel.phone is None else "game"
        panel.button("another_opening", "own_opening", zone=zone, stamp=panel.this_question)
    if panel.state.scored:
        panel.button("regroup", zone="mend")


def _reading(panel: Panel[SamePage]) -> None:
    readings.offer_reading(panel)
    if panel.asked:
        panel.button("pass")
    elif panel.phone is None and panel.state.reader is not None:
        # A player's phone may have run out of battery, or left with them.
        act = obeying(mentioning("pass", "name", "seats", [panel.state.reader]))
        panel.offer("skip_reader", act, name=panel.match.name(panel.state.reader), zone="mend")


def _grouping(panel: Panel[SamePage]) -> None:
    state = panel.state
    groups = (state.current.groups or ()) if state.current else ()
    asked = panel.asked and panel.question.name != "refereeing"
    items = {reading.seat: readings.item(panel, reading, pick=asked) for reading in state.readings}
    for number, group in enumerate(groups, start=1):
        panel.show("group", "group", [items.pop(seat) for seat in group if seat in items], number=number)
    panel.show("alone", "notes", list(items.values()))
    if asked:
        if panel.question.name == "groups":
            panel.offer("confirm_groups", obeying(Intent("yes")), main=True)
        panel.for_picks("together", "groups", "seats", main=panel.question.name != "groups")
        panel.for_picks("alone", "names", "seats")
        panel.button("no_groups")
    readings.offer_reading(panel)
