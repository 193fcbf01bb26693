"""Commands that teach the host how to say a name: "Niamh is pronounced Neeve"."""

import re
from collections.abc import Sequence
from typing import Any

from jellyfish import metaphone

from engine.rules import require
from engine.table import LONGEST_NAME
from grammars.data import word_list
from grammars.intent import Intent
from grammars.text import names, sounds
from grammars.text.spoken.lexicon import pronounced
from grammars.text.spoken.number_words import cardinal
from grammars.text.topics import mentions
from grammars.text.words import plain_words
from tabletale.conversation.commands.host import prefer
from tabletale.conversation.questions import players, spellings
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()

_MOST = 200  # the latest are kept
_MOST_WORDS = 4
_VAGUELY, _CLEAR_LEAD = 50.0, 10.0  # how like a name words must be, and by how much more than any other


@SCRIPT.command("pronounce")
def _pronounce(reply: Reply[Any], intent: Intent) -> None:
    given, sound = _bare(intent.texts.get("old", "")), _sound(intent.texts["new"])
    fits = max(len(given), len(sound)) <= LONGEST_NAME and len(plain_words(sound).split()) <= _MOST_WORDS
    require(fits, "long_pronunciation")
    name = _subject(reply, given, sound)
    spoken = not (reply.typed or reply.on_a_page) and sound == _bare(intent.texts["new"])
    sound = _as_known(name, sound) if spoken else sound
    require(name.casefold() != sound.casefold(), "pronounced_alike")
    prefer(reply, pronunciations=(*_without(reply, name), (name, sound))[-_MOST:])
    seated = players(reply.dialogue)
    seat = seated.index(name) + 1 if name in seated else 0  # or nobody could hear whose name was changed
    reply.say("pronounced.seat" if seat else "pronounced", name=name, number=seat)
    if spoken:
        reply.explain("pronounced.cure")


@SCRIPT.command("unpronounce")
def _unpronounce(reply: Reply[Any], intent: Intent) -> None:
    given, taught = _bare(intent.texts["old"]), reply.dialogue.preferences.pronunciations
    likeness, name = max(((_likeness(reply, given, name), name) for name, _ in taught), default=(0.0, ""))
    require(likeness > sounds.NEAR, "no_pronunciation")
    prefer(reply, pronunciations=_without(reply, name))
    reply.say("unpronounced", name=name)


def _without(reply: Reply[Any], name: str) -> tuple[tuple[str, str], ...]:
    return tuple(pair for pair in reply.dialogue.preferences.pronunciations if not names.same_name(pair[0], name))


def _bare(words: str) -> str:
    return words.strip(" \"'“”‘’.,!?")


def _sound(words: str) -> str:
    """The pronunciation that was said. It may be spelled aloud, if the recogniser keeps writing the name itself."""
    letters = re.findall(r"[^\W\d_]+", words)
    return (
        names.spelled(words) if sum(len(one) == 1 for one in letters) > max(1, len(letters) / 2) else None
    ) or _bare(words)


def _as_known(name: str, sound: str) -> str:
    """A recogniser keeps a strange word's consonants and guesses at its vowels: "Neeve" comes as "Niv", or "Niamh"."""
    known = pronounced(name)
    fits = names.same_name(name, sound) or metaphone(sound) == metaphone(known)
    return known if known != name and fits else sound


def _subject(reply: Reply[Any], given: str, sound: str) -> str:
    """The name being taught. Aloud it may be said as the host mispronounced it, or correctly. Typed, it is exact."""
    if not given and reply.speaker is not None:
        return reply.name(reply.speaker)
    seated = players(reply.dialogue)
    if seat := re.fullmatch(rf"(?:{'|'.join(word_list('seat_words'))}) (\w+)", plain_words(given)):
        numbers = {form: name for at, name in enumerate(seated, start=1) for form in (str(at), cardinal(at))}
        require(seat[1] in numbers, "whose_name")
        return numbers[seat[1]]
    known = [*seated, *(word for name in seated for word in name.split()), *spellings(reply.dialogue)]
    if exact := next((name for name in known if names.same_name(name, given)), None):
        return exact
    if given and (reply.typed or reply.on_a_page):
        return given
    likeness, name = _nearest(reply, known, given, sound)
    if likeness >= sounds.NEAR:
        return name
    return _guessed(reply, given, sound)


def _guessed(reply: Reply[Any], given: str, sound: str) -> str:
    """Guesses the name from context, because names that need teaching sound least like their spelling."""
    seated, story = players(reply.dialogue), reply.dialogue.match.story if reply.dialogue.match else ()
    if given and any(mentions(reply.match.text(passages), given) for _, passages in story):
        return given
    just_said = [name for name in seated if any(mentions(say.text, name) for say in reply.dialogue.announcement)]
    if not given and len(just_said) == 1:
        return just_said[0]
    likeness, name = _nearest(reply, seated, given, sound)
    runner_up, _ = _nearest(reply, [other for other in seated if other != name], given, sound)
    require(likeness >= _VAGUELY and likeness - runner_up >= _CLEAR_LEAD, "whose_name")
    return name


def _nearest(reply: Reply[Any], known: Sequence[str], *heard: str) -> tuple[float, str]:
    return max(((_likeness(reply, one, name), name) for name in known for one in heard if one), default=(0.0, ""))


def _likeness(reply: Reply[Any], heard: str, name: str) -> float:
    forms = name, pronounced(name), pronounced(name, reply.dialogue.preferences.pronunciations)
    return max(sounds.likeness(plain_words(heard), plain_words(form)) for form in forms)
