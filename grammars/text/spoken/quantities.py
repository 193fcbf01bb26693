"""Money, times, dates, years, measures and fractions. A plain count is left in digits, which every voice reads well."""

import re
from collections.abc import Callable
from functools import cache

from grammars.data import read
from grammars.text.spoken.number_words import cardinal, digits, form, ordinal, year

_Found = re.Match[str]
_START, _END = r"(?<![\w.,:/])", r"(?!\w|[.,:/]\d)"  # not a piece of a longer number, or of an address
_AMOUNT = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+"
_YEAR = r"1\d{3}|20\d\d"
_HALF_DAY = r" ?([AaPp])\.?[Mm]\b\.?"


def in_words(text: str) -> str:
    if any(map(str.isdigit, text)):
        for pattern, say in _rules():
            text = pattern.sub(say, text)
    return text


@cache
def _rules() -> list[tuple[re.Pattern[str], Callable[[_Found], str]]]:
    """The rules for numbers. Their order matters, since each takes digits that a later one would misread."""
    language = read("spoken")
    sign, scale, unit, month = (
        "|".join(map(re.escape, sorted(language[name], key=len, reverse=True)))
        for name in ("currencies", "scales", "units", "months")
    )
    rules: list[tuple[str, Callable[[_Found], str]]] = [
        (rf"{_START}({_YEAR})-(0[1-9]|1[0-2])-([0-3]\d){_END}", _iso_date),
        (rf"{_START}(?:\d{{3}}-){{1,2}}(?!\d000)\d{{4}}{_END}", lambda at: ", ".join(map(digits, at[0].split("-")))),
        (rf"(?<![\w-])((?:{sign})?\d[\d,.:]*)[-–]((?:{sign})?\d[\d,.:]*)(?![\d-])", _range),
        (rf"(?<!\S)[-−](?=(?:{sign})?\d)", lambda _: form("negative")),
        (r"(?<!\w)#(?=\d)", lambda _: form("numbered")),
        (rf"({sign}) ?({_AMOUNT})(?:(?i: ?({scale}))\b)?", lambda at: _money(at[1], at[2], at[3], at)),
        (rf"{_START}({_AMOUNT}) ?({sign})", lambda at: _money(at[2], at[1], None, at)),
        (rf"{_START}(1[0-2]|0?[1-9])(?:[:.]([0-5]\d))?{_HALF_DAY}", _time),
        (rf"{_START}([01]?\d|2[0-4]):([0-5]\d)(){_END}", _time),
        (rf"\b({month}) ([12]?\d|3[01]){_END}", lambda at: f"{at[1]} {ordinal(int(at[2]))}"),
        (
            rf"{_START}([12]?\d|3[01]) ({month})\b",
            lambda at: form("day_first", ordinal=ordinal(int(at[1])), month=at[2]),
        ),
        (rf"{_START}(\d)['’′](\d\d?)[\"”″]?{_END}", lambda at: form("height", feet=at[1], inches=at[2])),  # noqa: RUF001
        (rf"{_START}(?:(\d+) )?([1-9])/([2-9]|10){_END}", _fraction),
        (rf"{_START}({_AMOUNT}) ?({unit})(?![\w/]|\.\w)", lambda at: _counted(at[1], language["units"][at[2]])),
        (rf"{_START}(\d+) ?[x×] ?(\d+){_END}", lambda at: form("by", first=at[1], last=at[2])),  # noqa: RUF001
        (rf"['’]?{_START}(1\d\d0|20\d0|[1-9]0)['’]?s\b", _decade),
        (rf"{_START}({_YEAR}){_END}(?!%)", _year),
        (rf"{_START}0\d+{_END}", lambda at: digits(at[0])),
    ]
    return [(re.compile(pattern), say) for pattern, say in rules]


def _counted(amount: str, names: list[str]) -> str:
    return f"{_amount(amount)} {names[amount != '1']}"


def _amount(written: str) -> str:
    """Writes a whole amount in words, so that no later rule takes it for a year."""
    plain = written.replace(",", "")
    return cardinal(int(plain)) if plain.isdecimal() and len(plain) < 16 else written


def _money(sign: str, amount: str, scale: str | None, found: _Found) -> str:
    language = read("spoken")
    unit, hundredth = language["currencies"][sign]
    if re.search(r"\b[Aa]n? $", found.string[max(found.start() - 4, 0) : found.start()]):
        unit = [unit[0], unit[0]]  # a five pound note
    whole, _, part = amount.partition(".")
    if scale or len(part) > 2:
        return " ".join(filter(None, [_amount(amount), scale and language["scales"][scale.lower()], unit[1]]))
    hundredths = int(part.ljust(2, "0"))
    large, small = _counted(whole or "0", unit), _counted(str(hundredths), hundredth)
    if not hundredths:
        return large
    return form("sum", whole=large, hundredths=small) if whole.strip("0") else small


def _time(found: _Found) -> str:
    hour, minute = int(found[1]), int(found[2] or 0)
    half_day = form("half_day", letter=found[3].lower()) if found[3] else ""
    if not (minute or half_day):
        return form("hour" if hour <= 12 else "hour_of_24", hour=cardinal(hour or 12))
    minutes = form("early_minute", minute=cardinal(minute)) if minute < 10 else cardinal(minute)
    return " ".join(filter(None, [cardinal(hour or 12), minutes if minute else "", half_day]))


def _iso_date(found: _Found) -> str:
    month = read("spoken")["months"][int(found[2]) - 1]
    return form("date", month=month, ordinal=ordinal(int(found[3])), year=year(int(found[1])))


def _range(found: _Found) -> str:
    first, last = found[1], found[2]
    if not first[0].isdigit() and last[0].isdigit():  # $5-10 is five to ten dollars
        first, last = first[1:], first[0] + last
    return form("range", first=first, last=last)


def _fraction(found: _Found) -> str:
    above, below = int(found[2]), int(found[3])
    if above >= below:
        return found[0]
    one, many = read("spoken")["parts"].get(below, (ordinal(below), f"{ordinal(below)}s"))
    if not found[1]:
        return f"{cardinal(above)} {many if above > 1 else one}"
    fraction = f"{cardinal(above)} {many}" if above > 1 else form("one_part", part=one)
    return form("mixed", whole=found[1], fraction=fraction)


def _decade(found: _Found) -> str:
    return re.sub("y$", "ie", year(int(found[1]))) + "s"


def _year(found: _Found) -> str:
    language, text = read("spoken"), found.string
    dated = re.search(rf"(?i)\b(?:{language['before_a_year']}) $", text[max(found.start() - 12, 0) : found.start()])
    counts = re.match(rf" (?:{language['plural']})\b", text[found.end() : found.end() + 30])
    return cardinal(int(found[0])) if counts and not dated else year(int(found[0]))
