"""Devices that come and go, or go by several names, on a stand-in for PortAudio and with a clock of the test's own."""

import os
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.soundcard import sound_card
from tests.table import run
from tests.voice.fake_portaudio import FakePortAudio, device
from voice.audio import choosing, devices, owner, portaudio, sound_server
from voice.errors import NoMicrophoneError, NoSoundSystemError, NoSpeakerError

MICROPHONE, SPEAKER = device("Desk microphone", inputs=1), device("Bluetooth speaker", outputs=2)
SPEAKERPHONE = device("USB speakerphone", inputs=1, outputs=2)


@pytest.fixture
def machine(monkeypatch):
    def make(*plugged_in, **options):
        fake = FakePortAudio(*plugged_in, **options)
        monkeypatch.setattr(portaudio, "library", lambda: fake)
        monkeypatch.setattr(portaudio, "plugged_in", fake.fresh_list)
        return fake

    monkeypatch.setattr(choosing, "_chosen", {})
    monkeypatch.setattr(sound_server, "nodes", lambda kind: {})
    return make


class Evening:
    def __init__(self, fake):
        self.fake, self.now, self.news, self.faults, self.talking = fake, 0.0, [], [], False

    def wait(self, seconds):
        """Returns the news of that time."""
        self.news.clear()
        for _ in range(2 * seconds):
            self.now += 0.5
            self.fake.run_a_block()
            self.devices.tick()
        return list(self.news)


@pytest.fixture
def start(monkeypatch):
    def make(fake):
        evening = Evening(fake)
        for module in (owner, devices):
            monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: evening.now))
        calls = [lambda _: None] * 2, (lambda: None, evening.news.append, evening.faults.append)
        user = owner.User(*calls[0], *calls[1], lambda: False, lambda: evening.talking)
        evening.devices = stack.enter_context(owner.DeviceOwner(user))
        return evening

    monkeypatch.setattr(owner.DeviceOwner, "_watch", lambda self: None)
    with ExitStack() as stack:
        yield make


def test_a_speakerphone_plugged_in_late_both_hears_and_speaks(machine, start):
    evening = start(fake := machine())
    assert {type(fault) for fault in evening.faults} == {NoMicrophoneError, NoSpeakerError}
    assert evening.wait(60) == ["microphone_lost"]
    fake.plugged_in.append(SPEAKERPHONE)
    assert sorted(evening.wait(10)) == ["microphone_back", "speaker_back"]
    assert evening.wait(60) == [] and evening.devices.microphone and evening.devices.speaker


@pytest.mark.parametrize("ending_its_streams", [True, False])
def test_a_speaker_that_drops_is_reopened_and_the_microphone_is_left_alone_meanwhile(
    machine, start, ending_its_streams
):
    evening = start(fake := machine(MICROPHONE, SPEAKER))
    evening.devices.volume = 0.5
    for times in (1, 2):
        fake.unplug(SPEAKER, ending_its_streams)
        assert evening.wait(60) == ["speaker_lost"] and len(fake.streams_of(MICROPHONE)) == times
        fake.plugged_in.insert(0, SPEAKER)
        assert evening.wait(10) == ["speaker_back"] and evening.devices.speaker.volume == 0.5


def test_a_microphone_that_drops_leaves_the_speaker_alone(machine, start):
    evening = start(fake := machine(MICROPHONE, SPEAKER))
    fake.unplug(MICROPHONE)
    assert evening.wait(60) == ["microphone_lost"] and len(fake.streams_of(SPEAKER)) == 1
    fake.plugged_in.append(MICROPHONE)
    assert evening.wait(10) == ["microphone_back"]


def test_a_new_speaker_waits_for_whoever_is_talking(machine, start):
    evening = start(fake := machine(MICROPHONE))
    evening.talking = True
    fake.plugged_in.append(SPEAKER)
    assert evening.wait(30) == [] and len(fake.streams) == 1
    evening.talking = False
    assert evening.wait(10) == ["speaker_back"]


def test_looking_for_the_speaker_never_switches_the_microphone_on(machine, start):
    evening = start(fake := machine(MICROPHONE))
    evening.devices.set_microphone(False)
    fake.plugged_in.append(SPEAKER)
    assert evening.wait(10) == ["speaker_back"] and not any(one.open for one in fake.streams_of(MICROPHONE))


def test_a_sound_server_that_starts_late_is_waited_for(machine, start, monkeypatch):
    def no_server():
        raise NoSoundSystemError("No server.")

    fake = machine()
    monkeypatch.setattr(portaudio, "library", no_server)
    evening = start(fake)
    assert evening.wait(30) == ["microphone_lost"]
    fake.plugged_in.append(SPEAKERPHONE)
    monkeypatch.setattr(portaudio, "library", lambda: fake)
    assert sorted(evening.wait(10)) == ["microphone_back", "speaker_back"]


def test_a_named_device_that_leaves_the_sound_server_is_taken_up_again(machine, start, monkeypatch):
    nodes = {"bluez.1": "JBL Flip", "alsa.0": "Built-in Audio"}
    fake = machine(device("pulse", 32, 32))
    monkeypatch.setattr(sound_server, "nodes", lambda kind: nodes)
    choosing.choose(None, "jbl")
    evening = start(fake)
    del nodes["bluez.1"]
    assert evening.wait(30) == ["speaker_lost"]
    nodes["bluez.2"] = "JBL Flip"
    assert evening.wait(10) == ["speaker_back"] and evening.devices.speaker.device.node == "bluez.2"


def test_the_sound_servers_device_is_preferred_to_the_card_that_it_holds(machine, monkeypatch):
    machine(device("Jabra SPEAK 510 USB: Audio (hw:1,0)", 1, 2), device("default", 32, 32), device("pulse", 32, 32))
    monkeypatch.setattr(sound_server, "nodes", lambda kind: {"usb.1": "Jabra Speak 510 Mono"})
    choosing.choose("jabra", "hw:1")
    assert [(one.index, one.node) for one in map(choosing.chosen, ("input", "output"))] == [(2, "usb.1"), (0, None)]


USB, ARRAY = "Microphone (2- USB PnP Sound Device)", "Microphone Array (Realtek High Definition Audio)"


@pytest.fixture
def windows(machine):
    listed = [(USB[:31], ARRAY[:31]), (USB, ARRAY), (USB, ARRAY), ("Microphone (USB PnP Sound Device)",)]
    found = [device(name, inputs=1, system=at) for at, names in enumerate(listed) for name in names]
    machine(*found, systems=("MME", "Windows DirectSound", "Windows WASAPI", "Windows WDM-KS"))


@pytest.mark.parametrize(("wanted", "name"), [("usb", USB), (USB[:31], USB), (USB, USB), ("definition", ARRAY)])
def test_windows_many_names_for_one_microphone_are_one(windows, wanted, name):
    choosing.choose(wanted, None)
    assert choosing.chosen("input").name == name


def test_windows_lists_each_once_and_two_are_still_two(windows):
    assert choosing.names("input") == [USB, ARRAY]
    choosing.choose("microphone", None)
    with pytest.raises(NoMicrophoneError, match="More than one"):
        choosing.chosen("input")


def test_without_a_sound_server_the_game_is_played_by_keyboard(home, tmp_path):
    fault = "class PortAudioError(Exception): pass\nraise PortAudioError('Error initializing PortAudio')"
    (tmp_path / "sounddevice.py").write_text(fault)
    machine = {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]), "HF_HUB_OFFLINE": 1}
    machine["TABLETALE_MODELS"] = tmp_path / "models"
    results = [run(home, command, **machine) for command in ("play", "doctor", "devices")]
    assert [result.returncode for result in results] == [0, 1, 1]
    assert all("sound server" in one.stdout + one.stderr and "Traceback" not in one.stderr for one in results)
    assert "type what you would say" in results[0].stdout


NAMED = """
import subprocess
from voice.audio import choosing, devices, portaudio
choosing.choose("headset", "küche")
streams = devices.Microphone(lambda _: None), devices.Speaker()
for kind in ("source-outputs", "sink-inputs"):
    subprocess.run(["pactl", "list", "short", kind])
assert choosing.names("input") == ["Headset", "default"] and portaudio.plugged_in("output") == {"'default'"}
"""


@pytest.mark.soundcard
def test_a_real_sound_servers_devices_are_opened_by_name():
    with sound_card() as card:

        def output(*command):
            return subprocess.check_output(command, env=card.environment(), text=True, timeout=120)

        output("pactl", "load-module", "module-null-sink", "sink_name=k", "sink_properties=device.description=Küche")
        output("pactl", "load-module", "module-null-source", "source_name=h", "description=Headset")
        listed = output("pactl", "list", "short", "sources") + output("pactl", "list", "short", "sinks")
        numbers = {line.split()[1]: line.split()[0] for line in listed.splitlines()}
        used = [line.split()[1] for line in output(sys.executable, "-c", NAMED).splitlines()]
    assert used == [numbers["h"], numbers["k"]]
