"""Vosk, a recogniser that is small enough for a weak board and decodes while people speak.

All speech is decoded openly. Hints then become a grammar, but a grammar makes any sound into its own words, at full
confidence. So what it finds must be confirmed: it must read much like the open decoding, or beat it in a second
grammar that holds only the two of them, where nothing but the sound can decide.
"""

from collections.abc import Sequence
from pathlib import Path

import vosk

from voice.audio.sound import RATE, Samples, decibels, silence
from voice.backends.plain_paths import plain_path
from voice.backends.vosk.stream import Stream
from voice.backends.vosk.vocabulary import Vocabulary, merged, resemblance, spans, texts
from voice.errors import VoiceError
from voice.language import words
from voice.recognition.dictation import Dictation, Word
from voice.recognition.recogniser import Transcript

_UNKNOWN = "[unk]"
_ENOUGH_TO_FOLLOW = 0.6 * RATE  # samples; fewer do not show how loud the speaker is
_FATAL_ONLY = -3  # Kaldi's warnings quote words
_ALIKE = 75  # likeness, out of 100, that confirms a grammar's phrase
_NEAR = 55  # a lower likeness, from which part of a sentence is decoded again to compare it with a hint
_PHANTOM_DB = 20  # a word this far below the utterance's mean level was invented over silence
_DOUBTFUL = 0.5  # a word's confidence


def is_model(folder: Path) -> bool:
    """Old models keep all their files at the top."""
    return any((folder / name).is_file() for name in ("am/final.mdl", "final.mdl"))


class Vosk:
    def __init__(self, folder: Path, dictation: Dictation) -> None:
        vosk.SetLogLevel(_FATAL_ONLY)
        try:
            with plain_path(folder) as plain:
                self._model = vosk.Model(str(plain))  # given anything but a path, it goes online and may exit
            self._stream = Stream(self._model)
            self._stream.words(silence(1))  # builds the graph now, not during the first command
        except Exception as error:  # the library raises a bare Exception
            raise VoiceError(
                f"The Vosk model in {folder} cannot be loaded; delete that folder and download it again."
            ) from error
        # The large models have a fixed graph, and ignore a grammar.
        self._takes_grammar = any((folder / name).is_file() for name in ("graph/HCLr.fst", "HCLr.fst"))
        self._dictation = dictation
        self._vocabulary = Vocabulary(self._knows, dictation.everyday, dictation.name_sounds)
        self._names: Sequence[str] = ()

    def follow(self, samples: Samples, names: Sequence[str] = ()) -> None:
        self._names = names
        if len(samples) >= _ENOUGH_TO_FOLLOW:
            self._stream.follow(samples)

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        said = spoken_words(self._stream.words(samples), samples, self._dictation.phantoms)
        # Vosk's figures compare only the few paths that survived, so wrong words often score 1 and no confidence is
        # reported. Low figures do mean something: noise is all doubtful words.
        if all(word.confidence < _DOUBTFUL for word in said):
            return Transcript("")
        names = [*self._names, *(hint for hint in hints if hint.istitle())]
        plain = self._transcript(said, names)  # first, because it learns the aliases that a grammar needs
        if not hints or not self._takes_grammar:
            return plain
        if not careful and (command := self._command(samples, said, hints)):
            return command
        for hint in hints:
            said = self._with_hint(samples, said, hint, hints)
        return self._transcript(said, names)

    def _transcript(self, said: Sequence[Word], names: Sequence[str]) -> Transcript:
        return Transcript(self._dictation.written(self._vocabulary.named(said, names)))

    def _command(self, samples: Samples, said: Sequence[Word], hints: Sequence[str]) -> Transcript | None:
        """The hint that the whole utterance is, if that can be confirmed."""
        phrases = {" ".join(spoken): hint for hint in hints if (spoken := self._vocabulary.spoken(hint))}
        found = self._decode(samples, list(phrases)) if phrases else []
        phrase, heard = " ".join(texts(found)), " ".join(texts(said))
        if phrase not in phrases:
            return None
        if resemblance(phrase, heard) < _ALIKE and texts(self._contest(samples, phrase, heard)) != phrase.split():
            return None
        return Transcript(self._dictation.written([merged(found, phrases[phrase].rstrip(".?!"))]))

    def _with_hint(self, samples: Samples, said: list[Word], hint: str, hints: Sequence[str]) -> list[Word]:
        """A name or a closing phrase takes the place of the words most like it, if it beats them."""
        spoken = self._vocabulary.spoken(hint)
        settled = [words(other) for other in hints if other != hint]
        alike = [
            (resemblance(" ".join(texts(said[span])), hint), span)
            for span in spans(said, hint)
            if texts(said[span]) not in settled and not self._vocabulary.is_everyday(said[span])
        ]
        best, span = max(alike, key=lambda one: one[0], default=(0, slice(0)))
        if not spoken or best < _NEAR or texts(said[span]) == spoken:
            return said
        mended = [*said[: span.start], *(merged(said[span], word) for word in spoken), *said[span.stop :]]
        if "".join(texts(said[span])) == "".join(spoken):
            return mended  # only the spaces differ, which no sound can settle
        winner = self._contest(samples, " ".join(texts(mended)), " ".join(texts(said)))
        there = [word for word in winner if said[span][0].start < (word.start + word.end) / 2 < said[span][-1].end]
        return mended if texts(there) == spoken else said

    def _contest(self, samples: Samples, hinted: str, heard: str) -> list[Word]:
        """Decodes with only the hint and the open text as choices.

        The hint is listed twice, to favour it where the two sound the same, as "scene" and "seen" do.
        """
        return self._decode(samples, [hinted, hinted, heard])

    def _decode(self, samples: Samples, phrases: list[str]) -> list[Word]:
        grammar = [*phrases, _UNKNOWN] if self._knows(_UNKNOWN) else phrases
        return Stream(self._model, grammar).words(samples)

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def spoken_words(said: Sequence[Word], samples: Samples, phantoms: Sequence[str]) -> list[Word]:
    """Drops the marks for unknown sounds, and the words that Vosk writes over silence."""
    floor = decibels(samples) - _PHANTOM_DB
    known = [word for word in said if word.text.lower().strip("[]<>") != _UNKNOWN.strip("[]")]
    kept = [word for word in known if word.text not in phantoms or _level(word, samples) > floor]
    return [] if all(word.text in phantoms for word in kept) else kept


def _level(word: Word, samples: Samples) -> float:
    return decibels(samples[max(0, round(word.start * RATE)) : round(word.end * RATE)])
