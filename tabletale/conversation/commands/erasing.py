"""Erases the latest words and says which they were. It asks first if the request may not have been meant."""

from dataclasses import replace
from typing import Any

from engine.readings import reading_of
from engine.rules import Refusal, require
from engine.table import Erase, Latest
from grammars.intent import Intent
from grammars.text.sentences import sentences
from grammars.text.topics import described
from tabletale.conversation.commands.privacy import told
from tabletale.conversation.effects import Hush, Wipe
from tabletale.conversation.game import Match
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()


def latest(match: Match[Any]) -> Latest:
    """Passages are numbered as they come, so the higher number is the newer."""
    words: Latest = match.game.latest(match.state)
    title = match.state.title
    return Latest("title", title) if max(title, default=-1) > max(words.passages, default=-1) else words


@SCRIPT.command("change_story", "off_the_record")
def erase_latest(reply: Reply[Any], intent: Intent) -> None:
    target, retell = latest(reply.match), intent.name == "change_story"
    require(target.passages, "nothing_to_erase")
    live = not (reply.state.over or reply.dialogue.options.recap)
    repeated = target.passages == reply.match.arrangements.spared
    require(not (live and retell and repeated), "already_erased")
    if live and not (repeated or intent.guessed):
        _erase(reply, target, retell)
        return
    # "Yes" maps to a separate command, which names the words. So pressing Change story twice does not confirm it.
    erase = Intent("erase", numbers={"last": max(target.passages), "retell": retell and live})
    reply.confirm("confirm_erase", erase, part=_name(reply, target))


@SCRIPT.command("erase")
def _erase_as_agreed(reply: Reply[Any], intent: Intent) -> None:
    target = _reading_by(reply, intent.numbers["seat"]) if "seat" in intent.numbers else latest(reply.match)
    require(intent.numbers["last"] in target.passages, "nothing_to_erase")
    _erase(reply, target, bool(intent.numbers["retell"]))


@SCRIPT.command("erase_reading")
def _erase_reading(reply: Reply[Any], intent: Intent) -> None:
    """One sentence that its writer regrets, where "off the record" would take the whole round."""
    target = _reading_by(reply, seat := intent.key("name"))
    about = next(iter(sentences(intent.texts.get("text", ""))), "")  # a reason may follow
    require(not about or described(about, {seat: reply.match.text(target.passages)}), "not_the_latest")
    erase = Intent("erase", numbers={"last": max(target.passages), "retell": False, "seat": seat})
    reply.confirm("confirm_erase", erase, part=_name(reply, target))


def _reading_by(reply: Reply[Any], seat: int) -> Latest:
    reading = reading_of(reply.match.game.last_readings(reply.state), seat)
    if not (reading and reading.passages):
        raise Refusal("nothing_to_erase")
    return Latest("reading", reading.passages, (seat,))


def _name(reply: Reply[Any], target: Latest) -> str:
    return reply.line(f"part.{target.kind}", names=reply.names(target.seats), count=len(target.seats))


def _erase(reply: Reply[Any], target: Latest, retell: bool) -> None:
    older = {passage for _, pieces in told(reply.match) for passage in pieces}
    cut_off(reply)
    reply.say("change_story" if retell else "off_the_record", part=_name(reply, target))
    reply.play(Erase(target.passages, retell))
    erase_unused(reply)
    uncovered = latest(reply.match).passages
    spared = uncovered if older.issuperset(uncovered) else ()
    reply.update_match(arrangements=replace(reply.match.arrangements, spared=spared))


def cut_off(reply: Reply[Any]) -> None:
    """Reopens the question under a new id, so that speech which is still being recognised is dropped too."""
    reply.effects += [Hush(), Wipe()]
    reply.update(asked=None, announcement=(), overheard=())
    reply.prompting = True


def erase_unused(reply: Reply[Any]) -> None:
    """Erases every passage that is not in use, since undo keeps earlier takes of the same words on disk."""
    match = reply.match
    used = {passage for _, pieces in told(match) for passage in pieces}
    used |= {*map(match.corrected, used), *match.game.deck(match.state)}
    unused = {passage for passage, text in enumerate(match.passages) if text is not None} - used
    reply.erased |= unused
    reply.changed = reply.changed or bool(unused)
    reply.update_match(passages=tuple(None if at in unused else t for at, t in enumerate(match.passages)))
    reply.update_match(state=match.game.rules.apply(match.state, Erase(tuple(unused)))[0])
