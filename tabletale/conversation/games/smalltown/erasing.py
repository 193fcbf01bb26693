"""Erases the latest scene, or some of its sentences."""

from collections.abc import Sequence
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
    before: Sequence[str]  # the other sentences of that piece
    after: Sequence[str]


@SCRIPT.command("change_story", "off_the_record")
def _erase_scene(reply: Reply[Smalltown], intent: Intent) -> None:
    """A scene that has only just begun may have no words yet. What is still being heard is dropped all the same."""
    if reply.state.over or not reply.state.scenes or reply.state.latest().passages:
        erasing.erase_latest(reply, intent)
        return
    erasing.cut_off(reply)
    reply.say(f"{intent.name}.untold")
    reply.play(Erase((), retell=intent.name == "change_story"))


@SCRIPT.command("erase_sentence", "erase_passage", "only_that_sentence", "only_that_passage")
def _erase_some(reply: Reply[Smalltown], intent: Intent) -> None:
    """The host never says the words again. Their teller gets the floor back, to put something in their place.

    A passage runs from its subject's first mention to the end, since what follows need not name it to be about it.
    """
    require(not reply.state.over, "game_over")
    onwards = intent.name.endswith("_passage")
    about = _about(reply, intent.texts.get("text", ""))
    found = next(one for one in about if one.part == about[-1].part) if onwards else about[-1]
    seat = reply.state.scenes[-1].parts[found.part].seat
    named = reply.line("part.passage" if onwards else "part.sentence", names=reply.name(seat))
    if intent.name.startswith("erase_") and not intent.confirmed:
        reply.confirm("confirm_erase", intent, part=named)
        return
    erasing.cut_off(reply)
    reply.say("off_the_record", part=named)
    _take_out(reply, found, onwards)


def _take_out(reply: Reply[Smalltown], found: _Sentence, onwards: bool) -> None:
    """The piece's recording holds the sentence, so what is left of the piece is stored anew, with none."""
    part, reply.recording = reply.state.scenes[-1].parts[found.part], None
    rest = " ".join(found.before if onwards else (*found.before, *found.after))
    later = () if onwards else part.passages[found.piece + 1 :]
    kept = (*(reply.keep(rest, part.seat) if rest else ()), *later)
    reply.play(Erase(tuple(passage for passage in part.passages[found.piece :] if passage not in later)))
    reply.play(moves.ReopenPart(found.part, found.piece))
    reply.play(moves.Tell(kept))
    erasing.erase_unused(reply)


def _about(reply: Reply[Smalltown], subject: str) -> list[_Sentence]:
    """The latest scene's sentences that mention the subject, or all of them if there is none."""
    told = [
        _Sentence(part, piece, text, every[:at], every[at + 1 :])
        for part, one in enumerate(reply.state.scenes[-1].parts if reply.state.scenes else ())
        for piece, every in enumerate(sentences(reply.match.text((passage,))) for passage in one.passages)
        for at, text in enumerate(every)
    ]
    require(told, "nothing_to_erase")
    if not subject:
        return told
    fitting = described(sentences(subject)[0], {at: one.text for at, one in enumerate(told)})  # a reason may follow
    require(fitting, "no_such_sentence")
    return [told[at] for at in fitting]
