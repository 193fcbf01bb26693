"""Passes the game's output to the server, and taps back. `show` runs on the loop, and never waits for a browser."""

import itertools
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace

from tabletale.conversation.clock import seconds_left
from tabletale.conversation.effects import Answered, Heard, Listen, Recaption, Wipe
from tabletale.conversation.inputs import Input, Tap
from tabletale.conversation.lines import Effect, Say
from tabletale.conversation.rehearing import holds, swapped
from tabletale.drivers.output import Output
from tabletale.drivers.web.seat_store import SeatStore
from tabletale.drivers.web.snapshot import Caption, Snapshot
from tabletale.host import Host

_CAPTIONS_KEPT = 80


class Relay:
    def __init__(self, host: Host, output: Output, seat_store: SeatStore | None) -> None:
        """There is a seat store only where phones may take seats."""
        self.snapshot = Snapshot(host.dialogue)
        self.on_change: Callable[[], None] = lambda: None
        self._host, self._output, self._seat_store = host, output, seat_store
        self._caption_ids, self._tap_ids = itertools.count(1), itertools.count(1)
        self._waiting: dict[int, Future[Answered]] = {}
        self._post: Callable[[Input], None] | None = None
        self._now: Callable[[], float] = time.monotonic
        self.real_time = True

    def attach(self, post: Callable[[Input], None], now: Callable[[], float], real_time: bool = True) -> None:
        """`post` queues an input for the loop, and `now` is the loop's clock."""
        self._post, self._now, self.real_time = post, now, real_time

    def send(self, tap: Tap) -> Future[Answered]:
        tap = replace(tap, id=next(self._tap_ids), during=self.snapshot.mark)
        answer = self._waiting[tap.id] = Future[Answered]()
        self.post(tap)
        return answer

    def post(self, happened: Input) -> None:
        assert self._post, "the server starts after the driver is attached"
        self._post(happened)

    def seconds_left(self) -> float | None:
        return seconds_left(self.snapshot.dialogue, self._now())

    def show(self, effect: Effect) -> None:
        self._output.show(effect)
        self._follow_dialogue()
        self.snapshot = self._after(effect)
        self.on_change()
        if isinstance(effect, Answered) and (answer := self._waiting.pop(effect.tap, None)):
            answer.set_result(effect)

    def _follow_dialogue(self) -> None:
        before, now = self.snapshot.dialogue, self._host.dialogue
        game = now.match.id if now.match else ""
        same_seats = game == (before.match.id if before.match else "")
        captions = tuple(caption for caption in self.snapshot.captions if same_seats or caption.owner is None)
        self.snapshot = replace(self.snapshot, dialogue=now, captions=captions)
        if self._seat_store and now is not before:
            self._seat_store.keep_phones(now.phones, game)

    def _after(self, effect: Effect) -> Snapshot:
        snapshot = self.snapshot
        match effect:
            case Heard():
                return self._captioned(Caption(next(self._caption_ids), effect.text, host=False, by=effect.by))
            case Say():
                aloud, owner = effect.seat is None, effect.owner if effect.seat is None else effect.seat
                snapshot = self._captioned(Caption(next(self._caption_ids), effect.text, True, None, owner, aloud))
                return replace(snapshot, speaking=snapshot.speaking or aloud, mark=effect.mark)
            case Recaption():
                return replace(snapshot, captions=_recaptioned(snapshot.captions, effect))
            case Listen():
                return replace(snapshot, speaking=False, mark=None)
            case Wipe():
                return replace(snapshot, captions=(), wipes=snapshot.wipes + 1)
        return snapshot

    def _captioned(self, caption: Caption) -> Snapshot:
        return replace(self.snapshot, captions=(*self.snapshot.captions[1 - _CAPTIONS_KEPT :], caption))


def _recaptioned(captions: tuple[Caption, ...], better: Recaption) -> tuple[Caption, ...]:
    """What the host has said stays as it was said."""
    heard = [one for one in captions if not one.host and holds(one.text, better.first)]
    latest = heard[-1] if heard else None
    return tuple(_heard_better(one, better) if one is latest else one for one in captions)


def _heard_better(caption: Caption, better: Recaption) -> Caption:
    """A caption can hold more than the passage, such as "the title is"."""
    text = swapped(caption.text, better.first, better.text)
    before = len(text[: text.rfind(better.text)].split())
    return replace(caption, text=text, doubtful=tuple(before + at for at in better.doubtful))
