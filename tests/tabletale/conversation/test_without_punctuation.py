"""Words as people type them, and as Vosk writes them."""

import pytest

from tabletale import downloads
from tabletale.encoder import sentence_encoder
from tests.table import THREE

pytestmark = pytest.mark.models


@pytest.fixture
def table(same_page):
    downloads.ensure("minilm")
    return same_page(encoder=sentence_encoder())


@pytest.mark.parametrize(
    "sentence",
    [
        "the dog ran off and nobody saw where it went",
        "when the clock struck twelve the giraffe took off its hat",
        "hold on cried the pilot",
        "Granny Ó Sé's well-worn boots wouldn't fit",
    ],
)
def test_a_reading_is_kept_exactly_as_it_came(table, sentence):
    assert table.say("we're ready", sentence).state["readings"] == {"Maya": sentence}


@pytest.mark.parametrize("lead_in", ["okay I put", "is it me okay", "right this is terrible but here goes"])
def test_a_lead_in_needs_no_comma(table, lead_in):
    table.say("we're ready", f"{lead_in} the chef screamed and dropped the lid")
    assert table.state["readings"] == {"Maya": "The chef screamed and dropped the lid"}


def test_an_answer_is_told_from_its_reason(table):
    assert table.say("end the game", "yes we've all got an early start").state["phase"] in ("titling", "over")


def test_a_list_of_names_needs_no_commas(sit):
    table = sit("same-page", encoder=sentence_encoder())
    table.say("okay so there's me I'm Karen then Mike Grandpa Joe Tyler and Lily")
    assert table.said.startswith("I have Karen, Mike, Grandpa Joe, Tyler and Lily.")


def test_an_added_comma_erases_nothing(sit):
    table = sit("smalltown", THREE, choices={"quick": True}, encoder=sentence_encoder())
    table.say("I play card one", "Tammy locked the door.", "oh no change story said the editor to the mayor")
    assert table.on_disk("Tammy locked the door.")
