"""What the resolver passes on with words that are no command, for hearing and the conversation to use."""

import math

from grammars.classifier.dictation import Talk, dictated
from grammars.scope import Scope
from grammars.text.rewording import as_a_scene_end
from grammars.text.sentences import sentences
from grammars.text.words import split, tidy
from tabletale.conversation.dialogue import Overheard
from tabletale.understanding.noise import cleaned
from voice.expectation import Claim
from voice.utterance import Recognition, Utterance


def claim(utterance: Utterance, text: str, scope: Scope) -> Claim | None:
    """Until the turn ends, hearing can still cut a remark off it, if that is in another voice."""
    if utterance.final:
        return Claim() if scope.story else None
    parts = sentences(text) if scope.dictating and utterance.voice else []
    ends = (parts[0], parts[-1]) if len(parts) > 1 else ()  # a lone sentence is the reading, whatever it looks like
    talk = tuple(one for one in ends if dictated(one, scope).talk >= Talk.POSSIBLE)
    return Claim(remarks=talk) if talk else None


def alternatives(recognition: Recognition) -> tuple[tuple[str, float], ...]:
    """The texts that the recogniser wrote, each with its share of their probability."""
    written = [(cleaned(one.text), one.plain) for one in recognition.hypotheses if one.written]
    scores = {text: score for text, score in reversed(written) if text and score is not None}
    odds = {text: math.exp(score - max(scores.values())) for text, score in scores.items()}
    return tuple((text, one / sum(odds.values())) for text, one in odds.items())


def adds_words(utterance: Utterance) -> bool:
    """Whether it continues a reading, and the two together hold more than it does alone."""
    return utterance.whole is not None and len(split(utterance.whole.text)) > len(split(utterance.text))


def whole(utterance: Utterance) -> Overheard | None:
    text = cleaned(utterance.whole.text) if utterance.whole else ""
    return Overheard(tidy(text), utterance.whole.samples) if utterance.whole and text else None


def possible_ending(recognition: Recognition, text: str, scope: Scope) -> str | None:
    """How a piece of a scene reads if it closed on a misheard sign-off, by its sound or else by its words."""
    in_a_scene = scope.grammar.form(scope.question).mode == "scene"
    return (recognition.possible_ending or as_a_scene_end(text)) if in_a_scene else None
