"""./run and ./check, in a copy of the project whose Python, pip and apt only record what they were asked."""

import os
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the scripts need a POSIX shell")

ROOT = Path(__file__).parent.parent
SERVERS = "tests/speech_servers.txt"
UTILITIES = ("cat", "chmod", "cp", "dirname", "env", "grep", "head", "mkdir", "mktemp", "nice", "rm", "sh")

# pip and apt read their input and write to their output, as the real ones may.
FAKES = {
    "python3": """
case "$*" in
    *platforms.py) [ -z "$OLD_PYTHON$OBSTACLE" ] || { echo "$OBSTACLE" >&2; exit 1; } ;;
    *--pip-failed*) echo "The installation failed." >&2; exit 1 ;;
    *sys.executable*) echo "$0" ;;
    *version_info\\ \\>=*) [ -z "$OLD_PYTHON" ] ;;
    *check_wheels.py) echo check_wheels >>"$LOG" ;;
    *libportaudio*) [ -z "$NO_PORTAUDIO" ] ;;
    "-m venv --clear "*) echo venv >>"$LOG"; rm -rf "$4"; mkdir -p "$4/bin"; cp "$0" "$4/bin/python" ;;
    "-m pip install "*)
        echo "pip $*" >>"$LOG"; echo noise; cat >/dev/null
        [ -z "$PIP_EXIT" ] || exit "$PIP_EXIT"
        for name in tabletale ruff mypy lint-imports pytest; do
            cp "$(command -v tool)" "${0%/*}/$name"
        done
        ;;
esac""",
    "tool": """
echo "${0##*/} $*" >>"$LOG"
[ "${0##*/}" != "$FAILING" ] || exit 7
printf '%s\\n' "$$" "$PWD" "$@"; cat""",
    "apt-get": 'echo "apt-get $*" >>"$LOG"; echo noise; cat >/dev/null; [ -z "$APT_FAILS" ]',
    "dpkg-query": '[ "$4" != espeak-ng ] && echo "install ok installed"',
    "sudo": 'echo "sudo $*" >>"$LOG"',
    "id": 'echo "${USER_ID:-0}"',
    "uname": "echo Linux",
}


@dataclass
class Machine:
    folder: Path
    project: Path
    pid: int = field(default=0, init=False)

    def start(self, script: str, *arguments: str, **variables: str) -> subprocess.CompletedProcess[str]:
        (self.folder / "log").write_text("")
        process = subprocess.Popen(
            [self.project / script, *arguments],
            cwd=self.folder,
            env={"PATH": str(self.folder / "bin"), "LOG": str(self.folder / "log"), **variables},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.pid = process.pid
        output, errors = process.communicate("typed\n", timeout=60)
        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)

    def calls(self) -> list[str]:
        return [line.strip() for line in (self.folder / "log").read_text().splitlines()]

    def programs(self) -> list[str]:
        return [call.split()[0] for call in self.calls()]


@pytest.fixture
def machine(tmp_path: Path) -> Machine:
    folder = tmp_path.resolve()
    project = folder / "my games"
    for name in ("run", "check", ".ci/run", "scripts/setup.sh", "pyproject.toml", "constraints.txt", SERVERS):
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, project / name)
    (folder / "bin").mkdir()
    for name in UTILITIES:
        (folder / "bin" / name).symlink_to(shutil.which(name) or name)
    for name, body in FAKES.items():
        (folder / "bin" / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / "bin" / name).chmod(0o755)
    return Machine(folder, project)


def test_the_host_gets_the_process_folder_arguments_input_and_output(machine: Machine) -> None:
    result = machine.start("run", "--players", "Mary Ann,José", "", NO_PORTAUDIO="1")
    expected = [str(machine.pid), str(machine.folder), "--players", "Mary Ann,José", "", "typed"]
    assert result.stdout.splitlines() == expected
    assert machine.calls()[1].endswith("-c constraints.txt -e .")


def test_a_second_start_only_starts_the_host_and_keeps_its_exit_code(machine: Machine) -> None:
    machine.start("run")
    result = machine.start("run", FAILING="tabletale")
    assert (machine.programs(), result.stderr, result.returncode) == (["tabletale"], "", 7)


@pytest.mark.parametrize("name", ["pyproject.toml", "constraints.txt"])
def test_changed_requirements_are_installed(machine: Machine, name: str) -> None:
    machine.start("run")
    with (machine.project / name).open("a") as file:
        file.write("# changed\n")
    machine.start("run")
    assert machine.programs() == ["pip", "tabletale"]


def test_a_half_made_environment_is_made_again(machine: Machine) -> None:
    (machine.project / ".venv/bin").mkdir(parents=True)
    machine.start("run")
    assert machine.programs() == ["venv", "pip", "tabletale"]


def test_a_moved_project_gets_a_new_environment(machine: Machine) -> None:
    machine.start("run")
    machine.project = machine.project.rename(machine.folder / "elsewhere")
    machine.start("run")
    assert machine.programs() == ["venv", "pip", "tabletale"]


@pytest.mark.parametrize(("code", "repair"), [("1", ["pip"]), ("137", ["venv", "pip"])])
def test_a_failed_or_killed_installation_is_tried_again(machine: Machine, code: str, repair: list[str]) -> None:
    failed = machine.start("run", PIP_EXIT=code)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "installation failed" in failed.stderr
    machine.start("run")
    assert machine.programs() == [*repair, "tabletale"]


def test_an_old_python_is_named(machine: Machine) -> None:
    result = machine.start("run", OLD_PYTHON="1")
    assert (result.returncode, machine.calls()) == (1, [])
    assert "Python 3.11" in result.stderr


def test_a_machine_with_no_wheels_is_told_so_before_anything_is_tried(machine: Machine) -> None:
    result = machine.start("run", OBSTACLE="This Mac is too old.")
    assert (result.returncode, result.stderr, machine.calls()) == (1, "This Mac is too old.\n", [])


def test_portaudio_is_tried_once_and_its_failure_stops_nothing(machine: Machine) -> None:
    first = machine.start("run", NO_PORTAUDIO="1", APT_FAILS="1")
    assert machine.calls()[-2].endswith("libportaudio2")
    assert first.returncode == 0
    assert "install PortAudio" in first.stderr
    machine.start("run", NO_PORTAUDIO="1", APT_FAILS="1")
    assert machine.programs() == ["tabletale"]


def test_sudo_is_not_used_when_nobody_can_be_asked(machine: Machine) -> None:
    result = machine.start("run", NO_PORTAUDIO="1", USER_ID="1000")
    assert machine.programs() == ["venv", "pip", "tabletale"]
    assert "libportaudio2" in result.stderr


def test_ci_sets_up_and_runs_every_check(machine: Machine) -> None:
    assert machine.start(".ci/run", "-k", "a or b").returncode == 0
    _, pip, _, apt, _, servers, *checks = machine.calls()
    assert servers.endswith(SERVERS)
    assert pip.endswith("-c constraints.txt -e .[check]")
    assert apt.endswith("--no-install-recommends espeak-ng")
    assert checks == [
        "tabletale models download silero whisper-base-en parakeet smollm whisper-base minilm deberta-nli "
        "piper-ljspeech piper-john piper-kristin",
        "ruff check",
        "ruff format --check",
        "mypy",
        "lint-imports",
        "check_wheels",
        "pytest -k a or b",
    ]


def test_with_no_arguments_every_test_is_run_and_a_failure_counts(machine: Machine) -> None:
    assert machine.start("check", FAILING="pytest").returncode == 7
    assert sorted(call.partition(" -m ")[2] for call in machine.calls()[-2:]) == ["not soundcard", "soundcard"]


def test_the_fast_check_fetches_no_models_and_a_failure_counts(machine: Machine) -> None:
    assert machine.start("check", "--fast", "-x", FAILING="pytest").returncode == 7
    assert machine.programs() == ["venv", "pip", "ruff", "ruff", "pytest"]
    assert machine.calls()[-1].endswith("-m not slow -x")


def test_a_failing_check_fails_the_whole(machine: Machine) -> None:
    assert machine.start("check", FAILING="mypy").returncode == 7


@pytest.mark.parametrize(("first", "second", "installs"), [("run", "check", True), ("check", "run", False)])
def test_check_installs_more_than_run(machine: Machine, first: str, second: str, installs: bool) -> None:
    machine.start(first)
    machine.start(second)
    assert ("pip" in machine.programs()) == installs
