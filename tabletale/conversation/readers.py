"""A reading or a scene is its reader's: other voices are kept out of it, and the reader's own is learnt from it."""

from typing import Any

from grammars.classifier.dictation import Talk, dictated
from grammars.classifier.scenes import is_a_comment
from grammars.data import word_list
from grammars.intent import Intent
from grammars.matching.in_a_turn import request_in_talk
from grammars.text.rewording import without_sign_off
from grammars.text.sentences import sentences
from grammars.text.words import leading, plain_words, split
from tabletale.conversation import going_on, speaker
from tabletale.conversation.commands import readings
from tabletale.conversation.commands.privacy import conceal
from tabletale.conversation.dialogue import Aside, Dialogue, Overheard
from tabletale.conversation.dispatch import dictate, obey
from tabletale.conversation.game import Question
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
        conceal(reply)
        reply.say("left_out")
        obey(reply, Intent("end_scene", confirmed=True))
        return True
    if reply.voice.remark:
        raise NotMeant
    if reply.voice.goes_on_after is not None and going_on.is_added(reply):
        return True
    # A second short try may be a short reading in an unusual voice, so that is asked about.
    if in_turn and is_anothers(reply) and _is_too_short(reply) and not (_said_before(reply) or is_a_request(reply)):
        if reply.dialogue.aside:
            raise NotMeant  # the host's question may be about what it holds now
        hold_back(reply, reply.heard)
        return True
    return False


def take_down(reply: Reply[Any], text: str) -> None:
    """Words that began in a question's own time."""
    called, first = readers(reply.dialogue), len(reply.match.passages) if reply.dialogue.match else 0
    if is_anothers(reply) and not _erases(text):
        ask_whose(reply, _with_the_scene_so_far(reply, text))
        return
    dictate(reply, text)
    if called:
        going_on.learn(reply, first, called[0], reply.voice.sample if len(called) == 1 else None)


def ask_whose(reply: Reply[Any], held: Overheard, otherwise: Intent | None = None) -> None:
    assert held.seat is not None
    _hold(reply, held)
    reply.update(read_early={**reply.dialogue.read_early, held.seat: held})
    reply.repeatable = False
    name, reader = reply.name(held.seat), reply.name(readers(reply.dialogue)[0])
    if _follows_their_reading(reply, held):
        prompt = reply.saying("ask.whose_words.more", name=name)
        reply.ask(Aside(Question(WHOSE_WORDS), prompt, {"yes": Intent("add_overheard").agreed()}))
    else:
        reply.confirm(WHOSE_WORDS, Intent("take_overheard"), otherwise, name=name, reader=reader)


def _follows_their_reading(reply: Reply[Any], held: Overheard) -> bool:
    """ "And flew out the window", from the last reader, is likelier the rest of theirs than read for the next."""
    latest = readings.latest_reading(reply) if may_go_on(reply.dialogue) and reply.state.readings else None
    if not (latest and latest.passages and latest.seat == held.seat):
        return False
    unfinished = reply.match.text(latest.passages).endswith((",", "...", "…"))
    return unfinished or bool(leading(split(held.text), "goes_on_with"))


def forget_early_readings(reply: Reply[Any]) -> None:
    if reply.dialogue.read_early and (reply.erased or not may_go_on(reply.dialogue)):
        reply.update(read_early={})


def in_question(reply: Reply[Any]) -> Overheard | None:
    """The words, while the host is asking whose they were."""
    aside, held = reply.dialogue.aside, reply.dialogue.overheard
    return held[-1] if aside and aside.question.name == WHOSE_WORDS and held else None


def _with_the_scene_so_far(reply: Reply[Any], text: str) -> Overheard:
    """Somebody who tells for another may go on without answering. One recording cannot stand for both pieces."""
    held, latest = in_question(reply), _held(reply, text)
    if held is None or held.seat != latest.seat or may_go_on(reply.dialogue) or held.text == text:
        return latest
    return Overheard(f"{held.text} {text}", None, held.seat)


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
    return bool(called) and speaker.is_not(reply, called[0])


def is_a_request(reply: Reply[Any]) -> bool:
    """Another player's "Skip her" is no reading, however short it is."""
    scope = scope_of(reply.dialogue)
    request = request_in_talk(reply.heard, scope) if scope.dictating and is_anothers(reply) else None
    return request is not None and request.name != "hang_on" and _is_too_short(reply)


def _is_too_short(reply: Reply[Any]) -> bool:
    """ "The door opened" is a sentence all the same, if it was heard clearly and is nothing like talk."""
    size, scope = len(split(reply.heard)), scope_of(reply.dialogue)
    if size == _SENTENCE_WORDS - 1 and scope.dictating and not reply.unclear:
        return dictated(reply.heard, scope).talk > Talk.UNLIKELY
    return size < _SENTENCE_WORDS


def _said_before(reply: Reply[Any]) -> bool:
    """Any word of it will do, since the same words are seldom heard the same twice."""
    words = set(plain_words(reply.heard).split())
    return any(words.intersection(plain_words(one.text).split()) for one in reply.dialogue.overheard)


def hold_back(reply: Reply[Any], text: str) -> None:
    _hold(reply, _held(reply, text))


def _hold(reply: Reply[Any], held: Overheard) -> None:
    conceal(reply)
    reply.update(overheard=(held,))


def _held(reply: Reply[Any], text: str) -> Overheard:
    """Without a sound that would be stored under the wrong player's consent."""
    return Overheard(text, None if reply.match.arrangements.record else reply.recording, reply.voice.seat)
