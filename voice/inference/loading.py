"""How every network is run."""

import os
from collections.abc import Mapping
from pathlib import Path

import onnxruntime

_MOST_THREADS = 4


def load(
    model: Path | bytes,
    *,
    threads: int = _MOST_THREADS,
    lean: bool = False,
    shared: Mapping[str, onnxruntime.OrtValue] | None = None,
) -> onnxruntime.InferenceSession:
    """With one thread the caller's does all the work, at its priority.

    A `lean` network is not optimised, so it loads in half the time. `shared` weights stand in for the model's own of
    those names, and must outlive it.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(threads, os.cpu_count() or 1)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # or idle threads keep a core busy
    options.enable_mem_pattern = False  # it keeps a plan for every length of input
    options.log_severity_level = 4  # a failure is raised, and need not also be logged over the game
    options.enable_cpu_mem_arena = False  # arenas keep what the longest input needed, 90 MB in all, to save 4% of time
    if lean:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    for name, weights in (shared or {}).items():
        options.add_initializer(name, weights)
    source = str(model) if isinstance(model, Path) else model
    session = onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])
    session._model_bytes = None  # a second copy of the model, kept only for changing to another provider
    return session
