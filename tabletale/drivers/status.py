"""The bar at the foot of the terminal: whose turn, the scores, whether the host is listening, and the keys."""

from tabletale.conversation.view import view
from tabletale.drivers.output import label, scores
from tabletale.host import Host

_METER_WIDTH = 10


def status(host: Host, level: float | None = None, speaking: bool = False, voice: bool = False) -> str:
    """`level` is None where no microphone is on."""
    game = []
    if match := host.dialogue.match:
        shown = view(match)
        turn = [label("turn", name=shown["turn"])] if shown["turn"] else []
        game = [label("round", round=shown["round"]), *turn, scores(shown)]
    if level is None:
        hearing = [label("microphone_off")] if voice else []
        doing = label("typing")
    else:
        bars = round(level * _METER_WIDTH)
        hearing = [label("microphone", meter="█" * bars + "░" * (_METER_WIDTH - bars))]
        doing = label(f"mode.{host.listen.mode}", wake=host.dialogue.options.wake_word)
    rows = [
        game,
        [*hearing, label("speaking") if speaking else doing],
        [label("keys.voice" if voice else "keys.text")],
    ]
    return "\n".join(" │ ".join(row) for row in rows if row)
