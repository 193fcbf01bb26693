"""The machines that Tabletale installs on. As a program, it says why this is not one of them, and then fails.

It runs before anything is installed, and on whatever Python there is.
"""

import platform
import shutil
import sys
import sysconfig

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
NEWEST_ON_OLDER_MACS = "3.13"  # onnxruntime's last release for them came before 3.14
_ROOM = 500_000_000


def obstacle(python: str, build: str, bits: int, system: str) -> str:
    """`build` is sysconfig's platform with the real processor, and `system` the version of macOS or of glibc."""
    if _number(python) < _number(PYTHONS[0]):
        return f"Tabletale needs Python {PYTHONS[0]} or newer; install it, or set PYTHON to its path."
    if bits < 64:
        return "Tabletale needs a 64-bit Python on a 64-bit system; install one, or set PYTHON to its path."
    if build == "win-arm64":
        return "Tabletale's speech libraries are not made for Arm Python; install the x64 one, which Windows 11 runs."
    if build.startswith("macosx"):
        if _number(system) < (13,):
            return f"Tabletale needs macOS 13 or newer, and this is {system}."
        if (build.endswith("x86_64") or _number(system) < (14,)) and _number(python) > _number(NEWEST_ON_OLDER_MACS):
            return f"On this Mac Tabletale needs Python {PYTHONS[0]} to {NEWEST_ON_OLDER_MACS}; install one of them."
    if build.startswith("linux") and (_number(system) < (2, 28) or not build.endswith(("x86_64", "aarch64"))):
        return "On Linux Tabletale needs an x86 or Arm processor and glibc 2.28 or newer, as in Debian 10 or later."
    return ""


def here() -> str:
    build, system = sysconfig.get_platform(), platform.mac_ver()[0] or platform.libc_ver()[1]
    if build.startswith("macosx"):
        build = f"macosx-{platform.machine()}"  # one Python may be built for both
    if system == "10.16":  # what every later macOS tells a Python that was built for an earlier one
        system = str(_number(platform.release())[0] - 9)
    return obstacle("{}.{}".format(*sys.version_info), build, sys.maxsize.bit_length() + 1, system)


def why_pip_failed(folder: str) -> str:
    if shutil.disk_usage(folder).free < _ROOM:
        return "The installation failed, and the disk is nearly full; free 2 GB and try again."
    if sys.version_info[:2] > _number(PYTHONS[-1]):
        return f"The installation failed, probably because this Python is too new; install {PYTHONS[-1]} or older."
    return "The installation failed; pip's message above says why. Once that is mended, try again."


def _number(version: str) -> "tuple[int, ...]":
    return tuple(int(part) for part in version.split(".") if part.isdigit())


if __name__ == "__main__":
    fault = why_pip_failed(sys.argv[2]) if sys.argv[1:2] == ["--pip-failed"] else here()
    if fault:
        print(fault, file=sys.stderr)
        sys.exit(3)
