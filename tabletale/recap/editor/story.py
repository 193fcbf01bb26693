"""What the editor's page can ask of one saved game. The game is open only for as long as each change takes."""

import io
import threading
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import soundfile
from pydantic import BaseModel, Field

from engine.table import Passages
from grammars.text.sentences import sentences
from grammars.text.spoken.lexicon import Pronunciations
from grammars.text.words import split, tidy
from tabletale.conversation.game import Match
from tabletale.conversation.hearing import LONGEST_UTTERANCE
from tabletale.conversation.recap import playable, recap, runs
from tabletale.conversation.story_lines import StoryLine, story_lines
from tabletale.errors import BadInputError
from tabletale.recap import files, wording
from tabletale.recap.cast import RATE, Cast, Script, one_after_another
from tabletale.recap.correcting import correcting
from tabletale.recap.own_voices import own_voice
from tabletale.store import recordings, saved
from voice.audio.sound import Sound

_Text = Annotated[str, Field(max_length=10 * LONGEST_UTTERANCE)]
_BETWEEN_SENTENCES = 0.4  # seconds


class Place(BaseModel):
    """Identifies a line for the page. A line number would not do, because erasing renumbers the lines."""

    passages: Passages
    was: _Text


class Change(Place):
    text: _Text
    by: int | None = None


class Words(BaseModel):
    old: _Text
    new: _Text


class Title(BaseModel):
    text: _Text


class Story:
    def __init__(self, path: Path, voices: files.Voices, taught: Pronunciations) -> None:
        self.path, self.taught = path, taught
        self._voices, self._loading = cache(voices), threading.Lock()
        self._changing = threading.Lock()

    def voices(self) -> Cast:
        """Loaded once, when a sound is first wanted."""
        with self._loading:
            return self._voices()

    def shown(self) -> dict[str, Any]:
        match = saved.read(self.path).match
        seats = enumerate(match.state.seats)
        return {
            "title": recap(match).title,
            "game": match.game.title,
            "players": [{"seat": seat, "name": player.name} for seat, player in seats if not player.newcomer],
            "lines": [_shown(match, line) for line in story_lines(match)],
            "needs_title": match.state.over and not match.state.title,
        }

    def change(self, change: Change) -> None:
        with self._changing, correcting(self.path) as corrections:
            line = _found(corrections.match, change)
            corrections.retype(line.number, _words(change.text))
            if change.by not in (None, line.by) and line.role != "title":
                corrections.give(line.number, change.by or 0)

    def erase(self, place: Place) -> None:
        with self._changing, correcting(self.path) as corrections:
            corrections.erase([_found(corrections.match, place).number])

    def reword(self, words: Words) -> None:
        with self._changing, correcting(self.path) as corrections:
            corrections.reword(_words(words.old), _words(words.new))

    def retitle(self, title: Title) -> None:
        with self._changing, correcting(self.path) as corrections:
            corrections.retitle(_words(title.text))

    def sound(self, place: Place) -> bytes:
        """A WAV file of the line as the storybook will have it."""
        match = saved.read(self.path).match
        line = _found(match, place)
        sounds = [sound for run in runs(match, line.passages) for sound in self._sounds(match, line, run)]
        wav = io.BytesIO()
        soundfile.write(wav, one_after_another(sounds, _BETWEEN_SENTENCES).samples, RATE, "PCM_16", format="WAV")
        return wav.getvalue()

    def _sounds(self, match: Match[Any], line: StoryLine, run: Passages) -> list[Sound]:
        own = playable(match, line.by, run, self.taught)
        if own and (kept := recordings.read(self.path, own)):
            return [own_voice(kept)]
        tellers = () if line.by is None or line.role == "prompt" else range(line.by + 1)
        seats = tuple(map(match.name, tellers))
        return [self.voices().read(Script(sentence, seats, self.taught)) for sentence in sentences(match.text(run))]


def _shown(match: Match[Any], line: StoryLine) -> dict[str, Any]:
    return vars(line) | {"text": match.text(line.passages), "doubtful": match.doubtful(line.passages)}


def _found(match: Match[Any], place: Place) -> StoryLine:
    for line in story_lines(match):
        if line.passages == place.passages and match.text(line.passages) == place.was:
            return line
    raise BadInputError(wording.line("editor.stale"))


def _words(typed: str) -> str:
    if not split(text := tidy(typed)):
        raise BadInputError(wording.line("editor.no_words"))
    return text
