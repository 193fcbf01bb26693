"""Fits the model that finds a reading among talk, and replaces grammars/en/span.npz.

    python -m benchmarks.wordings.tune_span [SPEECH_DIR…]

The transcripts in each SPEECH_DIR (their `fit` side) are further readings. It needs torch, which Tabletale does not.
"""

import argparse
import random
from functools import partial
from pathlib import Path

import onnx
import torch
from torch.nn import functional

from benchmarks.wordings.marked import Marked, Mixer
from benchmarks.wordings.minilm import WIDTH, Tunable, batches, save, tune
from benchmarks.wordings.showing import transcripts
from grammars.classifier.span import SPAN_ADAPTER, shown
from tabletale import downloads
from tabletale.referee.encoder import Encoder

_PASSES = 3
_SMOOTHING = 0.02  # the labels are a model's, and some are wrong

Wanted = tuple[torch.Tensor, Marked]  # how its tokens make up its words


def _loss(head: torch.Tensor, states: torch.Tensor, batch: list[Wanted]) -> torch.Tensor:
    """Row 0 is "no reading", and talk teaches nothing about a reading's last word."""
    losses, error = [], partial(functional.cross_entropy, label_smoothing=_SMOOTHING)
    for scores, (shares, one) in zip(states @ head, batch, strict=True):
        firsts, lasts = (shares @ scores).T
        start = len(one.before.split())
        losses.append(error(firsts, torch.tensor(start + 1 if one.reading else 0)))
        if one.reading:
            losses.append(error(lasts[1:], torch.tensor(len((one.before + one.reading).split()) - 1)))
    return torch.stack(losses).sum() / len(batch)


def _lesson(encoder: Encoder, one: Marked) -> tuple[list[int], Wanted]:
    tokens, shares = encoder.pooling(shown(one.text.split(), one.kind))
    return encoder.marked(tokens), (torch.tensor(shares), one)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, metavar="SPEECH_DIR")
    folders, folder, order = parser.parse_args().folders, downloads.ensure("minilm"), random.Random(0)
    torch.manual_seed(0)
    model, encoder = Tunable(onnx.load(folder / "model.onnx")), Encoder(folder)
    head, mixer = torch.zeros(WIDTH, 2, requires_grad=True), Mixer(transcripts(folders) if folders else (), order)
    passes = [
        batch for _ in range(_PASSES) for batch in batches([_lesson(encoder, one) for one in mixer.draw()], order)
    ]
    tune(model, [head], passes, partial(_loss, head))
    save(SPAN_ADAPTER, model.changes | {"head": head})


if __name__ == "__main__":
    main()
