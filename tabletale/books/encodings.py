"""Text in whatever encoding it was saved in."""

import unicodedata

from tabletale.books.faults import UnreadableError

# With other Western code pages among them, those of DOS above all, Windows-1252 is often taken for one.
_CANDIDATES = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"),
    *("cp1251", "koi8-r", "cp1253", "cp1255", "cp1256", "cp932", "euc_jp", "gb18030", "big5", "cp949"),
)
_SAMPLE = 200_000  # characters


def decoded(content: bytes) -> str:
    import chardet

    encoding = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_CANDIDATES)["encoding"]
    text = content.decode(encoding or "utf-8", errors="replace")
    if _is_binary(text[:_SAMPLE]):
        raise UnreadableError("is neither an EPUB, a PDF nor text; save the book as one of those")
    return text


def _is_binary(text: str) -> bool:
    junk = sum(one == "\ufffd" or (unicodedata.category(one) == "Cc" and not one.isspace()) for one in text)
    return junk > max(len(text) // 50, 3)
