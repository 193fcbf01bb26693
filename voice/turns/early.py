"""Notices an answer or a reading that begins before the host has finished. Other speech over it answers nothing."""

from voice.audio.sound import frames_in
from voice.expectation import Expectation
from voice.turns.going_on import chance_of_reader
from voice.turns.turn import BREATH, Turn

_EARLIEST = 2.0  # seconds before the host has finished: a name, and a little of what came before it
# After this much of the question. A comment on the last reading, in the same voice, is over sooner.
_LOOKS = tuple(map(frames_in, (0.3, 0.45, 0.6, 0.8, 1.0, 1.25, 1.5, 2.0)))
_LIKELY = 0.7
_EARLIEST_ANSWER = 0.9  # seconds before the host's echo has passed: its last word or two
_SOFT_START = 0.3  # seconds: a first syllable may be no louder than the echo


def may_be_reader(turn: Turn, question: Expectation, asked: float) -> bool:
    """Whether speech from before a question is in the voice of the one who was called to read."""
    free = turn.expectation is None and not turn.claimed and turn.began >= asked - _EARLIEST
    return free and question.is_story and not question.or_an_answer and chance_of_reader(turn, question) >= _LIKELY


def is_reader(turn: Turn, question: Expectation, asked: float) -> bool:
    still_speaking = turn.quiet < BREATH and frames_in(turn.frames[-1].time - asked) in _LOOKS
    return still_speaking and may_be_reader(turn, question, asked)


def may_be_answer(turn: Turn, question: Expectation, echo_passed: float) -> bool:
    """Speech that began over the end of a question, and either outlasts its echo or stands clear of it."""
    free = turn.expectation is None and not (turn.claimed or question.is_story)
    no_echo = turn.clear_from is not None or not turn.has_died_down()
    return free and no_echo and spoke_at(turn) >= echo_passed - _EARLIEST_ANSWER


def takes_an_opening(turn: Turn, open_since: float) -> bool:
    """Speech that began once the host's line left room for an answer, and that is surely no echo."""
    free = turn.expectation is None and not turn.claimed
    return free and turn.clear_from is not None and spoke_at(turn) >= open_since


def spoke_at(turn: Turn) -> float:
    """A leak of the host's voice may have begun the turn, some time before anybody spoke."""
    clear = turn.clear_from if turn.over_host and turn.clear_from is not None else turn.began
    return clear if clear > turn.began + _SOFT_START else turn.began
