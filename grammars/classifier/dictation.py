"""What was said in somebody's turn to read: which words are the reading, and whether it is one at all."""

import math
from bisect import bisect
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

from grammars.classifier.guessing import classify, guess
from grammars.classifier.labels import LEAD_IN
from grammars.classifier.masking import masked
from grammars.classifier.punctuation import punctuated, unpunctuated
from grammars.data import word_list
from grammars.scope import Scope
from grammars.text.lead_ins import as_a_sentence, has_speech, without_lead_in
from grammars.text.words import Phrase, between_pauses, original, split, without_leading

_SURELY_A_LEAD_IN = 0.85  # words that are dropped in silence must not be the story's
_LONGEST_LEAD_IN = 14  # words
_SPEECH_TAG = 3  # words: "Here goes, said the frog" and "Here goes, the frog said"
# Log-odds from which words are possibly, likely and surely talk. Chosen on lines that were held out of the fits.
_BARS, _BARS_WITHOUT_ENCODER = (0.3, 2.2, 4.0), (1.4, 3.5, 6.9)
_TALK_BY_ITSELF = 1.0  # what is cut off must look like talk without the rest, too
_SHARE_OF_SPAN = 0.6  # in the log-odds. The rest is the classifier's


class Talk(IntEnum):
    """How likely it is that words were said to the table."""

    UNLIKELY = 0
    POSSIBLE = 1
    LIKELY = 2
    SURE = 3


@dataclass(frozen=True)
class Dictated:
    text: str
    talk: Talk


def dictated(heard: str, scope: Scope) -> Dictated:
    marked = punctuated(heard, scope)
    found = _dictated(marked, scope)
    return found if marked == heard else Dictated(unpunctuated(found.text), found.talk)


def _dictated(heard: str, scope: Scope) -> Dictated:
    title = scope.grammar.form(scope.dictating).names_it
    plain = without_lead_in(heard, title)
    inside, span_talk = _reading_inside(heard, scope)
    text = min(plain, without_lead_in(inside, title), key=len)
    if len(split(heard)) - len(split(plain)) > 1:  # by more than an "okay", so a reading was announced
        return Dictated(_without_learnt_lead_in(text, scope, title), Talk.UNLIKELY)
    rest = _without_learnt_lead_in(inside, scope, title)
    if span_talk is None:
        return Dictated(min(text, rest, key=len), Talk(bisect(_BARS_WITHOUT_ENCODER, _odds_of_talk(rest, scope))))
    talk = Talk(bisect(_BARS, _joint_odds(span_talk, rest, scope)))
    # Where it may all be talk, the best guess at a reading in it means little.
    return Dictated(plain if talk else min(text, rest, key=len), talk)


def _reading_inside(heard: str, scope: Scope) -> tuple[str, float | None]:
    """What the span model keeps, and its chance that it is all talk. None where it cannot judge."""
    from grammars.classifier import span  # numpy, which the host's first words do not wait for

    form, words = scope.grammar.form(scope.dictating), heard.split()
    if not (scope.encoder and scope.classify and span.can_judge(words)):
        return heard, None
    find = partial(span.find, kind=form.takes, encoder=scope.encoder)

    def is_talk(part: list[str]) -> bool:
        return bool(part) and _joint_odds(find(part).talk, " ".join(part), scope) >= _TALK_BY_ITSELF

    found = find(words)
    # A character's line reads like talk, and only the "he said" beside it shows that it is not.
    tags = [_is_a_speech_tag(clause) for clause in between_pauses(split(" ".join(words[found.start : found.stop])))]
    start = found.start if not any(tags[:1]) and is_talk(words[: found.start]) else 0
    stop = found.stop if not any(tags) and is_talk(words[found.stop :]) else len(words)
    text = " ".join(words[start:stop]).rstrip(" ,;:-—–" if words[stop:] else "")
    return as_a_sentence(text, form.names_it) if start else text, found.talk


def _is_a_speech_tag(clause: Phrase) -> bool:
    """True of "said the vicar" and "Tom whispered", and not of "the captain said hello"."""
    return has_speech(clause[:1] + clause[-1:])


def _joint_odds(span_talk: float, text: str, scope: Scope) -> float:
    return _SHARE_OF_SPAN * _log_odds(span_talk) + (1 - _SHARE_OF_SPAN) * _odds_of_talk(text, scope)


def _odds_of_talk(text: str, scope: Scope) -> float:
    guessed = guess(text, split(text), scope, "dictated")
    return _log_odds(guessed.talk if guessed else 0.0)


def _log_odds(chance: float) -> float:
    return math.log(max(chance, 1e-5) / max(1 - chance, 1e-5))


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
    if not surely or (not title and has_speech(tag)):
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
