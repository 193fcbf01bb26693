"""What listening twice gains, and what it costs. Run it on a machine that is doing nothing else.

python -m benchmarks.second_listening DIR... [--split fit|report] [--only words|cost] [--sample N] [--quality best]
    [--second MODEL]
"""

import argparse
import random
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path

from benchmarks.conditions import Condition, acoustics
from benchmarks.footprint import megabytes
from benchmarks.hearing import word_error
from benchmarks.players import SCRIPT, spoken, synthesiser
from benchmarks.split import SPLITS, Recordings
from benchmarks.table import moment
from tabletale import backends, referee
from tabletale.backends import Quality
from tabletale.second_listening.job import Job
from tabletale.second_listening.process import ListenerProcess
from tabletale.second_listening.transcribing import Transcriber
from voice.language import words

_SETS: tuple[tuple[str, Condition], ...] = (("libri", "close"), ("libri", "table"), ("ocean", "close"))
_COMMANDS = ("Narrator, what's the score?", "Narrator, undo.", "We're ready.", "Narrator, repeat that.")
_ROUNDS = 4
_SECOND_MODELS = (backends.SECOND_MODEL, "whisper-small", "whisper-turbo")


def _words(recordings: Recordings, sample: int, quality: Quality, second: str) -> Iterator[str]:
    """Through the path of `transcribe`, with both texts from one run."""
    transcriber = Transcriber(backends.whisper(quality), second)
    for kind, condition in _SETS:
        clips = recordings.read(kind)
        clips = random.Random(0).sample(clips, min(sample, len(clips)))
        first, final, marks = [], [], []
        for number, clip in enumerate(clips):
            jobs = list(transcriber.readings(acoustics(recordings, condition, number).heard(clip.samples)))
            finals = [transcriber.again(job) for job in jobs]
            first.append(" ".join(job.kept for job in jobs))
            final.append(" ".join(one.text for one in finals))
            marked = (one.text.split()[at] for one in finals for at in one.doubtful)
            marks += [not set(words(word)) <= set(words(clip.text)) for word in marked]
        said = [clip.text for clip in clips]
        yield (
            f"{kind} {condition}: {len(clips)} clips, {len(words(' '.join(said)))} words; word error "
            f"{word_error(said, first):.1%} first, {word_error(said, final):.1%} final; "
            f"{len(marks)} words marked, of which {sum(marks)} were not said"
        )


def _cost(recordings: Recordings, _: int, quality: Quality, second: str) -> Iterator[str]:
    """Hearing a command, by turns with the second listening idle and busy. Every model of a game is loaded."""
    recogniser, writing, judge = backends.whisper(quality), moment("writing"), referee.LazyReferee()
    synthesiser(backends.HOST_VOICE).synthesise(SCRIPT["opening"])
    commands = [spoken(4, text) for text in _COMMANDS]  # in the host's voice, so that no second one is loaded
    transcriber = Transcriber(recogniser, None)
    jobs = cycle([job for clip in recordings.read("libri")[:6] for job in transcriber.readings(clip.samples)])
    seconds: dict[bool, list[float]] = {False: [], True: []}
    sizes = []
    with closing(ListenerProcess(second)) as listener, closing(judge):
        listener.prepare()
        for _round in range(_ROUNDS):
            judge.get().group([SCRIPT["opening"]], SCRIPT["sentences"][_round : _round + 4])
            for busy in (False, True):
                stop = threading.Event()
                worker = threading.Thread(target=_keep_busy, args=(listener, jobs, stop))
                if not busy:
                    stop.set()
                worker.start()
                for samples in commands:
                    began = time.perf_counter()
                    writing.hear(recogniser, samples)
                    seconds[busy].append(time.perf_counter() - began)
                stop.set()
                worker.join()
            sizes.append(megabytes())
    alone, beside = (statistics.median(seconds[busy]) * 1000 for busy in (False, True))
    yield f"hearing a command, median of {len(seconds[True])}: {alone:.0f} ms alone, {beside:.0f} ms beside it"
    yield "memory of both processes after each round: " + ", ".join(f"{size:.0f} MB" for size in sizes)


def _keep_busy(listener: ListenerProcess, jobs: Iterator[Job], stop: threading.Event) -> None:
    while not stop.is_set():
        listener.hear(next(jobs))


def main() -> None:
    sections = {"words": _words, "cost": _cost}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--split", choices=SPLITS, default="report")
    parser.add_argument("--only", choices=sections)
    parser.add_argument("--sample", type=int, default=80, help="the most clips of each set")
    parser.add_argument("--quality", type=Quality, choices=list(Quality), default=Quality.BALANCED)
    parser.add_argument("--second", choices=_SECOND_MODELS, default=backends.SECOND_MODEL)
    asked = parser.parse_args()
    recordings = Recordings(tuple(asked.folders), asked.split)
    for name in [asked.only] if asked.only else sections:
        for line in sections[name](recordings, asked.sample, asked.quality, asked.second):
            print(line, flush=True)


if __name__ == "__main__":
    main()
