"""Words in somebody's turn to read or tell: takes down the story in them, and holds back the rest."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from grammars.classifier.dictation import Dictated, Talk, dictated
from grammars.classifier.punctuation import punctuated
from grammars.classifier.scenes import is_a_comment, is_plainly_to_a_player, is_table_talk
from grammars.data import word_list
from grammars.intent import Intent
from grammars.matching.catalogue import find_one
from grammars.matching.in_a_turn import asks_politely, call_after_story, is_unlike_story, request_in_talk
from grammars.matching.matcher import understand
from grammars.scope import Scope
from grammars.text.lead_ins import is_only_a_lead_in
from grammars.text.rewording import last_title
from grammars.text.sentences import sentences
from grammars.text.sounds import SAME
from grammars.text.stumbles.story import without_stumbles
from grammars.text.words import between_pauses, plain_words, split
from tabletale.conversation import clarifying, readers, whose_words
from tabletale.conversation.dialogue import Overheard, Unanswered
from tabletale.conversation.dispatch import dictate, obey
from tabletale.conversation.questions import main_question, scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant
from tabletale.conversation.speaker import as_speaker

_LONGEST_SNIPPET = 3  # words. So few, out of a book, look like anything
_LONGEST_ANSWER = 2  # words
_SHORTEST_PIECE = 6  # words of a scene, after an answer. Fewer are likelier to be its reason
_MAY_BE_STORY = 0.3  # a probability. On the fit split it spared 8 of 20 queried readings, and let in 3 of 193 remarks
_IS_THAT_IT = "is_that_it"
_TAKE_IT = Intent("take_overheard")


def take(reply: Reply[Any]) -> None:
    scope = scope_of(reply.dialogue)
    if scope.story and not reply.typed:
        reply.heard = without_stumbles(reply.heard)
    if scope.grammar.form(main_question(reply.dialogue).name).names_it and not reply.typed:
        reply.heard = last_title(reply.heard)
    if reply.dialogue.match is None:
        readers.take_down(reply, reply.heard)
    elif parts := call_after_story(reply.heard, scope):
        _take_then_obey(reply, scope, *parts)
    elif scope.dictating and is_only_a_lead_in(reply.heard) and not _is_said_again(reply, reply.heard):
        readers.hold_back(reply, reply.heard)
    elif scope.dictating:
        _take_reading(reply, scope, wary=reply.typed or reply.unclear)
    elif readers.is_anothers(reply) and not _is_said_again(reply, reply.heard) and _is_a_heckle(reply, scope):
        readers.hold_back(reply, reply.heard)
    elif _is_talk_in_a_scene(reply, scope, reply.heard):
        _leave_out(reply, scope)
    else:
        readers.take_down(reply, reply.heard)


def _is_a_heckle(reply: Reply[Any], scope: Scope) -> bool:
    """Somebody who tells a scene for another seldom opens on a question. A listener often asks one."""
    before = sentences(reply.heard)[:-1]
    asks = reply.voice.certain and reply.heard.endswith("?") and len(split(" ".join(before))) <= _LONGEST_SNIPPET
    return (asks and not readers.in_question(reply)) or is_a_comment(reply.heard, scope)


def take_what_follows(reply: Reply[Any]) -> None:
    """ "No, I'm not finished! She hisses at the waiter" answers the host, and goes straight on with the scene."""
    _, *rest = sentences(reply.heard) or [""]
    told, scope = " ".join(rest), scope_of(reply.dialogue)
    goes_on = scope.question == "scene" and _is_the_readers_own(reply) and len(told.split()) >= _SHORTEST_PIECE
    if goes_on and not is_a_comment(told, scope):
        readers.take_down(reply, told)


def _take_then_obey(reply: Reply[Any], scope: Scope, story: str, call: str) -> None:
    """Words before a call to erase are not kept, since they are either what is to go or the reason for it."""
    erases = any(scope.grammar.commands[one.name].erases and not one.guessed for one in understand(call, scope).intents)
    said = dictated(story, scope) if scope.dictating else None
    talk = said.talk >= Talk.LIKELY if said else _is_talk_in_a_scene(reply, scope, story) or _is_an_outcry(story)
    if not (erases or talk or (reply.voice.certain and readers.is_anothers(reply) and not scope.dictating)):
        readers.take_down(reply, said.text if said else story)
        reply.prompting, reply.quietly = None, False
    elif not erases:
        reply.say("left_out")
    understood = understand(call, scope_of(reply.dialogue))
    reply.heard, reply.recording, reply.request_words = call, None, understood.request
    if understood.intents:
        obey(reply, *(as_speaker(reply, intent) for intent in understood.intents))
    else:
        clarifying.answer_request(reply, understood)


def _is_an_outcry(text: str) -> bool:
    """The "What? No." that comes before a call."""
    words = plain_words(text).split()
    return len(words) <= _LONGEST_SNIPPET and set(words) <= set(word_list("common_words"))


def _take_reading(reply: Reply[Any], scope: Scope, wary: bool) -> None:
    """Words that seem to be said to the table are held back. Said a second time, they are the reading.

    The host is `wary` of that judgement for typed words, which are seldom talk, and for misheard ones, which often
    look like it. Those are passed over in silence only in another player's voice. The called reader's own voice gets
    the benefit of the doubt.
    """
    question = main_question(reply.dialogue)
    said, marked = dictated(reply.heard, scope), punctuated(reply.heard, scope)
    any_words = reply.grammar.form(question.name).any_words
    typed_snippet = reply.typed and any_words and len(said.text.split()) <= _LONGEST_SNIPPET
    asks = asks_politely(marked, scope, surely=any_words or said.talk is not Talk.POSSIBLE)
    held_back_from = Talk.LIKELY if wary or _is_the_readers_own(reply) else Talk.POSSIBLE
    talk = said.talk
    if asks or is_unlike_story(marked, scope) or readers.is_a_request(reply) or whose_words.is_an_answer(reply):
        talk = max(talk, Talk.LIKELY)
    elif talk >= held_back_from and _may_be_misheard_story(reply, scope, held_back_from):
        talk = Talk.UNLIKELY
    mumbled = _may_be_a_misheard_answer(reply, said, wary)
    if typed_snippet or _is_said_again(reply, said.text) or (talk < held_back_from and not mumbled):
        _take_down(reply, said.text)
        return
    if _is_a_heckle_before_the_question(reply, said.text):
        raise NotMeant
    first_doubt = any_words and not reply.dialogue.overheard
    # A yes takes the last of these, which must be what the host asked about.
    heard = Overheard(said.text, reply.recording, reply.voice.seat)
    held = reply.dialogue.overheard[-1:] if _is_asking(reply) or readers.in_question(reply) else ()
    reply.update(overheard=(heard, *held))
    request = request_in_talk(marked, scope) if talk >= Talk.LIKELY else None
    if request and (request.name != "hang_on" or talk is Talk.SURE):  # "hang on" gets no reply
        with suppress(NotMeant):
            obey(reply, *whose_words.as_answers(reply, [as_speaker(reply, request)]))
            return
    reply.effects.clear()
    onlooker = (talk >= Talk.LIKELY or reply.voice.certain) and readers.is_anothers(reply) and not mumbled
    to_a_player = talk >= Talk.LIKELY and _is_to_a_player(reply, scope) and not (mumbled or reply.typed)
    if not (onlooker or to_a_player) and (talk < Talk.SURE or first_doubt or wary):
        if mumbled:
            reply.say("missed_that")
        else:
            reply.update(overheard=(heard,))
        ask_if_that_was_it(reply, "which.earlier" if mumbled else "which.latest")
    elif asked := reply.dialogue.asked:
        doubt = not request and _may_yet_be_the_reading(reply, scope)
        reply.update(asked=replace(asked, unanswered=Unanswered("reading", _TAKE_IT) if doubt else None))


def _is_to_a_player(reply: Reply[Any], scope: Scope) -> bool:
    """ "Nice big voice, Sam" is not Sam's phrase, and "You choose, Sam" is no title."""
    question = main_question(reply.dialogue)
    called = [find_one(scope.catalogues["seats"], clause) for clause in between_pauses(split(reply.heard))[1:]]
    seats = {key for one in called if one and one.likeness == SAME for key in one.mention.keys}
    return bool(seats) if reply.grammar.form(question.name).names_it else question.seat in seats


def _is_a_heckle_before_the_question(reply: Reply[Any], text: str) -> bool:
    """Of two things that were said before the host asked, and both look like talk, a yes takes the longer."""
    asked, held = reply.dialogue.asked, reply.dialogue.overheard
    earlier = _is_asking(reply) and asked is not None and reply.answers in asked.earlier
    return earlier and bool(held) and len(split(text)) < len(split(held[-1].text))


def _take_down(reply: Reply[Any], text: str) -> None:
    """Nobody answered "Was that your phrase?", and another player reads: the reader's words must not be lost."""
    held = reply.dialogue.overheard[-1] if _is_asking(reply) and reply.dialogue.overheard else None
    if held and held.seat in readers.readers(reply.dialogue) and readers.is_anothers(reply):
        if not _reads_next(reply, held):
            reply.effects.clear()
            reply.prompting, reply.repeatable = True, False
            return
        now = reply.heard, reply.recording
        obey(reply, _TAKE_IT)
        reply.heard, reply.recording = now
    readers.take_down(reply, text)


def _reads_next(reply: Reply[Any], held: Overheard) -> bool:
    """Whether the speaker would be called, once those words were taken as the reading."""
    trial: Reply[Any] = Reply(reply.dialogue, reply.now)
    dictate(trial, held.text)
    return reply.voice.certain and reply.voice.seat in readers.readers(trial.dialogue)


def _may_be_misheard_story(reply: Reply[Any], scope: Scope, bar: Talk) -> bool:
    """One wrong word can make a sentence read like talk, but real talk reads so however it is heard."""
    story = sum(chance for text, chance in reply.alternatives if dictated(text, scope).talk < bar)
    return story >= _MAY_BE_STORY and not (readers.is_anothers(reply) or _is_asking(reply))


def _may_yet_be_the_reading(reply: Reply[Any], scope: Scope) -> bool:
    """A story's question reads just like talk ("Has the moment really come?"), but nobody at the table answers it."""
    first = not (reply.before.overheard or readers.is_anothers(reply))
    asks = reply.heard.endswith("?") and not is_plainly_to_a_player(reply.heard, scope)
    return asks and (first or _is_the_readers_own(reply)) and not _is_asking(reply)


def ask_if_that_was_it(reply: Reply[Any], which: str = "which.latest") -> None:
    reply.repeatable = False
    what = reply.line(f"what.{main_question(reply.dialogue).name}")
    reply.confirm(_IS_THAT_IT, _TAKE_IT, which=reply.line(which), what=what)


def _may_be_a_misheard_answer(reply: Reply[Any], said: Dictated, unclear: bool) -> bool:
    """Two people who say yes at once come out as some other word or two."""
    short = len(said.text.split()) <= _LONGEST_ANSWER
    return _is_asking(reply) and short and not reply.typed and (unclear or said.talk > Talk.UNLIKELY)


def _is_asking(reply: Reply[Any]) -> bool:
    return reply.dialogue.aside is not None and reply.dialogue.aside.question.name == _IS_THAT_IT


def _is_the_readers_own(reply: Reply[Any]) -> bool:
    return reply.voice.seat in readers.readers(reply.dialogue)


def _is_said_again(reply: Reply[Any], text: str) -> bool:
    return any(plain_words(earlier.text) == plain_words(text) for earlier in reply.dialogue.overheard)


def _is_talk_in_a_scene(reply: Reply[Any], scope: Scope, text: str) -> bool:
    """A reading that ends only on "done" is as long as a scene, and is judged as one."""
    form = scope.grammar.form(scope.question)
    if reply.typed or not (form.mode == "scene" or form.unbroken) or _is_said_again(reply, text):
        return False
    return is_table_talk(text, scope, by_the_teller=_is_the_readers_own(reply))


def _leave_out(reply: Reply[Any], scope: Scope) -> None:
    """A scene gets no reply until its end, so silence would hide that these words were not kept.

    But nobody takes "Ben, is that the dog?" for story, and the teller is not interrupted for it.
    """
    reply.effects.clear()
    reply.update(overheard=(Overheard(reply.heard, reply.recording),))
    if not is_plainly_to_a_player(reply.heard, scope):
        reply.say("left_out")
    reply.prompting, reply.repeatable = False, False
