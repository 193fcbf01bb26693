"""Tells a request from a question. "Did Cy get a point?" must not give him one."""

from typing import Literal

from grammars.data import word_list
from grammars.text.words import Phrase, between_pauses, leading, plain, without_leading

Mood = Literal["request", "question", "doubtful"]


def mood(text: str, phrase: Phrase) -> Mood:
    """`doubtful` could be either: "Can I use a different book?", or a statement with a question mark."""
    clauses = [_opening(clause) for clause in between_pauses(phrase)]
    marked = text.rstrip().endswith("?")
    aside = clauses[1:] and text.endswith(".") and _is_a_comment(between_pauses(phrase)[-1])
    if "question" in (clauses if marked else clauses[-1:]) and "request" not in clauses and not aside:
        return "question"
    return "doubtful" if "doubtful" in clauses or (marked and "request" not in clauses) else "request"


def _is_a_comment(clause: Phrase) -> bool:
    """ "Which is where I live" is one, and "which is yours" is too short to tell."""
    return 0 < leading(clause, "before_a_comment") < len(clause) - 1


def asks_on_the_way(text: str, phrase: Phrase) -> bool:
    """Whether a question has more words after it: "What am I on? Points, I mean"."""
    asked = text.rpartition("?")[0]
    return bool(asked) and mood(f"{asked}?", tuple(word for word in phrase if word.end <= len(asked))) == "question"


def has_a_tag(phrase: Phrase) -> bool:
    """Whether its only question is the "eh?" or "shall we?" at its end."""
    *before, last = between_pauses(phrase) or [()]
    return bool(before) and plain(last) in word_list("tags") and not any(map(_opening, before))


def _opening(clause: Phrase) -> Mood | None:
    if leading(without_leading(clause, "joiners"), "likewise"):
        return None
    clause = without_leading(clause, "openers")
    if leading(clause, "asking_for"):
        return "request"
    if leading(clause, "no_question"):
        return None
    if leading(clause, "asking_leave"):
        return "doubtful"
    return "question" if 0 < leading(clause, "question_openers") < len(clause) else None
