"""A known voice in somebody else's turn."""

import pytest

from tabletale.encoder import sentence_encoder
from tests.table import FOUR, THREE, Table

SENTENCE = "The keeper had run off to sea."
PHRASES = ("one", "everyone's got it", "The soup was cold.", "A dragon sang.")
CARD = "/as Maya I play card one"


@pytest.fixture
def begin(tmp_path):
    tables = []

    def begun(game, *lines, players=THREE, **options):
        tables.append(Table(tmp_path, game, players, choices={"quick": True, "mode": "competitive"}, seed=3, **options))
        return tables[-1].say(*lines)

    yield begun
    for table in tables:
        table.close()


@pytest.mark.parametrize("words", ["skip me", "I pass", "I've got nothing"])
def test_a_pass_is_its_speakers(begin, words):
    table = begin("same-page", "we're ready", f"/as Sam Narrator, {words}")
    assert (table.state["readings"], table.state["turn"]) == ({"Sam": None}, "Maya")
    assert "Sam passes" in begin("same-page", f"/as Sam Narrator, {words}").said


def test_a_pass_never_costs_a_reading_and_a_stand_in_passes_for_the_reader(begin):
    table = begin("same-page", "we're ready", SENTENCE, "/as Maya Narrator, I pass")
    assert table.state["readings"] == {"Maya": SENTENCE, "Ben": None}
    table = begin("same-page", "Sam reads for Maya", "we're ready", "/as Sam I pass")
    assert table.state["readings"] == {"Maya": None}


@pytest.mark.parametrize(("words", "later"), [("can I go last", "Ben"), ("come back to her later", "Maya")])
def test_who_reads_last(begin, words, later):
    assert f"come back to {later}" in begin("same-page", "we're ready", f"/as Ben Narrator, {words}").said


@pytest.mark.parametrize("words", ["no clock for me", "no timer for me please", "turn my clock off"])
def test_no_clock_for_me_leaves_the_others_theirs(begin, words):
    said = begin("byob", "one", f"/as Ben Narrator, {words}").said
    assert said == begin("byob", "one", "Narrator, no clock for Ben").said


@pytest.mark.parametrize("words", ["I pass", "I play card one"])
def test_the_teller_is_asked_about_anothers_move(begin, words):
    table = begin("smalltown")
    before = table.state
    assert (table.say(f"/as Ben {words}").question, table.state) == ("their_move", before)
    assert (table.say(f"/as Ben {words}").question, table.state) == ("their_move", before)
    assert table.say("yes").state == begin("smalltown", words).state | {"id": before["id"]}


def test_not_me_leaves_the_others_their_chance(begin):
    table = begin("smalltown", CARD, "Tammy sat down.", "end scene", "/as Ben not me")
    assert (table.question, table.said) == ("enhancing", "Would anyone else like to add a card?")
    assert table.say("/as Sam not me").question != "enhancing"
    assert begin("smalltown", CARD, "Tammy sat down.", "end scene", "/as Ben no").question != "enhancing"


@pytest.mark.parametrize("again", ["yes", "Sam"])
def test_a_player_cannot_confirm_the_card_for_the_picker_but_a_voice_is_no_lock(begin, again):
    table = begin("byob", *PHRASES, "/as Sam Sam", f"/as Sam {again}")
    assert (table.said, table.state["scores"]["Sam"]) == ("That sounded like Sam. Maya, do you choose Sam?", 0)
    assert table.say("/as Sam yes").state["scores"]["Sam"] == 1


@pytest.mark.parametrize(("words", "vote"), [("I vote for Sam", 2), ("I abstain", None)])
def test_a_vote_ahead_of_its_turn_is_its_speakers(begin, words, vote):
    table = begin("byob", "democratic", *PHRASES, "Frogs fell.", "Cats left.", f"/as Ana {words}", players=FOUR)
    assert (table.host.dialogue.match.state.hunt.votes, table.state["turn"]) == (((3, vote),), "Ben")
    assert table.say(f"/as Ana {words}").question == "their_choice"


@pytest.mark.parametrize("answer", ["that was Ben's", "/as Ben No, that's mine"])
def test_a_sentence_out_of_turn_can_be_given_to_its_reader(begin, answer):
    table = begin("same-page", "we're ready", f"/as Ben {SENTENCE}", answer)
    assert (table.state["readings"], table.state["turn"]) == ({"Ben": SENTENCE}, "Maya")
    assert begin("same-page", "we're ready", f"/as Ben {SENTENCE}", "that was Ben").state["readings"] == {}


@pytest.mark.parametrize(
    "answer", ["/as Maya He's reading mine for me", "/as Maya Ben is reading mine", "/as Ben I'm reading for her"]
)
def test_ways_to_say_that_one_reads_for_another(begin, answer):
    table = begin("same-page", "we're ready", f"/as Ben {SENTENCE}", answer)
    assert (table.state["readings"], table.host.dialogue.match.arrangements.stand_ins) == (
        {"Maya": SENTENCE},
        ((0, 1),),
    )


@pytest.mark.parametrize("by", ["/as Ben ", ""])
def test_a_scene_that_is_told_on_through_the_question_is_kept_whole(begin, by):
    table = begin("smalltown", CARD, f"/as Ben {SENTENCE}", "/as Ben Then the lights went out.", f"{by}end scene")
    assert table.question == "whose_words"
    assert table.say("yes").story == [f"{SENTENCE} Then the lights went out."]
    assert table.state["phase"] != "telling"


@pytest.mark.parametrize("lines", [["/as Maya end scene"], ["end scene", "no"], ["end scene", "end scene"]])
def test_the_teller_can_end_a_scene_over_that_question(begin, lines):
    table = begin("smalltown", CARD, "Tammy sat down.", f"/as Ben {SENTENCE}", *lines)
    assert table.story == ["Tammy sat down."] and table.state["phase"] != "telling"


@pytest.mark.models
def test_three_words_can_be_a_sentence(begin):
    table = begin("same-page", "we're ready", encoder=sentence_encoder())
    assert table.say("/as Ben That's so good.").ignored
    assert table.say("/as Ben The door opened.").question == "whose_words"


def test_with_voices_off_nobody_is_named(begin):
    table = begin("same-page", "we're ready", f"/as Ben {SENTENCE}", voices=False)
    assert table.state["readings"] == {"Maya": SENTENCE}


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("smalltown", [CARD, "Tammy sat down.", "/as Ben Narrator, I'm done"]),
        ("smalltown", [CARD, "Tammy sat down.", "end scene", "no", "/as Ben I'll draw from the deck"]),
        ("byob", ["/as Ben I'll take the second one"]),
    ],
)
def test_any_move_of_ones_own_is_checked_in_anothers_turn(begin, game, lines):
    assert begin(game, *lines).question == "their_move"
    assert begin(game, *lines[:-1], lines[-1].replace("Ben", "Maya")).question != "their_move"


def test_a_late_no_does_not_cancel_a_volunteer(begin):
    table = begin("smalltown", CARD, "Tammy sat down.", "end scene", "/as Sam me")
    assert table.say("/as Ben no").question == "adding"
    assert table.say("/as Sam no").question == "enhancing"


@pytest.mark.parametrize("words", ["I made a mistake in mine", "I got mine wrong"])
def test_a_mistake_in_mine_is_not_the_latest_reading(begin, words):
    table = begin("same-page", "we're ready", SENTENCE, "Cats left.", f"/as Maya Narrator, {words}")
    assert table.state["readings"] == {"Ben": "Cats left."}


@pytest.mark.parametrize(
    ("lines", "group"),
    [
        (["/as Ben everyone but me"], ["Maya", "Sam"]),
        (["all of us except me", "Ben"], ["Maya", "Sam"]),
        (["Maya and Ben", "/as Sam I match them too"], list(THREE)),
        (["Maya and Ben", "/as Sam put me with them"], list(THREE)),
    ],
)
def test_me_in_a_grouping(begin, lines, group):
    assert begin("same-page", "we're ready", SENTENCE, "Cats left.", "Frogs sang.", *lines).state["groups"] == [group]


def test_thats_mine_replaces_a_pass_or_adds_to_the_latest_reading(begin):
    table = begin("same-page", "we're ready", "pass", f"/as Maya {SENTENCE}", "/as Maya no, it's mine")
    assert (table.state["readings"], table.state["turn"]) == ({"Maya": SENTENCE}, "Ben")
    table.say("/as Maya And he never came back.", "/as Maya no, that's mine")
    assert table.state["readings"] == {"Maya": f"{SENTENCE} And he never came back."}


def test_a_vote_can_be_changed_until_all_are_in(begin):
    table = begin("byob", "democratic", *PHRASES, "Frogs fell.", "Cats left.", "Sam", "Ben", players=FOUR)

    def votes(*lines):
        return dict(table.say(*lines).host.dialogue.match.state.hunt.votes)

    assert votes("/as Ben I change my vote to Maya") == {1: 0, 2: 1}
    assert votes("/as Ana take my vote back") == {1: 0, 2: 1} and table.refusal == "no_vote_yet"
    assert votes("/as Ben I change my vote to Ben") == {1: 0, 2: 1} and table.refusal == "own_phrase"
    assert votes("/as Sam take my vote back") == {1: 0} and table.state["turn"] == "Sam"
    assert votes("undo") == {1: 0, 2: 1}


@pytest.mark.models
def test_cards_that_were_asked_for_in_private_are_not_read_out_unasked(begin):
    table = begin("smalltown", "/as Ben tell me my cards privately", encoder=sentence_encoder())
    card = table.state["hands"]["Ben"][0]["name"]
    assert table.question == "cards_aloud" and card not in table.said
    assert card in table.say("yes").said


def test_somebody_who_left_can_be_named_as_the_speaker(begin):
    table = begin("same-page", "/as Sam I'm leaving", players=FOUR)
    assert table.host.dialogue.match.state.present == (0, 1, 3)
    table.say("/as Sam Narrator, Sam is back")
    assert table.host.dialogue.match.state.present == (0, 1, 2, 3)
