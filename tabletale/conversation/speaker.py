"""Who is speaking, and so who "me" is.

A phone proves it: a command is that player's own, and nobody else's move. A voice is only a cue: it says who is meant
where nobody was named, and never refuses anything.
"""

from dataclasses import replace
from typing import Any

from engine.rules import require
from grammars.data import word_list
from grammars.grammar import Command
from grammars.intent import Intent, Mention
from grammars.matching.matcher import Understanding
from grammars.text.words import holds, plain_words
from tabletale.conversation.effects import Heard
from tabletale.conversation.questions import behind_summons, main_question
from tabletale.conversation.reply import Reply
from tabletale.conversation.voices import voices_of

_SUBJECTS = ("name", "names")  # the slots that say who acts
_THEIR_MOVE = "their_move"


def as_speaker(reply: Reply[Any], intent: Intent) -> Intent:
    speaker, command = reply.speaker, reply.grammar.commands.get(intent.name)
    if command is None:
        return intent
    if speaker is None:
        return (
            _as_anybody(intent, command) if reply.voice.seat is None else _as_voice(reply.voice.seat, intent, command)
        )
    own = Mention("seats", (speaker,))
    intent = intent.mapped(lambda mention: own if mention.myself else mention)
    if command.whose == "anyone":
        return intent
    asked = behind_summons(reply.dialogue).seat
    if command.whose == "turn" and asked is not None:
        require(asked == speaker, "not_your_turn", seat=asked)
    if command.about_others:
        return intent
    subjects = [mention for slot in _SUBJECTS for group in intent.mentions.get(slot, ()) for mention in group]
    require(all(speaker in mention.keys for mention in subjects), "only_for_yourself")
    return replace(intent, mentions={**intent.mentions, **dict.fromkeys(_SUBJECTS, ((own,),))})


def _as_anybody(intent: Intent, command: Command) -> Intent:
    """ "What's my score?" is answered sooner by all the scores than by asking who that is."""
    myself = any(one.myself for group in intent.mentions.get("name", ()) for one in group)
    return replace(intent, mentions={}) if myself and command.informs and command.fills == [] else intent


def _as_voice(seat: int, intent: Intent, command: Command) -> Intent:
    intent = intent.mapped(lambda one: replace(one, keys=(seat,)) if one.myself and seat in one.keys else one)
    if command.whose == "speaker" and "name?" in (command.fills or ()) and not intent.many("name"):
        return replace(intent, mentions={**intent.mentions, "name": ((Mention("seats", (seat,)),),)})
    return intent


def caption(reply: Reply[Any], understood: Understanding) -> Heard:
    """Nobody is named for words that may ask to erase something, lead up to that, or agree to it."""
    aside, seat = reply.dialogue.aside, reply.voice.seat
    commands = filter(None, (reply.grammar.commands.get(intent.name) for intent in understood.intents))
    agrees = aside is not None and aside.question.name == "confirm_erase"
    anonymous = agrees or (understood.addressed and not understood.intents) or any(one.erases for one in commands)
    return Heard(reply.heard, voice=None if seat is None or anonymous else reply.dialogue.names[seat])


def named_or_own(reply: Reply[Any], intent: Intent) -> int | None:
    """The seat that was named, or that of a speaker who is surely known and says "my"."""
    if intent.many("name"):
        return intent.one("name")
    said = plain_words(reply.heard)
    owns = any(holds(said, words) for words in (*word_list("my_own"), *word_list("for_oneself")))
    return reply.voice.seat if owns and reply.voice.certain else None


def is_not(reply: Reply[Any], seat: int | None) -> bool:
    """Whether the words are in a known voice that is neither that seat's, nor that of whoever reads for it."""
    return seat is not None and reply.voice.seat not in (None, *voices_of(reply.match, seat))


def instead_of(reply: Reply[Any], called: int | None) -> int | None:
    """The seat of a speaker who plainly means themself, and is not the player who was called."""
    seat = reply.voice.of_oneself(reply.heard) if reply.voice.certain else None
    return _unless_for_another(reply, seat, called)


def _unless_for_another(reply: Reply[Any], seat: int | None, called: int | None) -> int | None:
    about_another = not set(word_list("somebody_else")).isdisjoint(plain_words(reply.heard).split())
    return None if about_another or (called is not None and not is_not(reply, called)) else seat


def is_checked(reply: Reply[Any], intent: Intent) -> bool:
    """Asks about an "I pass" or an "I'll take that" in a voice whose turn it is not. Saying it again is no yes."""
    command, called = reply.grammar.commands.get(intent.name), main_question(reply.dialogue).seat
    if not (command and command.personal) or called is None or intent.one("name") == called:
        return False
    aside = reply.before.aside
    if intent.confirmed and not (aside and aside.question.name == _THEIR_MOVE):
        return False
    advises = intent.guessed and intent.many("cards") and reply.voice.certain  # "Tammy in the bar would be funny"
    seat = _unless_for_another(reply, reply.voice.seat, called) if advises else instead_of(reply, called)
    if seat is not None:
        move = reply.line("their_move.pass" if intent.name == "pass" else "their_move.other", name=reply.name(called))
        reply.confirm(_THEIR_MOVE, intent, name=reply.name(seat), called=reply.name(called), move=move)
    return seat is not None
