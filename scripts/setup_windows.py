"""What run.cmd does before it starts Tabletale: brings .venv up to date, as setup.sh does elsewhere."""

import subprocess
import sys
from pathlib import Path

import platforms


def set_up(root: Path) -> str:
    """Returns what went wrong, if anything did."""
    venv = root / ".venv"
    python, installing, installed = venv / "Scripts/python.exe", venv / ".installing", venv / ".installed-run"
    # The place counts too: an environment holds absolute paths and does not survive a move.
    place = f"{root}\n".encode()
    wanted = place + (root / "pyproject.toml").read_bytes() + (root / "constraints.txt").read_bytes()
    present = installed.read_bytes() if installed.exists() else place
    # A pip that was killed can leave half a package, which it would then take for a whole one.
    sound = not installing.exists() and present.startswith(place) and _succeeds(root, python, "-I", "-c", "import pip")
    if sound and present == wanted:
        return ""
    if not sound:
        print(f"Creating {venv}.", file=sys.stderr)
        if not _succeeds(root, sys.executable, "-m", "venv", "--clear", venv):
            return f"Could not create {venv}; check that the folder is writable, and close any other Tabletale."
    print("Installing Tabletale and its libraries. Later starts skip this.", file=sys.stderr)
    installing.touch()
    pip = ("-m", "pip", "install", "--quiet", "--no-input", "--disable-pip-version-check")
    # Not editable: before 3.13, Python misreads the path of an editable project if it has an accent.
    worked = _succeeds(root, python, *pip, "-c", "constraints.txt", ".")
    installing.unlink()
    if not worked:
        return platforms.why_pip_failed(str(root))
    installed.write_bytes(wanted)
    return ""


def _succeeds(root: Path, *command: str | Path) -> bool:
    """Standard input and output belong to the host."""
    try:
        return not subprocess.run(command, cwd=root, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode
    except FileNotFoundError:
        return False


if __name__ == "__main__":
    sys.exit(platforms.here() or set_up(Path(__file__).absolute().parents[1]) or 0)
