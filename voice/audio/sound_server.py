"""Lists PulseAudio's and PipeWire's devices, Bluetooth included. Debian's PortAudio shows them as one device."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from voice.audio.portaudio import Kind

ROUTES = ("pulse", "pipewire", "default")  # PortAudio's names for the server as a whole, the surest first
_VARIABLES = {"input": ("PULSE_SOURCE", "PIPEWIRE_NODE"), "output": ("PULSE_SINK", "PIPEWIRE_NODE")}
_CONNECT_SECONDS = 2.0


def nodes(kind: Kind) -> dict[str, str]:
    """What people call each device, by the server's own name for it. Empty where there is no such server."""
    if sys.platform != "linux":
        return {}
    try:
        import pulsectl
    except OSError:  # there is no libpulse
        return {}
    try:
        with pulsectl.Pulse("tabletale", connect=False) as server:
            server.connect(timeout=_CONNECT_SECONDS)
            if kind == "output":
                return {sink.name: sink.description for sink in server.sink_list()}
            # Each speaker has a "monitor" source of nearly the same name, which is no microphone.
            return {one.name: one.description for one in server.source_list() if not one.monitor_of_sink_name}
    except (pulsectl.PulseError, pulsectl.PulseDisconnected):
        return {}


@contextmanager
def routed(kind: Kind, node: str | None) -> Iterator[None]:
    """A stream that is opened within this goes to that device. ALSA's plugins learn of it only from the environment."""
    before = {name: os.environ.get(name) for name in _VARIABLES[kind]} if node else {}
    os.environ.update(dict.fromkeys(before, node or ""))
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
