"""Fits the resolver's weights. See `__main__`."""
