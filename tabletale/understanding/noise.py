"""Tells words from what a recogniser writes over laughter, coughs, claps and babble."""

import math
import re

from grammars.data import read
from grammars.text.words import is_speech
from voice.language import words
from voice.utterance import Utterance

Features = dict[str, float]

_CAPTION = re.compile(r"\[.*?\]|\(.*?\)|\*.*?\*|[♪♫]")
_FASTEST_SPEECH = 7  # words a second
_FULL_CONTRAST = 25.0  # dB; more says only that the room is quiet


def cleaned(text: str) -> str:
    """Drops captions such as "[Music]", and laughter before and after the words."""
    parts = _CAPTION.sub(" ", text).split()
    spoken = [at for at, part in enumerate(parts) if is_speech(part) or _is_hesitation(part)]
    return " ".join(parts[spoken[0] : spoken[-1] + 1]) if spoken else ""


def is_noise(text: str) -> bool:
    """Whether the text alone shows that it is noise, however the sound was."""
    said = words(cleaned(text))
    return all(map(_is_cry, said)) or is_listed(text, "inventions")


def is_listed(text: str, name: str) -> bool:
    return " ".join(words(text)) in read("noise")[name]


def sound_features(utterance: Utterance) -> Features:
    """The signs that a person spoke. A child or a strong accent is plainly a voice with doubtful words."""
    cues = utterance.cues
    found = {"clarity": cues.clarity - 1, "contrast": min(0.0, cues.contrast - _FULL_CONTRAST) / 10}
    if utterance.recognition.confidence is None:
        return found
    return found | {"no_speech": utterance.recognition.no_speech}


def speech_features(utterance: Utterance) -> Features:
    said, confidence, cues = words(cleaned(utterance.text)), utterance.recognition.confidence, utterance.cues
    return sound_features(utterance) | {
        "bias": 1.0,
        "confidence": 0.0 if confidence is None else math.log(max(confidence, 0.01)),
        "stock_phrase": is_listed(utterance.text, "doubtful"),
        "voiced": math.log(max(cues.voiced_seconds, 0.1)),
        # Recognisers answer a rhythmic noise with the same few words, and more of them than it could hold.
        "too_many_words": math.log(max(1.0, len(said) / (2 + _FASTEST_SPEECH * cues.voiced_seconds))),
    }


def _is_hesitation(part: str) -> bool:
    return is_listed(part, "noise_words")


def _is_cry(word: str) -> bool:
    # Squeezing "oooh" to "oh" saves listing every length of a cry.
    squeezed = {word, re.sub(r"(.)\1{2,}", r"\1", word), re.sub(r"(.)\1{2,}", r"\1\1", word)}
    return not is_speech(word) or not squeezed.isdisjoint(read("noise")["noise_words"])
