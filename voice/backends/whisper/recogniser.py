"""Whisper as a recogniser. It converts between text and the network's tokens."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np
from tokenizers import Tokenizer

from voice.audio.sound import RATE, Samples
from voice.backends.whisper import sentence_ends
from voice.backends.whisper.network import Decoder, Encoded, Encoder, Tree
from voice.errors import VoiceError
from voice.inference.search import Prompted, Text
from voice.language import capital, words
from voice.recognition.recogniser import Transcript

_BEAM = 5
_ENGLISH_ONLY_END = 50256  # the end token of the ".en" models, whose prompt names no language or task
_TOKENS_A_SECOND = 8  # faster than anyone talks
_ONE_WORD_SECONDS = 1.7  # with the quiet around it
_LOOP = 8  # words. Nobody says the same one so often, but Whisper writes "No. No." for as long as it may
_HINT_TOKENS = 128
_MOST_WEIGHED_TOKENS = 96  # with the hints, well inside the 448 places that Whisper has


class Whisper:
    def __init__(self, folder: Path, language: str = "en", end_weights: Path | None = None) -> None:
        """`folder` was written by `conversion.convert`. `end_weights` are this very model's, for `sentence_ends`."""
        self._end_weights = np.load(end_weights) if end_weights else None
        try:
            self._encoder, self._decoder = Encoder(folder), Decoder(folder)
            self._sinks = np.load(folder / "sinks.npy")
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        except Exception as error:  # the libraries raise anything from ValueError to a bare Exception
            raise VoiceError(
                f"The Whisper model in {folder} cannot be loaded; delete that folder and download it again."
            ) from error
        task = (language, "transcribe") if self._token("endoftext") != _ENGLISH_ONLY_END else ()
        self._start = [self._token(name) for name in ("startoftranscript", *task, "notimestamps")]
        self._end, self._no_speech = self._token("endoftext"), self._start[-1] - 1
        # Little follows a question or an exclamation mark but the end, so it is not weighed after them.
        self._endings = [[*self._tokens("."), self._end], [self._end], self._tokens("?"), self._tokens("!")]
        self._sound: tuple[Samples, Encoded] | None = None
        self._prompts: dict[tuple[str, ...], tuple[Prompted, float]] = {}

    def transcribe(self, samples: Samples, *, hints: Sequence[str] = (), careful: bool = False) -> Transcript:
        seconds = len(samples) / RATE
        prompted, no_speech = self._prompted(samples, hints)
        texts = prompted.likeliest(10 + math.ceil(seconds * _TOKENS_A_SECOND), _BEAM if careful else 1)
        short = seconds < _ONE_WORD_SECONDS and (careful or not hints)  # a command keeps its "No, no, no"
        first, *others = (self._transcript(text, no_speech, short) for text in texts)
        if len(words(first.text)) > _LOOP and (once := _said_once(first.text)) != first.text:
            [score] = self.weigh(samples, [once], hints=hints)
            first = Transcript(once, math.exp(score / (len(self._tokens(once)) + 1)), no_speech, score)
        finished = self._finished(samples, first.text) if careful and not hints else None
        return replace(first, others=tuple(others), finished=finished)

    def alternatives(self, samples: Samples, *, hints: Sequence[str] = ()) -> list[str]:
        """No wider: each text costs Whisper's decoder too much."""
        heard = self.transcribe(samples, hints=hints, careful=True)
        return [one.text for one in (heard, *heard.others)]

    def weigh(self, samples: Samples, texts: Sequence[str], *, hints: Sequence[str] = ()) -> list[float]:
        bodies = [self._tokens(f" {capital(text).rstrip('.!?')}")[:_MOST_WEIGHED_TOKENS] for text in texts]
        scores = self._prompted(samples, hints)[0].scores([body + end for body in bodies for end in self._endings])
        return [float(one) for one in np.logaddexp.reduce(np.reshape(scores, (-1, len(self._endings))), axis=1)]

    def end_features(self, samples: Samples, text: str) -> Samples | None:
        if not words(text):
            return None
        prompted, said = self._prompted(samples, ())[0], self._tokens(" " + text.rstrip('.!?,"'))
        tree = cast(Tree, prompted.tree)
        return sentence_ends.features(tree, prompted.root, said, lambda mark: self._tokens(mark)[0], self._end)

    def _finished(self, samples: Samples, text: str) -> float | None:
        if self._end_weights is None or (found := self.end_features(samples, text)) is None:
            return None
        return sentence_ends.log_odds(found, self._end_weights)

    def forget(self) -> None:
        """Lets go of the last sound, which is kept in case it is asked about again."""
        self._sound, self._prompts = None, {}

    def _transcript(self, found: Text, no_speech: float, short: bool) -> Transcript:
        text = self._tokenizer.decode(list(found.tokens)).replace("\ufffd", "").strip()
        confidence = math.exp(found.score / (len(found.tokens) + 1))
        return Transcript(_said_once(text) if short else text, confidence, no_speech, found.score)

    def _prompted(self, samples: Samples, hints: Sequence[str]) -> tuple[Prompted, float]:
        """Also returns the probability that nobody spoke. The same sound is asked about several times."""
        if self._sound is None or not np.array_equal(self._sound[0], samples):
            self.forget()  # first, so that its memory is free for the next
            self._sound = samples, self._encoder.encode(samples, self._sinks)
        if (key := tuple(hints)) not in self._prompts:
            self._prompts[key] = self._prompt(Tree(self._decoder, self._sound[1]), hints)
        return self._prompts[key]

    def _prompt(self, tree: Tree, hints: Sequence[str]) -> tuple[Prompted, float]:
        earlier = self._tokens("".join(f" {capital(hint).rstrip('.')}." for hint in hints))[-_HINT_TOKENS:]
        prompt = [self._token("startofprev"), *earlier, *self._start] if hints else self._start
        wanted = len(prompt) - len(self._start), len(prompt) - 1
        at_start, first = tree.grow([(at - 1, token) for at, token in enumerate(prompt)], wanted)
        return Prompted(tree, len(prompt) - 1, first, self._end), math.exp(at_start[self._no_speech])

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text.replace("<|", ""), add_special_tokens=False).ids)

    def _token(self, name: str) -> int:
        number = self._tokenizer.token_to_id(f"<|{name}|>")
        if number is None:
            raise VoiceError(f"This Whisper model does not know {name!r}; choose another model or language.")
        return int(number)


def _said_once(text: str) -> str:
    """Whisper now and then writes a lone word twice, or until it runs out of tokens."""
    parts = text.split()
    for size in (1, 2):
        if len(parts) >= 2 * size and words(" ".join(parts[size:])) == words(" ".join(parts[:-size])):
            return " ".join(parts[:size])
    return text
