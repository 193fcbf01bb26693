"""Fits the adapter that makes DeBERTa the referee of Same Page."""
