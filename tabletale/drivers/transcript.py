"""The host's replies in a terminal, in colour."""

from collections.abc import Mapping
from typing import Any

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from grammars.text.words import plain_words
from tabletale.conversation.effects import Heard, Listen, Recaption, Show, Wipe
from tabletale.conversation.lines import Effect, Say
from tabletale.drivers.output import CLEAR, label, scores

_STORY_LINES = 12


def story_panel(view: Mapping[str, Any], most: int | None = None) -> Panel:
    """Built from `Text`, never markup, so that a player's "[bold]" stays as they wrote it."""
    parts = view["story"]
    shown = parts[-most:] if most else parts
    lines = [Text("…")] if len(shown) < len(parts) else []
    lines += [Text.assemble(part["text"], (f"  {part['by']}" if part["by"] else "", "dim")) for part in shown]
    lines += [Text(), Text(scores(view), "bold")] if lines else [Text(scores(view), "bold")]
    return Panel(Text("\n").join(lines), title=Text(view["title"] or label("story")), title_align="left")


class Transcript:
    """Every line as it is said, and the story and scores whenever they change."""

    def __init__(self) -> None:
        self._console = Console(highlight=False)
        self._view: Mapping[str, Any] | None = None
        self._shown: object = None

    def show(self, effect: Effect) -> None:
        match effect:
            case Heard():
                self._line(effect.by or effect.voice or label("table"), effect.text, "green")
            case Recaption() if plain_words(effect.first) != plain_words(effect.text):
                self._line(label("again"), effect.text, "green")
            case Say(seat=None) | Say(console=True):
                self._line(label("host"), effect.text, "cyan")
            case Show():
                self._view = effect.view
            case Listen():
                self._show_story()
            case Wipe() if self._console.is_terminal:
                self._console.file.write(CLEAR)
                self._shown = None

    def _line(self, who: str, text: str, colour: str) -> None:
        self._console.print(Text.assemble((f"{who}: ", f"bold {colour}"), text), soft_wrap=True)

    def _show_story(self) -> None:
        if self._view and (now := [self._view[key] for key in ("story", "scores", "title")]) != self._shown:
            self._shown = now
            self._console.print(story_panel(self._view, _STORY_LINES))
