"""Fits the classifier, and replaces grammars/en/classifier.npz.

    python -m benchmarks.wordings.fit [SPEECH_DIR…] [--talk FILE…] [--without SOURCE…]

The transcripts of the recordings in each SPEECH_DIR (their `fit` side) are further examples of a reading, and of talk.
"""

from collections.abc import Callable, Sequence

from benchmarks.wordings.fitting import Labelled, fitted
from benchmarks.wordings.showing import Shown, from_arguments, repeats
from grammars.classifier.labels import context, labels
from grammars.classifier.network import WEIGHTS, Floats, Network
from tabletale.encoder import sentence_encoder


def fit(shown: Sequence[Shown], encode: Callable[[str], Floats]) -> Network:
    moments = {(id(scope), route): (scope, route) for one in shown for scope, route in one.ways}
    ways = {key: (tuple(context(*way)), tuple(labels(*way))) for key, way in moments.items()}
    vectors = {text: encode(text) for text in {one.sentence for one in shown}}

    def labelled(one: Shown, times: int) -> Labelled:
        own = [ways[id(scope), route] for scope, route in one.ways]
        return Labelled(one.features, vectors[one.sentence], one.label, own, times)

    return fitted(list(map(labelled, shown, repeats(shown))))


def main() -> None:
    shown = from_arguments(__doc__)
    encoder = sentence_encoder()
    assert encoder
    network = fit(shown, encoder.purpose)
    network.save(WEIGHTS)
    print(f"{len(shown)} wordings, {len(network.rows)} features, {len(network.columns)} labels.")


if __name__ == "__main__":
    main()
