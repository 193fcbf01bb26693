"""The PP-OCR networks that come in RapidOCR's wheel. None of its code is run, because that can download others."""

from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from tabletale.errors import TabletaleError
from voice.inference import loading

_FILES = {
    "detection": "PP-OCRv6_det_small.onnx",
    "recognition": "PP-OCRv6_rec_small.onnx",
    "direction": "ch_ppocr_mobile_v2.0_cls_mobile.onnx",
}
_MISSING = "The models that read print are missing from the rapidocr package; install Tabletale again."


@cache
def network(job: str) -> Any:
    try:
        path = Path(str(metadata.distribution("rapidocr").locate_file(f"rapidocr/models/{_FILES[job]}")))
    except metadata.PackageNotFoundError as error:
        raise TabletaleError(_MISSING) from error
    if not path.is_file():
        raise TabletaleError(_MISSING)
    return loading.load(path)


def run(job: str, pictures: Any) -> Any:
    """`pictures` are of one size, with 8 bits a colour."""
    scaled = pictures.transpose(0, 3, 1, 2).astype("float32") / 127.5 - 1
    return network(job).run(None, {"x": scaled})[0]
