"""Filled pauses, false starts and slips of the tongue."""
