"""An example as the encoder and the network see it."""

import argparse
import fnmatch
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.split import Recordings
from benchmarks.wordings import public_talk
from benchmarks.wordings.examples import Example, examples
from grammars.classifier.features import features, sentence
from grammars.classifier.labels import OTHER, Route, labels
from grammars.classifier.masking import masked
from grammars.scope import Scope
from tabletale import downloads
from tabletale.encoder import sentence_encoder

_RARE_LABEL = 60  # examples; a label with fewer is shown more often
_MOST_REPEATS = 4
_ONE_FRAGMENT_IN = 2  # sentences of real talk
_IN_CONVERSATION = 2  # times as often: the longer wordings are few, and are how people really answer


@dataclass(frozen=True)
class Shown:
    features: list[str]
    sentence: str
    label: str
    ways: list[tuple[Scope, Route]]  # each way that it could have come
    source: str
    text: str


def from_arguments(description: str | None) -> list[Shown]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folders", nargs="*", type=Path, metavar="SPEECH_DIR")
    parser.add_argument("--without", nargs="+", default=[], metavar="SOURCE", help="files to leave out, as game-1*")
    parser.add_argument("--talk", nargs="+", default=[], type=Path, metavar="FILE", help="real talk, a sentence a line")
    given = parser.parse_args()
    read = transcripts(given.folders) if given.folders else []
    every = examples(read, _talk([*public_talk.read(given.talk), *read]))
    kept = [one for one in every if not any(fnmatch.fnmatch(one.source, name) for name in given.without)]
    return [one for one in map(show, kept) if one.ways]


def _talk(texts: Sequence[str]) -> list[str]:
    downloads.ensure("minilm")
    encoder = sentence_encoder()
    assert encoder
    return public_talk.no_answers([*texts, *public_talk.fragments(texts[::_ONE_FRAGMENT_IN])], encoder)


def transcripts(folders: Sequence[Path]) -> list[str]:
    texts = sorted({clip.text for kind in ("libri", "ocean") for clip in Recordings(tuple(folders), "fit").read(kind)})
    return [f"{text.capitalize()}." for text in texts]


def show(example: Example) -> Shown:
    tokens = masked(example.text, example.request, example.scope)
    seen = features(tokens, example.text), sentence(tokens, example.text)
    return Shown(*seen, example.label, _ways(example), example.source, example.text)


def repeats(shown: Sequence[Shown]) -> list[int]:
    """How often each is shown in one pass."""
    sizes = Counter(one.label for one in shown)
    return [_repeats(one, sizes[one.label]) for one in shown]


def _repeats(one: Shown, size: int) -> int:
    natural = one.source.startswith(("game-", "in-conversation"))
    return max(min(_RARE_LABEL // size, _MOST_REPEATS), _IN_CONVERSATION if natural else 1)


def _ways(example: Example) -> list[tuple[Scope, Route]]:
    ways: list[tuple[Scope, Route]] = [
        (scope, "dictated" if scope.dictating and route in ("bare", "typed") else route)
        for scope in example.elsewhere or [example.scope]
        for route in _routes(example)
    ]
    return [(scope, route) for scope, route in ways if example.label in labels(scope, route)]


def _routes(example: Example) -> list[Route]:
    """The same words mean the same with the wake word and without, wherever that command needs none."""
    if example.route:
        return [example.route]
    if example.addressed:
        return ["addressed", "addressed", "typed", "bare"]
    return ["addressed"] if example.label == OTHER else ["bare", "bare", "bare", "typed", "addressed"]
