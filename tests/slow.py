"""Which tests `./check --fast` leaves out. A test can also say so itself, with `pytest.mark.slow`."""

from fnmatch import fnmatch
from types import CodeType

_MARKS = ("models", "soundcard")
_STARTS_A_PROCESS = {"run", "subprocess"}
_PATTERNS = (
    # They need a browser, a server, or the real command.
    "*/web/*",
    "*/recap/*",
    "*/test_engines.py::*",
    "*/test_wyoming.py::*",
    "*/test_vosk.py::*",
    "*/test_downloads.py::*process*",
    "*/test_downloads.py::*killed*",
    "*/test_downloads.py::*wheel*",
    "*/test_scripts.py::*",
    "*/test_game_night.py::*",
    # They play many games, or try every wording.
    "*/test_fuzz.py::*",
    "*/test_properties.py::*",
    "*::test_random_*",
    "*::test_nobody_else_can_tell_one_private_hand_*",
    "*::test_whoever_has_the_floor_is_taken_down_*",
    "*::test_no_command_is_a_move_once_*",
    "*::test_whatever_was_said_two_presses_*",
    "*::test_change_story_really_erases_at_any_moment*",
    "*::test_whenever_results_come_*",
)


def _names(code):
    """The global names that a function uses, those in its comprehensions and lambdas too."""
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def is_slow(item):
    return (
        any(map(item.get_closest_marker, _MARKS))
        or not _STARTS_A_PROCESS.isdisjoint(_names(item.function.__code__))
        or any(fnmatch(item.nodeid, pattern) for pattern in _PATTERNS)
    )
