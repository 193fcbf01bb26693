"""A stand-in for the `sounddevice` module. Like the real one, it lists the devices only as it starts."""

import numpy as np


class PortAudioError(Exception):
    pass


def device(name, inputs=0, outputs=0, system=0):
    channels = {"max_input_channels": inputs, "max_output_channels": outputs}
    return {"name": name, "hostapi": system, "default_samplerate": 16000.0, **channels}


class Stream:
    blocksize, latency = 320, 0.0

    def __init__(self, described, callback, finished_callback=None):
        self.described, self.callback, self.finished = described, callback, finished_callback
        self.open = self.connected = True

    def start(self):
        pass

    def close(self):
        self.open = False


class FakePortAudio:
    PortAudioError = PortAudioError

    def __init__(self, *plugged_in, systems=("ALSA",)):
        self.plugged_in, self.systems, self.streams = list(plugged_in), systems, []
        self._initialize()

    def _initialize(self):
        self.known = [{**one, "index": at} for at, one in enumerate(self.plugged_in)]

    def _terminate(self):
        assert not any(stream.open for stream in self.streams), "the real one would free a stream that is in use"

    def query_hostapis(self):
        return [{"name": name} for name in self.systems]

    def query_devices(self, kind=None):
        if kind is None:
            return self.known
        for one in self.known:
            if one[f"max_{kind}_channels"]:
                return one
        raise PortAudioError("Error querying device -1")

    def InputStream(self, device, callback, finished_callback=None, **_):
        if self.known[device]["name"] not in [one["name"] for one in self.plugged_in]:
            raise PortAudioError("Device unavailable")
        self.streams.append(Stream(self.known[device], callback, finished_callback))
        return self.streams[-1]

    OutputStream = InputStream

    def fresh_list(self, kind):
        return frozenset(one["name"] for one in self.plugged_in if one[f"max_{kind}_channels"])

    def unplug(self, gone, ending_its_streams=False):
        self.plugged_in.remove(gone)
        for stream in self.streams_of(gone):
            stream.connected = False
            if ending_its_streams and stream.finished:
                stream.finished()

    def streams_of(self, one):
        return [stream for stream in self.streams if stream.described["name"] == one["name"]]

    def run_a_block(self):
        for stream in self.streams:
            if stream.open and stream.connected:
                stream.callback(np.full((stream.blocksize, 1), 0.01, dtype=np.float32))
