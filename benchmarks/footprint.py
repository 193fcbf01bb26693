"""Start-up, processor and memory. Each is measured in a fresh process, which holds nothing but the product."""

import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tabletale.errors import TabletaleError

if TYPE_CHECKING:
    from tabletale.speech_config import SpeechConfig

_QUIET_SECONDS = 15


def measured(name: str, speech_config: "SpeechConfig", *arguments: object) -> Any:
    """Runs one of this module's functions in a child. It is told when it was started."""
    hearing = speech_config.stt, speech_config.quality, speech_config.stt_model or ""
    command = [sys.executable, "-m", __name__, name, *map(str, (time.time(), *hearing, *arguments))]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"TABLETALE_HOME": home}
        child = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if child.returncode:
        raise TabletaleError(f"The measurement of {name} failed:\n{child.stderr}")
    return json.loads(child.stdout.splitlines()[-1])


def megabytes() -> float:
    """Of this process and its children, with shared pages counted once. Off Linux, this one's most so far."""
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    children = [pid for path in Path("/proc/self/task").glob("*/children") for pid in path.read_text().split()]
    rollups = "".join(Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in ("self", *children))
    return sum(map(int, re.findall(r"^Pss: +(\d+)", rollups, re.MULTILINE))) * 1024 / 1e6


def _start(started: float, stt: str, quality: str, model: str) -> None:
    """The real command, until the room has been quiet for a while. The simulated room's own work is counted too."""
    import numpy as np

    from benchmarks.air import simulated_air
    from tabletale.cli import main as tabletale

    def watch() -> None:
        while not air.sounded or time.monotonic() < air.sounded[-1] + 2:
            time.sleep(0.1)
        first_word = time.time() - (time.monotonic() - air.sounded[0]) - started
        before = time.process_time()
        time.sleep(_QUIET_SECONDS)
        load = (time.process_time() - before) / _QUIET_SECONDS
        print(json.dumps({"seconds": first_word, "load": load, "megabytes": megabytes()}), flush=True)
        os._exit(0)

    with simulated_air(np.array([0.3], dtype=np.float32)) as air:
        threading.Thread(target=watch, daemon=True).start()
        hearing = ["--stt", stt, "--quality", quality, *(["--stt-model", model] if model else [])]
        sys.argv[1:] = ["play", "same-page", "--players", "Maya,Ben,Sam", "--no-record", *hearing]
        tabletale()


def _evening(_: float, stt: str, quality: str, model: str, folder: str, minutes: str) -> None:
    """Same Page with a recorded reading each minute and quiet between, as fast as it can be heard."""
    import numpy as np

    from benchmarks.clips import Clips
    from benchmarks.table import new_host
    from tabletale import backends
    from tabletale.conversation.inputs import Words
    from tabletale.conversation.lines import Effect, Say
    from tabletale.second_listening import choosing
    from tabletale.speech_config import SpeechConfig
    from tabletale.understanding.recordings import Hearing
    from voice.audio.sound import FRAME, RATE
    from voice.speaking.renderer import Renderer
    from voice.turns.detector import Silero
    from voice.turns.turn import Frame

    def reply(effects: list[Effect]) -> None:
        for line in (effect for effect in effects if isinstance(effect, Say)):
            renderer.render(line.text, 1, threading.Event(), cache=not line.quotes).result()
        host.listening(0)  # as the driver does, once the lines are spoken

    clips, hiss, sizes = Clips(Path(folder)).read(), np.random.default_rng(0), []
    speech_config = SpeechConfig(stt, backends.Quality(quality), Path(model) if model else None)
    recogniser, detect = speech_config.recogniser(), Silero()
    renderer = Renderer(backends.piper(backends.HOST_VOICE))
    with new_host("same-page", record=True, can_record=True) as host:
        host.listen_twice(choosing.for_a_room(speech_config.second_model))
        reply(host.start(0))
        for minute in range(int(minutes)):
            for line in ("no groups", "yes", "we're ready"):
                if host.listen.mode != "reading":
                    reply(host.feed(Words(line, host.listen.id, typed=True), 60 * minute))
            hearing = Hearing(recogniser, lambda: (host.dialogue, host.listen))
            sound, reading = hiss.normal(0, 3e-4, 60 * RATE).astype(np.float32), clips[minute * 7 % len(clips)].samples
            sound[RATE : RATE + len(reading)] += reading[: 59 * RATE]
            for start in range(0, len(sound), FRAME):
                frame = sound[start : start + FRAME]
                for one, words in hearing.feed(Frame(frame, 60 * minute + start / RATE, detect(frame))):
                    reply(host.feed(words, one.ended))
            sizes.append(megabytes())
    print(json.dumps(sizes))


if __name__ == "__main__":
    measures: dict[str, Any] = {"start": _start, "evening": _evening}
    measures[sys.argv[1]](float(sys.argv[2]), *sys.argv[3:])
