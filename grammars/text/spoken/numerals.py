"""Roman numerals: "Henry the eighth", but "Act four". The word before decides, since "I" and "MIX" are words too."""

import re
import unicodedata

from grammars.data import read
from grammars.text.spoken.number_words import cardinal, form, ordinal

_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_NUMERAL = re.compile(r"\b(?=[IVXLCDM])M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})\b(?!-|\.\w)")
_SURELY_A_NUMERAL = 5  # letters
_MOST_REIGNS = 30


def in_words(text: str) -> str:
    text = re.sub("[\u2160-\u217f]+", lambda found: unicodedata.normalize("NFKC", found[0]).upper(), text)
    return _NUMERAL.sub(lambda found: _said(found) if found[0] else "", text)


def _said(found: re.Match[str]) -> str:
    language, numeral, value = read("spoken"), found[0], _value(found[0])
    *_, title, name = ["", "", *found.string[max(found.start() - 60, 0) : found.start()].split()]
    rest = found.string[found.end() : found.end() + 20]
    ends = re.match(rf"$|[,.!?;:]|['’]s\b| (?:{language['after_a_numeral']})\b", rest)
    if numeral == "I" and not (ends and name[:1].isupper()):
        return numeral
    if re.fullmatch(language["counted"], name.casefold()) and (len(numeral) > 1 or value <= 10):
        return cardinal(value)
    crowned = re.fullmatch(language["crowned"], name.casefold()) or re.fullmatch(language["crowns"], title.casefold())
    named = name.istitle() and name.isalpha() and name not in language["openers"] and len(numeral) > 1
    if (named or (crowned and name.isalpha())) and value <= _MOST_REIGNS:
        return form("regnal", ordinal=ordinal(value))
    sure = len(numeral) >= _SURELY_A_NUMERAL or (len(numeral) > 1 and set(numeral) <= set("IVX") and "I" in numeral)
    return cardinal(value) if sure and numeral != "IV" else numeral


def _value(numeral: str) -> int:
    values = [_VALUES[letter] for letter in numeral]
    return sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))
