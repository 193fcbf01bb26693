"""Emoji, which nobody reads out, and the punctuation that a reader pauses at and a synthesiser runs over."""

import re
import unicodedata

# Pictures, with the joiners, tones, tags and keycaps that go with them.
_EMOJI = re.compile(
    "[\U0001f000-\U0001faff\U000e0020-\U000e007f\u2190-\u21ff\u2300-\u23ff\u2500-\u27bf\u2b00-\u2bff"
    "\u200d\u20e3\ufe0e\ufe0f©®™]+"
)


def without_emoji(text: str) -> str:
    """Drops emoji. If nothing else is left, as of a player called 🐱, the first is named."""
    plain, first = _EMOJI.sub(" ", text), _EMOJI.search(text)
    if first and not any(map(str.isalnum, plain)):
        return unicodedata.name(first[0][0], "").lower()
    return re.sub(r" +(?=[,.!?;:](?: |$))", "", plain)


def as_pauses(text: str) -> str:
    """An ellipsis comes out as "… ", at which speech is parted. Dashes and brackets become commas."""
    text = re.sub(r" ?(?:\.(?: ?\.){2,}|\.\.(?!\S)|…)[.…]*([!?]*[\"'”’]*) ?", r"…\1 ", text)
    text = re.sub(r"([!?])[!?]+", r"\1", text)
    text = re.sub(r" ?(?:[—―()]|--+| [-–] ) ?", ", ", text)
    text = re.sub(r"(?:, ?)+(?=[,.!?;:…]|$)|^[,… ]+|(?<=[.!?;:…]),", "", text.strip())
    return re.sub(r"(?<=[^\W\d_]{2})/(?=[^\W\d_]{2})", " ", text)
