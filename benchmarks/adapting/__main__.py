"""Fits an adapter for one Whisper checkpoint, on the fit split. It needs torch, which Tabletale itself does not.

python -m benchmarks.adapting DIR... --untranscribed FOLDER --checkpoint FOLDER --out FILE [--examples N]

base.en's was fitted with the defaults. small's had --examples 860 --shares 0.52 0.3 0.15 0.03 --strength 0.7, and then
1,000 more examples with --resume and --shares 0.5 0.36 0.11 0.03, at a rate that fell from 0.001 over two runs.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import mean

import numpy as np
import torch

from benchmarks.adapting.arguments import parser_for
from benchmarks.adapting.examples import Example, Examples
from benchmarks.adapting.losses import Losses
from benchmarks.adapting.model import Model
from benchmarks.clips import MissingClipsError
from benchmarks.split import Recordings

_RANK = 16
_BATCH = 4
_WARM_UP = 15  # steps
_REPORT_EVERY = 25  # steps


def fit(model: Model, losses: Losses, examples: Iterator[Example], count: int, rate: float) -> Iterator[str]:
    """Each example's gradient has the same length, so that neither kind of loss, and no misread text, dominates."""
    changes, steps = list(model.changes.values()), count // _BATCH
    optimiser = torch.optim.AdamW(changes, rate, betas=(0.9, 0.98), weight_decay=0.01)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min((at + 1) / _WARM_UP, 1 - at / steps))
    seen: dict[str, list[float]] = defaultdict(list)
    for step in range(1, steps + 1):
        for example in islice(examples, _BATCH):
            loss = losses(example)
            seen["text" if example.text else "states"].append(loss.item())
            gradients = torch.autograd.grad(loss, changes)
            length = torch.nn.utils.get_total_norm(gradients) + 1e-3
            for change, gradient in zip(changes, gradients, strict=True):
                change.grad = gradient / length + (0 if change.grad is None else change.grad)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % _REPORT_EVERY == 0 or step == steps:
            yield f"{step * _BATCH} examples: " + ", ".join(f"{kind} {mean(seen[kind]):.3f}" for kind in sorted(seen))
            seen.clear()


def save(model: Model, path: Path, strength: float) -> None:
    """A `strength` under 1 stays nearer the published weights, which suits a short fit."""
    changes = {
        name: (one.detach().numpy() * (strength if name.endswith(".up") else 1)).astype(np.float16)
        for name, one in model.changes.items()
    }
    np.savez_compressed(path, allow_pickle=False, sinks=model.sinks, **changes)


def resume(model: Model, path: Path) -> None:
    with np.load(path) as saved:
        for name, change in model.changes.items():
            change.data = torch.tensor(saved[name], dtype=torch.float32)


def _arguments() -> argparse.Namespace:
    parser = parser_for("benchmarks.adapting", __doc__, examples=2000)
    add = parser.add_argument
    add("--shares", type=float, nargs=4, default=(0.42, 0.33, 0.21, 0.04), help="learners, readers, lines, noise")
    add("--strength", type=float, default=1.0, help="the share of the change that is kept")
    add("--resume", type=Path, metavar="FILE", help="an adapter to go on fitting")
    add("--rate", type=float, default=2e-3, help="the highest learning rate")
    add("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    given, began = _arguments(), time.monotonic()
    torch.manual_seed(given.seed)
    try:
        examples = Examples(Recordings(tuple(given.folders), "fit"), given.untranscribed)
        model = Model(given.checkpoint, _RANK)
        if given.resume:
            resume(model, given.resume)
    except (MissingClipsError, OSError) as error:
        sys.exit(str(error))
    stream = examples.endless(given.shares, np.random.default_rng(given.seed))
    for line in fit(model, Losses(model, given.checkpoint), stream, given.examples, given.rate):
        print(f"{line}; {time.monotonic() - began:.0f} s", flush=True)
        save(model, given.out, given.strength)


if __name__ == "__main__":
    main()
