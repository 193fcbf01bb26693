"""The opening, the wait while people write, and sentences told again."""

from collections.abc import Sequence
from dataclasses import replace

from engine.roll_call import Called
from engine.rules import Outcome
from engine.same_page import opening
from engine.same_page.moves import AppointReferee, AskForOpening, DrawOpening, Opened, PlayFromMemory, Retell
from engine.same_page.state import SamePage
from grammars.intent import Intent
from grammars.text.closing import Closing
from tabletale.conversation.commands import ending, roll_call
from tabletale.conversation.inputs import Dealt
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script(roll_call.SCRIPT)
SCRIPT.command(("writing", "waiting_for"), ("writing", "whose_turn"))(roll_call.say_who_is_missing)


def begin(reply: Reply[SamePage], players: Sequence[str], dealt: Dealt) -> Outcome[SamePage]:
    choices = dict(reply.dialogue.options.choices)
    given = choices.pop("opening", None)  # it is for the evening's first story only
    given = given or (Closing.of(reply.before.lobby.sequel_to).rest if reply.before.lobby.sequel_to else None)
    reply.update(options=replace(reply.dialogue.options, choices=choices))
    openings = [*filter(None, [given]), *(text for (text,) in dealt.deck)]
    return opening.begin(players, tuple(passage for text in openings for passage in reply.keep(text)))


def replace_erased_opening(reply: Reply[SamePage]) -> None:
    """The host's opening was erased, so the host finds another."""
    state = reply.state
    unbegun = state.round == 1 and state.phase == "writing"
    if reply.erased and state.retelling == 0 and state.story[0].by is None and state.openings and unbegun:
        reply.play(DrawOpening())


def recall(reply: Reply[SamePage], before: SamePage | None) -> None:
    story = reply.state.story
    if story[-1].passages and not reply.state.over and (before is None or _new_to_write_on(reply.state, before)):
        reply.say(
            "opening" if len(story) == 1 else "story_so_far" if before else "previously",
            text=reply.quote(story[-1].passages),
        )


def _new_to_write_on(state: SamePage, before: SamePage) -> bool:
    return state.phase == "writing" and state.story[-1] != before.story[-1]


@SCRIPT.event(Opened)
def _opened(reply: Reply[SamePage], _: Opened) -> None:
    reply.say("opening", text=reply.quote(reply.state.story[0].passages))


@SCRIPT.event(Called)
def _called(reply: Reply[SamePage], _: Called) -> None:
    """Says nothing, because the others are still thinking."""


@SCRIPT.prompt("writing")
def _ask_to_write(reply: Reply[SamePage]) -> None:
    ending.announce_last_round(reply)
    reply.explain("ask.writing")
    if reply.state.round >= 3 and not reply.state.is_last_round:
        reply.explain("how_to_end")


@SCRIPT.command("no_clock")
def _no_clock(reply: Reply[SamePage], _: Intent) -> None:
    reply.say("no_clock")


@SCRIPT.command("another_opening")
def _another_opening(reply: Reply[SamePage], _: Intent) -> None:
    reply.play(DrawOpening())


@SCRIPT.command("own_opening")
def _own_opening(reply: Reply[SamePage], intent: Intent) -> None:
    reply.play(AskForOpening())
    if "text" in intent.texts:
        _retell(reply, intent.texts["text"])


@SCRIPT.dictation("opening", "retelling")
def _retell(reply: Reply[SamePage], text: str) -> None:
    sentence = reply.state.story[reply.state.retelling or 0]
    reply.play(Retell(reply.keep(text, sentence.by)))
    if reply.state.round > 1:
        reply.say("story_goes_on", text=reply.quote(reply.state.story[-1].passages or ()))


@SCRIPT.command(("retelling", "pass"))
def _leave_gap(reply: Reply[SamePage], _: Intent) -> None:
    reply.play(Retell(()))


@SCRIPT.command("first_sentence", "last_sentence")
def _one_sentence(reply: Reply[SamePage], intent: Intent) -> None:
    told = [sentence.passages for sentence in reply.state.story if sentence.passages]
    at = 0 if intent.name == "first_sentence" else -1
    reply.say("story.part", text=reply.quote(told[at])) if told else reply.say("story.none")


@SCRIPT.command("appoint_referee", "host_referees")
def _appoint_referee(reply: Reply[SamePage], intent: Intent) -> None:
    seat = intent.one("name")
    reply.play(AppointReferee(seat))
    if seat is None:
        reply.say("referee.host")
    else:
        reply.say("referee.plays" if seat in reply.state.writers else "referee.sits_out", name=reply.name(seat))


@SCRIPT.command("from_memory", "from_paper")
def _from_memory(reply: Reply[SamePage], intent: Intent) -> None:
    reply.play(PlayFromMemory(intent.key("name"), from_memory=intent.name == "from_memory"))
    reply.say(intent.name, name=reply.name(intent.key("name")))
