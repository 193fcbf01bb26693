"""Who has the floor. The listener owns the one `Floor`; everyone else only tells it what happened."""

from enum import Enum, auto


class State(Enum):
    HOST = auto()  # it speaks, or is about to. Speech that begins now answers nothing
    CHIME = auto()  # speech that begins now answers the question that follows
    LISTENING = auto()  # a question is open
    PLAYER = auto()  # and somebody is answering it
    DECIDING = auto()  # they have stopped, and the application has their words


class Event(Enum):
    TAKE = auto()  # the host is going to speak
    CHIME = auto()
    GIVE = auto()  # it has put its question
    SPEECH = auto()  # a turn begins
    QUIET = auto()  # and ends
    ACCEPT = auto()  # that turn was the reading, so whatever follows is not


# An event that a state does not list leaves it as it is.
TRANSITIONS: dict[State, dict[Event, State]] = {
    State.HOST: {Event.CHIME: State.CHIME, Event.GIVE: State.LISTENING},
    State.CHIME: {Event.TAKE: State.HOST, Event.GIVE: State.LISTENING},
    State.LISTENING: {Event.TAKE: State.HOST, Event.SPEECH: State.PLAYER},
    State.PLAYER: {Event.TAKE: State.HOST, Event.QUIET: State.DECIDING},
    State.DECIDING: {
        Event.TAKE: State.HOST,
        Event.GIVE: State.LISTENING,
        Event.SPEECH: State.PLAYER,
        Event.ACCEPT: State.HOST,
    },
}


class Floor:
    def __init__(self) -> None:
        self.state = State.HOST

    def on(self, event: Event) -> None:
        self.state = TRANSITIONS[self.state].get(event, self.state)

    @property
    def is_open(self) -> bool:
        return self.state not in (State.HOST, State.CHIME)
