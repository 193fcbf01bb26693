"""Made-up evidence, and what the resolver makes of it at a real question."""

from dataclasses import replace

from benchmarks.table import moment
from tabletale.understanding.resolver import Resolver
from tests.table import FOUR
from voice.utterance import Cues, Hypothesis, Recognition, Utterance

CLEAR = Cues(voiced_seconds=1.0, clarity=0.9, contrast=35)


def heard(*scored, confidence=0.85, no_speech=0.02):
    """Each is a text, and its log-probabilities without the prompt and with it."""
    return Recognition(tuple(Hypothesis(*one) for one in scored), confidence, no_speech, rescored=len(scored) > 1)


def clearly(text):
    return heard((text, -1.5, -0.2))


def verdict(question, recognition, cues=CLEAR, **changes):
    at = moment(question, FOUR) if question in ("scene", "choosing") else moment(question)
    return Resolver(at.dialogue)(Utterance(recognition, at.listen.id, cues=replace(cues, **changes), final=False))


def commands(found):
    return [intent.name for intent in found.words.understood.intents] if found.action == "act" else []
