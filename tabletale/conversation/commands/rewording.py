"""Commands that correct a word: "change pidgin to pigeon"."""

from typing import Any

from engine.rules import Refusal, require
from engine.table import Passages, Reword
from grammars.intent import Intent, Mention
from grammars.text import editing, rewording, sounds
from grammars.text.names import same_name
from tabletale.conversation.commands.answering import answer_from_rules
from tabletale.conversation.commands.privacy import told
from tabletale.conversation.commands.table import rename
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()

_LONGEST_SLIP = 5  # words


@SCRIPT.command("reword")
def reword(reply: Reply[Any], intent: Intent) -> None:
    """Mends the latest reading that holds the word.

    Spoken, both words may come out spelled alike, so the nearest sound is taken where there is no exact match.
    """
    old, new, match = intent.texts["old"], intent.texts["new"], reply.match
    seat = intent.one("name")
    places = [
        (*rewording.find(match.text(pieces), old, unless=new), pieces)
        for by, pieces in reversed(told(match))
        if seat in (None, by) and pieces
    ]
    likeness, start, end, pieces = max(places, key=lambda place: place[0], default=(0.0, 0, 0, ()))
    if likeness < sounds.SAME and (player := _player_called(reply, old)) is not None:
        # No reading holds that name, so it is the player's own that was misheard.
        rename(reply, Intent("rename", {"text": new}, mentions={"name": ((Mention("seats", (player,)),),)}))
        return
    if likeness < sounds.NEAR and max(len(old.split()), len(new.split())) > _LONGEST_SLIP:
        raise NotMeant  # "That's not fair, mine was the best" has the shape of a correction
    if likeness < sounds.NEAR and "?" in reply.heard and answer_from_rules(reply):
        return  # and so has "Can I swap books with Sam?"
    require(likeness >= sounds.NEAR, "word_not_found")
    retype(reply, pieces, editing.substituted(match.text(pieces), start, end, old, new))
    reply.say("reworded", text=reply.quote(pieces))


@SCRIPT.command("drop_words")
def drop_words(reply: Reply[Any], intent: Intent) -> None:
    """Only the very words go, and never all of a reading."""
    for _, pieces in reversed(told(reply.match)):
        text = reply.match.text(pieces)
        if (rest := editing.without(text, intent.texts["old"])) != text:
            require(rest, "nothing_would_be_left")
            retype(reply, pieces, rest)
            reply.say("reworded", text=reply.quote(pieces))
            return
    raise Refusal("word_not_found")


def retype(reply: Reply[Any], passages: Passages, text: str) -> None:
    """Changes only the pieces whose words differ, so the others keep their recordings and doubtful-word marks."""
    pieces = [reply.match.text((passage,)) for passage in passages]
    for passage, old, new in zip(passages, pieces, editing.spread(pieces, text), strict=True):
        if new != old:
            correct(reply, passage, new)


def correct(reply: Reply[Any], passage: int, text: str) -> None:
    reply.recording = None  # the passage keeps its own
    (corrected,) = reply.keep(text)
    reply.play(Reword(passage, corrected))


def _player_called(reply: Reply[Any], name: str) -> int | None:
    return next((seat for seat in reply.state.present if same_name(name, reply.name(seat))), None)
