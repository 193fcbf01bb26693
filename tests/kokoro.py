"""Kokoro for tests: the network from the hub, and the voices from kokoro-js, its makers' package on npm.

It is kept apart from the other models, or every test's recap would be narrated by it.
"""

import shutil
import subprocess
import tarfile
from dataclasses import replace
from tempfile import TemporaryDirectory

import pytest

from tabletale import downloads, whole_files
from tabletale.downloads.verification import examine

PACKAGE = "kokoro-js@1.2.1"


def folder():
    whole = downloads.CATALOGUE["kokoro"]
    voices = {path: file for path, file in whole.files.items() if path.startswith("voices/")}
    network = replace(whole, files={path: file for path, file in whole.files.items() if path not in voices})
    kept = downloads.ensure("kokoro-for-tests", model=network)
    if examine(whole, kept, full=False).fault:
        npm = shutil.which("npm") or pytest.skip("npm is not installed")
        with TemporaryDirectory() as scratch:
            packed = subprocess.run([npm, "pack", "--silent", PACKAGE], cwd=scratch, capture_output=True, check=True)
            with tarfile.open(f"{scratch}/{packed.stdout.decode().strip()}") as package:
                for path, file in voices.items():
                    whole_files.write(kept / file.name, package.extractfile(f"package/{path}").read())
    assert not examine(whole, kept, full=True).fault
    return kept
