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
    arena: bool = True,
    shared: Mapping[str, onnxruntime.OrtValue] | None = None,
) -> onnxruntime.InferenceSession:
    """With one thread the caller's does all the work, at its priority.

    A `lean` network is not optimised, so it loads in half the time. That, and one with no `arena`, gives its memory
    back after each run, where others keep as much as their longest input needed. `shared` weights stand in for the
    model's own of those names, and must outlive it.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(threads, os.cpu_count() or 1)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # or idle threads keep a core busy
    options.enable_mem_pattern = False  # it keeps a plan for every length of input
    options.log_severity_level = 4  # a failure is raised, and need not also be logged over the game
    options.enable_cpu_mem_arena = arena and not lean
    if lean:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    for name, weights in (shared or {}).items():
        options.add_initializer(name, weights)
    source = str(model) if isinstance(model, Path) else model
    session = onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])
    session._model_bytes = None  # a second copy of the model, kept only for changing to another provider
    return session


def shrinking() -> onnxruntime.RunOptions:
    """For a run on an unusually long input: the arena gives back what it grew by."""
    options = onnxruntime.RunOptions()
    options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
    return options
