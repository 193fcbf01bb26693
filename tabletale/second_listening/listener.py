"""The stronger model, on the caller's thread. It keeps no sound between requests."""

from functools import cached_property

from tabletale import backends, downloads, memory
from tabletale.second_listening.hearing import hear_again
from tabletale.second_listening.job import Doubt, Final, Job
from tabletale.second_listening.language_model import LanguageModel
from voice.recognition.recogniser import Thorough


class ModelListener:
    def __init__(self, model: str) -> None:
        self._model = model

    @cached_property
    def _recogniser(self) -> Thorough:
        return backends.second_recogniser(self._model)

    @cached_property
    def _language(self) -> LanguageModel:
        return LanguageModel(downloads.ensure(backends.LANGUAGE_MODEL))

    def prepare(self) -> None:
        _ = self._recogniser, self._language
        memory.trim()

    def hear(self, job: Job) -> Final:
        recogniser, language = self._recogniser, self._language  # or `_forget` would try a failed load again
        try:
            return hear_again(recogniser, language, job)
        finally:
            self._forget()

    def opinion(self, doubt: Doubt) -> dict[str, float]:
        try:
            heard = self._recogniser.transcribe(doubt.samples, hints=doubt.hints, careful=True)
            texts = list(dict.fromkeys([*doubt.texts, *(one.text for one in (heard, *heard.others))]))
            return dict(zip(texts, self._recogniser.weigh(doubt.samples, texts, hints=doubt.hints), strict=True))
        finally:
            self._forget()

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _forget(self) -> None:
        self._recogniser.forget()
        memory.trim()
