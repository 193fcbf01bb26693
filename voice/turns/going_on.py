"""Notices a reader who continues after their reading was taken. This makes it safe to end readings early."""

from dataclasses import replace

from voice.audio.sound import frames_in
from voice.expectation import Expectation
from voice.recognition.recogniser import LONGEST_SECONDS
from voice.speakers.identity import chances
from voice.turns.speakers import parted
from voice.turns.turn import SHORT_PAUSE, Ended, Frame, Turn
from voice.utterance import Utterance

LONGEST_PAUSE = 2.5  # seconds

_LOOKS = tuple(map(frames_in, (0.45, 0.7, 1.0, 1.5)))  # after this much of a turn
# The chance that it is the reader, from which the speech is theirs:
_UNCHALLENGED = 0.1  # in a pause that a host who knew no voices would have waited for
_OVER_HOST = 0.5  # the same, where it may be the host's echo
_UNASKED = 0.7  # later, while the host has the floor: it answers nothing else, and would be lost
_LIKELY, _SURE = 0.5, 0.85


def is_worth_a_look(turn: Turn) -> bool:
    return turn.quiet == SHORT_PAUSE or frames_in(turn.frames[-1].time - turn.began) in _LOOKS


def is_reader(turn: Turn, ended: Ended, next_is_known: bool) -> bool:
    """Whether a turn soon after a reading is the same reader. The next, if not yet learnt, may sound alike."""
    chance = chance_of_reader(turn, ended.expectation)
    if turn.began < ended.unhurried:
        return chance >= (_OVER_HOST if turn.over_host else _UNCHALLENGED)
    return chance >= (_SURE if turn.expectation else _UNASKED) and next_is_known


def chance_of_reader(turn: Turn, asked: Expectation) -> float:
    readers = asked.voices.readers if asked.voices else ()
    return sum(one for who, one in speakers(turn, asked).items() if who in readers)


def speakers(turn: Turn, asked: Expectation) -> dict[int, float]:
    """The chance that the turn so far is in each known voice."""
    voices = asked.voices
    heard = parted(turn.speech, replace(voices, readers=())).own.voice if voices and voices.known else None
    return chances(heard, voices) if voices and heard else {}


def so_far(turn: Turn, heard: Utterance) -> list[Frame]:
    """The frames of a reading, with those before the pause if it went on. Empty if it is not surely the reader's.

    Half a sentence is heard far worse than all of it, and gets a full stop.
    """
    voices = turn.expectation.voices if turn.expectation else None
    if voices is None or turn.settled or not turn.own or turn.closing_quiet is not None:
        return []
    if not turn.goes_on:
        return list(turn.own) if sum(heard.speakers.get(who, 0) for who in voices.readers) >= _LIKELY else []
    before = [one for one in turn.follows.frames if one.time < turn.own[0].time] if turn.follows else []
    return [*before, *turn.own] if before and len(before) + len(turn.own) <= frames_in(LONGEST_SECONDS) else []


def is_next_reader(heard: Utterance, asked: Expectation) -> bool:
    """The next reader may begin while the last one seems to go on, and is then no heckler."""
    called = asked.voices.readers if asked.voices and asked.tag != heard.tag else ()
    return sum(heard.speakers.get(who, 0) for who in called) >= _SURE
