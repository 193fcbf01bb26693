"""Which microphone and speaker to open: the system's own, or those named by part of a name."""

from dataclasses import dataclass, replace
from typing import Any

from voice.audio import portaudio, sound_server
from voice.audio.portaudio import Kind
from voice.errors import NoMicrophoneError, NoSoundSystemError, NoSpeakerError

_CUT_AT = 31  # characters, in Windows' MME
_KERNEL = "Windows WDM-KS"  # it lists every device again, in its driver's words

_chosen: dict[Kind, str | None] = {}


@dataclass(frozen=True)
class Device:
    kind: Kind
    name: str
    index: int | None  # PortAudio's
    rate: int
    channels: int
    node: str | None = None  # the sound server's name for it

    @property
    def left_the_server(self) -> bool:
        """Whether the sound server has lost this device. The stream cannot tell, as the server moves it to another."""
        return self.node is not None and self.node not in sound_server.nodes(self.kind)


def choose(microphone: str | None, speaker: str | None) -> None:
    """Chooses devices by part of their names, for the whole process. None means the system's default."""
    _chosen.update({"input": microphone, "output": speaker})


def names(kind: Kind) -> list[str]:
    served, usual, _ = _lists(kind)
    return _names([*served, *usual])


def chosen(kind: Kind) -> Device:
    fault, what = (NoMicrophoneError, "microphone") if kind == "input" else (NoSpeakerError, "speaker")
    try:
        library, wanted = portaudio.library(), _chosen.get(kind)
    except NoSoundSystemError as error:
        raise fault(str(error)) from error
    try:
        if wanted is None:
            return _device(kind, library.query_devices(kind=kind))
        found = _matching(wanted.casefold(), _lists(kind))
    except (library.PortAudioError, ValueError) as error:
        raise fault(f"No {what} was found; plug one in and make it the default.") from error
    if len(_names(found)) == 1:
        return found[0]
    choices = ", ".join(_names(found) or names(kind)) or "none"
    raise fault(f"{'More than one' if found else 'No'} {what} has {wanted!r} in its name; there is {choices}.")


def _matching(wanted: str, lists: tuple[list[Device], ...]) -> list[Device]:
    """A device may be in each list under another name, so only the first list that has any match counts."""
    exact = [device for devices in lists for device in devices if device.name.casefold() == wanted]
    partial = ([device for device in devices if wanted in device.name.casefold()] for devices in lists)
    return exact[:1] or next(filter(None, partial), [])


def _lists(kind: Kind) -> tuple[list[Device], list[Device], list[Device]]:
    """The sound server's devices, PortAudio's usual ones, and those of Windows' kernel."""
    systems = [system["name"] for system in portaudio.library().query_hostapis()]
    listed = [(systems[one["hostapi"]], _device(kind, one)) for one in portaudio.listed(kind)]
    usual = [device for system, device in listed if system != _KERNEL]
    usual = [device for device in usual if not _is_cut_short(device.name, usual)]
    return _served(kind, usual), usual, [device for system, device in listed if system == _KERNEL]


def _is_cut_short(name: str, others: list[Device]) -> bool:
    return len(name) == _CUT_AT and any(other.name != name and other.name.startswith(name) for other in others)


def _served(kind: Kind, usual: list[Device]) -> list[Device]:
    route = next((device for name in sound_server.ROUTES for device in usual if device.name == name), None)
    return [replace(route, name=name, node=node) for node, name in sound_server.nodes(kind).items()] if route else []


def _device(kind: Kind, described: Any) -> Device:
    rate, channels = round(described["default_samplerate"]), described[f"max_{kind}_channels"]
    return Device(kind, described["name"], described.get("index"), rate, channels)


def _names(devices: list[Device]) -> list[str]:
    return list(dict.fromkeys(device.name for device in devices))
