"""How the referee's models are run."""

from pathlib import Path

import onnxruntime

from tabletale.errors import TabletaleError
from voice.inference.loading import load


def open_model(model: Path | bytes, **shared: onnxruntime.OrtValue) -> onnxruntime.InferenceSession:
    return load(model, threads=1, shared=shared)


def unloadable(name: str, folder: Path) -> TabletaleError:
    return TabletaleError(
        f"The referee's model in {folder} cannot be loaded; "
        f"delete that folder and run `tabletale models download {name}`."
    )
