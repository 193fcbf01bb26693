import pytest

from grammars.text.names import names_among_talk
from tests.table import THREE


def test_the_spoken_start(sit):
    table = sit()
    assert table.question == "which_game"
    assert table.speak("Let's play Same Page.").question == "who_plays"
    assert "José, Siobhán and Mary Ann" in table.speak("José, Siobhán and Mary Ann.").said
    assert table.speak("Yes.").state["players"] == ["José", "Siobhán", "Mary Ann"]
    assert table.question == "writing"


def test_names_one_at_a_time_with_talk_between(sit):
    table = sit("same-page").speak("Maya").speak("I'm Ben")
    assert table.speak("That's everyone").refusal == "too_few_players"
    assert table.speak("Where did you put the pens?").ignored
    assert table.speak("Ben").refusal == "name_taken"
    assert table.speak("Sam").speak("and Ana").speak("That's everyone").state["players"] == [*THREE, "Ana"]


@pytest.mark.parametrize(
    ("mend", "players"),
    [
        ("Maya is spelled M-A-I-A", ["Maia", "Ben", "Sam", "Ana"]),
        ("It's spelled A, N, N, A", ["Maya", "Ben", "Sam", "Anna"]),
        ("change Sam to Pam", ["Maya", "Ben", "Pam", "Ana"]),
        ("No, it's Ken, not Ben", ["Maya", "Ken", "Sam", "Ana"]),
        ("remove seat one", ["Ben", "Sam", "Ana"]),
        ("Ben, Maya and Sam", ["Ben", "Maya", "Sam"]),
    ],
)
def test_names_are_mended_in_one_sentence(sit, mend, players):
    assert sit("same-page").say("Maya, Ben, Sam and Ana").speak(mend).speak("yes").state["players"] == players


def test_undo_works_before_the_game(sit):
    assert sit("same-page").say("Maya, Ben, Sam", "Oops", "undo", "yes").state["players"] == list(THREE)


def test_names_that_sound_alike_are_noticed_and_asked_about(sit):
    table = sit("same-page").say("Kristin, Kristen and Sam")
    assert "sound alike" in table.said
    assert "Kristin in seat 1 or Kristen in seat 2" in table.say("yes", "give Kristan a point").said
    assert table.speak("Seat two").state["scores"] == {"Kristin": 0, "Kristen": 1, "Sam": 0}


def test_recording_is_asked_about_once_and_only_where_there_is_sound(sit):
    table = sit("same-page", can_record=True).say("Maya, Ben and Sam", "yes")
    assert table.question == "recording"
    assert table.say("no").question == "writing"
    assert table.say("play Same Page again", "yes").question == "writing"
    assert sit("same-page", THREE, can_record=True).question == "writing"


def test_an_unfinished_game_is_offered(sit, same_page):
    first = same_page().say("we're ready", "Rain fell.")
    first.close()
    assert sit().say("no").question == "which_game"
    table = sit()
    assert "Maya, Ben and Sam" in table.said
    assert table.say("yes").state == first.state
    assert table.said.endswith("Ben, read yours after the chime.")


@pytest.mark.parametrize(
    ("said", "order"),
    [
        ("Add Dougie after Morag.", "Morag, Dougie, Eilidh and Tam"),
        ("No, you missed Dougie, he's after Morag.", "Morag, Dougie, Eilidh and Tam"),
        ("Yeah, but Morag's last, she's after Tam.", "Eilidh, Tam and Morag"),
        ("Narrator, Tam goes before Eilidh.", "Morag, Tam and Eilidh"),
        ("Put Tam first.", "Tam, Morag and Eilidh"),
        ("Morag is last.", "Eilidh, Tam and Morag"),
        ("The order is Tam, Morag, Eilidh.", "Tam, Morag and Eilidh"),
        ("Add Dougie and Morag.", "Morag, Eilidh, Tam and Dougie"),
    ],
)
def test_the_order_round_the_table_can_be_mended(sit, said, order):
    table = sit("same-page").say("Morag, Eilidh and Tam")
    assert table.speak(said).said.startswith(f"I have {order}.")


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("so there's me morag then dougie then eilidh and wee tam", ["Morag", "Dougie", "Eilidh", "Tam"]),
        ("I'm Karen then Mike Grandpa Joe Tyler and Lily", ["Karen", "Mike", "Grandpa Joe", "Tyler", "Lily"]),
        ("It's me, Mary Ann, and then Tom.", ["Mary Ann", "Tom"]),
    ],
)
def test_no_name_is_lost_from_a_list_without_punctuation(said, names):
    assert names_among_talk(said) == names
