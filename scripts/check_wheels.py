"""Checks that the pinned libraries install without a compiler on every machine that Tabletale names.

python scripts/check_wheels.py
"""

import os
import subprocess
import sys
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from packaging.requirements import Requirement
from platforms import NEWEST_ON_OLDER_MACS, PYTHONS

_ROOT = Path(__file__).parents[1]
_PLAIN_PYTHON = ("srt",)  # published only as source, with nothing to compile


class Machine(NamedTuple):
    target: str  # as uv names it
    system: str
    processor: str
    macos: int = 0
    newest_python: str = PYTHONS[-1]


MACHINES = {
    "Linux on x86": Machine("x86_64-manylinux_2_28", "linux", "x86_64"),
    "Linux on Arm": Machine("aarch64-manylinux_2_28", "linux", "aarch64"),
    "Windows": Machine("x86_64-pc-windows-msvc", "win32", "AMD64"),
    "macOS 14 on Apple silicon": Machine("aarch64-apple-darwin", "darwin", "arm64", 14),
    "macOS 13 on Apple silicon": Machine("aarch64-apple-darwin", "darwin", "arm64", 13, NEWEST_ON_OLDER_MACS),
    "macOS 14 on Intel": Machine("x86_64-apple-darwin", "darwin", "x86_64", 14, NEWEST_ON_OLDER_MACS),
    "macOS 13 on Intel": Machine("x86_64-apple-darwin", "darwin", "x86_64", 13, NEWEST_ON_OLDER_MACS),
}


def main() -> int:
    faults = 0
    for name, machine in MACHINES.items():
        for python in PYTHONS[: PYTHONS.index(machine.newest_python) + 1]:
            if fault := _fault(machine, python):
                print(f"{name}, Python {python}:\n{fault}")
                faults += 1
    print(f"{faults} cannot be installed." if faults else f"The pins have wheels on all {len(MACHINES)} machines.")
    return 1 if faults else 0


def _fault(machine: Machine, python: str) -> str:
    wanted = tomllib.loads((_ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    pins = (_ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    with TemporaryDirectory() as folder:
        for name, lines in (("wanted.txt", wanted), ("pins.txt", pins)):
            (Path(folder) / name).write_text("\n".join(applying(lines, machine, python)), encoding="utf-8")
        command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "wanted.txt", "-c", "pins.txt"]
        command += ["--python", sys.executable, "--no-python-downloads", "--python-version", python]
        command += ["--python-platform", machine.target, "--only-binary=:all:"]
        command += [f"--no-binary={name}" for name in _PLAIN_PYTHON]
        environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": f"{machine.macos}.0"} if machine.macos else None
        for source in (["--offline"], []):  # a release keeps its wheels, so what uv remembers is enough to pass
            result = subprocess.run(command + source, cwd=folder, env=environment, capture_output=True, text=True)
            if not result.returncode:
                return ""
    return result.stderr or "uv failed"


def applying(lines: Iterable[str], machine: Machine, python: str) -> Iterator[str]:
    """Those whose markers hold there. uv would not know the kernel's version, which is all that tells macOS 13."""
    kernel = f"Darwin Kernel Version {machine.macos + 9}.0.0" if machine.macos else ""
    there = {"sys_platform": machine.system, "platform_machine": machine.processor, "platform_version": kernel}
    there |= {"python_version": python, "python_full_version": f"{python}.0"}
    for line in lines:
        if line and not line.startswith("#"):
            marker = Requirement(line).marker
            if marker is None or marker.evaluate(there):
                yield line.partition(";")[0]


if __name__ == "__main__":
    sys.exit(main())
