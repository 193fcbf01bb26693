"""The stronger model, on the caller's thread. It keeps no sound between requests."""

from functools import cached_property

from tabletale import backends
from tabletale.second_listening.hearing import hear_again
from tabletale.second_listening.job import Doubt, Final, Job
from voice.recognition.recogniser import Forgetful


class ModelListener:
    def __init__(self, model: str) -> None:
        self._model = model

    @cached_property
    def _recogniser(self) -> Forgetful:
        return backends.second_recogniser(self._model)

    def prepare(self) -> None:
        self._recogniser.forget()

    def hear(self, job: Job) -> Final:
        try:
            return hear_again(self._recogniser, job)
        finally:
            self._recogniser.forget()

    def opinion(self, doubt: Doubt) -> dict[str, float]:
        try:
            heard = self._recogniser.transcribe(doubt.samples, hints=doubt.hints, careful=True)
            texts = list(dict.fromkeys([*doubt.texts, *(one.text for one in (heard, *heard.others))]))
            return dict(zip(texts, self._recogniser.weigh(doubt.samples, texts, hints=doubt.hints), strict=True))
        finally:
            self._recogniser.forget()

    def close(self) -> None:
        """It holds nothing that needs closing."""
