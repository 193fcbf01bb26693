"""A reader who corrects one word just after their reading was taken: "Sorry, burglar!"."""

from typing import Any

from grammars.intent import Intent, Mention
from grammars.text.stumbles.commands import afterthought
from tabletale.conversation.commands import readings
from tabletale.conversation.reply import Reply


def correction(reply: Reply[Any]) -> Intent | None:
    """A voice that is not known to be that reader's must say "I mean", or name the wrong word."""
    if reply.dialogue.aside or reply.dialogue.match is None or not getattr(reply.state, "readings", None):
        return None
    reading = readings.latest_reading(reply)
    own = reply.voice.seat == reading.seat or reply.voice.goes_on_after is not None
    if reading.by_host or not (own or reply.voice.seat is None):
        return None
    if swap := afterthought(reply.match.text(reading.passages), reply.heard, plainly=not own):
        seat = Mention("seats", (reading.seat,))
        return Intent("reword", {"old": swap[0], "new": swap[1]}, mentions={"name": ((seat,),)})
    return None
