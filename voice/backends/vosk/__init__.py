"""Vosk, for weak boards."""
