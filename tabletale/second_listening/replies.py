"""Delays a reply that would read out a passage, until the second listening has had time to correct it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tabletale.conversation.effects import Heard, Hush, Jingle, Listen, Lull, Quit, Recaption, Rest, Show, Wipe
from tabletale.conversation.lines import Effect, Say
from tabletale.conversation.rehearing import holds, requoted, swapped

_ALOUD = (Say, Jingle, Rest, Lull, Listen)  # these keep their order, and the rest is shown at once


class HeldReply:
    def __init__(self) -> None:
        self._held: list[Effect] = []

    def __bool__(self) -> bool:
        return bool(self._held)

    def let_through(self, effects: Sequence[Effect], awaited: Collection[str]) -> list[Effect]:
        """What may be shown and said now. A newer reply never waits behind a held one."""
        for effect in effects:
            if isinstance(effect, Recaption):
                self._held = [requoted(one, effect) if isinstance(one, Say) else one for one in self._held]
        newer = any(isinstance(one, Heard | Say | Hush | Wipe | Quit) for one in effects)
        released = self._make_way(effects) if newer else []
        reply = [*self._held, *effects]
        quotes = (one.text for one in reply if isinstance(one, Say) and one.quotes)
        waits = any(holds(quote, first) for quote in quotes for first in awaited)
        if waits and not any(isinstance(one, Quit) for one in effects):
            self._held = [one for one in reply if isinstance(one, _ALOUD)]
            interrupts = any(isinstance(one, Heard) for one in effects)  # as it would have, were it said at once
            return [*released, *[Hush()] * interrupts, *(one for one in reply if not isinstance(one, _ALOUD))]
        held, self._held = self._held, []
        shown_first = [one for one in effects if held and isinstance(one, Show | Recaption)]
        return [*released, *shown_first, *held, *(one for one in effects if one not in shown_first)]

    def _make_way(self, effects: Sequence[Effect]) -> list[Effect]:
        """Drops the held reply: it is captioned but not spoken. After an erasure it is not captioned either."""
        lines, self._held = [one for one in self._held if isinstance(one, Say)], []
        if any(isinstance(one, Wipe) for one in effects):
            return []
        aloud = any(
            (isinstance(one, Say) and one.seat is None) or (isinstance(one, Listen) and one.chime) for one in effects
        )
        return [*lines, Hush()] if lines and aloud else list(lines)


def revised(reply: Sequence[Effect], news: Sequence[Effect]) -> list[Effect]:
    """A reply that nobody has seen yet, as it would have been with the second text."""
    changed = list(reply)
    for new in news:
        changed = [_revised(effect, new) for effect in changed]
    return changed


def _revised(effect: Effect, new: Effect) -> Effect:
    match effect, new:
        case Show(), Show():
            return new
        case Heard(), Recaption():
            return replace(effect, text=swapped(effect.text, new.first, new.text))
        case Say(), Recaption():
            return requoted(effect, new)
    return effect
