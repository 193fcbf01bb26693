"""From a trial's evidence to labelled examples for each of the resolver's models."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from benchmarks.resolver.evidence import Evidence
from benchmarks.resolver.fitting import Example
from benchmarks.resolver.trials import Trial
from tabletale.understanding import scoring
from tabletale.understanding.candidates import meaning
from tabletale.understanding.expecting import expectation
from tabletale.understanding.noise import is_noise, speech_features
from tabletale.understanding.resolver import Resolver
from voice.recognition.names import sound_likeness
from voice.recognition.passes import unscored
from voice.utterance import Recognition, Utterance

_TALK_WEIGHT = 8.0  # an evening holds far more ordinary talk, for each command, than the trials do
_AFTER_TALK_WEIGHT = 0.2  # a lone "yeah" after talk is more often a listener's, which no trial can show
_NOISE_WEIGHT = 4.0  # and far more noise, for each reading
# The texts without scores are Whisper's, taken before any check for noise. A recogniser that gives none
# has to do that check itself, and a reading that is dropped here is lost in silence.
_UNSCORED_NOISE_WEIGHT = 1.0
_LIKE_THE_TRIAL = 25  # likeness of sound, out of 100
_SLACK = 0.35  # seconds by which an utterance may miss either end of the speech, and still be all of it
_AROUND = 0.3  # seconds from the speech, beyond which there is only babble


def meant(trial: Trial) -> Hashable:
    return meaning(trial.moment.understand(trial.said)) if trial.kind == "command" else None


def is_usable(trial: Trial) -> bool:
    """A remark whose very text is a command, or a command whose text is none, says nothing about hearing."""
    understood = trial.moment.understand(trial.said)
    return (trial.kind == "command") == bool(understood.intents or (understood.addressed and not understood.request))


def examples(trial: Trial, evidence: Evidence) -> Iterator[tuple[str, Example]]:
    resolver = Resolver(trial.moment.dialogue, {})
    recorded_talk = trial.kind == "talk" and trial.clip and len(trial.text.split()) != 1
    weight = _TALK_WEIGHT if recorded_talk or trial.stray else 1.0
    if trial.kind == "command" and trial.setting == "after talk" and len(trial.text.split()) == 1:
        weight = _AFTER_TALK_WEIGHT
    for heard in (one for one in evidence.utterances if not one.final):
        apart = heard.ended < evidence.began + _AROUND or heard.began > evidence.ended - _AROUND
        whole = trial.clip is not None or (
            heard.began < evidence.began + _SLACK and heard.ended > evidence.ended - _SLACK
        )
        consulted = heard.recognition.hypotheses[0].second is not None
        for one in (heard, *(() if consulted else _without_scores(trial, heard))):
            yield from _command(resolver, one, None if apart else meant(trial), whole, weight)
            if not (one.recognition.rescored and one is heard) and trial.setting == "alone":
                yield from _speech(trial, one, evidence)


def _command(
    resolver: Resolver, utterance: Utterance, wanted: Hashable, whole: bool, weight: float
) -> Iterator[tuple[str, Example]]:
    """Where no text is right, it is still better to know that the host was called. Half a command is only that."""
    if found := resolver.candidates(utterance):
        right = [one.meaning == wanted for one in found]
        if wanted and not any(right):
            right = [one.meaning in ("call", *(() if whole else ("wake word",))) for one in found]
        example = Example([one.features for one in found], right, weight)
        yield scoring.command_model(utterance.recognition), example


def _speech(trial: Trial, utterance: Utterance, evidence: Evidence) -> Iterator[tuple[str, Example]]:
    """Words that are nothing like the trial's own may be a breath before them, and are left out."""
    noise = trial.kind == "noise" or utterance.began > evidence.ended or utterance.ended < evidence.began
    if not is_noise(utterance.text) and (noise or sound_likeness(utterance.text, trial.said) >= _LIKE_THE_TRIAL):
        weight = _UNSCORED_NOISE_WEIGHT if utterance.recognition.confidence is None else _NOISE_WEIGHT
        example = Example([speech_features(utterance)], [not noise], weight if noise else 1.0)
        yield scoring.speech_model(utterance.recognition), example


def _without_scores(trial: Trial, utterance: Utterance) -> Iterator[Utterance]:
    """As a server would have heard it, which takes no prompt and gives only the text."""
    recognition = utterance.recognition
    text = max(recognition.hypotheses, key=lambda one: one.plain if one.plain is not None and one.written else -99).text
    hypotheses = unscored([text], expectation(trial.moment.dialogue, trial.moment.listen))
    yield replace(utterance, recognition=Recognition(hypotheses, rescored=True))
