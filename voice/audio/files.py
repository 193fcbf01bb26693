"""Reading recordings."""

from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from voice.audio.sound import RATE, Samples, silence
from voice.errors import AudioFileError

LONGEST_MINUTES = 30
_BLOCK = 65_536
_OPPOSED = -0.3  # channels of unrelated sound correlate by about nothing


class _Onward(soundfile.SoundFile):  # type: ignore[misc]
    """soundfile seeks after every read where it can, and each seek makes the MP3 decoder complain on standard error."""

    def seekable(self) -> bool:
        return False


def load(path: Path | str) -> Samples:
    """A WAV, FLAC, MP3, Ogg, M4A or WebM file of any rate and any number of channels, as 16 kHz mono."""
    path = Path(path)
    try:
        if not path.is_file():
            raise AudioFileError(f"There is no audio file at {path}; check the path.")
        with path.open("rb") as stream, closing(_blocks(stream)) as blocks:
            samples = _mono(blocks, path)
    except OSError as error:
        raise AudioFileError(f"{path} cannot be opened ({error.strerror}); check its path and rights.") from error
    except (soundfile.SoundFileError, TypeError, ValueError) as error:
        raise AudioFileError(
            f"{path} is empty, broken or not audio; give a WAV, FLAC, MP3, Ogg, M4A or WebM recording."
        ) from error
    if not len(samples):
        raise AudioFileError(f"{path} holds no sound; record it again.")
    return samples


def _blocks(stream: BinaryIO) -> Generator[tuple[int, Samples], None, None]:
    """Blocks of sound with their rate. The file is read block by block, since a header can lie about the length."""
    try:
        file = _Onward(stream)
    except soundfile.SoundFileError:
        from voice.audio import containers  # late, because FFmpeg is slow to load

        stream.seek(0)
        yield from containers.blocks(stream, _BLOCK)
        return
    with file:
        while len(block := file.read(_BLOCK, dtype="float32", always_2d=True)):
            yield file.samplerate, block


def _mono(blocks: Iterator[tuple[int, Samples]], path: Path) -> Samples:
    if (first := next(blocks, None)) is None:
        return silence(0)
    resampler, mixer = soxr.ResampleStream(first[0], RATE, 1), _Mixer(first[1].shape[1])
    parts: list[Samples] = []
    frames = 0
    for rate, block in chain([first], blocks):
        frames += len(block)
        if frames > LONGEST_MINUTES * 60 * rate:
            raise AudioFileError(f"{path} is longer than {LONGEST_MINUTES} minutes; split it into parts.")
        parts.append(resampler.resample_chunk(mixer.mixed(np.clip(np.nan_to_num(block), -1, 1))))
    return np.concatenate([*parts, resampler.resample_chunk(silence(0), last=True)])


class _Mixer:
    """Averages the channels. One that is wired backwards would cancel the others, so it is turned over first."""

    def __init__(self, channels: int) -> None:
        self._products = np.zeros((channels, channels))

    def mixed(self, block: Samples) -> Samples:
        centred = block - block.mean(axis=0)
        self._products += centred.T @ centred
        powers = self._products.diagonal()
        loudest = powers.argmax()
        signs = np.where(self._products[loudest] < _OPPOSED * np.sqrt(powers * powers[loudest]), -1, 1)
        return np.asarray((block * (signs * signs[0]).astype(np.float32)).mean(axis=1))
