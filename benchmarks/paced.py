"""Minutes of sound through the hearing path, without waiting for them to pass.

The recognition thread works through one queue. So timing each frame, and carrying over whatever took longer than the
frame lasts, gives the same delays as a microphone would.
"""

import time
from collections.abc import Iterator

from tabletale.conversation.inputs import Words
from tabletale.understanding.recordings import Hearing
from voice.audio.sound import FRAME_SECONDS, Samples
from voice.recordings import frames_of


def paced(hearing: Hearing, samples: Samples) -> Iterator[tuple[float, Words]]:
    """What is heard, with the second of the sound at which it would have been ready."""
    behind = 0.0
    for frame in frames_of(samples):
        started = time.monotonic()
        heard = list(hearing.feed(frame, behind))
        behind += time.monotonic() - started
        yield from ((frame.time + FRAME_SECONDS + behind, words) for _, words in heard)
        behind = max(0.0, behind - FRAME_SECONDS)
