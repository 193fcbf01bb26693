"""What hearing makes of each trial, kept on disk so that fitting again costs seconds."""

import hashlib
import pickle
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.resolver.trials import Trial
from tabletale import backends, speech, whole_files
from tabletale.second_listening.backlog import Backlog
from tabletale.second_listening.listener import ModelListener
from tabletale.second_listening.opinions import with_second_opinion
from tabletale.understanding.expecting import expectation
from voice.recognition.recogniser import Recogniser
from voice.turns.listener import Listener
from voice.utterance import Utterance


@dataclass(frozen=True)
class Evidence:
    utterances: list[Utterance]  # provisional ones too, from every pass, as nothing is claimed
    began: float  # the trial's own speech
    ended: float


def both_recognisers() -> Recogniser:
    """As a game has them, but the second opinion is never too late."""
    return with_second_opinion(backends.whisper(), Backlog(ModelListener(backends.SECOND_MODEL)))


def cached(trial: Trial, folder: Path) -> Path:
    return folder / f"{hashlib.sha256(trial.name.encode()).hexdigest()[:20]}.pickle"


def evidence(trial: Trial, recogniser: Callable[[], Recogniser], folder: Path) -> Evidence:
    path = cached(trial, folder)
    if not path.is_file():
        whole_files.write(path, pickle.dumps(_heard(trial, recogniser())))
    found: Evidence = pickle.loads(path.read_bytes())
    return found


def _heard(trial: Trial, recogniser: Recogniser) -> Evidence:
    listener, (frames, began, ended) = Listener(recogniser, speech.language()), trial.sound()
    listener.give_floor(expectation(trial.moment.dialogue, trial.moment.listen))
    heard = (one for frame in frames for one in listener.feed(frame, behind=1))
    return Evidence([replace(one, samples=None) for one in heard], began, ended)
