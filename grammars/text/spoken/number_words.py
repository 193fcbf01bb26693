"""Numbers as words."""

from functools import cache
from typing import TYPE_CHECKING

from grammars.data import read

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine


def cardinal(number: int) -> str:
    return _words(number, "CARDINAL")


def ordinal(number: int) -> str:
    return _words(number, "ORDINAL")


def year(number: int) -> str:
    return _words(number, "YEAR")


def digits(written: str) -> str:
    return " ".join(cardinal(int(digit)) for digit in written)


def form(name: str, **slots: object) -> str:
    return str(read("spoken")["forms"][name]).format(**slots)


def _words(number: int, purpose: str) -> str:
    from unicode_rbnf import FormatPurpose

    return str(_engine().format_number(number, FormatPurpose[purpose]).text)


@cache
def _engine() -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(read("spoken")["language"])
