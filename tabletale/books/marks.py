"""Raised characters in a line of print: the mark of a footnote, or part of the words."""

import re

NOTE_MARK = re.compile(r"\d{1,3}([,–-] ?\d{1,3})*|[*†‡§¶]{1,3}|[\[(](\d{1,3}|[a-z*†‡]|note \d{1,3})[\])]")
_BASE_OF_A_POWER = re.compile(r"(?<!\w)(\d+|[ckm]?m|ft|mc|[nrxyz])$")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def raised(before: str, mark: str, after: str) -> str:
    """What is kept of a `NOTE_MARK` that no link explains. A power stays raised, so that 12² is never 122."""
    if after.startswith(("/", "\u2044")):  # the top of a fraction
        return " " * before[-1:].isdigit() + mark
    return mark.translate(_RAISED) if mark.isdigit() and _BASE_OF_A_POWER.search(before[-20:]) else ""
