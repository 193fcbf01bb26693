"""The operating system's own voices, through pyttsx3.

pyttsx3 can hang, prints to standard output, and on Windows speaks only once an engine. So each sentence gets
a child process of its own, with a deadline. This module is also that child.
"""

import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from voice.audio.files import load
from voice.audio.sound import RATE, Sound, silence
from voice.errors import AudioFileError, VoiceError
from voice.language import words
from voice.speaking.synthesiser import speakable

_WORDS_A_MINUTE = 170
_CURE = "install espeak-ng" if sys.platform == "linux" else "check the system's speech settings"


class SystemVoice:
    def __init__(self, deadline: float = 20.0) -> None:
        self._deadline = deadline
        self._child: subprocess.Popen[bytes] | None = None

    def synthesise(self, text: str, pace: float = 1.0) -> Sound:
        text = speakable(text)
        if not words(text):
            return Sound(silence(0), RATE)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "speech.wav"
            self._render(text, pace, path)
            try:
                return Sound(load(path), RATE)
            except AudioFileError as error:
                raise VoiceError(f"The system's voice made no sound; {_CURE}.") from error

    def close(self) -> None:
        if child := self._child:
            child.kill()
            child.wait()

    def _render(self, text: str, pace: float, path: Path) -> None:
        settings = [str(path), str(round(_WORDS_A_MINUTE * pace)), str(self._deadline)]
        # -P keeps the working directory off the child's import path. The text goes by pipe, because
        # anyone on the machine can read a command line.
        command = [sys.executable, "-P", "-m", __name__, *settings]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet) as child:
            self._child = child
            try:
                child.communicate(text.encode(), timeout=self._deadline)
            except subprocess.TimeoutExpired as error:
                raise VoiceError(f"The system's voice did not answer in time; {_CURE}.") from error
            finally:
                child.kill()


def _child(path: str, rate: str, deadline: str) -> None:
    # Its own deadline ends a hung child even when the parent was killed first.
    watchdog = threading.Timer(float(deadline), os._exit, (1,))
    watchdog.daemon = True
    watchdog.start()
    import pyttsx3

    engine = pyttsx3.init()
    engine.setProperty("rate", int(rate))
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.save_to_file(sys.stdin.buffer.read().decode(), path)
    engine.runAndWait()
    if sys.platform != "win32":  # SAPI5 has written the file by now, and sends no event for one
        finished.wait(2)  # with espeak, runAndWait can return before the file is written


if __name__ == "__main__":
    _child(*sys.argv[1:])
