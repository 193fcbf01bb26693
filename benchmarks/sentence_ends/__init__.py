"""Fits and measures the judge of whether a reader has finished a sentence."""
