"""A private PulseAudio server as a virtual sound card: a room to play into, and the host's speaker."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from voice.audio.sound import RATE, Samples

_RAW = ["--raw", "--format=float32le", "--channels=1", "--latency-msec=30"]
_ALSA = "pcm.!default { type pulse }\nctl.!default { type pulse }\n"


@dataclass(frozen=True)
class SoundCard:
    folder: Path

    def environment(self, *, echo: bool = True) -> dict[str, str]:
        """The whole environment for a child process. With `echo` its microphone hears its own speaker."""
        return os.environ | {
            "PULSE_SERVER": f"unix:{self.folder}/socket",
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "PULSE_SOURCE": "room.monitor",
            "PULSE_SINK": "room" if echo else "speaker",
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),  # so that no real device is the default
        }

    def play(self, samples: Samples, rate: int = RATE) -> None:
        """Say something in the room, and return when it has been played."""
        subprocess.run(
            ["pacat", "--device=room", f"--rate={rate}", *_RAW],
            input=np.asarray(samples, dtype="<f4").tobytes(),
            env=self.environment(),
            check=True,
            timeout=len(samples) / rate + 30,
        )


@contextmanager
def sound_card() -> Iterator[SoundCard]:
    """Skips the calling test, with the reason, where the card cannot run."""
    for program in ("pulseaudio", "pacat", "pactl"):
        if not shutil.which(program):
            pytest.skip(f"no virtual sound card: {program} is not installed")
    with tempfile.TemporaryDirectory(prefix="card") as name:  # short, as a socket's path must be
        card = SoundCard(Path(name))
        (card.folder / "alsa.conf").write_text(_ALSA)
        with _start_server(card) as server:
            try:
                _wait_for(server, card)
                _check_portaudio(card)
                yield card
            finally:
                server.kill()


def _start_server(card: SoundCard) -> subprocess.Popen[bytes]:
    # Without norewinds an idle sink renders two seconds ahead, and a new stream waits that long.
    modules = [
        f"module-native-protocol-unix socket={card.folder}/socket auth-anonymous=1",
        "module-null-sink sink_name=room rate=48000 channels=1 norewinds=1",
        "module-null-sink sink_name=speaker rate=48000 channels=1 norewinds=1",
    ]
    private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(card.folder))
    return subprocess.Popen(
        ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", *(f"--load={one}" for one in modules)],
        env={"PATH": os.environ["PATH"], **private},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )


def _wait_for(server: subprocess.Popen[bytes], card: SoundCard) -> None:
    deadline = time.monotonic() + 20
    while server.poll() is None and time.monotonic() < deadline:
        sinks = subprocess.run(["pactl", "list", "short", "sinks"], env=card.environment(), capture_output=True)
        if b"speaker" in sinks.stdout:
            return
        time.sleep(0.05)
    pytest.skip("no virtual sound card: PulseAudio did not start")


def _check_portaudio(card: SoundCard) -> None:
    probe = [sys.executable, "-c", "import sounddevice; sounddevice.check_input_settings()"]
    if subprocess.run(probe, env=card.environment(), capture_output=True, timeout=60).returncode:
        pytest.skip("no virtual sound card: PortAudio or ALSA's PulseAudio plugin is not installed")
