"""Cards that are named loosely, and second thoughts about them."""

import pytest

from tests.known_voices import played, says
from tests.table import THREE

pytestmark = pytest.mark.models

OPENING = "Tammy walks into the bar and orders a drink."
TOLD = ("I play Tammy", "Tammy ran home.", "end scene")


def test_a_scene_told_before_the_cards_offers_them_and_is_kept(begin):
    table = says(begin("smalltown"), "Maya", OPENING)
    assert table.said == "Maya, do you play Runaway Tammy and the Deserted Bar?" and not table.on_disk("drink")
    assert (played(says(table, "Maya", "Yes.")), table.story) == (["Runaway Tammy", "the Deserted Bar"], [OPENING])


def test_a_teller_who_goes_on_has_agreed(begin):
    more = "She looks around and sees that nobody is there."
    assert says(says(begin("smalltown"), "Maya", OPENING), "Maya", more).story == [f"{OPENING} {more}"]


def test_after_a_no_the_host_does_not_offer_again(begin):
    table = says(says(begin("smalltown"), "Maya", OPENING), "Maya", "No.")
    assert says(table, "Maya", OPENING).ignored and not played(table)


@pytest.mark.parametrize(
    ("name", "words"),
    [("Ben", OPENING), ("Ben", "Tammy in the bar would be funny."), ("Maya", "Tammy is such a drama queen.")],
)
def test_advice_and_gossip_play_nothing(begin, name, words):
    table = says(begin("smalltown"), name, words)
    assert not played(table) and table.question != "those_cards"


@pytest.mark.parametrize(
    ("words", "cards"),
    [
        ("Oh, and the bar.", ["Runaway Tammy", "the Deserted Bar"]),
        ("Tammy, Confess and the Deserted Bar.", ["Runaway Tammy", "the Deserted Bar", "Confess"]),
        ("Wait, no, I want Benito instead.", ["Nosy Benito"]),
    ],
)
def test_cards_that_come_late_are_no_story(begin, words, cards):
    table = says(begin("smalltown", "I play Tammy"), "Maya", words)
    assert (played(table), table.story) == (cards, [])


def test_handing_the_turn_to_a_player_ends_the_scene(begin):
    table = says(begin("smalltown", "I play Tammy"), "Maya", "Tammy ran home. Okay, Ben, your turn.")
    assert (table.question, table.story) == ("enhancing", ["Tammy ran home."])


def test_a_yes_with_cards_enhances_for_its_speaker(begin):
    assert (
        "Ben adds Flashback, Nosy Benito" in says(begin("smalltown", *TOLD), "Ben", "Yeah, Benito and the diner.").said
    )


def test_nobody_spends_another_players_cards(begin):
    """With this deal only Sam has an Enhance card, and Shiloh is in the Pool."""
    table = begin("smalltown", "I play card one", "It rained.", "end scene", players=THREE, seed=5)
    assert says(table, "Ben", "I'll play Shiloh.").refusal == "needs_an_enhance_card"
    assert "Sam adds" in says(table, "Sam", "I'll play Shiloh.").said


def test_one_players_no_does_not_cost_another_their_chance(begin):
    assert says(says(begin("smalltown", *TOLD), "Ben", "No."), "Sam", "Hang on, I do.").question == "enhancing"


def test_a_rivals_no_is_asked_again_when_it_is_contradicted(begin):
    table = begin("smalltown", *TOLD, "Ben enhances with Benito", "He came.", "end scene")
    while table.question != "ruling":
        table.say("yes" if table.question == "confirm_end" else "Narrator, end the game")
    asked = table.state["scores"], table.host.dialogue.asked.question
    name = table.host.dialogue.names[asked[1].seat]
    says(says(table, "Ana", "No, she didn't."), name, "Yes, I did!")
    assert (table.state["scores"], table.host.dialogue.asked.question) == asked


@pytest.mark.parametrize(
    ("lines", "words", "reply"),
    [
        (["horror"], "No, I don't want horror, do comedy.", "The Great Pie Disaster."),
        (["comedy"], "Snowball, no wait, the clock one.", "Against the Clock it is."),
        (["comedy", "Snowball"], "I was listening to an audiobook this morning.", "Ben, you start."),
    ],
)
def test_the_set_up_follows_the_last_word(begin, lines, words, reply):
    assert says(begin("smalltown", "competitive", *lines, choices={}), "Ben", words).said.startswith(reply)


def test_a_teller_who_ignores_the_hosts_question_loses_no_words(begin):
    table = says(begin("smalltown", *TOLD[:2]), "Ben", "It's Tammy, dear.")
    says(table, "Maya", "Tammy, I mean. And she finds the old letter behind the clock. End of scene.")
    assert "the old letter" in table.story[0] and "dear" not in table.story[0] and table.question == "enhancing"


@pytest.mark.parametrize("lines", [["I play Dawn.", "My one."], ["I'd like my Dawn, please."]])
def test_my_dawn_is_the_one_in_the_hand(begin, lines):
    table = begin("smalltown", "pass")
    assert played([says(table, "Ben", line) for line in lines][-1]) == ["Unmasked Dawn"]


def test_a_second_no_to_enhancing_is_no_answer_to_the_draw(begin):
    assert not says(says(begin("smalltown", *TOLD), "Ben", "Nope."), "Sam", "No.").said


def test_the_host_says_who_could_enhance(begin):
    table = begin("smalltown", "I play card one", "It rained.", "end scene", players=THREE, seed=5)
    assert says(table, "Ben", "So who can do it, then?").said.startswith("Sam could.")


def test_the_starter_is_who_answers_and_not_who_is_mentioned(begin):
    table = begin("smalltown", "competitive", "comedy", "Snowball", choices={})
    assert says(table, "Ben", "That would be me. Maya only reads the paper.").said.startswith("Ben, you start.")
    assert says(table, "Maya", "No, no, it's Sam who starts.").said.startswith("Sam, you start.")


def test_a_ruling_is_taken_with_its_reason(begin):
    table = begin("smalltown", *TOLD, "Ben enhances with Benito", "He came.", "end scene", "end the game", "yes")
    assert table.question == "ruling"
    asked = table.host.dialogue.asked.question
    assert says(table, "Ben", "Yes, I burned the ledger.").host.dialogue.asked.question != asked
