"""Decides what words are (a command, story, or table talk) and hands them to their handler."""

from dataclasses import replace
from typing import Any

from engine.rules import require
from grammars.classifier.guessing import guess
from grammars.intent import Intent
from grammars.matching.exact import said_in_a_clause
from grammars.matching.in_a_turn import is_unlike_story
from grammars.matching.matcher import Understanding, understand
from grammars.matching.overheard import objection_to_recording
from grammars.scope import Scope
from grammars.text.denials import has_a_yes_or_no
from grammars.text.words import is_speech, split, tidy
from tabletale.conversation import (
    between_players,
    clarifying,
    dictation,
    endings,
    overheard_questions,
    readers,
    slips,
    whose_words,
)
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.dispatch import obey
from tabletale.conversation.inputs import Words
from tabletale.conversation.pronunciation import with_names
from tabletale.conversation.questions import main_question, mode_of, scope_of, story_behind_aside
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant
from tabletale.conversation.speaker import as_speaker, caption

LONGEST_UTTERANCE = 20_000  # characters, which only typing can reach: about twenty minutes of speech
_LONGEST_ANSWER = 7  # words


def hear(reply: Reply[Any], words: Words) -> None:
    require(len(words.text) <= LONGEST_UTTERANCE, "utterance_too_long", count=LONGEST_UTTERANCE)
    text = tidy(words.text)
    if not is_speech(text):
        return
    before = reply.dialogue
    in_turn = _in_turn(before, words)
    understood = words.understood or understand(text, scope_for(before, words))
    text, understood = (text, understood) if words.typed else with_names(before, text, understood)
    reply.heard, reply.recording, reply.request_words = text, words.recording, understood.request
    reply.for_host = understood.guess is not None and understood.guess.for_host
    reply.unclear, reply.alternatives, reply.whole = words.unclear, words.alternatives, words.whole
    reply.update(summoned=False, just_consented=before.just_consented and not in_turn)
    try:
        _act(reply, understood, words, in_turn or _story_goes_on(before, words))
    except NotMeant:
        reply.dialogue, reply.effects = replace(before, summoned=before.summoned and not in_turn), []
    if words.possible_ending and in_turn:
        endings.note_doubt(reply, words.possible_ending)


def _in_turn(dialogue: Dialogue, words: Words) -> bool:
    return dialogue.asked is not None and words.asked == dialogue.asked.id


def _story_goes_on(dialogue: Dialogue, words: Words) -> bool:
    """A question of the host's that came while somebody was telling does not make their words late."""
    telling = mode_of(dialogue, main_question(dialogue)) in ("reading", "scene")
    return telling and dialogue.asked is not None and words.asked in dialogue.asked.earlier


def scope_for(dialogue: Dialogue, words: Words) -> Scope:
    """Words that began before this question was asked are no answer to it."""
    scope = scope_of(dialogue, words.typed)
    return scope if _in_turn(dialogue, words) else replace(scope, summoned=False, late=True)


def _act(reply: Reply[Any], understood: Understanding, words: Words, in_turn: bool) -> None:
    summons = understood.addressed and not understood.request
    if reply.dialogue.paused and not summons and [intent.name for intent in understood.intents] != ["resume"]:
        _while_paused(reply, understood)
        return
    if reply.speaker is None:  # what is typed on a phone may name a card or a vote
        reply.effects.append(caption(reply, understood))
    if summons:
        reply.update(summoned=True)
    elif objection := _objection(reply, understood):
        obey(reply, as_speaker(reply, objection))
    elif in_turn and between_players.take_up_an_ending(reply, understood):
        return
    elif words.missed_answer and in_turn:
        clarifying.ask_again(reply, understood.addressed)
    elif words.doubtful:
        clarifying.ask_first(reply, replace(understood, intents=(as_speaker(reply, understood.intents[0]),)))
    elif understood.intents and not (_is_a_protest(reply, understood) or _is_more_of_the_scene(reply, understood)):
        try:
            _obey(reply, understood)
        except NotMeant:
            _not_a_command(reply, replace(understood, guess=None), in_turn)
    else:
        _not_a_command(reply, understood, in_turn)


def _while_paused(reply: Reply[Any], understood: Understanding) -> None:
    """A table that has forgotten the pause would think the host deaf, so the first call is told how to end it."""
    asked = reply.dialogue.asked
    if understood.addressed and said_in_a_clause("resume", understood.request, scope_of(reply.dialogue)):
        obey(reply, Intent("resume"))
    elif understood.addressed and asked and not (asked.offered or reply.typed):
        reply.update(asked=replace(asked, offered=True))
        reply.say("paused")
        reply.repeatable = False
    else:
        raise NotMeant


def _is_a_protest(reply: Reply[Any], understood: Understanding) -> bool:
    """ "You skipped me" sounds like a pass to the classifier, and fits the template of the opposite."""
    if understood.addressed or not (understood.intents[0].guessed and understood.intents[0].name == "pass"):
        return False
    scope = scope_of(reply.dialogue)
    return bool(scope.dictating) and is_unlike_story(reply.heard, scope)


def _is_more_of_the_scene(reply: Reply[Any], understood: Understanding) -> bool:
    """A teller who ignores the host's question and goes on has no yes or no in their words, whatever was guessed."""
    first, words = understood.intents[0], split(reply.heard)
    guessed = first.guessed and first.name in ("yes", "no") and not understood.addressed
    in_a_scene = guessed and story_behind_aside(reply.dialogue) == "scene"
    return in_a_scene and len(words) > _LONGEST_ANSWER and not has_a_yes_or_no(words)


def _obey(reply: Reply[Any], understood: Understanding) -> None:
    intents = [as_speaker(reply, clarifying.about_the_game(reply, intent)) for intent in understood.intents]
    try:
        obey(reply, *whose_words.as_answers(reply, intents), *_farewell(reply, intents))
    except NotMeant:
        if (guessed := _guess_instead(reply, understood)) is None:
            raise
        obey(reply, as_speaker(reply, guessed))
    if story_behind_aside(reply.before) == "scene" and [intent.name for intent in intents] == ["no"]:
        dictation.take_what_follows(reply)


def _farewell(reply: Reply[Any], intents: list[Intent]) -> list[Intent]:
    """ "No thanks, we're good. Bye!" turns the recap down, and ends the evening."""
    scope = scope_of(reply.dialogue)
    declines = scope.question == "offer_recap" and [intent.name for intent in intents] == ["no"]
    return [Intent("goodbye")] if declines and said_in_a_clause("goodbye", reply.heard, scope) else []


def _guess_instead(reply: Reply[Any], understood: Understanding) -> Intent | None:
    """A template with free text fits too much: "I've nothing, I'll pass" names no card. The classifier may know."""
    (first, *more), scope = understood.intents, scope_of(reply.dialogue)
    if more or first.guessed or not first.texts or (scope.story and not understood.addressed):
        return None
    text = understood.request if understood.addressed else reply.heard
    guessed = guess(text, split(text), scope, "addressed" if understood.addressed else "bare")
    intent = guessed.intent if guessed and guessed.sure else None
    if intent is None or intent.texts:
        return None
    command = reply.grammar.commands[intent.name]
    return None if command.blurted or command.leaves else intent


def _not_a_command(reply: Reply[Any], understood: Understanding, in_turn: bool) -> None:
    if understood.addressed:
        # "I can't do that" is the wrong answer to words that were never said.
        misheard = reply.unclear and understood.guess is not None and understood.guess.command is None
        clarifying.answer_request(reply, replace(understood, guess=None) if misheard else understood)
    elif claim := whose_words.claim(reply):
        obey(reply, *whose_words.as_answers(reply, [claim]))
    elif mend := slips.correction(reply):
        obey(reply, mend)
    elif readers.is_set_aside(reply, in_turn):
        return
    elif not in_turn:
        raise NotMeant
    else:
        try:
            dictation.take(reply)
        except NotMeant:
            if not (between_players.take_up_readiness(reply) or overheard_questions.take_up(reply)):
                clarifying.offer_choices(reply, understood)


def _objection(reply: Reply[Any], understood: Understanding) -> Intent | None:
    """Nobody should be recorded for want of the wake word. In a scene or a phrase, though, the words may be story."""
    match = reply.dialogue.match
    if not (match and match.arrangements.record) or understood.addressed:
        return None
    scope = scope_of(reply.dialogue)
    may_be_story = scope.story and (not scope.dictating or scope.grammar.form(scope.dictating).takes != "sentence")
    fits_another = any(not intent.guessed for intent in understood.intents)
    return None if may_be_story or fits_another else objection_to_recording(reply.heard, scope)
