"""Answers to "That sounded like Ben. Shall I take it as Maya's?" other than yes and no."""

from dataclasses import replace
from typing import Any

from engine.readings import Strike, reading_of
from grammars.data import word_list
from grammars.intent import Intent, mentioning
from grammars.matching.exact import said_in_a_clause
from grammars.matching.in_a_turn import request_in_talk
from grammars.text.rewording import without_sign_off
from grammars.text.topics import mentions
from grammars.text.words import between_pauses, holds, leading, plain, plain_words, split
from tabletale.conversation import readers
from tabletale.conversation.commands import readings
from tabletale.conversation.dialogue import Overheard
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply


def as_answers(reply: Reply[Any], intents: list[Intent]) -> list[Intent]:
    """What the commands come to while that question is open."""
    held, called = readers.in_question(reply), readers.readers(reply.dialogue)
    if not (held and called and len(intents) == 1) or intents[0].doubt:
        return intents
    [intent] = intents
    if intent.name in ("yes", "no") and (fuller := _said_with_it(reply, intent)):
        return fuller if fuller[0] is intent else as_answers(reply, fuller)
    if intent.name in ("not_finished", "still_theirs") and _may_be_the_rest(reply, intent):
        return [Intent("add_overheard")]
    if intent.name in ("reassign", "not_it"):
        return [_given_to(reply, intent.one("name"), held, called[0])]
    if intent.name == "end_scene" and reply.voice.seat not in called and not _closes_a_scene(held.text):
        closed = replace(held, text=f"{held.text} {reply.grammar.example('end_scene', ())}")
        readers.ask_whose(reply, closed, otherwise=intent if reply.voice.seat is None else None)
        return []  # ending it now would lose the words
    if intent.name == "reads_for_them" and held.seat is not None:
        others = mentioning("reads_for", "others", "seats", called[:1])
        named = mentioning("reads_for", "name", "seats", [held.seat])
        intent = replace(named, mentions={**named.mentions, **others.mentions})
    return [intent, Intent("yes")] if intent.name == "reads_for" and called[0] in intent.many("others") else [intent]


def _said_with_it(reply: Reply[Any], answer: Intent) -> list[Intent]:
    """ "Yes, she always reads for me", and "No, skip her"."""
    scope = scope_of(reply.dialogue)
    if answer.name == "yes":
        return [Intent("reads_for_them")] if said_in_a_clause("reads_for_them", reply.heard, scope) else []
    if claimed := claim(reply):
        return [claimed]
    request = request_in_talk(reply.heard, scope) if scope.dictating else None
    return [answer, request] if request and request.name in ("skip_reader", "read_later") and not request.doubt else []


def claim(reply: Reply[Any]) -> Intent | None:
    """ "Oh, sorry, that's mine, I jumped the gun", in the voice that the host is asking about."""
    held = readers.in_question(reply)
    if held is None or held.seat is None or held.seat != reply.voice.seat:
        return None
    owns = any(plain(clause) in word_list("claims") for clause in between_pauses(split(reply.heard)))
    return mentioning("reassign", "name", "seats", [held.seat]) if owns else None


def is_an_answer(reply: Reply[Any]) -> bool:
    """ "No, that was Ben's, he jumped in" is about the words in question, and is no reading itself."""
    held, words = readers.in_question(reply), split(reply.heard)
    opens = bool(words and words[0].pause and (leading(words, "refusals") or leading(words, "agreements")))
    return bool(opens and held and held.seat is not None and mentions(reply.heard, reply.name(held.seat)))


def _given_to(reply: Reply[Any], seat: int | None, held: Overheard, called: int) -> Intent:
    """ "That was Ben" says that he was talking. "That was Ben's" says that it is his sentence, or the rest of it."""
    if seat is None or seat == called:
        return Intent("yes" if seat == called else "no")
    theirs = (plain_words(f"{reply.name(seat)}'s"), *word_list("my_own"))
    owned = any(holds(plain_words(reply.heard), words) for words in theirs)
    if not (owned and readers.may_go_on(reply.dialogue)):
        return Intent("no")
    if (read := reading_of(reply.state.readings, seat)) and read.passages:
        return Intent("add_overheard" if read == readings.latest_reading(reply) else "no")
    if read:
        reply.play(Strike(seat))  # they had passed
    reply.heard, reply.recording = held.text, held.recording
    return replace(mentioning("read_as", "name", "seats", [seat]), texts={"text": held.text})


def _closes_a_scene(text: str) -> bool:
    return without_sign_off(text, "end_scene")[1]


def _may_be_the_rest(reply: Reply[Any], intent: Intent) -> bool:
    """Whether the words that were held back can be added to the latest reading."""
    if not (readers.may_go_on(reply.dialogue) and reply.state.readings):
        return False
    seat = intent.one("name") if intent.many("name") else reply.voice.of_oneself(reply.heard)
    latest = readings.latest_reading(reply)
    return bool(latest.passages) and seat in (None, latest.seat)
