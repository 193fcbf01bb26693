"""What a move and a resume cost in a game of Same Page of the usual length, and of ten times that.

python -m benchmarks.long_game
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from os import environ
from pathlib import Path

from tabletale.conversation.dialogue import Options
from tabletale.conversation.games import GAMES
from tabletale.conversation.inputs import Words
from tabletale.host import Host
from tabletale.store.game_store import GameStore

_PLAYERS = ("Maya", "Ben", "Sam", "Ana", "Kofi")
_SENTENCE = "The old lighthouse keeper climbed the stairs one last time that night."
_ROUND = ["we're ready", *[_SENTENCE] * len(_PLAYERS), "Maya and Ben", "yes"]
_USUAL_ROUNDS = 12


def _move_milliseconds(home: Path, rounds: int) -> float:
    """The median over the last five rounds, saving included."""
    times = []
    with Host(GameStore(home), Options(GAMES, "Narrator", "same-page", _PLAYERS, referee=False), seed=1) as host:
        host.start(0)
        for line in _ROUND * rounds:
            began = time.perf_counter()
            host.feed(Words(line, host.listen.id), 0)
            times.append(time.perf_counter() - began)
    return statistics.median(times[-5 * len(_ROUND) :]) * 1000


def _resume_seconds(home: Path) -> float:
    """The whole command, from starting Python to its exit."""
    command, times = [sys.executable, "-m", "tabletale", "resume", "--text", "--json"], []
    for _ in range(5):
        began = time.perf_counter()
        subprocess.run(
            command, input=b"", capture_output=True, check=True, env={**environ, "TABLETALE_HOME": str(home)}
        )
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def main() -> None:
    figures = {}
    print(f"{'Rounds':>6}{'A move':>10}{'Resume':>9}{'File':>10}")
    for rounds in (_USUAL_ROUNDS, 10 * _USUAL_ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            move, resume = _move_milliseconds(Path(folder), rounds), _resume_seconds(Path(folder))
            size = GameStore(Path(folder)).paths()[0].stat().st_size / 1e6
        print(f"{rounds:>6}{move:>7.1f} ms{resume:>7.2f} s{size:>7.1f} MB")
        figures[rounds] = {"move_ms": round(move, 1), "resume_s": round(resume, 2), "megabytes": round(size, 1)}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
