"""Cards whose names were badly misheard, after words that show that cards are meant."""

import pytest

from benchmarks.wordings.situations import table_at
from tabletale.conversation.inputs import Words
from tests.table import FOUR


def played(table):
    match = table.dialogue.match
    return [match.box.cards[card].name for card in match.state.played]


@pytest.mark.parametrize(
    ("said", "cards"),
    [
        ("I play run a weight army and the great yard gate.", ["Runaway Tammy", "the Graveyard Gate"]),
        ("I use gentle born and give cheese.", ["Gentle Dawn", "Give Chase"]),
        ("I'll play your own Dawn.", ["Gentle Dawn"]),
    ],
)
def test_the_likeliest_cards_within_reach_are_played_and_named(said, cards):
    table = table_at("choosing", None).hear(said)
    assert played(table) == cards
    assert all(card.casefold() in " ".join(table.said).casefold() for card in cards)


@pytest.mark.parametrize("rest", ["not the Diner", "not Give Chase", "the crowd goes wild"])
def test_what_follows_a_comma_adds_no_card(rest):
    assert played(table_at("choosing", None).hear(f"I play Runaway Tammy, {rest}.")) in ([], ["Runaway Tammy"])


def test_a_printed_card_may_be_one_that_the_host_does_not_know():
    assert "Hector" not in " ".join(table_at("holding", None).hear("I play the Inspector.").said)


def test_a_clear_card_counts_with_a_reason_after_it():
    table = table_at("enhancing", None).hear("Ana enhances with Gentle Dawn, I think she was there too.")
    assert "Gentle Dawn" in played(table)


def test_the_host_asks_where_two_within_reach_fit():
    table = table_at("choosing", None).hear("I play your own Tammy.")
    assert (played(table), table.said) == ([], ["Runaway Tammy or Brilliant Tammy?"])


@pytest.mark.parametrize("said", ["I play tennis on Sundays.", "I'll use the other bathroom."])
def test_talk_that_begins_like_a_play_gets_silence(said):
    table = table_at("choosing", None).hear(said)
    assert (played(table), table.said) == ([], [])


def test_whoever_enhances_with_an_unheard_card_is_offered_their_cards():
    table = table_at("enhancing", None)
    assert table.hear("Ana enhances with blah blah.").dialogue.asked.question.name == "adding"
    assert not table.hear("Ana adds too much salt.").said


def doubtfully(table, text):
    return table.feed(Words(text, table.host.listen.id, doubtful=True))


def test_a_doubtful_play_is_asked_about_by_the_cards_that_a_yes_would_play(sit):
    table = sit("smalltown", FOUR, choices={"quick": True})
    hand = table.state["hands"][table.state["turn"]]
    person, thing = (next(one["name"] for one in hand if (one["type"] == "character") == it) for it in (True, False))
    doubtfully(table, f"Let's come here with {person} and {thing}.")
    assert table.said == f'Did you mean "I play {person} and {thing}"?'
    assert table.say("yes").question == "scene"
