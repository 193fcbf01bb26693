"""Fits DeBERTa's adapter to the model-labelled rounds in rounds.jsonl. It needs torch.

python -m benchmarks.adapting.deberta --checkpoint FOLDER --out FILE [--examples N]
"""

import tempfile
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np
import torch
from torch.nn import functional

from benchmarks import grouping_scores as scores
from benchmarks.adapting.deberta.model import Model
from benchmarks.adapting.deberta.pairs import Pair, Pairs
from tabletale.downloads.deberta_conversion import save_pieces
from tabletale.referee.cross_encoder import laid_out
from tabletale.referee.encoder import Vectors
from tabletale.referee.tokeniser import Tokeniser

Batch = list[tuple[list[int], Vectors, float]]

_RANK = 16
_BATCH = 16
_RATE = 1e-3
_WARM_UP = 40  # steps
_SMOOTHING = 0.02  # some labels are wrong, and some mishearings make them so
_REPORT_EVERY = 100  # steps


def batches(pairs: Iterable[Pair], tokeniser: Tokeniser, chance: Random) -> list[Batch]:
    """Each of one length."""
    by_length: dict[int, Batch] = defaultdict(list)
    for pair in pairs:
        tokens, shares = laid_out(tokeniser, pair.story, pair.one, pair.other)
        by_length[len(tokens)].append((tokens, shares, abs(pair.alike - _SMOOTHING)))
    mixed = [chance.sample(same, len(same)) for same in by_length.values()]
    found = [same[at : at + _BATCH] for same in mixed for at in range(0, len(same), _BATCH)]
    return chance.sample(found, len(found))


def fit(model: Model, steps: Sequence[Batch]) -> Iterator[str]:
    changes, losses = list(model.changes.values()), []
    optimiser = torch.optim.AdamW(changes, lr=_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min((at + 1) / _WARM_UP, 1 - at / len(steps)))
    for step, batch in enumerate(steps, 1):
        tokens, shares, labels = (torch.tensor(np.array(column)) for column in zip(*batch, strict=True))
        loss = functional.binary_cross_entropy_with_logits(model(tokens, shares), labels.float())
        torch.autograd.backward(loss * len(batch) / _BATCH)
        torch.nn.utils.clip_grad_norm_(changes, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % _REPORT_EVERY == 0 or step == len(steps):
            yield f"step {step} of {len(steps)}: loss {mean(losses[-_REPORT_EVERY:]):.3f}"


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.adapting.deberta", description=__doc__.splitlines()[0])
    parser.add_argument("--checkpoint", type=Path, required=True, metavar="FOLDER", help="the files as published")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE")
    parser.add_argument("--examples", type=int, default=36_000, metavar="N")
    given, chance = parser.parse_args(), Random(0)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # or tiny gradients slow every step
    with tempfile.TemporaryDirectory() as folder:
        save_pieces(given.checkpoint, pieces := Path(folder, "pieces.tsv"))
        tokeniser = Tokeniser(pieces)
    model, pairs = Model(given.checkpoint, _RANK), Pairs(scores.load(scores.ADAPTER_ROUNDS), chance)
    for line in fit(model, batches(islice(pairs.endless(), given.examples), tokeniser, chance)):
        print(line, flush=True)
        changes = {name: one.detach().numpy().astype(np.float16) for name, one in model.changes.items()}
        np.savez_compressed(given.out, allow_pickle=False, **changes)


if __name__ == "__main__":
    main()
