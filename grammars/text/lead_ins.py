"""Takes "Okay, mine is…" off a reading. A story may hold any words, so a lead-in has to be plain to see."""

import re
from itertools import pairwise

from grammars.data import read, word_list
from grammars.text.sentences import sentences
from grammars.text.words import Phrase, between_pauses, has_quotation_marks, leading, plain, split, without_leading

_LONGEST = 12  # words


def without_lead_in(text: str, title: bool = False) -> str:
    words, forms = split(text), read("lead-ins")
    if text[:1] in "\"“'‘":
        return text
    hesitated = bool(words) and any(letter.isalpha() for letter in text[: words[0].start])  # `split` drops "um"
    for size in range(min(_LONGEST, len(words) - 1), 0, -1):
        lead = without_leading(words[:size], "before_a_lead_in")
        marked = words[size - 1].pause or text[words[size].start - 1] in '"“'
        kinds = ["plain", *["paused"] * marked, *["padded"] * (len(lead) < size or hesitated), *["title"] * title]
        asked = marked and "?" in text[: words[size].start] and not has_speech(words)
        if asked and any(re.fullmatch(form, plain(lead)) for form in forms["asked"]):
            return without_lead_in(as_a_sentence(text[words[size - 1].end :], title), title)
        if any(re.fullmatch(form, plain(lead)) for kind in kinds for form in forms[kind]) or (
            marked and _only_padding(words, size, title)
        ):
            return as_a_sentence(text[words[size - 1].end :], title)
    paused = hesitated and text[: words[0].start].rstrip().endswith((",", ".", "…") if title else ",")
    return as_a_sentence(text[words[0].start :], title) if paused and not has_speech(words) else text


def is_only_a_lead_in(text: str) -> bool:
    """ "Okay, so mine is", with the reading still to come."""
    lead = without_leading(split(text), "before_a_lead_in")
    forms = (form for kind in ("plain", "paused") for form in read("lead-ins")[kind])
    own = any(word.plain in word_list("my_own") for word in lead) and not has_quotation_marks(text)
    return own and len(between_pauses(lead)) == 1 and any(re.fullmatch(form, plain(lead)) for form in forms)


def without_retelling(text: str) -> str:
    """Takes "Okay, take two." off the start of a scene."""
    first, *rest = sentences(text) or [""]
    said = plain(without_leading(split(first), "before_a_lead_in"))
    padded = first[:1].isalpha() and said != plain(split(first))
    return " ".join(rest) if padded and any(re.fullmatch(form, said) for form in read("lead-ins")["retold"]) else text


def has_speech(words: Phrase) -> bool:
    """ "I shouldn't have said that" quotes nobody."""
    plains = ["", *(word.plain for word in words)]
    return any(
        word in word_list("speech_verbs") and before not in word_list("before_no_speech")
        for before, word in pairwise(plains)
    )


def _only_padding(words: Phrase, size: int, title: bool) -> bool:
    """The "okay" of "Okay, said the alien" is the alien's."""
    if without_leading(words[:size], "before_a_lead_in") or has_speech(words):
        return False
    return bool(leading(words, "before_a_lead_in" if title else "clears_the_throat")) and len(words) - size > 1


def as_a_sentence(words: str, title: bool) -> str:
    """The question mark of "How about Rain?" was the lead-in's."""
    words = re.sub(r'^["“]([^"“”]+)["”]\.?$', r"\1", words.lstrip(" ,:;.…!?-—–"))
    words = words.removesuffix("?") if title and not leading(split(words), "question_openers") else words
    return words[:1].upper() + words[1:]
