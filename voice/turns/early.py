"""Notices an answer or a reading that begins before the host has finished. Other speech over it answers nothing."""

from voice.audio.sound import frames_in
from voice.expectation import Expectation
from voice.turns.going_on import chance_of_reader, speakers
from voice.turns.turn import BREATH, SHORT_PAUSE, Turn

_EARLIEST = 2.0  # seconds before the host has finished: a name, and a little of what came before it
_EARLIEST_UNKNOWN = 1.2  # the same where the voice cannot tell: only the name and the chime
# After this much of the question. A comment on the last reading, in the same voice, is over sooner.
_LOOKS = tuple(map(frames_in, (0.3, 0.45, 0.6, 0.8, 1.0, 1.25, 1.5, 2.0)))
_LIKELY, _ANOTHERS = 0.7, 0.5  # chances: of the reader's known voice, and of anybody else's
_EARLIEST_ANSWER = 0.9  # seconds before the host's echo has passed: its last word or two
_SOFT_START = 0.3  # seconds: a first syllable may be no louder than the echo


def may_be_reader(turn: Turn, question: Expectation, asked: float) -> bool:
    """Whether speech from before a question may be its reading. An unlearnt reader must not have paused."""
    if turn.expectation or turn.claimed or not question.is_story or question.or_an_answer:
        return False
    if _knows_reader(question):
        return turn.began >= asked - _EARLIEST and chance_of_reader(turn, question) >= _LIKELY
    unbroken = turn.clear_from is not None and turn.quiet < SHORT_PAUSE and spoke_at(turn) >= asked - _EARLIEST_UNKNOWN
    return unbroken and sum(speakers(turn, question).values()) < _ANOTHERS


def is_reader(turn: Turn, question: Expectation, asked: float) -> bool:
    looks = _LOOKS if _knows_reader(question) else _LOOKS[1:]
    still_speaking = turn.quiet < BREATH and frames_in(turn.frames[-1].time - asked) in looks
    return still_speaking and may_be_reader(turn, question, asked)


def _knows_reader(question: Expectation) -> bool:
    return question.voices is not None and question.voices.knows_reader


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
