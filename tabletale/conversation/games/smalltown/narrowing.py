"""Which card "Tammy" or "card one" means just now, and who may hear the answer."""

from dataclasses import replace

from engine.rules import require
from engine.smalltown.state import Smalltown
from grammars.data import word_list
from grammars.intent import Intent, Mention
from grammars.text.topics import mentions
from grammars.text.words import holds, plain_words
from tabletale.conversation.games.smalltown.naming import box, card_names, holder, within_reach
from tabletale.conversation.questions import main_question
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant


def narrow(reply: Reply[Smalltown], intent: Intent) -> Intent:
    """A name means the cards that the speaker could use. Only where two are left does the host ask which."""
    if intent.name in ("that_place", "dearest"):  # the same request, with these words to say which card
        aside = reply.dialogue.aside
        if not (aside and aside.doubt):
            raise NotMeant
        intent = _by_worth(reply, aside.doubt) if intent.name == "dearest" else aside.doubt
    if any(len(mention.keys) > 1 for group in intent.mentions.get("name", ()) for mention in group):
        return intent  # who is speaking is asked first
    if intent.name == "take" and main_question(reply.dialogue).name in ("choosing", "adding"):
        intent = replace(intent, name="play")  # "I'll take Tammy" answers "What do you play?"
    if intent.name == "end_game" and intent.guessed and mentions(reply.heard, reply.line("epilogue.name")):
        intent = replace(intent, name="last_round")
    seat = next(seat for seat in (intent.one("name"), reply.speaker, holder(reply.state)) if seat is not None)
    if intent.name == "about_card":
        return _asked_about(reply, intent.mapped(lambda mention: _by_number(reply.state, mention, seat)), seat)
    if seat in reply.dialogue.private_seats and {"card", "cards"} & intent.mentions.keys():
        reply.audience = seat
    intent = intent.mapped(lambda mention: _by_number(reply.state, mention, seat))
    named = {
        slot: tuple(
            _once_each(
                [_narrowed(_placed(reply, one, seat), _usable(reply.state, intent, slot, seat)) for one in group]
            )
            for group in groups
        )
        for slot, groups in intent.mentions.items()
    }
    wants_most = any(mentions(reply.heard, words) for words in word_list("worth_most"))
    return _by_worth(reply, replace(intent, mentions=named)) if wants_most else replace(intent, mentions=named)


def _by_worth(reply: Reply[Smalltown], intent: Intent) -> Intent:
    """Of the cards that a name may mean, those with the most points."""

    def dearest(mention: Mention) -> Mention:
        if mention.catalogue != "cards":
            return mention
        worth = {card: reply.state.points((card,)) for card in mention.keys}
        return replace(mention, keys=tuple(card for card in worth if worth[card] == max(worth.values())))

    return intent if reply.state.printed else intent.mapped(dearest)


def _placed(reply: Reply[Smalltown], mention: Mention, seat: int) -> Mention:
    """ "Misha from the Pool" says which Misha, and so does "the one in my hand" as an answer."""
    if mention.catalogue != "cards":
        return mention
    answering = reply.dialogue.aside is not None and reply.dialogue.aside.doubt is not None
    own = f"my {card_names(reply.match, mention.keys[:1]).split()[-1]}"  # "my Dawn"
    said = plain_words(reply.heard)
    if holds(said, plain_words(own)) or (answering and any(holds(said, one) for one in word_list("the_one_in_hand"))):
        return replace(
            mention, keys=tuple(card for card in mention.keys if card in reply.state.hands[seat]) or mention.keys
        )
    name = word_list("after_a_place")[0] if answering else card_names(reply.match, mention.keys[:1]).split()[-1]
    for kind, cards in (("in_the_pool", reply.state.pool), ("in_the_hand", reply.state.hands[seat])):
        if any(mentions(reply.heard, f"{name} {place}") for place in word_list(kind)):
            return replace(mention, keys=tuple(card for card in mention.keys if card in cards) or mention.keys)
    return mention


def _once_each(named: list[Mention]) -> tuple[Mention, ...]:
    """ "I said Fred. Fred and Confess" names two cards, and "the runaway one, Tammy" only one."""
    exact = [one for one in named if not any(set(other.keys) < set(one.keys) for other in named)]
    return tuple({(one.catalogue, one.keys): one for one in exact}.values())


def _by_number(state: Smalltown, mention: Mention, seat: int) -> Mention:
    """Each player counts their own cards."""
    if mention.catalogue != "cards" or mention.number is None:
        return mention
    cards = within_reach(state, seat)[mention.number - 1 : mention.number]
    require(cards, "not_in_reach", seat=seat)
    return replace(mention, keys=cards)


def _usable(state: Smalltown, intent: Intent, slot: str, seat: int) -> list[set[int]]:
    """Where to look for a card, best first."""
    hand, pool = set(state.hands[seat]), set(state.pool)
    if intent.name == "swap":
        return [hand, pool] if slot == "card" else [pool, hand]
    if intent.name == "take" or intent.name.endswith("_from_pool"):
        return [pool]
    if (intent.name == "more_cards" and intent.many("card")) or (
        intent.name == "name_cards" and state.played and state.volunteer is None
    ):
        return [set(state.played), set(within_reach(state, seat))]
    reach, played = set(within_reach(state, seat)), set(state.played if intent.name == "play" else ())
    return [played, reach] if len(intent.many("cards")) > 1 else [reach, played]  # a list may repeat what stays


def _narrowed(mention: Mention, places: list[set[int]]) -> Mention:
    if mention.catalogue != "cards":
        return mention
    found = (tuple(card for card in mention.keys if card in place) for place in places)
    # With none in reach, any of them earns the same refusal.
    return replace(mention, keys=next(filter(None, found), mention.keys[:1]))


def _asked_about(reply: Reply[Smalltown], intent: Intent, seat: int) -> Intent:
    """A name that is said aloud is never looked for in a private hand, so the answer tells nothing of one."""
    mention, faces = intent.mentions["card"][0][0], box(reply.match)
    public = {*reply.state.pool, *reply.state.played}
    hidden = seat in reply.dialogue.private_seats
    if reply.speaker is not None or (hidden and mention.number and not public.issuperset(mention.keys)):
        reply.audience = seat
    in_view = public if hidden and reply.audience is None else {*public, *within_reach(reply.state, seat)}
    shown = faces.shown_on(mention.keys[0])
    if len(mention.keys) > 1 and shown and not in_view.intersection(mention.keys):
        return Intent("who_is", mentions={"townie": ((Mention("town", (faces.town.index(shown),)),),)})
    return intent.mapped(lambda one: _narrowed(one, [in_view]))
