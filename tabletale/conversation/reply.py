"""The host's reply to one input, while it is being put together."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Generic

from engine.rules import Event, Move
from engine.table import Passages, T
from grammars.grammar import Grammar, grammar_of, listed
from grammars.intent import Intent
from grammars.text.rewording import with_full_stop
from grammars.text.words import plain_words
from tabletale.conversation.dialogue import Aside, Dialogue, Overheard
from tabletale.conversation.effects import HearAgain, Recording, Request
from tabletale.conversation.game import Match, Question
from tabletale.conversation.lines import Effect, Say
from tabletale.conversation.voices import Voice

LOBBY_PARTS = ("host", "screen", "narrator", "lobby")


def grammar_for(dialogue: Dialogue) -> Grammar:
    return dialogue.match.game.grammar if dialogue.match else grammar_of(*LOBBY_PARTS)


class Reply(Generic[T]):
    """Mutable working state for one step. It keeps `step` pure and the handlers short."""

    def __init__(self, dialogue: Dialogue, now: float) -> None:
        self.before = dialogue
        self.dialogue = dialogue
        self.now = now
        self.effects: list[Effect] = []
        self.moves: list[Move] = []
        self.changed = False  # the state is another one
        self.erased: set[int] = set()
        self.heard = ""  # the words being handled
        self.request_words = ""  # without the wake word
        self.for_host = False  # the words matched no command, but were addressed to the host
        self.unclear = False  # the recogniser had little confidence in the words
        self.alternatives: tuple[tuple[str, float], ...] = ()  # what else the words may have been
        self.whole: Overheard | None = None  # they continue a reading, and this is all of it
        self.typed = False  # at the host's own keyboard
        self.on_a_page = False  # the words were typed on the table screen or a phone
        self.speaker: int | None = None  # known only for words from a phone
        self.voice = Voice()
        self.answers: int | None = None  # the `Listen` in which the words began
        self.audience: int | None = None  # a refusal would tell of this seat's private hand
        self.recording: object = None
        self.during: tuple[int, int] | None = None
        self.recordings: dict[int, Recording] = {}
        self.more_follows = False  # another command came in the same breath, and would cancel a question
        self.quietly = False  # somebody is still talking, so there is no chime
        self.prompting: bool | None = None  # whether to ask the open question; None asks if it is new
        self.repeatable = True

    def update(self, **changes: Any) -> None:
        self.dialogue = replace(self.dialogue, **changes)

    def update_match(self, **changes: Any) -> None:
        self.update(match=replace(self.match, **changes))

    @property
    def match(self) -> Match[T]:
        assert self.dialogue.match, "only a game's handlers ask for the game"
        return self.dialogue.match

    @property
    def state(self) -> T:
        return self.match.state

    @property
    def grammar(self) -> Grammar:
        return grammar_for(self.dialogue)

    @property
    def called(self) -> bool:
        """Whether the words had the wake word."""
        return self.request_words != self.heard

    @property
    def has_spoken(self) -> bool:
        return any(isinstance(effect, Say) for effect in self.effects)

    def name(self, seat: int) -> str:
        return self.match.name(seat)

    def names(self, seats: Iterable[int]) -> str:
        return listed([self.name(seat) for seat in seats])

    def quote(self, passages: Passages) -> str:
        return with_full_stop(self.match.text(passages))

    def line(self, key: str, **slots: object) -> str:
        return self.grammar.line(key, wake=self.dialogue.options.wake_word, **slots)

    def saying(self, key: str, **slots: object) -> Say:
        """By convention the slots `text` and `example` are the ones that may hold people's words."""
        return Say(self.line(key, **slots), quotes="text" in slots or "example" in slots)

    def say(self, key: str, **slots: object) -> None:
        self.effects.append(self.saying(key, **slots))

    def tell(self, seat: int, key: str, **slots: object) -> None:
        """Says a line about one seat's cards: privately if that seat has a phone, and otherwise aloud."""
        # At the very start, phones have had no time to join.
        too_soon = self.dialogue.options.invitation is not None and self.before.match is None
        private = too_soon or seat in self.dialogue.private_seats
        self.effects.append(replace(self.saying(key, **slots), seat=seat if private else None, owner=seat))
        if seat in self.dialogue.private_seats - self.dialogue.phone_seats and f"{key}.freed" in self.grammar.lines:
            self.say(f"{key}.freed", name=self.name(seat))
        elif private:
            self.say(f"{key}.public" if seat in self.dialogue.private_seats else "too_soon", name=self.name(seat))

    def keep_to(self, seat: int) -> None:
        """Makes the lines so far private to that seat. If the question was asked aloud, the table is told so."""
        self.effects[:] = [replace(one, seat=seat, owner=seat) if isinstance(one, Say) else one for one in self.effects]
        if self.speaker is None:
            self.say("see_phone", name=self.name(seat))

    def confide(self, seat: int, text: str) -> None:
        """Sends a line from somebody's book to their phone, or to the terminal if they typed there, or else says it."""
        private = self.typed or seat in self.dialogue.phone_seats
        console = self.typed and seat not in self.dialogue.phone_seats
        self.effects.append(Say(text, quotes=True, seat=seat if private else None, owner=seat, console=console))

    def explain(self, key: str, **slots: object) -> None:
        """The line's long form the first time it comes up, and its short one after that."""
        detail = self.dialogue.preferences.detail
        long = detail == "full" or (detail == "normal" and key not in self.dialogue.explained)
        self.update(explained=self.dialogue.explained | {key})
        form = f"{key}.first" if long and f"{key}.first" in self.grammar.lines else key
        if self.grammar.lines[form]:
            self.say(form, **slots)

    def ask(self, aside: Aside) -> None:
        self.update(aside=aside)
        self.prompting = True

    def confirm(self, key: str, yes: Intent | None, no: Intent | None = None, **slots: object) -> None:
        """Asks a question of yes or no, named as its line is. Each answer stands for a command, or for nothing."""
        answers = {word: meant.agreed() for word, meant in (("yes", yes), ("no", no)) if meant}
        self.ask(Aside(Question(key), self.saying(f"ask.{key}", **slots), answers))

    def next_id(self) -> int:
        self.update(serial=self.dialogue.serial + 1)
        return self.dialogue.serial

    def request(self, make: Callable[[int], Request]) -> None:
        request = make(self.next_id())
        self.update(awaiting=request.id)
        self.effects.append(request)

    def keep(self, text: str, by: int | None = None) -> Passages:
        """Stores the words being handled, and their sound if the speaker agreed to that."""
        passage = len(self.match.passages)
        self.update_match(passages=(*self.match.passages, text))
        if self.recording is not None and text and text.casefold() in self.heard.casefold():
            self.effects.append(HearAgain(passage, text, self.heard, self.recording))
        if self.recording is not None and may_record(self.match, by):
            before, found, after = self.heard.casefold().partition(text.casefold())
            self.recordings[passage] = Recording(
                self.recording, *map(plain_words, (before, after) if found else ("", ""))
            )
        return (passage,)

    def play(self, move: Move, keep_aside: bool = False) -> None:
        """A `Refusal` passes up to `step`, which throws this whole reply away."""
        state, events = self.match.game.rules.apply(self.state, move)
        self.changed = self.changed or state != self.state
        self.moves.append(move)
        self.update_match(state=state)
        self.update(last_move=move, last_move_at=self.now, just_consented=False)
        if not keep_aside:
            self.update(aside=None, bookmark=None, overheard=())
        self.announce(events)

    def announce(self, events: Iterable[Event]) -> None:
        for event in events:
            self.match.game.script.event[type(event)](self, event)


def may_record(match: Match[Any], seat: int | None, asked: bool = True) -> bool:
    """Where the host cannot know who spoke, it could have been anyone who opted out.

    Without `asked` it is about recordings already kept, which stay playable when no new ones are being made.
    """
    unrecorded = match.arrangements.unrecorded
    voices = {seat, *(reader for theirs, reader in match.arrangements.stand_ins if theirs == seat)}
    return (match.arrangements.record or not asked) and (
        not unrecorded if seat is None else voices.isdisjoint(unrecorded)
    )
