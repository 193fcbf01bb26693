"""Telling voices apart: the command that fits the model, and the benchmark that measures it."""
