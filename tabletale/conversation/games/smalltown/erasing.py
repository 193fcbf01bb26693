"""Erases the latest scene, or one sentence of it."""

from dataclasses import dataclass

from engine.rules import require
from engine.smalltown import moves
from engine.smalltown.state import Smalltown
from engine.table import Erase
from grammars.intent import Intent
from grammars.text.sentences import sentences
from grammars.text.topics import described
from tabletale.conversation.commands import erasing
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()


@dataclass(frozen=True)
class _Sentence:
    part: int
    piece: int  # its place among the part's passages
    text: str
    rest: str  # of that piece


@SCRIPT.command("change_story", "off_the_record")
def _erase_scene(reply: Reply[Smalltown], intent: Intent) -> None:
    """A scene that has only just begun may have no words yet. What is still being heard is dropped all the same."""
    if reply.state.over or not reply.state.scenes or reply.state.latest().passages:
        erasing.erase_latest(reply, intent)
        return
    erasing.cut_off(reply)
    reply.say(f"{intent.name}.untold")
    reply.play(Erase((), retell=intent.name == "change_story"))


@SCRIPT.command("erase_sentence", "only_that_sentence")
def _erase_sentence(reply: Reply[Smalltown], intent: Intent) -> None:
    """The host never says the words again. Its teller gets the floor back, to put something in their place."""
    require(not reply.state.over, "game_over")
    found = _latest_about(reply, intent.texts.get("text", ""))
    part = reply.state.scenes[-1].parts[found.part]
    named = reply.line("part.sentence", names=reply.name(part.seat))
    if intent.name == "erase_sentence" and not intent.confirmed:
        reply.confirm("confirm_erase", intent, part=named)
        return
    erasing.cut_off(reply)
    reply.say("off_the_record", part=named)
    reply.recording = None  # that of the piece holds the sentence, so what is left of it has none
    rest = reply.keep(found.rest, part.seat) if found.rest else ()
    reply.play(Erase((part.passages[found.piece],)))
    reply.play(moves.ReopenPart(found.part, found.piece))
    reply.play(moves.Tell((*rest, *part.passages[found.piece + 1 :])))
    erasing.erase_unused(reply)


def _latest_about(reply: Reply[Smalltown], subject: str) -> _Sentence:
    told = [
        _Sentence(part, piece, text, " ".join((*every[:at], *every[at + 1 :])))
        for part, one in enumerate(reply.state.scenes[-1].parts if reply.state.scenes else ())
        for piece, every in enumerate(sentences(reply.match.text((passage,))) for passage in one.passages)
        for at, text in enumerate(every)
    ]
    require(told, "nothing_to_erase")
    if not subject:
        return told[-1]
    fitting = described(sentences(subject)[0], {at: one.text for at, one in enumerate(told)})  # a reason may follow
    require(fitting, "no_such_sentence")
    return told[max(fitting)]
