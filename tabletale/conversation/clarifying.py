"""What the host says to words that were meant for it, and that it could not simply act on."""

import re
from dataclasses import replace
from typing import Any

from engine.rules import Refusal, require
from grammars.classifier.guessing import next_best_question
from grammars.grammar import either, listed
from grammars.intent import Intent
from grammars.matching.matcher import Understanding
from grammars.matching.mood import mood
from grammars.text.rewording import breaks_off
from grammars.text.words import split
from tabletale.conversation.commands import privacy
from tabletale.conversation.commands.answering import answer_from_rules, answer_from_story, can_answer
from tabletale.conversation.commands.host import say_help
from tabletale.conversation.dialogue import Aside
from tabletale.conversation.dispatch import obey
from tabletale.conversation.game import Question
from tabletale.conversation.questions import behind_summons, mode_of, players, scope_of, story_behind_aside
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant
from tabletale.conversation.speaker import as_speaker

_LONGEST_ECHO = 12  # words of a misunderstood command that are said back


def ask_first(reply: Reply[Any], understood: Understanding) -> None:
    """The words may have been misheard, so they are said back. Where they only resemble a command, that is said."""
    [intent] = understood.intents
    reply.repeatable = False
    if not _asks_before_erasing(reply, intent):
        example = _said_as_an_example(reply, intent) if intent.guessed else _said_back(reply, intent)
        reply.confirm("did_you_mean", intent, example=example or understood.request.rstrip(".!?"))


def _asks_before_erasing(reply: Reply[Any], intent: Intent | None) -> bool:
    """ "Did you mean…?" does not say that words would go for good. The command's own question does."""
    if not (intent and reply.grammar.commands[intent.name].erases and reply.dialogue.match):
        return False
    obey(reply, replace(as_speaker(reply, intent), guessed=True))
    return True


def ask_again(reply: Reply[Any], called: bool) -> None:
    """Somebody who cannot see the screen would take silence for the host's thinking.

    Unless the host was called by name, it says so once a question.
    """
    if (asked := reply.dialogue.asked) is None or (asked.offered and not called):
        raise NotMeant
    privacy.conceal(reply)  # it may have been table talk after all
    reply.update(asked=replace(asked, offered=True))
    reply.say("missed_that")
    reply.prompting, reply.repeatable = None if reply.dialogue.aside is None else True, False


def about_the_game(reply: Reply[Any], intent: Intent) -> Intent:
    """ "How are we doing for points?" is worded just as questions about the rules are, and has no answer among them."""
    if intent.name != "ask_rules" or can_answer(reply):
        return intent
    return next_best_question(reply.request_words, scope_of(reply.dialogue)) or intent


def offer_choices(reply: Reply[Any], understood: Understanding) -> None:
    """Replies to unclear words with no wake word: once a question, and only if one was asked or they were typed."""
    asked, guess = reply.dialogue.asked, understood.guess
    expected = reply.typed or mode_of(reply.dialogue, behind_summons(reply.dialogue)) != "waiting"
    asking = mood(reply.heard, split(reply.heard))
    if asking != "request" and (expected or asking == "question") and answer_from_rules(reply, surely=True):
        if not expected:
            privacy.conceal(reply)  # it may have been table talk after all
        return
    if not (asked and guess and guess.for_host and expected) or (asked.offered and not reply.typed):
        raise NotMeant
    reply.update(asked=replace(asked, offered=True))
    if reply.typed:
        answer_request(reply, understood)
    elif not _offer_guess(reply, guess.intent):
        reply.say("missed_that")
        say_help(reply)
        reply.prompting, reply.repeatable = False, False


def answer_request(reply: Reply[Any], understood: Understanding) -> None:
    guess, asking = understood.guess, mood(understood.request + reply.heard[-1:], split(understood.request))
    if asking != "request" and answer_from_rules(reply, surely=True):
        return
    if guess and guess.intent and not understood.stranger and reply.grammar.commands[guess.intent.name].informs:
        # A likely answer serves better than "I don't know", and changes nothing.
        obey(reply, as_speaker(reply, about_the_game(reply, guess.intent)))
        return
    reply.repeatable = False
    if _asks_before_erasing(reply, guess.intent if guess else None):
        return
    if reply.speaker is not None:
        _refuse_in_private(reply, understood)
    telling = mode_of(reply.dialogue, behind_summons(reply.dialogue)) in ("reading", "scene")
    if (telling or story_behind_aside(reply.dialogue)) and reply.before.summoned:
        reply.say("not_kept")
    if guess and guess.intent and not guess.intent.mentions:
        understood = replace(understood, stranger=None)  # "that was grand" names nobody
    if _ask_about_near_miss(reply, understood) or _offer_guess(reply, guess.intent if guess else None):
        return
    answered = answer_from_rules(reply, surely=asking == "request")
    if not (answered or (asking == "question" and answer_from_story(reply, surely=True))):
        _say_why_not(reply, understood, asking == "question")
        # "Say yes or no" is no help to somebody who missed the question.
        reply.prompting = telling or reply.dialogue.aside is not None


def _refuse_in_private(reply: Reply[Any], understood: Understanding) -> None:
    """A refusal goes back to the phone alone."""
    guessed = understood.guess and understood.guess.command
    near = [intent.name for intent in understood.rivals] or ([guessed] if guessed else [])
    require(near, "not_understood")
    raise Refusal("type_it_so", example=reply.grammar.example(near[0], players(reply.dialogue)))


def _ask_about_near_miss(reply: Reply[Any], understood: Understanding) -> bool:
    if understood.rivals:
        first, second = understood.rivals
        examples = [reply.grammar.example(intent.name, _named(reply, intent)) for intent in understood.rivals]
        prompt = reply.saying("ask.which_command", first=examples[0], second=examples[1])
        reply.ask(Aside(Question("which_command"), prompt, {"first": first, "second": second}))
    elif understood.stranger:
        catalogue = scope_of(reply.dialogue).catalogues[understood.stranger[0]]
        known = either([entry.names[0] for entry in catalogue.entries])
        reply.say(f"unknown.{catalogue.name}", text=understood.stranger[1], known=known)
    return bool(understood.rivals or understood.stranger)


def _offer_guess(reply: Reply[Any], intent: Intent | None) -> bool:
    """ "Did you mean yes?" helps nobody, and would take the place of the question that it is about."""
    if intent is None or intent.name in ("yes", "no") or reply.grammar.commands[intent.name].informs:
        return False
    if reply.grammar.commands[intent.name].leaves and reply.dialogue.match and not reply.state.over:
        return False  # too much to propose on a weak guess, and a yes would skip the command's own question
    if intent.name == "end_game" and reply.dialogue.match and not reply.state.over:
        obey(reply, intent)  # its own question also takes "one more round first"
        return True
    if example := _said_as_an_example(reply, intent):
        reply.confirm("did_you_mean", intent, example=example)
    return bool(example)


def _say_why_not(reply: Reply[Any], understood: Understanding, question: bool) -> None:
    guess = understood.guess
    if breaks_off(reply.heard):
        reply.say("broke_off", text=" ".join(understood.request.split()[-_LONGEST_ECHO:]))
        return
    if question or (guess and guess.command is None):
        reply.say("do_not_know" if question else "cannot")
        return
    reply.say("not_understood", text=" ".join(understood.request.split()[:_LONGEST_ECHO]))
    if guess and guess.command:
        reply.say("say_it_so", example=reply.grammar.example(guess.command, players(reply.dialogue)))
    else:
        say_help(reply)


def _said_back(reply: Reply[Any], intent: Intent) -> str | None:
    """With the names that a yes would act on, which misheard words do not show. A private hand's are never said."""
    form = reply.grammar.commands[intent.name].said_back
    if not (form and reply.dialogue.match) or (reply.dialogue.private_seats and intent.many("cards")):
        return None
    meant, catalogues = reply.match.game.narrow(reply, intent), scope_of(reply.dialogue).catalogues
    if meant.doubt or any(len(groups) != 1 for groups in meant.mentions.values()):
        return None
    names = {
        slot: listed([catalogues[one.catalogue].label(one.keys[0]) for one in group])
        for slot, (group,) in meant.mentions.items()
    }
    return form.format(**names) if set(re.findall(r"{(\w+)}", form)) == set(names) else None


def _said_as_an_example(reply: Reply[Any], intent: Intent) -> str | None:
    """The intent as an example command, or None where its names do not fit one."""
    if said := _said_back(reply, intent):
        return said
    mentions = intent.named
    if intent.numbers or intent.doubt or len(mentions) > 1 or any("," in text[:-1] for text in intent.texts.values()):
        return None
    if any(one.catalogue != "seats" for one in mentions):  # an answer is said back as the game or plot that it names
        return _named(reply, intent)[0] if intent.name.startswith("choose_") else None
    names = [*_named(reply, intent), *(text.rstrip(",") for text in intent.texts.values())]
    example = reply.grammar.example(intent.name, names)
    return example if all(example.count(name) == 1 for name in names) else None  # never "give Ana's point to Ana"


def _named(reply: Reply[Any], intent: Intent) -> list[str]:
    catalogues = scope_of(reply.dialogue).catalogues
    return [catalogues[mention.catalogue].label(mention.keys[0]) for mention in intent.named]
