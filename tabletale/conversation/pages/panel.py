"""One audience's page while it is being put together. A game adds sections and controls, and knows no HTML."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal

from engine.table import T
from grammars.data import read
from grammars.intent import Intent, mentioning
from tabletale.conversation import dispatch
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.game import Match, Question
from tabletale.conversation.inputs import Tap
from tabletale.conversation.questions import main_question
from tabletale.conversation.reply import Reply

Act = Callable[[Reply[Any], Tap], str | None]  # what it returns is for the sender alone
Zone = Literal[
    "seat", "now", "book", "camera", "always", "shelf", "ask", "mend", "players", "host", "game", "automatic", "unseen"
]
Takes = Literal["nothing", "picks", "line", "prose", "number", "file", "cards", "page"]  # the last two are photographs
ANY_TIME = "any"  # the stamp of a control that answers no question
_ABOUT_THE_GAME = ("ask", "players", "host", "game")  # zones whose controls mean the same whoever's turn it is


@dataclass(frozen=True)
class Item:
    text: str
    seat: int | None = None  # who said it
    tag: str = ""
    note: str = ""
    kind: str = ""  # a card's type, which gives its colour
    points: str = ""
    pick: int | None = None  # what ticking it means to a control that takes picks
    doubtful: tuple[int, ...] = ()  # places of the words that may have been misheard


@dataclass(frozen=True)
class Section:
    id: str
    style: Literal["spotlight", "notes", "group", "cards", "list"]
    heading: str
    items: tuple[Item, ...]
    zone: Literal["stage", "book", "side"]


@dataclass(frozen=True)
class Control:
    id: str
    label: str
    act: Act
    stamp: str  # names the question that it answers, and is good for one press
    zone: Zone = "now"
    takes: Takes = "nothing"
    field: str = ""  # the label of its text field
    main: bool = False
    standing: bool = False  # it is there all through a game, and keeps its place
    picks_from: tuple[int, ...] | None = None  # the only ticks that it can use, where it is shown only with one
    draft: str = ""  # names the typed words that it sends
    unsealed: tuple[int, str] | None = None  # words to put back in its field, once for this id


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def presser(phone: str | None, control: str) -> tuple[str | None, str]:
    """What a press is counted under. Change story is the whole table's, so that no page shows who pressed it."""
    return None if control == "change_story" else phone, control


def words(key: str, game: str | None = None, **slots: object) -> str:
    """A game's own wording comes before the general one."""
    wording = read("pages")
    return str(wording.get(f"{game}.{key}") or wording[key]).format(**slots)


def obeying(intent: Intent, to_aside: bool = False) -> Act:
    def act(reply: Reply[Any], _: Tap) -> None:
        if intent.name in ("yes", "no", "never_mind") and not to_aside:
            reply.update(aside=None)
        dispatch.obey(reply, intent)

    return act


def _same_turn(one: Question, other: Question) -> bool:
    return (one.name, one.seat) == (other.name, other.seat)


class Panel(Generic[T]):
    def __init__(self, dialogue: Dialogue, phone: str | None) -> None:
        """With no phone it is the table screen."""
        self.dialogue, self.phone = dialogue, phone
        self.seat = dialogue.seat_of(phone)
        self.question = main_question(dialogue)
        self.sections: list[Section] = []
        self.controls: list[Control] = []
        self.badges: dict[int, str] = {}  # a word beside a player's name
        self.headline: str | None = None  # in place of the question's own
        self.waits_for_me = self.seat is not None and self.question.seat == self.seat

    @property
    def match(self) -> Match[T]:
        assert self.dialogue.match, "only a game's panel asks for the game"
        return self.dialogue.match

    @property
    def state(self) -> T:
        return self.match.state

    @property
    def game(self) -> str | None:
        return self.dialogue.match.game.key if self.dialogue.match else None

    def words(self, key: str, **slots: object) -> str:
        return words(key, self.game, wake=self.dialogue.options.wake_word, **slots)

    def speaks_for(self, seat: int | None) -> bool:
        """Anybody answers for the whole table, and the table screen for whoever has no phone."""
        return seat in (None, self.seat) or (self.phone is None and seat not in self.dialogue.phone_seats)

    def may_see(self, seat: int) -> bool:
        """Where there are no phones, hands are open, and what is read aloud is shown too."""
        return seat == self.seat or (self.phone is None and self.dialogue.options.invitation is None)

    @property
    def asked(self) -> bool:
        return self.speaks_for(self.question.seat)

    @property
    def this_game(self) -> str | None:
        """A stamp that stays valid for the whole game."""
        return self.dialogue.match.id if self.dialogue.match else None

    @property
    def this_question(self) -> object:
        """A stamp that stays valid while the game's question is open, through any aside."""
        return self.this_game, self.question

    @property
    def latest_question(self) -> int:
        """A stamp that stays valid until the host asks anything else."""
        return self.dialogue.asked.id if self.dialogue.asked else 0

    def show(self, key: str, style: Any, items: Sequence[Item], zone: Any = "stage", **slots: object) -> None:
        if items:
            heading = self.words(f"heading.{key}", **slots)
            self.sections.append(Section(f"{key}:{slots.get('number', '')}", style, heading, tuple(items), zone))

    def offer(self, key: str, act: Act, *, about: object = "", name: str = "", **more: Any) -> None:
        """`about` tells apart the controls of one kind, `name` goes into the label, and `stamp` is what it answers."""
        answers = more.get("stamp", self.this_game if more.get("zone") in _ABOUT_THE_GAME else self.this_question)
        control = f"{key}:{about}" if about != "" else key
        more["stamp"] = digest((answers, self.dialogue.presses.get(presser(self.phone, control), 0)))
        if more.get("takes") in ("line", "prose", "number", "file", "cards", "page"):
            more["field"] = self.words(f"field.{key}", name=name)
        if more.get("takes") in ("line", "prose", "number"):
            more.setdefault("draft", self.draft(key) if more.get("zone", "now") in ("now", "book") else key)
        label = more["field"] if more.get("takes") in ("cards", "page") else self.words(f"button.{key}", name=name)
        self.controls.append(Control(control, label, act, **more))

    def draft(self, field: str) -> str:
        """Typed words are one player's, for one field in one round. The table screen types for whoever is asked."""
        writer = self.question.seat if self.phone is None else None
        return f"{field}:{digest((writer, self.state.round if self.dialogue.match else None))}"

    def closing(self, command: str, field: str, **more: Any) -> None:
        """A button that ends what a field is for. Words that are still in the field are sent first."""
        form = next(control for control in self.controls if control.id == field)

        def act(reply: Reply[Any], tap: Tap) -> None:
            if tap.text:
                form.act(reply, tap)
            if not tap.text or _same_turn(main_question(reply.dialogue), self.question):
                dispatch.obey(reply, Intent(command))

        self.offer(command, act, draft=form.draft, **more)

    def button(self, *commands: str, **more: Any) -> None:
        for command in commands:
            self.offer(command, obeying(Intent(command)), **more)

    def for_seats(self, command: str, slot: str, seats: Iterable[int], **more: Any) -> None:
        for seat in seats:
            act = obeying(mentioning(command, slot, "seats", [seat]))
            self.offer(command, act, about=seat, name=self.match.name(seat), **more)

    def for_picks(self, command: str, slot: str, catalogue: str, seat: int | None = None, **more: Any) -> None:
        def act(reply: Reply[Any], tap: Tap) -> None:
            intent = mentioning(command, slot, catalogue, tap.picks)
            by = mentioning(command, "name", "seats", [seat]).mentions if seat is not None else {}
            dispatch.obey(reply, replace(intent, mentions={**by, **intent.mentions}))

        self.offer(command, act, takes="picks", **more)

    def dictation(self, key: str, aloud: bool = False) -> None:
        """A text field for what would be said after the chime. With `aloud`, the host reads it out."""
        seat = self.question.seat

        def act(reply: Reply[Any], tap: Tap) -> None:
            reply.update(aside=None, summoned=False)
            if aloud and seat is not None:
                reply.say("played_back", name=reply.name(seat), text=tap.text)
            dispatch.script_of(reply).dictation[self.question.name](reply, tap.text)

        self.offer(key, act, takes="line", main=True)

    def number(self, command: str) -> None:
        def act(reply: Reply[Any], tap: Tap) -> None:
            dispatch.obey(reply, Intent(command, numbers={"count": int(tap.text)}))

        self.offer(command, act, takes="number", main=True)
