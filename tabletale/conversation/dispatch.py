"""Hands a command, or words to take down, to their handler."""

from dataclasses import replace
from typing import Any

from engine.rules import Refusal, require
from grammars.grammar import either
from grammars.intent import Intent, Mention
from grammars.text.names import sound_alikes
from tabletale.conversation import relatives, speaker
from tabletale.conversation.commands import lobby
from tabletale.conversation.dialogue import Aside
from tabletale.conversation.effects import Heard
from tabletale.conversation.game import Question
from tabletale.conversation.questions import behind_summons, main_question, scope_of, story_behind_aside
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script


def script_of(reply: Reply[Any]) -> Script:
    return reply.match.game.script if reply.dialogue.match else lobby.SCRIPT


def dictate(reply: Reply[Any], text: str) -> None:
    if story_behind_aside(reply.dialogue):
        reply.update(aside=None)
    question = behind_summons(reply.dialogue)
    take = script_of(reply).dictation.get(question.name)
    if take is None:
        raise NotMeant
    if question.seat is not None:
        by = reply.name(question.seat)
        reply.effects[:] = [Heard(text, by, one.voice) if isinstance(one, Heard) else one for one in reply.effects]
    take(reply, text)


def press(reply: Reply[Any], command: str) -> None:
    if command in script_of(reply).command:
        reply.update(summoned=False)
        obey(reply, Intent(command, confirmed=True))


def obey(reply: Reply[Any], *intents: Intent) -> None:
    for at, intent in enumerate(intents):
        if at and reply.dialogue.awaiting != reply.before.awaiting:
            return  # the first waits for a result, so the game is not yet as the second would find it
        reply.more_follows = at < len(intents) - 1
        if (meant := _answer_to_aside(reply, intent)) is None:
            continue
        require(not meant.misfit, "number_does_not_fit", text=meant.misfit)
        if reply.dialogue.match:
            meant = relatives.as_learnt(reply, meant)
            meant = reply.match.game.narrow(reply, meant)
        if doubt := meant.doubt:
            _ask_which(reply, meant, doubt)
            return
        if meant.name in ("verbatim", "take_overheard"):
            _take_as_said(reply, meant)
            return
        if reply.dialogue.match and speaker.is_checked(reply, meant):
            return
        handlers = script_of(reply).command
        handler = handlers.get((main_question(reply.dialogue).name, meant.name), handlers.get(meant.name))
        if handler is None:
            raise NotMeant
        handler(reply, meant)


def _take_as_said(reply: Reply[Any], intent: Intent) -> None:
    reply.update(aside=None)
    if intent.name == "take_overheard":
        require(reply.dialogue.overheard, "nothing_overheard")
        reply.heard, reply.recording = reply.dialogue.overheard[-1].text, reply.dialogue.overheard[-1].recording
        # The caption will show those words, which whoever has just answered may not have said.
        reply.effects[:] = [replace(one, voice=None) if isinstance(one, Heard) else one for one in reply.effects]
    dictate(reply, intent.texts.get("text", reply.heard))


def _answer_to_aside(reply: Reply[Any], intent: Intent) -> Intent | None:
    """The command that an answer stands for, or None where it only closes the aside."""
    aside = reply.dialogue.aside
    if aside and aside.answers.get("yes") == intent.agreed():  # the command again is a yes
        intent = Intent("yes")
    if intent.name == "option_me" and aside and aside.doubt:
        intent = _as_the_speakers_name(reply, aside.doubt)
    if aside is None or intent.name not in ("yes", "no", "never_mind", "option", "first", "second"):
        return intent
    reply.update(aside=None)
    if aside.doubt and aside.doubt.doubt and intent.name in ("option", "first", "second"):
        if intent.doubt:
            return aside.doubt
        keys = aside.doubt.doubt.keys
        key = intent.key("option") if intent.name == "option" else keys[intent.name == "second"]
        relatives.learn(reply, aside, key)
        return aside.doubt.settled(key)
    if intent.name not in aside.answers:
        # "All right" to "No, only mine" would sound as if that had been done.
        declined = f"declined.{aside.question.name}"
        reply.say(declined if declined in reply.grammar.lines else "all_right")
    return aside.answers.get(intent.name)


def _as_the_speakers_name(reply: Reply[Any], asked_about: Intent) -> Intent:
    """ "That's me" settles who was meant, in a voice that is known. Otherwise the host asks again."""
    if (doubt := asked_about.doubt) is None or doubt.catalogue != "seats":
        raise NotMeant
    keys = tuple(seat for seat in doubt.keys if seat == reply.voice.seat) or doubt.keys
    return Intent("option", mentions={"option": ((Mention("options", keys),),)})


def _ask_which(reply: Reply[Any], intent: Intent, doubt: Mention) -> None:
    if doubt.relative and not reply.called and speaker.is_not(reply, main_question(reply.dialogue).seat):
        raise NotMeant  # a child's "Mum!" is no answer to what somebody else was asked
    catalogue = scope_of(reply.dialogue).catalogues[doubt.catalogue]
    entries = [entry for entry in catalogue.entries if entry.key in doubt.keys]
    if reply.speaker is not None or reply.audience is not None:  # the table would hear the question
        raise Refusal("say_which", options=either([entry.names[0] for entry in entries]))
    if doubt.relative:
        prompt = reply.saying("ask.who.relative", name=doubt.relative.title())
    elif catalogue.people and len(entries) == len(catalogue.entries):
        prompt = reply.saying("ask.who")
    else:
        form = "option.seat" if catalogue.people and sound_alikes([entry.names[0] for entry in entries]) else "option"
        options = [reply.line(form, name=entry.names[0], number=entry.number) for entry in entries]
        prompt = reply.saying("ask.which", options=either(options))
    reply.ask(Aside(Question("which", about=doubt), prompt, doubt=intent, said_by=relatives.said_by(reply)))
