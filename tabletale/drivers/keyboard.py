"""The keyboard: typed lines and single keys, with a status bar where there is a terminal to draw it on."""

import codecs
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BufferedReader, IncrementalNewlineDecoder
from typing import Literal, cast

from tabletale.conversation.inputs import Press

_LONGEST_LINE = 100_000  # characters


@dataclass(frozen=True)
class Typed:
    line: str


Key = Typed | Press | Literal["microphone", "end_of_input", "quit"]


def lines() -> Iterator[str]:
    """Standard input as UTF-8, line by line as it comes.

    It reads below the buffer: a thread blocked in `sys.stdin` holds a lock that aborts Python's exit. It reads above
    the descriptor, which on a Windows console gives bytes in an old code page.
    """
    text = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
    decoder, pending = IncrementalNewlineDecoder(text, translate=True), ""
    while sys.stdin and (chunk := cast(BufferedReader, sys.stdin.buffer).raw.read(65_536)):
        *whole, pending = (pending + decoder.decode(chunk)).split("\n")
        yield from (line[:_LONGEST_LINE] for line in whole)
        pending = pending[:_LONGEST_LINE]
    if pending:
        yield pending


@contextmanager
def keyboard(send: Callable[[Key], None], status: Callable[[], str] | None) -> Iterator[None]:
    """Sends what is typed from a thread of its own, for as long as the block runs."""
    if status and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        with _prompt(send, status):
            yield
        return

    def read() -> None:
        for line in lines():
            send(Typed(line))
        send("end_of_input")

    threading.Thread(target=read, name="keyboard", daemon=True).start()
    yield


@contextmanager
def _prompt(send: Callable[[Key], None], status: Callable[[], str]) -> Iterator[None]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.filters import Condition
    from prompt_toolkit.history import DummyHistory
    from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
    from prompt_toolkit.patch_stdout import patch_stdout

    keys = KeyBindings()
    # No history, and nothing left on the screen: the host shows what it acts on, and Change Story can wipe that.
    session: PromptSession[None] = PromptSession(
        "> ",
        key_bindings=keys,
        bottom_toolbar=status,
        refresh_interval=0.2,
        erase_when_done=True,
        history=DummyHistory(),
    )
    empty = Condition(lambda: not session.default_buffer.text)
    keys.add(" ", filter=empty)(lambda _: send(Press("stop")))
    keys.add("f2")(lambda _: send("microphone"))
    keys.add("f4")(lambda _: send(Press("change_story")))
    keys.add("c-c")(lambda _: send("quit"))
    keys.add("c-d", filter=empty)(lambda _: send("quit"))

    @keys.add("enter")
    def submit(event: KeyPressEvent) -> None:
        send(Typed(event.current_buffer.text))
        event.current_buffer.reset()

    started = threading.Event()

    def run() -> None:
        try:
            session.prompt(pre_run=started.set, handle_sigint=False)
        except EOFError:  # the terminal went away
            send("quit")
        finally:
            started.set()

    thread = threading.Thread(target=run, name="keyboard", daemon=True)
    with patch_stdout(raw=True):
        thread.start()
        started.wait()
        try:
            yield
        finally:
            if session.app.is_running and session.app.loop:
                session.app.loop.call_soon_threadsafe(session.app.exit)
            thread.join(2)
