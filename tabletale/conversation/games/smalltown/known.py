"""With the printed box: naming cards aloud, hearing them again, and playing them by name or number."""

from dataclasses import replace

from engine.rules import Refusal, require
from engine.smalltown import moves
from engine.smalltown.state import HAND, Cards, Smalltown
from grammars.classifier.counts import worth_of_cards
from grammars.classifier.guessing import guess
from grammars.classifier.masking import NUMBER, masked
from grammars.classifier.slots import filled
from grammars.data import read, word_list
from grammars.intent import Intent, Mention, mentioning
from grammars.text import card_words
from grammars.text.numbers import amounts_in
from grammars.text.stems import telling_stems
from grammars.text.words import plain_words, split
from tabletale.conversation import handover
from tabletale.conversation.commands.table import points
from tabletale.conversation.dialogue import Aside
from tabletale.conversation.dispatch import obey
from tabletale.conversation.game import Question
from tabletale.conversation.games.smalltown import noting
from tabletale.conversation.games.smalltown.naming import card_names, hand, holder, played, pool, within_reach
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()

_PLAYS = ("play", "play_from_pool", "name_cards", "contribute")
_ALSO_WITH_THE_BOX = ("my_cards", "pool", "on_the_table", "about_card", "take", "swap")
_AFTER_A_TURN = ("drew_cards", "take", "swap")  # real cards are drawn once the host has moved on
_ABOUT_A_HAND = ("hold_cards", "have_cards", "my_cards", *_AFTER_A_TURN)
_THEN = "then"  # among an aside's answers, the play that waits for it


def _points_or_pass(reply: Reply[Smalltown], text: str) -> Intent | None:
    """What "I've got a five and a one" or "I've got nothing" means. A card's name would have a capital."""
    scope = replace(scope_of(reply.dialogue), bare=("call_points", "pass"))
    names = [name for name, _ in card_words.named(text)]
    if not _is_about_numbers(names):
        return None
    guessed = guess(reply.heard, split(reply.heard), scope, "bare")
    return guessed.intent if guessed and guessed.sure and guessed.command in scope.bare else None


def _is_about_numbers(names: list[str]) -> bool:
    words = [word for name in names for word in name.split()]
    return not any(word.istitle() for word in words) and any(
        list(amounts_in(split(name))) or plain_words(name) in word_list("before_points") for name in names
    )


def _cards_in(reply: Reply[Smalltown]) -> Intent | None:
    """Where the host keeps the hand, "let's go with my first card" plays that card. "I play two cards" names none."""
    scope = scope_of(reply.dialogue)
    tokens = masked(reply.heard, split(reply.heard), scope)
    if not hand(reply.state, holder(reply.state)) or any(token.text == NUMBER for token in tokens):
        return None
    play, held = filled("play", reply.heard, tokens, scope), hand(reply.state, holder(reply.state))
    if play and play.mentions.get("cards"):
        return play
    just_named = len(held) < HAND and tokens[-1].text in word_list("all_of_them")  # "I'm playing those"
    return mentioning("play", "cards", "cards", held) if just_named else None


def _their_points(reply: Reply[Smalltown]) -> Intent | None:
    """Cards that the host does not know, each named with what it is worth."""
    count = worth_of_cards(masked(reply.heard, split(reply.heard), scope_of(reply.dialogue)))
    return None if count is None else Intent("call_points", numbers={"count": count})


def narrow(reply: Reply[Smalltown], intent: Intent) -> Intent:
    """Sends the commands about cards to this module, with whose cards they are and which."""
    aside = reply.dialogue.aside
    if aside and aside.question.name == "card_points" and intent.name in ("number_of_points", "call_points"):
        return replace(intent, name="known.points")
    if intent.name == "have_cards" and (meant := _points_or_pass(reply, intent.texts["text"])):
        return meant
    if intent.name == "ready":
        intent = _cards_in(reply) or _their_points(reply) or intent
    if intent.name in _ABOUT_A_HAND and not intent.many("name"):
        whose = Mention("seats", _whose(reply, intent.name))
        intent = replace(intent, mentions={"name": ((whose,),), **intent.mentions})
    if any(len(mention.keys) > 1 for group in intent.mentions.get("name", ()) for mention in group):
        return intent
    seat = next(seat for seat in (intent.one("name"), reply.speaker, holder(reply.state)) if seat is not None)
    if seat in reply.dialogue.private_seats and {"card", "cards"} & intent.mentions.keys():
        reply.audience = seat
    intent = intent.mapped(lambda mention: _which(reply, mention, seat) if mention.catalogue == "cards" else mention)
    if intent.name in _PLAYS or intent.name in _ALSO_WITH_THE_BOX:
        return replace(intent, name=f"known.{'play' if intent.name in _PLAYS else intent.name}")
    return intent


def _whose(reply: Reply[Smalltown], command: str) -> tuple[int, ...]:
    """The seats that the command may be about. If there are several, the host asks which."""
    state = reply.state
    if known := [seat for seat in (reply.speaker, reply.voice.seat) if seat is not None]:
        return (known[0],)
    parts = [part for scene in state.scenes for part in scene.parts if part.known]
    named = {seat for seat in state.present if hand(state, seat)} | {part.seat for part in parts}
    aloud = named - reply.dialogue.private_seats
    if len(aloud) == 1 and command in ("my_cards", *_AFTER_A_TURN):
        return tuple(aloud)
    is_clear = command == "my_cards" or (aloud <= {holder(state)} and command not in _AFTER_A_TURN)
    return (holder(state),) if is_clear else state.present


def _which(reply: Reply[Smalltown], mention: Mention, seat: int) -> Mention:
    """The seat's own cards come first, and then any that the table has heard of."""
    state, reach = reply.state, within_reach(reply.state, seat)
    if mention.number is not None:
        require(reach[mention.number - 1 : mention.number], "not_in_reach", seat=seat)
        return replace(mention, keys=(reach[mention.number - 1],))
    in_reach = [card for card in mention.keys if card in reach]
    in_the_open = [card for card in mention.keys if state.known[card].place not in reply.dialogue.private_seats]
    require(in_reach or in_the_open, "not_in_reach", seat=seat)
    different = {replace(state.known[card], place="pool"): card for card in reversed(in_reach or in_the_open)}
    return replace(mention, keys=tuple(sorted(different.values())))


@SCRIPT.command("hold_cards", "have_cards", "drew_cards", "name_pool")
def _name_cards(reply: Reply[Smalltown], intent: Intent) -> None:
    """People have all sorts of things, so after "I have" only a type or points show that a card is meant."""
    named = card_words.named(intent.texts["text"])
    described = any(label != card_words.Label() for _, label in named)
    if not described and (intent.name == "have_cards" or not reply.state.printed):
        raise NotMeant
    if intent.name == "have_cards" and not all(telling_stems(name) for name, _ in named):
        raise NotMeant  # "I've told you wrong, that's a two, not a one"
    require(reply.state.printed, "host_has_the_cards")
    seat = None if intent.name == "name_pool" else intent.key("name")
    cards = noting.note(reply, seat, noting.named(intent.texts["text"]))
    _say_pool(reply) if seat is None else _say_hand(reply, seat)
    _ask_for_points(reply, cards, seat)


def _say_hand(reply: Reply[Smalltown], seat: int) -> None:
    cards = hand(reply.state, seat)
    reply.tell(seat, "hand" if cards else "hand.unknown", name=reply.name(seat), cards=noting.listing(reply, cards))
    _leave_them_to_it(reply)


def _say_pool(reply: Reply[Smalltown]) -> None:
    """Reads the Pool, numbered after the hand of whoever asks, who may be drawing in the next player's turn."""
    cards, first = pool(reply.state), len(hand(reply.state, _whose(reply, "my_cards")[0])) + 1
    reply.say("pool.described" if cards else "pool.unknown", cards=noting.listing(reply, cards, first))
    _leave_them_to_it(reply)


def _leave_them_to_it(reply: Reply[Smalltown]) -> None:
    """Keeps the host from listing the whole hand again after each answer about a card."""
    if reply.state.phase == "choosing" and hand(reply.state, reply.state.teller) and not reply.dialogue.aside:
        reply.prompting = False


def _ask_for_points(reply: Reply[Smalltown], cards: Cards, seat: int | None, then: Intent | None = None) -> bool:
    """False if none are missing. A private hand's are asked for on its phone."""
    missing = noting.without_points(reply.state, cards)
    if missing and seat not in reply.dialogue.private_seats:
        prompt = reply.saying("ask.card_points", text=reply.state.known[missing[0]].name)
        reply.ask(Aside(Question("card_points", None, (seat, missing)), prompt, {_THEN: then} if then else {}))
    return bool(missing) and seat not in reply.dialogue.private_seats


@SCRIPT.command("known.points")
def _answer_with_points(reply: Reply[Smalltown], intent: Intent) -> None:
    aside = reply.dialogue.aside
    assert aside and isinstance(aside.question.about, tuple), "only that question is answered so"
    seat, (card, *rest) = aside.question.about
    reply.update(aside=None)
    set_points(reply, card, intent.numbers["count"])
    if then := aside.answers.get(_THEN):
        obey(reply, then)
    elif not _ask_for_points(reply, tuple(rest), seat):
        reply.say("known.card", text=noting.about(reply, card, with_text=False))
        _leave_them_to_it(reply)


def set_points(reply: Reply[Smalltown], card: int, count: int) -> None:
    require(count <= card_words.MOST_POINTS, "too_many_points", count=card_words.MOST_POINTS)
    noting.amend(reply, [card], _seat_of(reply.state, card), points=count)


def _seat_of(state: Smalltown, card: int) -> int | None:
    return place if isinstance(place := state.known[card].place, int) else None


@SCRIPT.command("card_worth", "card_type", "known.about_card")
def _about_a_card(reply: Reply[Smalltown], intent: Intent) -> None:
    require(reply.state.printed, "host_has_the_cards")
    card = intent.key("card")
    if intent.name == "card_worth":
        set_points(reply, card, intent.numbers["count"])
    elif intent.name == "card_type":
        kinds = [
            label.type for word in reply.heard.split() if (label := card_words.label(word)) and label.type != "plot"
        ]
        require(any(kinds), "does_not_fit")
        noting.amend(reply, [card], _seat_of(reply.state, card), kind=[*filter(None, kinds)][-1])
    reply.update(aside=None)
    reply.say("known.card", text=noting.about(reply, card, with_text=intent.name == "known.about_card"))
    _keep_private(reply, (card,))


def _keep_private(reply: Reply[Smalltown], cards: Cards) -> None:
    if reply.audience is not None and (reply.speaker is not None or not set(pool(reply.state)).issuperset(cards)):
        reply.keep_to(reply.audience)
    _leave_them_to_it(reply)


@SCRIPT.command("drop_cards")
def _drop(reply: Reply[Smalltown], intent: Intent) -> None:
    require(reply.state.printed, "host_has_the_cards")
    cards = intent.many("cards")
    reply.say("known.dropped", cards=card_names(reply.match, cards))
    _keep_private(reply, cards)
    noting.amend(reply, cards, _seat_of(reply.state, cards[0]), place="gone")


@SCRIPT.command("known.take", "known.swap")
def _take_from_the_pool(reply: Reply[Smalltown], intent: Intent) -> None:
    seat, cards = intent.key("name"), (*intent.many("cards"), *intent.many("card"), *intent.many("other_card"))
    exchange(reply, seat, cards, swapping=intent.name == "known.swap")
    _say_hand(reply, seat)


def exchange(reply: Reply[Smalltown], seat: int, cards: Cards, swapping: bool) -> None:
    state = reply.state
    taken, given = (
        [card for card in cards if card in pool(state)],
        [card for card in cards if card in hand(state, seat)],
    )
    if swapping:
        require(len(taken) == len(given) == 1, "swap_hand_for_pool")
    require(len(taken) + swapping == len(cards), "not_in_the_known_pool")
    noting.change(
        reply, seat, {card: replace(state.known[card], place=seat if card in taken else "pool") for card in cards}
    )


@SCRIPT.command("known.my_cards")
def _my_cards(reply: Reply[Smalltown], intent: Intent) -> None:
    require(reply.state.known, "printed_box")
    handover.open_hand(reply, intent.key("name"))
    _say_hand(reply, intent.key("name"))


@SCRIPT.command("known.pool")
def _pool(reply: Reply[Smalltown], _: Intent) -> None:
    require(reply.state.known, "printed_box")
    _say_pool(reply)


@SCRIPT.command("known.on_the_table")
def _on_the_table(reply: Reply[Smalltown], _: Intent) -> None:
    require(played(reply.state), "printed_box")
    reply.say("played", cards=card_names(reply.match, played(reply.state)))


@SCRIPT.command("known.play")
def _play(reply: Reply[Smalltown], intent: Intent) -> None:
    seat = intent.key("name") if intent.many("name") else holder(reply.state)
    intent = _with_enhance_card(reply, intent, seat)
    cards = intent.many("cards")
    if _ask_for_points(reply, cards, seat, then=intent):
        return
    if missing := noting.without_points(reply.state, cards):
        raise Refusal("card_needs_points", cards=card_names(reply.match, missing))
    reply.play(moves.PlayKnown(seat, cards))
    worth = points(reply, sum(reply.state.known[card].points or 0 for card in cards))
    total = reply.state.seats[seat].score
    reply.say("known.played", name=reply.name(seat), cards=card_names(reply.match, cards), points=worth, total=total)


def _with_enhance_card(reply: Reply[Smalltown], intent: Intent, seat: int) -> Intent:
    """ "I'll enhance with Fred" plays the Enhance card in that hand too, unless the scene has one."""
    state, cards = reply.state, intent.many("cards")
    enhances = {card for card, known in enumerate(state.known) if known.kind == "enhance"}
    own = [card for card in hand(state, seat) if card in enhances]
    verbs = tuple(read("cards")["types"]["enhance"])
    said = state.phase == "enhancing" and any(word.plain.startswith(verbs) for word in split(reply.heard))
    if not (said and own and cards and enhances.isdisjoint((*cards, *played(state)))):
        return intent
    groups = ((Mention("cards", (own[0],)),), *intent.mentions["cards"])
    return replace(intent, mentions={**intent.mentions, "cards": groups})


@SCRIPT.prompt("calling", "adding_points")
def _ask_for_a_play(reply: Reply[Smalltown]) -> None:
    seat = holder(reply.state)
    if cards := hand(reply.state, seat):
        reply.tell(seat, "hand.turn", name=reply.name(seat), cards=card_names(reply.match, cards))
        reply.say("ask.known_play" if reply.state.volunteer is None else "ask.adding")
    else:
        reply.explain("ask.calling" if reply.state.volunteer is None else "ask.adding_points", name=reply.name(seat))
