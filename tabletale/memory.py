"""Gives freed memory back to the system."""

import ctypes
import sys


def trim() -> None:
    """glibc keeps what lies between live blocks: about 80 MB after the models have loaded and the host has spoken."""
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)
