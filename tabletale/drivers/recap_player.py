"""Plays a recap in the room, in the tellers' own voices where it can, and knows how far it has got."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from grammars.text.sentences import sentences
from tabletale.conversation.commands.narrating import is_whole, programme
from tabletale.conversation.effects import Jingle, Rest
from tabletale.conversation.lines import Say
from tabletale.drivers.output import Output
from tabletale.host import Host
from tabletale.recap.background import BackgroundNarrator
from tabletale.recap.cast import Script
from tabletale.recap.jingles import jingle
from tabletale.recap.own_voices import own_voice
from voice.audio.sound import Sound
from voice.room import Room


class RecapPlayer:
    def __init__(
        self,
        host: Host,
        room: Room,
        output: Output,
        later: Callable[[Callable[[], None]], None],
        narrator: BackgroundNarrator | None = None,
    ) -> None:
        """`later` runs a function on the loop that owns the conversation."""
        self.mark: tuple[int, int] | None = None  # of the line being heard, or about to be
        self._host, self._room, self._output, self._later = host, room, output, later
        self._run = 0
        self._narrator = narrator
        self._followed: object = None
        self._unrecorded: list[Say] = []  # the recap's lines that need a voice
        self._is_recorded: dict[object, bool] = {}
        self._narrated: bool | None = None  # whether this telling is the narrator's, or the host's

    def follow(self) -> None:
        """Keeps the narrator at work on the story as it now stands, unless the room is waiting for its sounds."""
        dialogue = self._host.dialogue
        match, now = dialogue.match, (dialogue.match, dialogue.preferences)
        if self._narrator is None or self._narrated or now == self._followed:
            return
        self._followed = now
        says = (say for chapter in programme(dialogue, extras=True) for say in chapter) if match else ()
        self._unrecorded = [say for say in says if not self._has_recordings(say)]
        self._narrator.want(
            [script for say in self._unrecorded for script in self._scripts(say)], is_whole(self._host.dialogue)
        )

    def perform(self, effect: Say | Jingle | Rest) -> None:
        match effect:
            case Jingle():
                self._room.play(partial(jingle, effect.which))
                self.mark = self.mark or (0, 0)
            case Rest():
                self._room.rest(effect.seconds)
            case Say():
                self.mark = self.mark or effect.mark  # or a request before its first line would lose the place
                self._say(effect)

    def forget(self) -> None:
        """The recap was cut off or has ended, so lines that were about to start no longer count."""
        self.mark, self._run, self._narrated = None, self._run + 1, None

    def _has_recordings(self, say: Say) -> bool:
        match = self._host.dialogue.match
        key = match and (match.id, match.arrangements.record, say.recordings)
        if key not in self._is_recorded:
            self._is_recorded[key] = bool(self._host.recordings(say.recordings))
        return self._is_recorded[key]

    def _scripts(self, say: Say) -> list[Script]:
        """A sentence at a time, since the host is best interrupted between them."""
        dialogue = self._host.dialogue
        seats = () if say.teller is None else dialogue.names[: say.teller + 1]
        taught, pace = dialogue.preferences.pronunciations, dialogue.preferences.pace
        return [Script(sentence, seats, taught, pace) for sentence in sentences(say.text)]

    def _say(self, say: Say) -> None:
        on_start = partial(self._later, partial(self._started, say, self._run))
        recordings = self._host.recordings(say.recordings)
        if recordings:
            self._room.play(partial(own_voice, recordings), say.text, on_start)
        elif narrated := self._narration(say):
            for at, (words, sound) in enumerate(narrated):
                self._room.play(sound, words, (lambda: None) if at else on_start)
        else:
            self._room.say(say.text, on_start=on_start)

    def _narration(self, say: Say) -> list[tuple[str, Future[Sound]]]:
        """One telling is all the narrator's or all the host's, so that no player changes voice halfway."""
        if self._narrator is None or not is_whole(self._host.dialogue):
            return []
        if self._narrated is None:
            self.follow()
            to_come = (line for line in self._unrecorded if line.mark and say.mark and line.mark >= say.mark)
            self._narrated = self._narrator.keeps_up([script for line in to_come for script in self._scripts(line)])
        sounds = [(script.text, self._narrator.sound(script)) for script in self._scripts(say)]
        ready = [(words, sound) for words, sound in sounds if sound]
        return ready if self._narrated and len(ready) == len(sounds) else []

    def _started(self, say: Say, run: int) -> None:
        """A line is shown as it is heard, so that it works as a caption."""
        if run == self._run:
            self.mark = say.mark
            self._output.show(say)
