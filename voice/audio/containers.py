"""What phones and browsers record, and libsndfile does not read: M4A, WebM and their like, through FFmpeg."""

from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

import av
import numpy as np

from voice.audio.sound import Samples

# FFmpeg also knows playlists, which would send it to other files or to the network.
_RECORDINGS_ONLY = {"format_whitelist": "mov,matroska,aac,amr,asf,caf,ogg,wav,flac,mp3", "protocol_whitelist": "none"}


def blocks(stream: BinaryIO, size: int) -> Iterator[tuple[int, Samples]]:
    """Blocks of sound with their rate, a column for each channel. Raises `ValueError` if it is no recording."""
    try:
        with av.open(stream, "r", container_options=_RECORDINGS_ONLY, metadata_errors="ignore") as file:
            converter = av.AudioResampler(format="fltp", frame_size=size)
            for frame in chain(file.decode(audio=0), [None]) if file.streams.audio else ():
                for block in converter.resample(frame):
                    yield block.sample_rate, np.asarray(block.to_ndarray().T, dtype=np.float32)
    except (av.FFmpegError, OSError) as error:  # a damaged file can ask for a seek to before its start
        raise ValueError(str(error)) from error
