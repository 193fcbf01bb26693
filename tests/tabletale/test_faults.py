"""What goes wrong with machines, and what is left afterwards."""

import json
import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tabletale import downloads
from tabletale.conversation.view import view
from tabletale.store import saved
from tabletale.store.game_store import GameStore
from tests.soundcard import sound_card
from tests.table import COMMAND, json_lines, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses fork, signals and /proc")

PLAY = ("play", "same-page", "--players", "Maya,Ben,Sam", "--json", "--referee", "none")
ROUND = ["we're ready", "One.", "Two.", "Three.", "Maya and Ben", "yes"]

# Starting Python 200 times would take minutes, so one process loads the host and forks a victim for each kill.
KILLER = """
import os, random, signal, sys, time
from pathlib import Path
from tests.table import THREE, Table
from tests.tabletale.test_faults import ROUND, check_after_kill

root, chance = Path(sys.argv[1]), random.Random(1)
Table(root / "warm", "same-page", THREE).say(*ROUND).close()
for attempt in range(200):
    home, (told, tell) = root / str(attempt), os.pipe()
    if (victim := os.fork()) == 0:
        os.close(told)
        Table.show = lambda self, effect: hasattr(effect, "view") and os.write(tell, b".")
        Table(home, "same-page", THREE, referee=False).say(*ROUND * 500)
        os._exit(1)
    os.close(tell)
    with os.fdopen(told, "rb", buffering=0) as announcements:
        announced = sum(len(announcements.read(1)) for _ in range(chance.randrange(4)))
        time.sleep(chance.random() / 30)
        os.kill(victim, signal.SIGKILL)
        os.waitpid(victim, 0)
        check_after_kill(home, announced + len(announcements.readall()))
print("survived")
"""


def check_after_kill(home, announced):
    """One state is announced at the start, one for each line of a round, and one more for its proposal."""
    faults = []
    games = list(GameStore(home).games(faults))
    assert not faults and (games or not announced)
    for game in games:
        state = view(game.match)
        within = (
            {"writing": 0, "reading": 1, "grouping": 1}[state["phase"]] + len(state["readings"]) + len(state["groups"])
        )
        assert 1 + (state["round"] - 1) * len(ROUND) + within >= announced


def test_nothing_announced_is_lost_in_200_kills_at_random_moments(tmp_path):
    result = subprocess.run(
        [sys.executable, "-c", KILLER, tmp_path], capture_output=True, text=True, cwd=Path(__file__).parents[2]
    )
    assert result.stdout == "survived\n", result.stderr[-2000:]


def test_on_a_full_disk_the_host_stops_with_a_sentence_and_what_it_announced_is_saved(home):
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (90_000, 90_000))

    script = "\n".join(ROUND * 100)
    result = subprocess.run(
        [*COMMAND, *PLAY, "--text"], input=script, capture_output=True, text=True, preexec_fn=small_disk
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1) and "disk has room" in result.stderr
    announced = [line for line in json_lines(result.stdout) if line["type"] == "state"][-1]
    assert announced["round"] > 1 and json.loads(run(home, "show", "--json").stdout) == announced


def isolated(*flags):
    """A command prefix for new namespaces, in which even root can be denied a disk or a network."""
    prefix = ["unshare", *(() if os.geteuid() == 0 else ("--map-root-user",)), *flags]
    if not shutil.which("unshare") or subprocess.run([*prefix, "true"], capture_output=True).returncode:
        pytest.skip(f"this machine does not allow `{' '.join(prefix)}`")
    return prefix


def test_on_a_read_only_disk_games_can_be_shown_and_playing_says_why_not(home):
    run(home, *PLAY, "--text", script="\n".join(ROUND))
    read_only = [*isolated("--mount"), "sh", "-c", 'mount --bind -o ro "$0" "$0" && exec "$@"', home, *COMMAND]
    assert "Maya 1" in subprocess.run([*read_only, "show"], capture_output=True, text=True).stdout
    for arguments in (("resume", "--text"), (*PLAY, "--text")):
        result = subprocess.run([*read_only, *arguments], input="", capture_output=True, text=True)
        assert (result.returncode, len(result.stderr.splitlines())) == (1, 1) and "can be written" in result.stderr


@pytest.mark.models
def test_a_truncated_model_is_named(home, tmp_path):
    shutil.copytree(downloads.ensure("minilm"), copy := tmp_path / "models" / "minilm")
    os.truncate(max(copy.iterdir(), key=lambda file: file.stat().st_size), 1000)
    result = run(home, *PLAY[:-1], "model", "--text", TABLETALE_MODELS=copy.parent, HF_HUB_OFFLINE=1)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1) and "minilm is damaged" in result.stderr


def members_of(session):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, _, its_session = stat.read_text().rpartition(")")[2].split()[:4]
        except OSError:
            continue
        found += [stat.parent.name] if int(its_session) == session and state != "Z" else []
    return found


@pytest.mark.models
@pytest.mark.soundcard
@pytest.mark.parametrize("lines", [0, 1, 3])
def test_ctrl_c_at_any_point_leaves_no_child_and_no_traceback(home, lines):
    """With the system's voice, which speaks through child processes. Only the host gets the signal."""
    with sound_card() as card:
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        host = subprocess.Popen(
            [*COMMAND, *PLAY, "--tts", "system"], env=card.environment(), start_new_session=True, **pipes
        )
        for _ in range(lines):
            host.stdout.readline()
        time.sleep(0.4 + random.Random(lines).random() / 2)
        host.send_signal(signal.SIGINT)
        _, errors = host.communicate(timeout=60)
    assert (host.returncode in (130, -signal.SIGINT), b"Traceback" in errors) == (True, False), errors
    assert members_of(host.pid) == []
    assert all(saved.read(path) for path in GameStore(home).paths())


@pytest.mark.models
def test_a_whole_game_and_its_recap_need_no_network_and_native_code_tries_none(home, tmp_path):
    if not shutil.which("strace"):
        pytest.skip("strace is not installed")
    models = [
        downloads.ensure(name)
        for name in ("whisper-base-en", "silero", "minilm", "deberta-nli", "piper-ljspeech", "piper-kristin")
    ]
    (user := tmp_path / "user").mkdir()
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": user,
        "TABLETALE_HOME": home,
        "TABLETALE_MODELS": models[0].parent,
    }
    for arguments in (("demo", "--silent"), ("recap", "--out", tmp_path / "story.html")):
        trace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=socket,connect,sendto", "-o", tmp_path / "trace"]
        result = subprocess.run(
            [*isolated("--net"), *trace, *COMMAND, *arguments], env=environment, capture_output=True
        )
        assert result.returncode == 0, result.stderr
        calls = (tmp_path / "trace").read_text()
        assert "exited with 0" in calls and "AF_INET" not in calls
    assert b"data:audio" in (tmp_path / "story.html").read_bytes()
    assert list(user.rglob("*")) == [], "nothing, such as a telemetry identifier, is left in the user's folders"
