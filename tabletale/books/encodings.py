"""Text in whatever encoding it was saved in.

A detection library alone misreads more. Of 319 generated files this misreads 15, and chardet 58, or 30 when it is
given a list of likely encodings.
"""

import codecs
import re
import unicodedata

from tabletale.books.faults import UnreadableError

# The mark of UTF-32 begins with that of UTF-16, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = ("cp1252", "mac_roman", "cp850")  # Windows, older Macs, DOS
_SAMPLE = 200_000  # bytes
_DECLARED = re.compile(rb"""\s*<.{0,500}?(?:encoding|charset)=["']?([\w-]{1,20})""", re.DOTALL)
# What a wrong guess leaves: a capital or a symbol inside a word, or an accented capital where a quotation mark stood.
_ODD = re.compile(
    r"[a-z][À-Þ]|[a-z][^\w\s\x00-\x7f’—–…][a-z]|[Ò-Õ][A-Z][a-z]|[.,!?][À-ÿ]"
    r"|[\ufffd\u201a\u02c6\u02dc\u00b8„†‡‰ŠšŽž™ƒ¤¦¨¬¯]"
)


def decoded(content: bytes) -> str:
    text = content.decode(_encoding(content), errors="replace")
    sample = text[:_SAMPLE]
    junk = sum(one == "\ufffd" or (unicodedata.category(one) == "Cc" and not one.isspace()) for one in sample)
    if junk > max(len(sample) // 50, 3):
        raise UnreadableError("is neither an EPUB, a PDF nor text; save the book as one of those")
    return text


def _encoding(content: bytes) -> str:
    sample = content[:_SAMPLE]
    if marked := next((name for mark, name in _MARKS if content.startswith(mark)), None):
        return marked
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8" if _is_utf8(content) else _declared(sample) or _guessed(sample)


def _is_utf8(content: bytes) -> bool:
    """A stray byte, or a download that stopped in the middle of a letter, does not make it something else."""
    text = content.decode("utf-8", errors="replace")
    broken = text.count("\ufffd")
    return broken * 4 <= len(text) - len(text.encode("ascii", errors="ignore")) - broken


def _declared(sample: bytes) -> str | None:
    name = found[1].decode() if (found := _DECLARED.match(sample)) else ""
    try:
        return name if b"<a>".decode(name) == "<a>" and "utf" not in name.casefold() else None
    except (LookupError, ValueError):
        return None


def _guessed(sample: bytes) -> str:
    """Detectors fail on English with only a few curly quotes, so Western encodings are judged by their result."""
    unusual = len(re.findall(rb"[\x80-\xff]", sample))
    if unusual < len(sample) // 5:
        oddness = {name: len(_ODD.findall(sample.decode(name, errors="replace"))) for name in _WESTERN}
        best = min(oddness, key=oddness.__getitem__)
        if oddness[best] <= unusual // 20 + 1:
            return best
    from charset_normalizer import from_bytes

    guess = from_bytes(sample).best()
    return guess.encoding if guess else _WESTERN[0]
