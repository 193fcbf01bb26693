"""Whisper, run on onnxruntime."""
