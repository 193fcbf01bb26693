"""Keeping the host's voice out of what it hears."""
