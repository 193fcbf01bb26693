"""Tabletale, the application. What it offers others is its command line, scripted play and file formats."""

import os
from pathlib import Path

from voice import model_folders

# onnxruntime uploads telemetry unless this is set before its first import. Child processes inherit it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def _model_folder(name: str) -> Path:
    from tabletale import downloads  # late, because most commands hear nothing

    return downloads.ensure(name)


model_folders.find = _model_folder
