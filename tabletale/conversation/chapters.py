"""The lines and chapters that a game gives to its recap."""

from dataclasses import dataclass
from typing import Literal

from engine.table import Passages


@dataclass(frozen=True)
class Line:
    """`told` is the story, `outtake` what lost, `prompt` what it answered, and `note` the narrator's own words."""

    role: Literal["told", "outtake", "prompt", "note"]
    text: str
    by: int | None = None
    passages: Passages = ()  # where the text, and any recording of it, come from
    spoken: bool = True  # False for a detail that belongs on the page only
    piecemeal: bool = False  # one of its passages can be erased, and the others stay


@dataclass(frozen=True)
class Chapter:
    """Heard with a pause after it. "Next" and "back" go by chapters. A `result` says how the game came out."""

    lines: tuple[Line, ...]
    heading: str | None = None
    section: Literal["story", "extras", "result"] = "story"
