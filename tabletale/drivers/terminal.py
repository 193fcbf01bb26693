"""Play by keyboard in a terminal: scripted play's lines, on a real clock."""

import queue
import sys
import time

from tabletale.conversation.inputs import BookGrew, Input
from tabletale.drivers.keyboard import Key, Typed, keyboard
from tabletale.drivers.output import label
from tabletale.drivers.status import status
from tabletale.drivers.text import TextDriver
from tabletale.host import Host

_TICK_SECONDS = 0.2

Inbox = queue.SimpleQueue[Key | Input]  # of the keyboard, and of the phones


def play(host: Host, driver: TextDriver, status_bar: bool, notice: Input | None, keys: Inbox) -> None:
    driver.start(notice)
    with keyboard(keys.put, (lambda: status(host)) if status_bar else None):
        while not host.finished:
            key, waited = _next_key(keys)
            if driver.wait(waited):
                driver.listen()
            if key in ("quit", "end_of_input"):
                return
            if isinstance(key, Input):
                _feed(driver, key)
            elif isinstance(key, Typed) and not driver.line(key.line) and key.line.strip():
                print(label("ignored"), file=sys.stderr)


def follow_script(host: Host, driver: TextDriver, notice: Input | None, keys: Inbox) -> None:
    """Scripted play, with taps coming in between its lines. Only `/wait` moves the clock."""
    driver.start(notice)
    with keyboard(keys.put, None):
        while not host.finished and (key := _next_key(keys)[0]) != "end_of_input":
            if isinstance(key, Typed):
                driver.line(key.line)
            elif isinstance(key, Input):
                _feed(driver, key)


def _feed(driver: TextDriver, happened: Input) -> None:
    """Nobody asked for a scan's next page, so a script would take a `listen` after it for its own line's."""
    driver.feed(happened)
    if not isinstance(happened, BookGrew):
        driver.listen()


def _next_key(keys: Inbox) -> tuple[Key | Input | None, float]:
    began = time.monotonic()
    try:
        key = keys.get(timeout=_TICK_SECONDS)
    except queue.Empty:
        key = None
    return key, time.monotonic() - began
