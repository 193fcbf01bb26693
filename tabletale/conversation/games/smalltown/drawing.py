"""Swapping and drawing after a scene, and what the host says as cards move."""

from engine.rules import require
from engine.smalltown import moves
from engine.smalltown.state import Smalltown
from grammars.data import word_list
from grammars.intent import Intent
from grammars.text.topics import mentions
from tabletale.conversation import speaker
from tabletale.conversation.commands.host import say_help
from tabletale.conversation.games.smalltown.naming import card_names, holder
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()


def draw_if_always(reply: Reply[Smalltown]) -> None:
    # Draw automatically only after a move. After an undo it would redo the step that was just undone.
    while reply.moves and reply.state.always_draw and reply.state.phase == "drawing":
        reply.play(moves.DrawFromDeck())


@SCRIPT.prompt("drawing")
def _offer_to_draw(reply: Reply[Smalltown]) -> None:
    draw = reply.state.draws[0]
    key = "ask.drawing.rest" if draw.begun else "ask.drawing" if draw.owed else "ask.drawing.full"
    reply.explain(key, name=reply.name(draw.seat))


@SCRIPT.command(("drawing", "yes"), "draw")
def _draw(reply: Reply[Smalltown], intent: Intent) -> None:
    reply.play(moves.DrawFromDeck(intent.numbers.get("count")))


@SCRIPT.command("draw_character")
def _draw_character(reply: Reply[Smalltown], _: Intent) -> None:
    require(not reply.state.draws or "character" in reply.state.draws[0].owed, "not_that_deck")
    reply.play(moves.DrawFromDeck(1, more_to_come=True))


@SCRIPT.command(("drawing", "no"))
def _not_for_me(reply: Reply[Smalltown], _: Intent) -> None:
    """Another player's no is a late answer to "Would anyone like to enhance it?"."""
    draw = reply.state.draws[0]
    if (
        reply.voice.certain
        and speaker.is_not(reply, draw.seat)
        and isinstance(reply.dialogue.last_move, moves.CloseScene)
    ):
        reply.prompting = False
    elif draw.begun and draw.seat == reply.state.teller:
        reply.play(moves.StopDrawing())
    else:
        reply.say("pool", cards=card_names(reply.match, reply.state.pool))
        say_help(reply)
        reply.prompting = False


@SCRIPT.command("stop_drawing")
def _stop(reply: Reply[Smalltown], _: Intent) -> None:
    reply.play(moves.StopDrawing())


@SCRIPT.command("take")
def _take(reply: Reply[Smalltown], intent: Intent) -> None:
    cards, seat = intent.many("cards"), holder(reply.state)
    and_draws = any(mentions(reply.heard, words) for words in word_list("and_draws"))
    owed = reply.state.draws[0].owed if reply.state.draws else ()
    if and_draws and "character" in owed and not reply.state.of_deck(cards, "character"):
        reply.play(moves.DrawFromDeck(1, more_to_come=True))  # the rules have it first, whatever the order of asking
    for card in (*reply.state.of_deck(cards, "character"), *reply.state.of_deck(cards, "activity_setting")):
        reply.play(moves.Take(card))
    has_more = reply.state.phase == "drawing" and holder(reply.state) == seat
    if has_more and and_draws:
        reply.play(moves.DrawFromDeck())


@SCRIPT.command("swap")
def _swap(reply: Reply[Smalltown], intent: Intent) -> None:
    """People name the two cards in either order."""
    given, taken = sorted((intent.key("card"), intent.key("other_card")), key=lambda card: card in reply.state.pool)
    reply.say("swapped", given=card_names(reply.match, [given]), taken=card_names(reply.match, [taken]))
    reply.play(moves.Swap(given, taken))


@SCRIPT.command("always_draw", "ask_to_draw")
def _always(reply: Reply[Smalltown], intent: Intent) -> None:
    reply.play(moves.AlwaysDraw(intent.name == "always_draw"))
    reply.say(intent.name)


@SCRIPT.event(moves.Drew)
def _drew(reply: Reply[Smalltown], event: moves.Drew) -> None:
    if event.cards:
        reply.tell(event.seat, "drew", name=reply.name(event.seat), cards=card_names(reply.match, event.cards))


@SCRIPT.event(moves.PoolGained)
def _pool_gained(reply: Reply[Smalltown], event: moves.PoolGained) -> None:
    reply.say("pool.new", cards=card_names(reply.match, event.cards))


@SCRIPT.event(moves.SecondEnhance)
def _second_enhance(reply: Reply[Smalltown], event: moves.SecondEnhance) -> None:
    reply.explain("second_enhance", card=card_names(reply.match, [event.card]))


@SCRIPT.event(moves.CannotTell)
def _cannot_tell(reply: Reply[Smalltown], event: moves.CannotTell) -> None:
    reply.say("cannot_tell", name=reply.name(event.seat))
