"""The game at one instant, and the part of it that each audience is sent."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.pages.page import page
from tabletale.conversation.pages.panel import words
from tabletale.conversation.questions import mode_of, open_question

_CAPTIONS_SENT = 24


@dataclass(frozen=True)
class Caption:
    id: int
    text: str
    host: bool
    by: str | None = None
    owner: int | None = None  # the seat whose cards or book it tells of
    aloud: bool = True
    doubtful: tuple[int, ...] = ()  # places of the words that may have been misheard


@dataclass(frozen=True)
class Snapshot:
    """Frozen, so the server's thread can read it while the game goes on."""

    dialogue: Dialogue
    captions: tuple[Caption, ...] = ()
    speaking: bool = False
    mark: tuple[int, int] | None = None  # of the recap line being heard
    wipes: int = 0

    @property
    def being_said(self) -> str:
        """The host's latest lines to the room, while it is still saying them."""
        latest = takewhile(lambda caption: caption.host, reversed(self.captions)) if self.speaking else ()
        return " ".join(reversed([caption.text for caption in latest if caption.aloud]))

    def shown_to(self, phone: str | None) -> dict[str, Any]:
        dialogue = self.dialogue
        invitation = dialogue.options.invitation if phone is None else None
        return {
            **page(dialogue, phone, reciting=self.mark is not None),
            "captions": self._captions(phone),
            "wipes": self.wipes,
            "status": self._status(),
            "clock": dialogue.clock and {"id": dialogue.clock.id, "seconds": dialogue.clock.seconds},
            "invitation": invitation and vars(invitation),
            "text_size": dialogue.preferences.text_size,
            "high_contrast": dialogue.preferences.high_contrast,
        }

    def _captions(self, phone: str | None) -> list[dict[str, Any]]:
        """A hand that is read aloud is captioned only at a table without phones, where every hand is open."""
        seat = self.dialogue.seat_of(phone)
        open_table = phone is None and self.dialogue.options.invitation is None
        return [
            {
                "id": one.id,
                "text": one.text,
                "host": one.host,
                "by": one.by,
                "private": not one.aloud,
                "doubtful": one.doubtful,
            }
            for one in self.captions
            if one.owner in (None, seat) or (open_table and one.aloud)
        ][-_CAPTIONS_SENT:]

    def _status(self) -> dict[str, str]:
        dialogue = self.dialogue
        if self.speaking or dialogue.paused:
            kind = "speaking" if self.speaking else "paused"
        elif not dialogue.options.can_record:
            kind = "typing"
        else:
            kind = "microphone_off" if dialogue.microphone_off else mode_of(dialogue, open_question(dialogue))
        return {"kind": kind, "text": words(f"status.{kind}", wake=dialogue.options.wake_word)}
