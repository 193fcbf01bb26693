"""What the host says, as an effect. The dialogue keeps some, to say them again."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effect:
    pass


@dataclass(frozen=True)
class Say(Effect):
    text: str
    quotes: bool = False  # holds the story's words, so it must not be cached
    seat: int | None = None  # the audience: one seat, or None for the table
    mark: tuple[int, int] | None = None  # in a recap: the chapter, and the line within it
    recordings: tuple[int, ...] = ()  # passages to play in the teller's own voice, if every one was recorded
    teller: int | None = None  # in a recap: the player whose words these are
    owner: int | None = None  # whose cards or book it tells of, even where it has to be said aloud
    console: bool = False  # a private line that answers the keyboard, and so belongs in the terminal
