"""A reading or a scene is its reader's: other voices are kept out of it, and the reader's own is learnt from it."""

from typing import Any

from grammars.classifier.scenes import is_a_comment
from grammars.data import word_list
from grammars.intent import Intent
from grammars.text.rewording import without_sign_off
from grammars.text.sentences import sentences
from grammars.text.words import plain_words, split
from tabletale.conversation import going_on
from tabletale.conversation.commands import readings
from tabletale.conversation.dialogue import Dialogue, Overheard
from tabletale.conversation.dispatch import dictate, obey
from tabletale.conversation.effects import Heard
from tabletale.conversation.questions import main_question, scope_of
from tabletale.conversation.reply import Reply, grammar_for
from tabletale.conversation.script import NotMeant
from tabletale.conversation.voices import voices_of

WHOSE_WORDS = "whose_words"

_SENTENCE_WORDS = 4  # fewer, from somebody who was not called, are a remark


def readers(dialogue: Dialogue) -> tuple[int, ...]:
    """The seat that is called on for a story, and then whoever reads for it. Anybody may say a title."""
    question = main_question(dialogue)
    form = grammar_for(dialogue).form(question.name)
    if dialogue.match is None or question.seat is None or form.names_it or form.mode not in ("reading", "scene"):
        return ()
    return voices_of(dialogue.match, question.seat)


def may_go_on(dialogue: Dialogue) -> bool:
    """Can the open reading be added to, once it has been taken?"""
    return bool(readers(dialogue)) and main_question(dialogue).name in readings.QUESTIONS


def is_set_aside(reply: Reply[Any], in_turn: bool) -> bool:
    """Deals with a remark, and with the rest of the last reading. False for any other words."""
    if _erases(reply.heard):
        return False
    if _is_a_remark_and_an_ending(reply):
        reply.effects[:] = [effect for effect in reply.effects if not isinstance(effect, Heard)]
        reply.say("left_out")
        obey(reply, Intent("end_scene"))
        return True
    if reply.voice.remark:
        raise NotMeant
    if reply.voice.goes_on_after is not None and going_on.is_added(reply):
        return True
    # A second short try may be a short reading in an unusual voice, so that is asked about.
    if in_turn and is_anothers(reply) and len(split(reply.heard)) < _SENTENCE_WORDS and not _said_before(reply):
        if reply.dialogue.aside:
            raise NotMeant  # the host's question may be about what it holds now
        hold_back(reply, reply.heard)
        return True
    return False


def take_down(reply: Reply[Any], text: str) -> None:
    """Words that began in a question's own time."""
    called, first = readers(reply.dialogue), len(reply.match.passages) if reply.dialogue.match else 0
    if is_anothers(reply) and not _erases(text):
        assert reply.voice.seat is not None
        hold_back(reply, text)
        reply.repeatable = False
        reply.confirm(
            WHOSE_WORDS, Intent("take_overheard"), name=reply.name(reply.voice.seat), reader=reply.name(called[0])
        )
        return
    dictate(reply, text)
    if called:
        going_on.learn(reply, first, called[0], reply.voice.sample if len(called) == 1 else None)


def as_answers(reply: Reply[Any], intents: list[Intent]) -> list[Intent]:
    """ "That was Ben", "I hadn't finished" and "Ben reads for Maya" answer the question whose words they were."""
    aside, called = reply.dialogue.aside, readers(reply.dialogue)
    if not (aside and aside.question.name == WHOSE_WORDS and called and len(intents) == 1) or intents[0].doubt:
        return intents
    [intent] = intents
    if intent.name in ("not_finished", "still_theirs") and _may_be_the_rest(reply, intent):
        return [Intent("add_overheard")]
    if intent.name in ("reassign", "not_it"):
        return [Intent("yes" if intent.one("name") == called[0] else "no")]
    return [intent, Intent("yes")] if intent.name == "reads_for" and called[0] in intent.many("others") else intents


def _may_be_the_rest(reply: Reply[Any], intent: Intent) -> bool:
    """Whether the words that were held back can be added to the latest reading."""
    if not (may_go_on(reply.dialogue) and reply.dialogue.overheard and reply.state.readings):
        return False
    seat = intent.one("name") if intent.many("name") else reply.voice.of_oneself(reply.heard)
    latest = readings.latest_reading(reply)
    return bool(latest.passages) and seat in (None, latest.seat)


def _erases(text: str) -> bool:
    """Anybody may say "change story", and it can follow other words with no pause."""
    return without_sign_off(text, "change_story")[1]


def _is_a_remark_and_an_ending(reply: Reply[Any]) -> bool:
    """Two short lines in a row are hard to part by voice: "Go on then. End scene." is a heckler and then the teller."""
    mode = reply.grammar.form(main_question(reply.dialogue).name).mode
    if mode != "scene" or not (reply.voice.remark or is_anothers(reply)):
        return False
    *before, last = sentences(reply.heard) or [""]
    ends = plain_words(last) in word_list("unmistakable") and without_sign_off(last, "end_scene")[1]
    brief = reply.voice.remark and len(split(" ".join(before))) <= _SENTENCE_WORDS
    return ends and (brief or is_a_comment(" ".join(before), scope_of(reply.dialogue)))


def is_anothers(reply: Reply[Any]) -> bool:
    called = readers(reply.dialogue)
    return bool(called) and reply.voice.seat not in (None, *called)


def _said_before(reply: Reply[Any]) -> bool:
    """Any word of it will do, since the same words are seldom heard the same twice."""
    words = set(plain_words(reply.heard).split())
    return any(words.intersection(plain_words(one.text).split()) for one in reply.dialogue.overheard)


def hold_back(reply: Reply[Any], text: str) -> None:
    """Holds the words back, without their sound: that would be stored under the wrong player's consent."""
    reply.effects[:] = [effect for effect in reply.effects if not isinstance(effect, Heard)]
    reply.update(overheard=(Overheard(text, None if reply.match.arrangements.record else reply.recording),))
