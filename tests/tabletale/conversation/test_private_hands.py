"""A phone acts as its own player, and nothing that depends on a private hand reaches another audience."""

import random
from dataclasses import replace

import pytest

from tabletale.conversation.effects import Answered, Heard, Listen
from tabletale.conversation.inputs import Tap, Words
from tabletale.conversation.lines import Say
from tabletale.conversation.pages.page import page
from tabletale.conversation.step import step
from tests.babble import babble
from tests.table import THREE


def tap_of(dialogue, phone, control, **more):
    stamp = next(one["stamp"] for one in page(dialogue, phone)["controls"] if one["id"] == control)
    return Tap(dialogue.serial, phone, control, stamp, **more)


def seated(table, *names):
    for name in names:
        table.feed(tap_of(table.host.dialogue, name, f"sit:{name}"))
    return table


def typed(table, phone, text):
    """What the table, and then the phone, make of words typed under More."""
    start = len(table.effects)
    table.feed(tap_of(table.host.dialogue, phone, "command", text=text))
    effects, seat = table.effects[start:], table.host.dialogue.seat_of(phone)
    own = [one.text for one in effects if isinstance(one, Answered) or (isinstance(one, Say) and one.seat == seat)]
    return for_others(effects)[:-1], " ".join(own)


def for_others(effects):
    shown = (one for one in effects if isinstance(one, Heard | Listen) or (isinstance(one, Say) and one.seat is None))
    return [(one.mode, one.question) if isinstance(one, Listen) else one.text for one in shown]


@pytest.fixture
def smalltown(sit):
    return seated(sit("smalltown", THREE, choices={"quick": True}), "Maya", "Ben")


def test_card_one_is_each_phones_own(smalltown):
    aloud, own = typed(smalltown, "Ben", "tell me about card one")
    assert aloud == [] and own.startswith(smalltown.state["hands"]["Ben"][0]["name"])


def test_a_private_card_that_is_asked_about_aloud_goes_to_its_phone(smalltown):
    start, card = len(smalltown.effects), smalltown.state["hands"]["Maya"][0]["name"]
    said = smalltown.speak("Narrator, tell me about card one.").effects[start:]
    assert for_others(said)[1:-1] == ["Maya, the answer is on your phone."]
    assert any(isinstance(one, Say) and one.seat == 0 and card in one.text for one in said)


@pytest.mark.parametrize("words", ["pass", "I play card one", "Maya plays card one", "Maya passes", "skip Maya"])
def test_a_phone_makes_no_move_for_another_seat(smalltown, words):
    before = smalltown.state
    assert typed(smalltown, "Ben", words) == ([], "It's Maya's turn.")
    assert smalltown.state == before


def test_a_phone_makes_its_own_move_and_is_me(smalltown):
    typed(smalltown, "Maya", "I play card one")
    typed(smalltown, "Ben", "give me time")
    assert smalltown.question == "scene" and smalltown.host.dialogue.match.state.seats[1].patient


def test_a_phone_casts_only_its_own_vote_and_unseen(sit):
    table = seated(sit("byob", THREE, choices={"variant": "democratic"}), "Ben", "Sam")
    table.say("one", "everyone's got it", "Rain.", "Snow.", "Hail.")
    assert not any("vote for" in line for line in typed(table, "Ben", "I vote for Maya")[0])
    assert typed(table, "Ben", "I vote for Maya") == ([], "It's Sam's turn.")
    assert table.host.dialogue.match.state.hunt.votes == ((1, 0),)


def with_another_hand(dialogue, chance):
    """The same game, but that Maya drew other cards."""
    state = dialogue.match.state
    hand, stock = list(state.hands[0]), list(state.stock)
    for at, card in enumerate(hand):
        alike = [place for place, other in enumerate(stock) if state.cards[other].deck == state.cards[card].deck]
        if len(alike) > 4:
            place = chance.choice(alike[4:])  # the next cards for the Pool stay where they are
            hand[at], stock[place] = stock[place], card
    state = replace(state, hands=(tuple(hand), *state.hands[1:]), stock=tuple(stock))
    return replace(dialogue, match=replace(dialogue.match, state=state))


def probes(dialogue, chance):
    names = [face.of or face.name for face in chance.sample(dialogue.match.box.cards, 3)]
    for card in [*names, f"card {chance.randint(1, 4)}"]:
        yield from (f"{verb} {card}" for verb in ("tell me about", "I play", "Maya enhances with", "take"))
    yield from ("what are my cards", "what are Maya's cards", "Maya enhances", "yes", "end scene", "help", "repeat")


@pytest.mark.parametrize("seed", range(4))
def test_nobody_else_can_tell_one_private_hand_from_another(sit, seed):
    table, chance = (
        seated(sit("smalltown", THREE, seed=seed, choices={"quick": True}), "Maya", "Ben"),
        random.Random(seed),
    )
    for move in ["help", "I play card one", "Rain. End scene.", "no", "yes", "I play card one", "Snow.", "End scene."]:
        real = table.say(move, *([babble(table, chance)] if seed > 1 else [])).host.dialogue
        twins = real, with_another_hand(real, chance)
        assert all(page(twins[0], other) == page(twins[1], other) for other in ("Ben", None))
        for words in probes(real, chance) if not real.paused else ():
            sender = chance.choice(["aloud", "aloud", "Ben", None])
            spoken = Words(f"Narrator, {words}.", real.asked.id)
            happened = spoken if sender == "aloud" else tap_of(real, sender, "command", text=words)
            after = [step(twin, happened, 0) for twin in twins]
            if all(not _shows_a_card(twin, now) for twin, (now, _) in zip(twins, after, strict=True)):
                one, other = (
                    [*for_others(effects), *(e for e in effects if isinstance(e, Answered))] for _, effects in after
                )
                assert one == other, words


def _shows_a_card(before, after):
    """A card that is played or drawn is there for all to see."""
    return before.match.state.hands != after.match.state.hands or before.match.state.pool != after.match.state.pool
