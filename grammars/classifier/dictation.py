"""What was said in somebody's turn to read: which words are the reading, and whether it is one at all."""

from dataclasses import dataclass

from grammars.classifier.guessing import classify, guess
from grammars.classifier.labels import LEAD_IN
from grammars.classifier.masking import masked
from grammars.data import word_list
from grammars.scope import Scope
from grammars.text.lead_ins import as_a_sentence, without_lead_in
from grammars.text.words import Phrase, between_pauses, original, split, without_leading

_SURELY_A_LEAD_IN = 0.85  # words that are dropped in silence must not be the story's
_LONGEST_LEAD_IN = 14  # words
_SPEECH_TAG = 3  # words: "Here goes, said the frog" and "Here goes, the frog said"


@dataclass(frozen=True)
class Dictated:
    text: str
    talk: float  # the chance that it was said to the table


def dictated(heard: str, scope: Scope) -> Dictated:
    title = scope.grammar.form(scope.dictating).names_it
    text = without_lead_in(heard, title)
    if len(split(heard)) - len(split(text)) > 1:  # by more than an "okay", so a reading was announced
        return Dictated(_without_learnt_lead_in(text, scope, title), 0.0)
    rest = _without_learnt_lead_in(heard, scope, title)
    text, judged = (text, heard) if rest == heard else (rest, rest)
    guessed = guess(judged, split(judged), scope, "dictated")
    return Dictated(text, guessed.talk if guessed else 0.0)


def _without_learnt_lead_in(text: str, scope: Scope, title: bool) -> str:
    """Drops a lead-in that the classifier finds. One word, as in "Sorry, wrong number", is too little to judge."""
    words, size, surely = split(text), 0, 0
    for clause in _clauses(text, words, title)[:-1] if scope.classify and text[:1].isalnum() else ():
        size += len(clause)
        padding = not without_leading(clause, "before_a_lead_in")
        if size > _LONGEST_LEAD_IN or not (padding or _is_a_lead_in(text, clause, scope, title)):
            break
        surely = size if surely or (not padding and (title or len(clause) > 1)) else 0
    tag = words[surely : surely + _SPEECH_TAG]
    if not surely or (not title and any(word.plain in word_list("speech_verbs") for word in tag)):
        return text
    return as_a_sentence(text[words[surely - 1].end :], title)


def _clauses(text: str, words: Phrase, title: bool) -> list[Phrase]:
    """A title needs no pause before it: its capitals show where it begins."""
    clauses = between_pauses(words)
    last = clauses[-1] if title and clauses else ()
    capitals = [at for at, word in enumerate(last) if text[word.start].isupper() and word.start > last[0].start]
    begins = next((at for at in capitals if text[last[at].start : last[at].end].partition("'")[0] != "I"), 0)
    return [*clauses[:-1], last[:begins], last[begins:]] if begins > 1 else clauses


def _is_a_lead_in(text: str, clause: Phrase, scope: Scope, title: bool) -> bool:
    alone = original(text, clause)
    if not (title or any(word.plain in word_list("about_a_reading") for word in clause)):
        return False
    chances = classify(alone, masked(alone, split(alone), scope), scope, "opening")
    return chances.get(LEAD_IN, 0.0) >= _SURELY_A_LEAD_IN
