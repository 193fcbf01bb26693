"""The fixed wording of a recap, around the players' story."""

import time

from grammars.data import read


def line(key: str, **slots: object) -> str:
    form = read("storybook")["lines"][key]
    if isinstance(form, dict):
        form = form["one" if slots["count"] == 1 else "many"]
    return str(form).format(**slots)


def date(moment: float) -> str:
    day = time.localtime(moment)
    return line("date", day=day.tm_mday, month=read("storybook")["months"][day.tm_mon - 1], year=day.tm_year)
