"""A scene told while the host was asking something else: it is kept, or the host says that it was not."""

from collections.abc import Sequence
from dataclasses import replace

from engine.smalltown import moves
from engine.smalltown.state import Smalltown
from grammars.classifier.labels import STORY
from grammars.classifier.masking import MARKS, masked
from grammars.classifier.scenes import chances
from grammars.intent import Intent
from grammars.matching.matcher import understand
from grammars.text.rewording import without_scene_end
from grammars.text.story import has_a_name, reads_as_story
from grammars.text.words import split
from tabletale.conversation.dialogue import Overheard
from tabletale.conversation.games.smalltown import implied
from tabletale.conversation.games.smalltown.naming import box
from tabletale.conversation.games.smalltown.printed import take_the_floor
from tabletale.conversation.games.smalltown.telling import end_part, take_piece
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()

_MOST_OVERHEARD = 8  # pieces
_SURELY_STORY = 0.9  # a chance


def _signs_off(reply: Reply[Smalltown], text: str) -> bool:
    return without_scene_end(text, reply.dialogue.options.wake_word)[1]


def _is_story(reply: Reply[Smalltown], text: str) -> bool:
    """Nobody was asked for story, so it has to be plain: people also talk of the town between scenes."""
    if _signs_off(reply, text):
        return True
    if not reads_as_story(text, [entry.name for entry in box(reply.match).town]):
        return False
    return chances(text, scope_of(reply.dialogue))[STORY] >= _SURELY_STORY


@SCRIPT.command(("calling", "ready"), ("adding_points", "ready"))
def _ready(reply: Reply[Smalltown], intent: Intent) -> None:
    """A scene's first sentence names its cards, just as "I'm putting down Tammy and the Library" does."""
    if intent.guessed and _is_story(reply, reply.heard):
        raise NotMeant
    take_the_floor(reply)


@SCRIPT.dictation("calling", "adding_points")
def _told_before_the_points(reply: Reply[Smalltown], text: str) -> None:
    """One sentence about nobody may be any small talk, so it waits for a second."""
    is_story = _is_story(reply, text)
    begun = [one for one in reply.dialogue.overheard[-1:] if is_story and _is_story(reply, one.text)]
    if is_story and (begun or reply.typed or has_a_name(text) or _signs_off(reply, text)):
        _begin_early(reply, begun)
        take_piece(reply, text)
        return
    if reply.for_host:
        raise NotMeant
    reply.effects.clear()
    reply.update(overheard=(*reply.dialogue.overheard, Overheard(text, reply.recording))[-_MOST_OVERHEARD:])


@SCRIPT.command(("calling", "end_scene"), ("adding_points", "end_scene"))
def _ended_before_the_points(reply: Reply[Smalltown], intent: Intent) -> None:
    if intent.guessed and all(without_scene_end(reply.heard, reply.dialogue.options.wake_word)):
        _told_before_the_points(reply, reply.heard)  # the words before the sign-off are the scene's
        return
    if not reply.dialogue.overheard:
        raise NotMeant
    _begin_early(reply)
    end_part(reply)


def _begin_early(reply: Reply[Smalltown], begun: Sequence[Overheard] = ()) -> None:
    """Only "end scene" shows that all that was overheard before it was the scene too."""
    earlier = reply.dialogue.overheard if _signs_off(reply, reply.heard) else begun
    take_the_floor(reply)
    reply.play(moves.OwePoints(due=True))
    now = reply.heard, reply.recording
    for piece in earlier:
        reply.heard, reply.recording = piece.text, piece.recording
        take_piece(reply, piece.text)
    reply.heard, reply.recording = now
    reply.prompting, reply.quietly = None, False


@SCRIPT.dictation("choosing", "adding", "which")
def _told_before_the_cards(reply: Reply[Smalltown], text: str) -> None:
    """One misheard card spoils a play. Unlike table talk, it must not meet silence."""
    scope = replace(scope_of(reply.dialogue), bare=("garbled_play",), every_command=False, classify=False)
    names_a_card = any(token.text == MARKS["cards"] for token in masked(text, split(text), scope))
    if names_a_card and understand(text, scope).intents:
        reply.say("garbled_play")
    elif reply.dialogue.aside and reply.dialogue.aside.doubt and _is_story(reply, text):
        reply.effects.clear()  # they have named their cards, and think that the scene has begun
        reply.say("not_kept.cards_first")
        reply.prompting = True
    elif not implied.offer(reply, text, _is_story(reply, text)):
        _say_not_kept(reply, text, "not_kept.cards_first")


@SCRIPT.dictation(implied.THOSE_CARDS)
def _told_on(reply: Reply[Smalltown], text: str) -> None:
    if not _is_story(reply, text):
        raise NotMeant
    implied.go_on(reply, text)


@SCRIPT.dictation("enhancing", "drawing", "points_due")
def _told_after_the_end(reply: Reply[Smalltown], text: str) -> None:
    _say_not_kept(reply, text, "not_kept.scene_over")


def _say_not_kept(reply: Reply[Smalltown], text: str, line: str) -> None:
    """People talk about the town between scenes too, so only a sign-off is proof of a telling."""
    words, signed_off = without_scene_end(text, reply.dialogue.options.wake_word)
    if not (words and signed_off):
        raise NotMeant
    reply.effects.clear()
    reply.say(line)
