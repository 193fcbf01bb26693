"""Windows, Macs and older processors, each through a stand-in for the part that differs."""

import io
import os
import shutil
import subprocess
import sys
import threading
import tomllib
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

from tabletale import downloads
from tabletale.drivers import keyboard
from tests.table import run
from voice.backends import plain_paths, system

ROOT = Path(__file__).parents[1]


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return import_module


@pytest.mark.parametrize(
    ("machine", "named"),
    [
        (("3.10", "linux-x86_64", 64, "2.36"), "Python 3.11"),
        (("3.11", "linux-aarch64", 32, "2.36"), "64-bit"),  # a Raspberry Pi's 32-bit system, on its 64-bit kernel
        (("3.11", "linux-x86_64", 64, "2.17"), "glibc"),
        (("3.11", "linux-x86_64", 64, ""), "glibc"),  # Alpine
        (("3.12", "win-arm64", 64, ""), "x64"),
        (("3.12", "macosx-x86_64", 64, "12.7"), "macOS 13"),
        (("3.14", "macosx-x86_64", 64, "15.1"), "3.11 to 3.13"),
        (("3.14", "macosx-arm64", 64, "13.6"), "3.11 to 3.13"),
    ],
)
def test_a_machine_that_has_no_wheels_is_told_why(script, machine, named):
    assert named in script("platforms").obstacle(*machine)


def test_the_machines_that_are_let_in_are_those_whose_wheels_are_checked(script):
    platforms = script("platforms")
    for machine in script("check_wheels").MACHINES.values():
        build = {"linux": "linux", "darwin": "macosx", "win32": "win"}[machine.system] + f"-{machine.processor}"
        version = str(machine.macos or 2.28)
        let_in = [python for python in platforms.PYTHONS if not platforms.obstacle(python, build, 64, version)]
        assert (let_in[0], let_in[-1]) == ("3.11", machine.newest_python)
    assert platforms.here() == ""


def test_every_machine_gets_one_version_of_each_library(script):
    check = script("check_wheels")
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    for lines in (wanted, (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()):
        for machine in check.MACHINES.values():
            names = [check.Requirement(line).name for line in check.applying(lines, machine, "3.11")]
            assert len(names) == len(set(names)) and {"av", "onnxruntime", "text2num", "vosk"} <= set(names)


def test_a_failed_installation_is_not_blamed_on_the_network(script, monkeypatch):
    for free, named in ((10**11, "pip's message"), (10**6, "disk")):
        monkeypatch.setattr(shutil, "disk_usage", lambda _, free=free: SimpleNamespace(free=free))
        assert named in script("platforms").why_pip_failed(".")


def test_windows_is_set_up_once_and_again_when_it_must_be(script, tmp_path, monkeypatch):
    setup, ran, fails = script("setup_windows"), [], []
    (root := tmp_path / "José").mkdir()
    for name in ("pyproject.toml", "constraints.txt"):
        (root / name).write_text("first")

    def succeeds(root, *command):
        if "-m" not in command:
            return (root / ".venv").exists()
        ran.append(command[2])
        (root / ".venv").mkdir(exist_ok=True)
        return command[2] not in fails

    def start(root):
        ran.clear()
        return bool(setup.set_up(root)), list(ran)

    monkeypatch.setattr(setup, "_succeeds", succeeds)
    assert [start(root), start(root)] == [(False, ["venv", "pip"]), (False, [])]
    (root / "constraints.txt").write_text("second")
    fails.append("pip")
    assert start(root) == (True, ["pip"])
    fails.clear()
    assert start(root) == (False, ["pip"])
    (root / ".venv/.installing").touch()
    assert start(root) == start(root.rename(tmp_path / "moved")) == (False, ["venv", "pip"])


@pytest.mark.parametrize(("library", "command"), [("typer", "games"), ("onnxruntime", "doctor")])
def test_a_dll_that_fails_to_load_names_the_runtime(home, tmp_path, library, command):
    (tmp_path / f"{library}.py").write_text("raise ImportError('DLL load failed while importing it')")
    (tmp_path / "sounddevice.py").write_text("raise OSError")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    result = run(home, command, PYTHONPATH=path, TABLETALE_MODELS=tmp_path / "models")
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "Visual C++" in result.stdout + result.stderr


def test_a_name_typed_at_a_windows_console_keeps_its_accent(monkeypatch, tmp_path):
    (tmp_path / "descriptor").write_bytes("Zoë\r\n".encode("cp850"))
    with (tmp_path / "descriptor").open("rb") as descriptor:
        console = SimpleNamespace(raw=io.BytesIO("Zoë\r\n".encode()))  # Python's layer over the console is UTF-8
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=console, fileno=descriptor.fileno))
        assert [line.strip() for line in keyboard.lines()] == ["Zoë"]


@pytest.mark.parametrize(("platform", "waits"), [("win32", []), ("linux", [2])])
def test_the_system_voice_waits_for_no_event_that_never_comes(monkeypatch, platform, waits):
    waited, silent = [], lambda *_: None
    engine = SimpleNamespace(setProperty=silent, connect=silent, save_to_file=silent, runAndWait=silent)
    monkeypatch.setitem(sys.modules, "pyttsx3", SimpleNamespace(init=lambda: engine))
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform, stdin=SimpleNamespace(buffer=io.BytesIO())))
    clockless = {"Timer": lambda *_: threading.Thread(), "Event": lambda: SimpleNamespace(wait=waited.append)}
    monkeypatch.setattr(system, "threading", SimpleNamespace(**clockless))
    system._child("speech.wav", "170", "20")
    assert waited == waits


@pytest.mark.parametrize("can_link", [True, False])
def test_a_folder_with_an_accent_is_reached_by_a_plain_path(tmp_path, monkeypatch, can_link):
    def on_a_share(_, link):
        link.mkdir()
        raise OSError

    (folder := tmp_path / "José/data").mkdir(parents=True)
    (folder / "phontab").write_text("sounds")
    monkeypatch.setattr(plain_paths, "_ASCII_ONLY", True)
    monkeypatch.setattr("tempfile.tempdir", str(folder.parent))
    if not can_link:
        monkeypatch.setattr(plain_paths, "_link", on_a_share)
    with plain_paths.plain_path(folder) as plain:
        assert str(plain).isascii() and (plain / "phontab").read_text() == "sounds"
    assert not plain.parent.exists() and (folder / "phontab").exists()


SPEAK = """
import sys, pathlib, piper.phonemize_espeak as espeak
espeak.ESPEAK_DATA_DIR = pathlib.Path(sys.argv[1])
from voice.backends.piper import Piper
assert Piper(pathlib.Path(sys.argv[2])).synthesise("Hello there.").seconds > 0.3
"""


@pytest.mark.models
def test_espeak_speaks_from_a_folder_that_it_cannot_open(tmp_path):
    """On Linux it is the length that would end the process, as the accent does on Windows."""
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    (deep := tmp_path / ("José" * 40) / ("x" * 100)).mkdir(parents=True)
    (deep / "data").symlink_to(ESPEAK_DATA_DIR)
    subprocess.run([sys.executable, "-c", SPEAK, deep / "data", downloads.ensure("piper-ljspeech")], check=True)


DETECT = """
import tabletale, numpy as np
from voice.turns.detector import Silero
detect = Silero()
assert all(0 <= detect(frame) <= 1 for frame in np.random.default_rng(0).normal(0, 0.1, (3, 512)).astype("f"))
"""


@pytest.mark.models
@pytest.mark.skipif(not shutil.which("qemu-x86_64") or os.uname().machine != "x86_64", reason="needs qemu-user on x86")
def test_speech_is_detected_on_a_processor_without_avx2():
    downloads.ensure("silero")
    subprocess.run(["qemu-x86_64", "-cpu", "IvyBridge", sys.executable, "-c", DETECT], check=True, capture_output=True)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_script_may_have_any_systems_line_ends(monkeypatch, end):
    script = io.BytesIO(end.join(["one", "", "two", ""]).encode())
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=SimpleNamespace(raw=script)))
    assert list(keyboard.lines()) == ["one", "", "two"]
