"""Parakeet TDT, run on onnxruntime."""
