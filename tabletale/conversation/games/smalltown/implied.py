"""Cards that are played by simply telling about them: "Misha chases the dog through the park"."""

from dataclasses import replace

from engine.smalltown import scenes
from engine.smalltown.state import Smalltown
from grammars.classifier.masking import MARKS, Token, by_keyword, masked
from grammars.intent import Intent, mentioning
from grammars.matching.catalogue import find_one
from grammars.matching.mood import mood
from grammars.scope import Scope
from grammars.text.words import split
from tabletale.conversation import speaker
from tabletale.conversation.dialogue import Overheard
from tabletale.conversation.dispatch import obey
from tabletale.conversation.games.smalltown.naming import card_names, holder
from tabletale.conversation.games.smalltown.telling import take_piece
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()

THOSE_CARDS = "those_cards"


def offer(reply: Reply[Smalltown], text: str, is_story: bool) -> bool:
    """Asks, unless it has asked something already, whether the cards in the words are played.

    Never about a private hand, which a guess would give away.
    """
    seat, asked = holder(reply.state), reply.dialogue.asked
    for_them = not (speaker.is_not(reply, seat) or seat in reply.dialogue.private_seats or reply.dialogue.aside)
    if not for_them or asked is None or asked.earlier or mood(text, split(text)) != "request":
        return False
    cards = _named(reply, text, seat)
    if not reply.state.of_kind(cards, "character") or not (is_story or cards[1:]):
        return False
    reply.effects.clear()  # it may have been table talk after all
    reply.update(overheard=(Overheard(text, reply.recording, reply.voice.seat),) if is_story else ())
    yes = mentioning("implied_play", "cards", "cards", cards)
    reply.confirm(THOSE_CARDS, yes, name=reply.name(seat), cards=card_names(reply.match, cards))
    return True


def _named(reply: Reply[Smalltown], text: str, seat: int) -> tuple[int, ...]:
    """The first card of each kind that the seat could use. Of two with one name, that is the one in the hand."""
    state, scope = reply.state, scope_of(reply.dialogue)
    usable = state.reach(seat) if state.volunteer is None else scenes.addable(state, seat)
    first: dict[str, int] = {}
    for token in masked(text, split(text), scope):
        meant = _may_be(token, scope)
        if (card := next((one for one in usable if one in meant), None)) is not None:
            first.setdefault(state.cards[card].kind, card)
    return tuple(card for kind, card in first.items() if kind != "enhance")


def _may_be(token: Token, scope: Scope) -> tuple[int, ...]:
    cards = scope.catalogues["cards"]
    if token.text == MARKS["cards"] and not token.quoted:
        found = find_one(cards, token.words)
        return found.mention.keys if found else ()
    return (by_keyword(token, cards, scope) or token).quoted


@SCRIPT.command("implied_play")
def _play(reply: Reply[Smalltown], intent: Intent) -> None:
    """Words that were story begin the scene."""
    told = reply.dialogue.overheard
    obey(reply, replace(intent, name="play"))
    for piece in told:
        reply.heard, reply.recording = piece.text, piece.recording
        take_piece(reply, piece.text)
    reply.prompting, reply.quietly = None, False


def go_on(reply: Reply[Smalltown], text: str) -> None:
    """A teller who goes on with the scene has said yes."""
    aside, told = reply.dialogue.aside, reply.dialogue.overheard
    if not (aside and told) or speaker.is_not(reply, holder(reply.state)):
        raise NotMeant
    reply.update(overheard=(*told, Overheard(text, reply.recording)))
    _play(reply, aside.answers["yes"])
