"""Commands about the host itself, which work before a game too."""

from dataclasses import replace
from typing import Any

from grammars.intent import Intent
from grammars.matching.mood import mood
from grammars.text.words import split
from tabletale.conversation.effects import Hush, Quit, Remember
from tabletale.conversation.questions import behind_summons, mode_of, players
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()

# A command -> the preference it moves, by how much, and how far it can go.
_DIALS = {
    "slower": ("pace", -0.15, 0.55),
    "faster": ("pace", 0.15, 1.9),
    "quieter": ("volume", -0.2, 0.2),
    "louder": ("volume", 0.2, 1.4),
}


def say_help(reply: Reply[Any]) -> None:
    """What fits this moment, in the grammar's own examples."""
    key = f"help.{behind_summons(reply.dialogue).name}"
    reply.say(key if key in reply.grammar.lines else "help.yes_or_no", say=_examples(reply))


def _examples(reply: Reply[Any]) -> dict[str, str]:
    return {name: reply.grammar.example(name, players(reply.dialogue)) for name in reply.grammar.commands}


@SCRIPT.command("help")
def _help(reply: Reply[Any], _: Intent) -> None:
    say_help(reply)
    reply.say("help.always", say=_examples(reply))


@SCRIPT.command("repeat")
def repeat(reply: Reply[Any], _: Intent) -> None:
    reply.effects += reply.dialogue.announcement
    reply.prompting = not reply.dialogue.announcement
    reply.repeatable = not reply.dialogue.announcement


@SCRIPT.command("stop")
def stop(reply: Reply[Any], _: Intent) -> None:
    reply.effects.append(Hush())
    reply.prompting = False


@SCRIPT.command("hang_on", "never_mind")
def hang_on(reply: Reply[Any], intent: Intent) -> None:
    if intent.name == "never_mind":  # whoever took a request back has to know that it was not carried out
        reply.say("all_right")
        reply.repeatable = False
    asks = reply.called and mood(reply.heard, split(reply.request_words)) == "question"  # "Narrator, where was I?"
    reply.prompting = asks and intent.name == "hang_on"


@SCRIPT.command("pause")
def pause(reply: Reply[Any], _: Intent) -> None:
    reply.update(paused=True)
    reply.say("paused")
    reply.repeatable = False


@SCRIPT.command("resume")
def resume(reply: Reply[Any], _: Intent) -> None:
    reply.update(paused=False)
    if mode_of(reply.dialogue, behind_summons(reply.dialogue)) == "waiting":
        reply.say("unpaused")
    reply.prompting = True


@SCRIPT.command(*_DIALS)
def _turn_dial(reply: Reply[Any], intent: Intent) -> None:
    preference, change, limit = _DIALS[intent.name]
    now = getattr(reply.dialogue.preferences, preference)
    value = (min if change > 0 else max)(round(now + change, 2), limit)
    prefer(reply, **{preference: value})
    reply.say("preference.limit" if value == now else f"preference.{intent.name}")


@SCRIPT.command("repeat_slowly")
def _repeat_slowly(reply: Reply[Any], intent: Intent) -> None:
    _turn_dial(reply, Intent("slower"))
    repeat(reply, intent)


@SCRIPT.command("be_brief", "explain_more")
def _detail(reply: Reply[Any], intent: Intent) -> None:
    prefer(reply, detail="brief" if intent.name == "be_brief" else "full")
    reply.say(f"preference.{intent.name}")


def prefer(reply: Reply[Any], **changes: Any) -> None:
    reply.update(preferences=replace(reply.dialogue.preferences, **changes))
    reply.effects.append(Remember(reply.dialogue.preferences))
    reply.repeatable = False


@SCRIPT.command("goodbye")
def _goodbye(reply: Reply[Any], intent: Intent) -> None:
    match = reply.dialogue.match
    unfinished = match is not None and not match.state.over
    if unfinished and not intent.confirmed:
        reply.confirm("confirm_goodbye", intent)
        return
    reply.say("goodbye.saved" if unfinished else "goodbye")
    reply.effects.append(Quit())
