"""Written text, respelled so that any synthesiser says it as a person would. What is shown is never changed."""

import re

from grammars.data import read
from grammars.text.spoken import letters, lexicon, marks, numerals, quantities
from grammars.text.spoken.lexicon import Pronunciations


def spoken(text: str, taught: Pronunciations = ()) -> str:
    text = lexicon.pronounced(text, taught)
    for pattern, said in read("spoken")["rewritten"]:
        text = re.sub(pattern, said, text)
    for rewrite in (
        marks.without_emoji,
        letters.in_latin,
        letters.unabbreviated,
        numerals.in_words,
        quantities.in_words,
        letters.unstretched,
        letters.unshouted,
        marks.as_pauses,
    ):
        text = rewrite(text)
    return " ".join(text.split())
