"""How long a quiet must last to end a turn. All figures are seconds."""

from voice.audio.sound import FRAME_SECONDS
from voice.language import Language, words
from voice.recognition.spelling import ends_on
from voice.turns.turn import BREATH, SHORT_PAUSE, STORY_TAIL, Turn

COMMAND = 0.25  # the least: shorter pauses are common inside a phrase
COMMAND_IN_STORY = 0.5  # "Pass" may yet become "Pass the salt"
REMARK = 0.65
UNFINISHED_REMARK = 1.1
UNFINISHED_COMMAND = 2.5  # "The card goes to…", while its speaker thinks
SCENE_PIECE = 0.7
KNOWN_READER = 0.25  # short, because a known reader who goes on is still added to their reading
READING = 1.05
LONG_READING = 0.8  # the longer someone has read, the likelier a full stop is the last
FRAGMENT = 1.4
SLOW_READING = 1.75  # a child, or somebody in a second language
UNFINISHED_READING = 2.0
IN_NOISE = 0.25  # more, because other talk can hide a soft word and break up a pause

_LONGEST_COMMAND = 4.0
_FRAGMENT_WORDS = 3
_SLOW_WORDS_A_SECOND = 1.9
_LONG_SPEECH = 8.0
_BETWEEN_SENTENCES = 0.35
_KNOWN_READER_AHEAD = {False: 0.12, True: 0.22}  # by whether the speech is long
_LONGER_PAUSE = 1.6  # times the longest so far
_NEXT_PAUSE = 1.2  # the same for a known reader, who can still go on after being cut off
# Each further quiet of this length makes it e times less likely that a sentence has only paused.
_USUAL_PAUSE = 0.3
# The log-odds of being finished that need no further quiet. Only a known reader can go on after being cut off.
_ENOUGH_IF_KNOWN, _ENOUGH = 1.75, 3.0
_AS_SURE_AS_CAN_BE = 4.0  # log-odds. However plainly a sentence ends, another may follow it
_ONCE_CUT_OFF = 0.05  # the least more that such a seat gets
_IS_READER = 0.5  # a chance


def before_decoding(turn: Turn) -> float:
    """Short speech is cheap enough to decode on the chance that it is over. Long speech must look more like it."""
    if may_go_on(turn):
        return _KNOWN_READER_AHEAD[turn.seconds > _LONG_SPEECH]
    if turn.seconds > _LONG_SPEECH and turn.is_story:
        return _BETWEEN_SENTENCES
    frames = STORY_TAIL if turn.is_story else SHORT_PAUSE if turn.seconds > _LONGEST_COMMAND else BREATH
    return frames * FRAME_SECONDS


def shortest(turn: Turn) -> float:
    """Before this much quiet the turn cannot end, whatever its words are."""
    if not turn.is_story:
        return COMMAND
    if may_go_on(turn):
        return KNOWN_READER
    if turn.seconds <= _LONGEST_COMMAND or turn.is_scene:
        return COMMAND_IN_STORY
    return LONG_READING


def needed(turn: Turn, language: Language) -> float:
    """The quiet that ends a turn whose words have been recognised."""
    if turn.closing_quiet is not None:
        return max(_after_a_command(turn, turn.closing_quiet), shortest(turn), COMMAND_IN_STORY if turn.is_story else 0)
    if (more := _more_quiet(turn)) is None:
        return unhurried(turn, language)
    least = KNOWN_READER + min(more, _ONCE_CUT_OFF)
    return min(UNFINISHED_READING, max(least, of_a_known_reader(turn, language) + more))


def of_a_known_reader(turn: Turn, language: Language) -> float:
    """The quiet that ends a reading which can still be added to, for a seat that has never been cut off.

    It goes on falling below the least that the host waits. So a seat that was cut off in mid-sentence gets its extra
    time where it sounds as it did then, and little of it after a plain ending.
    """
    heard, voices = turn.heard, turn.expectation.voices if turn.expectation else None
    if not (heard and voices and sum(heard.speakers.get(who, 0) for who in voices.readers) >= _IS_READER):
        return unhurried(turn, language)
    whole = heard.whole or heard
    if whole.recognition.finished is not None and len(words(whole.text)) >= _FRAGMENT_WORDS:
        return _until_likely(whole.recognition.finished, _ENOUGH_IF_KNOWN)
    if sounds_finished(heard.text, language):
        return max(KNOWN_READER, min(_NEXT_PAUSE * turn.longest_pause * FRAME_SECONDS, unhurried(turn, language)))
    return unhurried(turn, language)


def _until_likely(finished: float, enough: float) -> float:
    return min(UNFINISHED_READING, KNOWN_READER + _USUAL_PAUSE * (enough - min(finished, _AS_SURE_AS_CAN_BE)))


def _after_a_command(turn: Turn, quiet: float) -> float:
    """Where more may follow, somebody who paused between two names is given as long for a third."""
    return max(quiet, min(FRAGMENT, _NEXT_PAUSE * turn.longest_pause * FRAME_SECONDS)) if quiet else 0.0


def may_go_on(turn: Turn) -> bool:
    """Whether its reader could still add to it, once it has been ended."""
    return _more_quiet(turn) is not None


def _more_quiet(turn: Turn) -> float | None:
    voices = turn.expectation.voices if turn.expectation and turn.is_reading else None
    return voices.more_quiet if voices and voices.knows_reader else None


def sounds_finished(text: str, language: Language) -> bool:
    return len(words(text)) > _FRAGMENT_WORDS and language.may_be_finished(text) and not text[-1].isalnum()


def unhurried(turn: Turn, language: Language) -> float:
    """The quiet that ends the turn, judged by its words, tune and pace, and not by whose voice it is."""
    text = turn.heard.text if turn.heard else ""
    unfinished = language.sounds_unfinished(text)
    if not turn.is_story:
        thinking = unfinished and _is_for_the_host(turn) and not language.may_be_finished(text) and text[-1] != "?"
        return UNFINISHED_COMMAND if thinking else UNFINISHED_REMARK if unfinished else REMARK
    if turn.is_scene and turn.seconds > _LONG_SPEECH:
        return COMMAND_IN_STORY  # short pieces keep the last one quick
    if turn.is_scene and _is_slow(turn, len(words(text))) and not _signs_off(turn, text):
        return SLOW_READING  # a few words alone are heard worse than their whole sentence, and get a full stop
    if turn.is_scene:
        return max(_by_its_sound(turn, text), FRAGMENT if unfinished else SCENE_PIECE)
    if unfinished or text[-1:].isalnum():  # Whisper leaves the full stop off when the voice stays up
        return UNFINISHED_READING
    return min(UNFINISHED_READING, max(_by_its_sound(turn, text), _after_a_sentence(turn, len(words(text)))))


def _is_for_the_host(turn: Turn) -> bool:
    """A call, or a few words at an open question."""
    asked = turn.had_the_floor and turn.expectation is not None and turn.expectation.mode == "answer"
    return bool(turn.claimed) or (asked and turn.seconds <= _LONGEST_COMMAND)


def _by_its_sound(turn: Turn, text: str) -> float:
    finished = turn.heard.recognition.finished if turn.heard else None
    return 0.0 if finished is None or _signs_off(turn, text) else _until_likely(finished, _ENOUGH)


def _is_slow(turn: Turn, size: int) -> bool:
    return 0 < size < _SLOW_WORDS_A_SECOND * turn.seconds


def _signs_off(turn: Turn, text: str) -> bool:
    return turn.expectation is not None and ends_on(text, turn.expectation.endings)


def _after_a_sentence(turn: Turn, size: int) -> float:
    usual = LONG_READING if turn.seconds > _LONGEST_COMMAND else READING
    if 0 < size <= _FRAGMENT_WORDS:
        usual = FRAGMENT
    elif _is_slow(turn, size):
        usual = SLOW_READING
    # Someone who has paused once will pause again, as readers of bad handwriting do.
    return max(usual, _LONGER_PAUSE * turn.longest_pause * FRAME_SECONDS) + (IN_NOISE if turn.is_in_noise else 0)
