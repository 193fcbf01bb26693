"""Samples, sound files and sound devices."""
