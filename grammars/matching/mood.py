"""Tells a request from a question. "Did Cy get a point?" must not give him one."""

from typing import Literal

from grammars.text.words import Phrase, between_pauses, leading, without_leading

Mood = Literal["request", "question", "doubtful"]


def mood(text: str, phrase: Phrase) -> Mood:
    """`doubtful` could be either: "Can I use a different book?", or a statement with a question mark."""
    clauses = [_opening(clause) for clause in between_pauses(phrase)]
    marked = text.rstrip().endswith("?")
    if "question" in (clauses if marked else clauses[-1:]) and "request" not in clauses:
        return "question"
    return "doubtful" if "doubtful" in clauses or (marked and "request" not in clauses) else "request"


def _opening(clause: Phrase) -> Mood | None:
    clause = without_leading(clause, "openers")
    if leading(clause, "asking_for"):
        return "request"
    if leading(clause, "no_question"):
        return None
    if leading(clause, "asking_leave"):
        return "doubtful"
    return "question" if 0 < leading(clause, "question_openers") < len(clause) else None
