"""What can go wrong with sound. Every message is one sentence that says what is wrong and what to do."""


class VoiceError(Exception):
    """A fault that the user can mend."""


class AudioFileError(VoiceError):
    """A recording is missing, empty, broken or too long."""


class NoMicrophoneError(VoiceError):
    """No input device could be opened, or it stopped delivering sound."""


class NoSpeakerError(VoiceError):
    """No output device could be opened, or it stopped taking sound."""


class NoPortAudioError(VoiceError):
    """The system library behind every sound device is not installed."""


class NoSoundSystemError(VoiceError):
    """PortAudio could not start, as when no sound server is running."""


class HearingError(VoiceError):
    """The recogniser failed, and what was being said is lost."""
