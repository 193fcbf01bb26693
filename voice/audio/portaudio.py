"""PortAudio itself, and its list of devices. Run as a program, it prints the names in a fresh list."""

import contextlib
import ctypes
import subprocess
import sys
from functools import cache
from typing import Any, Literal

from voice.errors import NoPortAudioError, NoSoundSystemError

Kind = Literal["input", "output"]

_LOOK_SECONDS = 20


def library() -> Any:
    """The sounddevice module, imported late because importing it loads and starts the system's library."""
    _quieten_alsa()
    try:
        import sounddevice
    except OSError as error:
        cure = "install it (on Debian: sudo apt install libportaudio2)"
        if sys.platform != "linux":
            cure = "reinstall the sounddevice package"
        raise NoPortAudioError(f"The PortAudio sound library is missing; {cure}.") from error
    except Exception as error:
        if type(error).__name__ != "PortAudioError":  # its class went with the module that failed
            raise
        raise NoSoundSystemError(f"The system's sound does not answer ({error}); start its sound server.") from error
    return sounddevice


@cache
def _quieten_alsa() -> object:
    """ALSA prints a line for every absent device and every underrun, across whatever the terminal shows."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with contextlib.suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler  # cached, because ALSA keeps only its address


def listed(kind: str) -> list[Any]:
    return [device for device in library().query_devices() if device[f"max_{kind}_channels"]]


def restart() -> None:
    """PortAudio lists the devices only as it starts. Every stream must be closed first."""
    with contextlib.suppress(NoSoundSystemError):
        sounddevice = library()
        with contextlib.suppress(sounddevice.PortAudioError):
            sounddevice._terminate()
        with contextlib.suppress(sounddevice.PortAudioError):
            sounddevice._initialize()


def plugged_in(kind: Kind) -> frozenset[str]:
    """What a restart would find. Another process looks, so that the streams of this one can stay open."""
    command = [sys.executable, "-P", "-m", __name__, kind]
    try:
        found = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_LOOK_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return frozenset()
    return frozenset(found.stdout.decode(errors="replace").splitlines())


if __name__ == "__main__":
    for one in listed(sys.argv[1]):
        print(ascii(one["name"]))
