"""Fits Parakeet's adapter, on the fit split. It needs torch, and takes most of an hour.

python -m benchmarks.adapting.parakeet DIR... --untranscribed FOLDER --checkpoint FOLDER --out FILE [--examples N]
"""

import sys
import tempfile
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
from benchmarks.adapting.parakeet.losses import Losses
from benchmarks.adapting.parakeet.model import Model
from benchmarks.clips import MissingClipsError
from benchmarks.split import Recordings
from voice.backends.parakeet.conversion import convert

_RANK = 16
_BATCH = 8
_WARM_UP = 10  # steps
_REPORT_EVERY = 10  # steps
_RATES = {".down": 1.2e-3, ".up": 5e-3}  # what a part adds to the states is some ten times what it is given
_SHARES = (0.38, 0.39, 0.21, 0.02)  # learners, fluent readers, synthesised lines and noise


def fit(model: Model, losses: Losses, examples: Iterator[Example], count: int) -> Iterator[str]:
    """The logarithm keeps a misread text from dominating."""
    changes, steps = list(model.changes.values()), count // _BATCH
    groups = [
        {"params": [one for name, one in model.changes.items() if name.endswith(part)], "lr": rate}
        for part, rate in _RATES.items()
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min((at + 1) / _WARM_UP, 1 - at / steps))
    seen: dict[str, list[float]] = defaultdict(list)
    torch.set_flush_denormal(True)  # or tiny gradients slow every step. Loading onnxruntime would undo it
    for step in range(1, steps + 1):
        batch = list(islice(examples, _BATCH))
        found = torch.stack(losses(batch))
        for example, loss in zip(batch, found.tolist(), strict=True):
            seen["readers" if example.dry is not None else "learners" if example.text.isupper() else "lines"].append(
                loss
            )
        torch.autograd.backward(found.log1p().mean())
        torch.nn.utils.clip_grad_norm_(changes, 0.2)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % _REPORT_EVERY == 0 or step == steps:
            yield f"{step * _BATCH} examples: " + ", ".join(f"{kind} {mean(seen[kind]):.3f}" for kind in sorted(seen))
            seen.clear()


def main() -> None:
    parser = parser_for("benchmarks.adapting.parakeet", __doc__, examples=2400)
    given, began = parser.parse_args(), time.monotonic()
    torch.manual_seed(0)
    try:
        examples = Examples(Recordings(tuple(given.folders), "fit"), given.untranscribed)
        model = Model(given.checkpoint, _RANK)
    except (MissingClipsError, OSError) as error:
        sys.exit(str(error))
    with tempfile.TemporaryDirectory() as folder:
        convert(given.checkpoint, Path(folder))
        losses = Losses(model, Path(folder))
    stream = losses.labelled(examples.endless(_SHARES, np.random.default_rng(0)))
    for line in fit(model, losses, stream, given.examples):
        print(f"{line}; {time.monotonic() - began:.0f} s", flush=True)
        changes = {name: one.detach().numpy().astype(np.float16) for name, one in model.changes.items()}
        np.savez_compressed(given.out, allow_pickle=False, **changes)


if __name__ == "__main__":
    main()
