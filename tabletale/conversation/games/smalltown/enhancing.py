"""Step 2: other players add cards, and tell their parts."""

from dataclasses import replace

from engine.rules import require
from engine.smalltown import moves, scenes
from engine.smalltown.state import Cards, Smalltown
from grammars.classifier.masking import MARKS, masked
from grammars.data import word_list
from grammars.intent import Intent, Mention
from grammars.text.card_words import points_said
from grammars.text.topics import mentions
from grammars.text.words import split
from tabletale.conversation import speaker
from tabletale.conversation.commands import ending
from tabletale.conversation.commands.table import points
from tabletale.conversation.dispatch import obey
from tabletale.conversation.effects import Lull
from tabletale.conversation.games.smalltown.naming import card_names
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()


@SCRIPT.prompt("enhancing")
def _invite(reply: Reply[Smalltown]) -> None:
    state = reply.state
    if any(isinstance(move, moves.EndPart) for move in reply.moves):
        reply.effects.append(Lull())
    if state.declined or len(state.scenes[-1].parts) > 1:
        reply.say("ask.enhancing.more")
    else:
        reply.explain("ask.enhancing.open" if scenes.is_open(state) else "ask.enhancing")


@SCRIPT.command(("enhancing", "no"), ("enhancing", "draw"), "nobody_adds")
def _nobody(reply: Reply[Smalltown], _: Intent) -> None:
    """From a phone, or as "not me" in a known voice, it is one player's answer. Otherwise it is the table's."""
    seat = reply.speaker if reply.on_a_page else speaker.instead_of(reply, reply.state.teller)
    if seat is None or (not reply.on_a_page and mentions(reply.heard, "we")):  # "I think we're good"
        reply.play(moves.CloseScene())
    else:
        decline(reply, seat)
        if reply.state.phase == "enhancing" and not reply.on_a_page:
            reply.prompting = True


@SCRIPT.command("who_can_enhance")
def _who_can(reply: Reply[Smalltown], _: Intent) -> None:
    """A private hand may hold anything, so this tells nothing of one."""
    require(reply.state.phase == "enhancing", "not_enhancing")
    reply.say("could_enhance", names=reply.names(_might_add(reply)))


@SCRIPT.command("enhance_after_all")
def _after_all(reply: Reply[Smalltown], _: Intent) -> None:
    """One player's no was taken for the table's."""
    if not isinstance(reply.dialogue.last_move, moves.CloseScene):
        raise NotMeant
    obey(reply, Intent("undo"))


def decline(reply: Reply[Smalltown], seat: int) -> None:
    reply.play(moves.Decline(seat, tuple(sorted(reply.dialogue.private_seats))))


@SCRIPT.command(("enhancing", "yes"))
def _somebody(reply: Reply[Smalltown], intent: Intent) -> None:
    seats = intent.many("name") or _speaker_among(reply, _might_add(reply))
    obey(reply, Intent("volunteer", mentions={"name": ((Mention("seats", seats),),)}))


def _speaker_among(reply: Reply[Smalltown], seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat == reply.voice.seat) or seats


def _might_add(reply: Reply[Smalltown]) -> tuple[int, ...]:
    """The seats that could enhance the scene, as far as the table knows."""
    return scenes.could_add(reply.state, reply.dialogue.private_seats)


@SCRIPT.command("volunteer", "name_volunteer")
def _volunteer(reply: Reply[Smalltown], intent: Intent) -> None:
    _offer_to_join(reply, intent.key("name"))
    if reply.state.printed and (count := points_said(reply.heard)):
        obey(reply, Intent("call_points", numbers={"count": count}))


def _offer_to_join(reply: Reply[Smalltown], seat: int) -> None:
    reply.play(moves.Volunteer(seat, tuple(sorted(reply.dialogue.private_seats))))


@SCRIPT.command(
    ("adding", "no"),
    ("adding", "nobody_adds"),
    ("adding", "pass"),
    ("adding", "never_mind"),
    ("adding_points", "never_mind"),
)
def _second_thoughts(reply: Reply[Smalltown], intent: Intent) -> None:
    """Another player's "no" is a late answer to the question before, so the volunteer is asked again."""
    if intent.name == "no" and reply.voice.certain and speaker.is_not(reply, reply.state.volunteer):
        reply.prompting = True
    else:
        reply.play(moves.Volunteer(None))


@SCRIPT.command(("adding", "last_round"))
def _epilogue_instead(reply: Reply[Smalltown], intent: Intent) -> None:
    """Somebody who asks for the ending must not be asked for their cards again."""
    reply.play(moves.Volunteer(None))
    ending.last_round(reply, intent)


@SCRIPT.prompt("adding")
def _ask_for_cards(reply: Reply[Smalltown]) -> None:
    seat = reply.state.volunteer or 0
    cards = scenes.addable(reply.state, seat) if seat in scenes.could_add(reply.state) else ()
    reply.tell(
        seat, "addable" if cards else "addable.none", name=reply.name(seat), cards=card_names(reply.match, cards)
    )
    if not scenes.is_open(reply.state):
        reply.explain("enhance_card")
    reply.say("ask.adding.first_to_join" if len(reply.state.scenes[-1].parts) == 1 else "ask.adding")


@SCRIPT.command("contribute", ("adding", "name_cards"), ("adding", "play"), ("enhancing", "play"))
def _contribute(reply: Reply[Smalltown], intent: Intent) -> None:
    seat = intent.one("name") if intent.many("name") else reply.state.volunteer
    if seat is None:
        raise NotMeant
    if _names_only_the_enhance_card(reply.state, intent.many("cards")):
        _offer_to_join(reply, seat)
        return
    cards = _with_enhance_card(reply.state, seat, intent.many("cards"))
    if len(cards) > len(intent.many("cards")):
        reply.explain("enhance_card")
    reply.say(
        "added",
        name=reply.name(seat),
        cards=card_names(reply.match, cards),
        points=points(reply, reply.state.points(cards)),
    )
    reply.play(moves.Contribute(seat, cards))


def _names_only_the_enhance_card(state: Smalltown, cards: Cards) -> bool:
    """That offers to join in, and the host then asks for the Character."""
    return state.phase == "enhancing" and state.volunteer is None and state.of_kind(cards, "enhance") == cards


def _with_enhance_card(state: Smalltown, seat: int, cards: Cards) -> Cards:
    """Nobody has to name the Enhance card: their own is used, or else the Pool's."""
    if state.step != "scene" or scenes.is_open(state) or state.of_kind(cards, "enhance"):
        return cards
    return (*state.of_kind(state.reach(seat), "enhance")[:1], *cards)


def names_no_card(reply: Reply[Smalltown]) -> bool:
    """Somebody enhances with a dealt card whose name was not heard at all. They are then told what they could add."""
    said = {token.text for token in masked(reply.heard, split(reply.heard), scope_of(reply.dialogue))}
    return not reply.state.printed and MARKS["cards"] not in said and not said.isdisjoint(word_list("enhancing"))


def among_those_who_could(reply: Reply[Smalltown], intent: Intent) -> Intent:
    """Whoever says "I add the Park" is somebody who can, so the host asks only among them."""
    state = reply.state
    if state.phase == "enhancing" and intent.name in ("also_play", "yes_with_cards"):
        intent = replace(intent, name="play")  # "Add Fred"
    if state.phase == "enhancing" and state.volunteer is None and intent.name == "my_cards" and not intent.many("name"):
        listeners = tuple(seat for seat in state.present if seat != state.teller)  # the teller has nothing to decide
        return replace(intent, mentions={"name": ((Mention("seats", listeners),),)})
    if state.phase != "enhancing" or intent.name not in ("contribute", "volunteer", "play"):
        return intent
    able = _might_add(reply) if state.volunteer is None else (state.volunteer,)
    # A known voice's "I" must not spend the cards of the only player who could add any.
    own = speaker.instead_of(reply, None) if state.volunteer is None else None
    unnamed = _speaker_among(reply, able) if own is None else (own,)
    named = intent.mentions["name"][0][0].keys if intent.many("name") else unnamed
    seats = tuple(seat for seat in named if seat in able) or named
    return replace(intent, mentions={"name": ((Mention("seats", seats),),), **_without_name(intent)})


def _without_name(intent: Intent) -> dict[str, tuple[tuple[Mention, ...], ...]]:
    return {slot: groups for slot, groups in intent.mentions.items() if slot != "name"}
