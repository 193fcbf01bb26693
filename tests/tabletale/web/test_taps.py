"""The conversation's side of the pages, with no server."""

import json
import random
from dataclasses import replace

import pytest

from tabletale import books
from tabletale.conversation.effects import Answered, Heard
from tabletale.conversation.games import GAMES
from tabletale.conversation.inputs import Tap
from tabletale.conversation.lines import Say
from tabletale.conversation.pages.page import page
from tabletale.conversation.phones import Invitation
from tabletale.drivers.output import PlainLines
from tabletale.drivers.web.relay import Relay
from tests.babble import babble
from tests.table import FOUR, THREE
from tests.tabletale.web.evening import offered

BOOK = books.parse(b"One dragon slept all day. Two dragons woke at night. The cook paid no attention.", "tale.txt")


def tap(table, phone, control, **more):
    """A phone's key is its player's name."""
    stamp = offered(page(table.host.dialogue, phone))[control]["stamp"]
    table.feed(Tap(0, phone, control, stamp, **more))
    return next(effect for effect in reversed(table.effects) if isinstance(effect, Answered))


def with_phones(table, *names):
    options = replace(table.host.dialogue.options, invitation=Invitation("127.0.0.1:8253", "BCFGHJ"))
    table.host.dialogue = replace(table.host.dialogue, options=options)
    for name in names:
        tap(table, name, f"sit:{name}")
    return table


def with_book(table, name):
    table.host.dialogue = replace(table.host.dialogue, books={name: BOOK})
    return table


def aloud(table):
    return " ".join(effect.text for effect in table.effects if isinstance(effect, Say) and effect.seat is None)


def choose_tap(table, chance, eagerness=25):
    """`eagerness` is how much likelier a control is that moves the game on."""
    phone = chance.choice([None, *FOUR[:3]])
    shown = page(table.host.dialogue, phone)
    usable = [one for one in shown["controls"] if one["id"] not in ("goodbye", "end_game", "printed", "stand_up")]
    usable = [one for one in usable if not one["id"].startswith("free_seat")]
    control = chance.choice([one for one in usable if one["zone"] in ("now", "book")] * eagerness + usable)
    picks = [item["pick"] for section in shown["sections"] for item in section["items"] if item["pick"] is not None]
    text = "3" if control["takes"] == "number" else f"Secret{chance.getrandbits(32):08x} dragon."
    picked = tuple(chance.sample(picks, min(len(picks), chance.choice([1, 1, 2]))))
    return Tap(0, phone, control["id"], control["stamp"], "dragon" if control["id"] == "find" else text, picked, BOOK)


def secrets(dialogue):
    """By seat: sealed words, and the cards in hand."""
    match = dialogue.match
    if match is None:
        return {}
    if match.game.key != "smalltown":
        return {seat: [match.text(passages)] for seat, passages in match.state.calls.sealed}
    return {seat: [match.box.cards[card].name for card in hand] for seat, hand in enumerate(match.state.hands)}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_random_taps_and_speech_mix_and_no_page_shows_anothers_secret(sit, game, seed):
    table = with_phones(sit(game, FOUR, seed=seed, choices={"quick": True}), *THREE)
    chance, relay, public, checked = random.Random(seed), Relay(table.host, PlainLines(), None), "", 0
    for step in range(400):
        if step >= 80 and checked:  # a walk that has met no secret yet goes on
            break
        table.effects.clear()
        table.feed(choose_tap(table, chance)) if chance.random() < 0.85 else table.say(babble(table, chance))
        for effect in table.effects:
            relay.show(effect)
        dialogue = table.host.dialogue
        # A card taken from the Pool, or words that were read out and then undone, are no secret.
        public += json.dumps([table.state.get(key) for key in ("pool", "played", "readings", "story")]).casefold()
        public += " ".join(effect.text for effect in table.effects if isinstance(effect, Heard)).casefold()
        for phone in (None, *THREE):
            sent = json.dumps(relay.snapshot.shown_to(phone)).casefold()
            others = [
                one.casefold()
                for seat, own in secrets(dialogue).items()
                if seat != dialogue.seat_of(phone)
                for one in own
            ]
            hidden = [one for one in others if one not in public and one not in " ".join(BOOK.folded)]
            assert [one for one in hidden if one in sent] == []
            checked += len(hidden)
    assert checked


def test_a_sealed_sentence_waits_its_turn_and_can_be_taken_back(same_page):
    table = with_phones(same_page(), "Ben")
    tap(table, "Ben", "seal", text="A first thought.")
    tap(table, "Ben", "take_back_call")
    tap(table, "Ben", "seal", text="A better one. The End.")
    assert table.say("who are we waiting for").said == "We're waiting for Maya and Sam."
    table.say("we're ready", "The owl woke.")
    assert table.said.startswith("Ben: A better one. The End.") and table.state["turn"] == "Sam"
    assert table.host.dialogue.match.state.readings[-1].closing and "first thought" not in aloud(table)


def test_mending_is_about_the_spoken_reading_and_change_story_about_all_that_was_just_heard(same_page):
    table = with_phones(same_page(FOUR), "Ben", "Sam")
    tap(table, "Ben", "seal", text="Something nasty.")
    tap(table, "Sam", "seal", text="Something nice.")
    table.say("we're ready", "A heckle.", "Narrator, that wasn't it")
    assert table.state["readings"] == {"Ben": "Something nasty.", "Sam": "Something nice."}
    table.say("Narrator, undo")
    tap(table, "Sam", "change_story")
    assert table.state["readings"] == {} and not table.on_disk("nasty")
    assert not any(line["type"] == "heard" for line in table.reply)


def test_erasing_a_reading_leaves_the_sentences_that_are_still_sealed(same_page):
    table = with_phones(same_page(), "Sam")
    tap(table, "Sam", "seal", text="Still here.")
    assert "Sam: Still here." in table.say("we're ready", "Oops.", "Narrator, change story", "One.", "Two.").said


def test_votes_come_in_any_order_and_only_the_result_is_said(sit):
    table = with_phones(sit("byob", THREE, choices={"variant": "democratic"}), "Maya", "Sam")
    table.say("one", "everyone's got it", "Ben's phrase.", "Sam's phrase.", "Maya's phrase.")
    for voter, choice in (("Maya", "vote:2"), ("Sam", "vote:1")):
        assert not tap(table, voter, choice).refused and table.said == ""
    assert "vote:1" not in offered(page(table.host.dialogue, "Maya"))
    assert table.say("Sam").said.startswith("With 2 votes, the card goes to Sam")


def test_a_refused_play_is_explained_to_its_player_alone(sit):
    table = with_phones(sit("smalltown", THREE, choices={"quick": True}), "Maya")
    state = table.host.dialogue.match.state
    answer = tap(table, "Maya", "play", picks=state.of_deck(state.hands[0], "activity_setting")[:1])
    assert (answer.text, table.said) == ("A scene needs exactly one Character.", "")
    assert tap(table, "Maya", "play", picks=state.hands[1][:1]).refused


def test_a_hand_stays_private_through_a_rename_until_the_table_frees_the_seat(sit):
    table = with_phones(sit("smalltown", THREE, choices={"quick": True}), "Maya")
    card = table.state["hands"]["Maya"][0]["name"]
    table.effects.clear()
    table.say("rename Maya to Mia", "what are my cards", "undo")
    assert card not in aloud(table) and page(table.host.dialogue, "Maya")["me"] == 0
    table.host.is_connected = lambda key: False
    table.say("Maya's phone is dead", "what are my cards")
    assert card in aloud(table) and page(table.host.dialogue, "Maya")["me"] is None


def test_a_newcomer_joins_from_their_phone_and_the_host_says_how(same_page):
    table = with_phones(same_page(), "Maya")
    assert table.say("what's the join code").said.endswith("colon, 8 2 5 3. The code is: B, C, F, G, H, J.")
    tap(table, "second", "sit_new", text="Ana")
    assert table.state["players"] == list(FOUR) and page(table.host.dialogue, "second")["me"] == 3


def test_a_book_is_searched_from_the_keyboard_without_a_word_aloud(sit):
    table = with_book(sit("byob", THREE), "Sam").say("one")
    assert table.say("find dragon").said == "1 of 2: One dragon slept all day."
    assert table.say("next match", "longer passage").said == "Two dragons woke at night. The cook paid no attention."
    assert table.say("find unicorn").said == 'Your book has no "unicorn".'
    assert table.say("longer passage").refusal == "end_of_book"
    assert "One minute on" in table.say("shorter passage", "use this passage").said and "dragon" not in aloud(table)
    assert "Sam: Two dragons woke at night." in table.say("Ben's got it", "A phrase of Ben's.").said


def test_find_is_table_talk_where_nobody_has_a_book(sit):
    assert sit("byob", THREE).say("one").speak("find something good").ignored


def test_the_host_supplies_a_random_sentence_and_the_clock_can_be_longer_or_off(sit):
    table = with_book(sit("byob", THREE), "Sam").say("one", "no clock for Sam", "Ben's got it", "/wait 999")
    assert table.state["phase"] == "seeking"
    assert table.say("turn Sam's clock on", "give Sam time", "/wait 119").state["phase"] == "seeking"
    table.say("/wait 2", "A phrase of Ben's.")
    assert table.state["readings"]["Sam"] in BOOK.passages and table.said.startswith("Sam, at random:")


def test_another_players_move_makes_an_answer_stale_but_not_a_call_for_the_last_round(same_page):
    table = with_phones(same_page(), "Sam")
    seen = offered(page(table.host.dialogue, "Sam"))
    table.say("we're ready", "The owl woke.")
    for control in ("call_everyone", "give_point:0", "last_round"):
        table.feed(Tap(0, "Sam", control, seen[control]["stamp"]))
    assert [effect.refused for effect in table.effects if isinstance(effect, Answered)][-3:] == [True, False, False]
    assert table.host.dialogue.match.state.last_round and table.state["scores"]["Maya"] == 1
