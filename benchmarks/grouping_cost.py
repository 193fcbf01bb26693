"""What the referee costs a table of eight: the wait after the last reading, memory, and the hearing's speed.

    python -m benchmarks.grouping_cost

MiniLM alone is the baseline. Run it on an idle Linux machine.
"""

import json
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from multiprocessing import get_context
from pathlib import Path

from tabletale import backends
from tabletale.downloads import ensure
from tabletale.referee import Referee

REPEATS = 5
# Less than anyone takes to read a sentence aloud.
READING_SECONDS = 1.0
# What a sentence of this length takes at a table, and the part of its closing quiet in which its words are known.
USUAL_SECONDS, FORESEEN_SECONDS = 4.0, 0.3

STORY = [
    "The ferry to the island was three hours late that evening.",
    "Nobody on the pier seemed to know the reason, or would not say.",
    "At last its lights came sliding toward us out of the thick fog.",
    "There was no one at the wheel and no one on the deck.",
]
SENTENCES = [
    "We climbed aboard anyway, because we had already paid for our tickets.",
    "My sister grabbed my arm and begged me to take her home.",
    "It crashed straight into the pier and sent everybody flying.",
    "A cold voice from the loudspeaker invited us to step on board.",
    "I took a deep breath and walked up the gangway with my suitcase.",
    "The boat did not slow down, and it smashed the dock to splinters.",
    "The harbor master sighed and said that it happened every Tuesday.",
    "Then we saw the captain swimming along behind it, shouting.",
]


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def wait(referee: Referee, *, considered: bool) -> float:
    referee.forget()
    if considered:
        referee.group(STORY, SENTENCES[:-2])  # Stands for the earlier readings, without the wait for them.
        referee.consider(STORY, SENTENCES[:-1])
        time.sleep(READING_SECONDS)
    return timed(partial(referee.group, STORY, SENTENCES))


def usual_wait(referee: Referee) -> float:
    referee.forget()
    referee.group(STORY, SENTENCES[:-2])
    for sentences, seconds in ((SENTENCES[:-1], USUAL_SECONDS), (SENTENCES, FORESEEN_SECONDS)):
        referee.consider(STORY, sentences)
        time.sleep(seconds)
    return timed(partial(referee.group, STORY, SENTENCES))


def peak_megabytes() -> float:
    """Not from getrusage, which would count the peak of a parent that had just converted a model."""
    kibibytes = Path("/proc/self/status").read_text(encoding="utf-8").partition("VmHWM:")[2].split()[0]
    return int(kibibytes) * 1024 / 1e6


def costs(*folders: Path) -> dict[str, float]:
    before, start = peak_megabytes(), time.perf_counter()
    referee = Referee(*folders)
    figures = {"load, s": time.perf_counter() - start}
    figures["wait at a table's pace, s"] = max(usual_wait(referee) for _ in range(REPEATS))
    figures["longest wait, s"] = max(wait(referee, considered=True) for _ in range(REPEATS))
    figures["the same with no head start, s"] = max(wait(referee, considered=False) for _ in range(REPEATS))
    figures["peak memory added, MB"] = peak_megabytes() - before
    figures |= hearing(referee)
    figures["peak with Whisper and Piper, MB"] = peak_megabytes()
    referee.close()
    return figures


def hearing(referee: Referee) -> dict[str, float]:
    from voice.audio.sound import RATE  # Imported late, so that numpy counts towards the referee's memory.

    voice, recogniser = backends.piper(backends.HOST_VOICE), backends.whisper()
    samples, skipped = voice.synthesise(SENTENCES[0]).at(RATE), count()

    def hear() -> None:
        recogniser.transcribe(samples[next(skipped) :], careful=True)  # the same samples would be spared their encoding

    idle, busy = [], []
    for _ in range(REPEATS):
        idle.append(timed(hear))
        referee.forget()
        referee.consider(STORY, SENTENCES)
        busy.append(timed(hear))
        referee.group(STORY, SENTENCES)
    return {"hearing a reading, s": statistics.median(idle), "the same while scoring, s": statistics.median(busy)}


def main() -> None:
    setups = {"MiniLM alone": [ensure("minilm")], "referee": [ensure("minilm"), ensure("deberta-nli")]}
    # A process each, or the first one's memory would count against the second.
    with ProcessPoolExecutor(1, mp_context=get_context("spawn"), max_tasks_per_child=1) as pool:
        report = {name: pool.submit(costs, *folders).result() for name, folders in setups.items()}
    print(" " * 32 + "".join(f"{name:>14}" for name in report))
    for figure in report["referee"]:
        print(f"{figure:<32}" + "".join(f"{figures[figure]:>14.2f}" for figures in report.values()))
    print(json.dumps(report))


if __name__ == "__main__":
    main()
