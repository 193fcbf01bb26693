"""Ends of turn, and whose floor it is. Time here is counted in frames, not by a clock."""

from dataclasses import replace

import pytest

from tests.voice.fakes import Table, expect
from voice.audio.sound import RATE
from voice.language import Language
from voice.turns.floor import TRANSITIONS, Event, Floor, State


@pytest.fixture
def table(language: Language) -> Table:
    return Table(language)


def test_a_complete_command_ends_sooner_than_a_remark(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.play("We're ready.", 0.3, "Nice weather.", 0.3)
    assert table.heard == [("We're ready.", 1)]
    table.play(0.5)
    assert table.heard[1:] == [("Nice weather.", 1)]


def test_yes_counts_only_when_quiet_follows(table: Table) -> None:
    table.listener.give_floor(expect("answer"))
    table.play("Yes", 0.4, "but not really.", 1, "Yes.", 1)
    assert table.heard == [("Yes but not really.", 1), ("Yes.", 1)]


def test_somebody_who_paused_in_a_list_gets_as_long_again(table: Table) -> None:
    table.listener.give_floor(expect("answer"))
    table.play("Maya and", 0.9, "Ben.", 0.9, "And Sam.", 1.5)
    assert len(table.heard) == 1


@pytest.mark.parametrize("behind", [0, 1])
def test_a_reading_survives_its_pauses(table: Table, behind: float) -> None:
    table.listener.give_floor(expect("reading"))
    table.play("The keeper had run off.", 0.9, "To the.", 1.7, "Sea.", 2.1, behind=behind)
    assert table.heard == [("The keeper had run off. To the. Sea.", 1)]


def test_a_reading_closes_the_floor_but_noise_does_not(table: Table) -> None:
    table.listener.give_floor(expect("reading"))
    table.play("Hahaha!", 2, "Walrus.", 2, "Good one.", 1)
    assert table.heard == [("Hahaha!", 1), ("Walrus.", 1), ("Good one.", None)]


def test_speech_belongs_to_the_question_open_when_it_began(table: Table) -> None:
    table.listener.give_floor(expect("reading", 1))
    table.play("A walrus")
    table.listener.give_floor(expect("reading", 2))
    table.play("ate it.", 2, "It sank.", 2)
    assert table.heard == [("A walrus ate it.", 1), ("It sank.", 2)]


def test_a_reader_may_start_during_the_chime(table: Table) -> None:
    table.listener.chime()
    table.play("A walrus")
    table.listener.give_floor(expect("reading"))
    table.play("ate it.", 2)
    assert table.heard == [("A walrus ate it.", 1)]


def test_a_heckle_before_the_chime_does_not_swallow_the_reading(table: Table) -> None:
    table.play("Go on then.", 0.1)
    table.listener.chime()
    table.listener.give_floor(expect("reading"))
    table.play(0.2, "A walrus ate it.", 2)
    assert table.heard == [("Go on then.", None), ("A walrus ate it.", 1)]


@pytest.mark.parametrize(("mode", "pieces"), [("reading", 1), ("scene", 4)])
def test_long_speech_loses_and_splits_no_word(table: Table, mode: str, pieces: int) -> None:
    story = " ".join(f"word{number}" for number in range(180)) + "."
    table.listener.give_floor(expect(mode))
    table.play(story, 2.5)
    assert " ".join(text for text, _ in table.heard) == story
    assert len(table.heard) == 1 if pieces == 1 else len(table.heard) >= pieces


def test_a_call_is_found_at_the_end_of_long_chatter_that_is_mostly_never_decoded(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.play(" ".join(f"talk{number}" for number in range(600)), 0.3, "Narrator, stop.", 0.3)
    assert table.heard == [("Narrator, stop.", 1)]
    assert table.decoded_seconds < table.now / 5


def test_chatter_is_dropped_when_hearing_is_far_behind_but_a_reading_is_not(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.play("Nice weather.", 1, behind=10)
    table.listener.give_floor(expect("reading", 2))
    table.play("A walrus ate it.", 2, behind=10)
    assert table.heard == [("A walrus ate it.", 2)]


def test_a_call_over_the_host_is_heard_without_a_tag(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.listener.host.says("The lighthouse was dark.")
    table.play("Narrator,", 0.1, host=True)
    table.play("stop.", 1)
    assert table.heard == [("Narrator, stop.", None)]


def test_a_call_between_sentences_is_heard_even_if_the_host_said_the_same(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.listener.take_floor()
    table.listener.host.says("Say Narrator, stop.")
    table.play("Say Narrator, stop.", 0.1, host=True)
    table.play(0.1, "Narrator, stop.", 0.3)
    assert table.heard == [("Narrator, stop.", None)]


def test_a_call_over_the_host_is_not_joined_to_an_earlier_leak(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.listener.host.says("The lighthouse was dark.")
    table.play("was dark.", 0.3, "Narrator, stop.", 0.3, host=True)
    assert table.heard == [("Narrator, stop.", None)]


def test_the_hosts_voice_never_joins_a_reading(table: Table) -> None:
    table.listener.give_floor(expect("reading"))
    table.play("A walrus ate it.")
    table.listener.host.says("Time is up.")
    table.play("Time is up.", 0.1, host=True)
    table.play(3)
    assert table.heard == [("A walrus ate it.", 1), ("Time is up.", None)]


def test_a_reading_that_the_host_cuts_off_at_its_start_is_not_taken_in_part(table: Table) -> None:
    table.listener.give_floor(expect("reading"))
    table.play("The old dog", 0)
    table.listener.take_floor()
    table.play("I've lost the server.", 0.1, host=True)
    table.listener.give_floor(expect("reading"))
    table.play(1, "The old dog walked home.", 3)
    assert [text for text, tag in table.heard if tag] == ["The old dog walked home."]


def test_forgotten_speech_is_never_delivered(table: Table) -> None:
    table.listener.give_floor(expect("reading"))
    table.play("A secret.")
    table.listener.forget()
    table.play(3)
    assert table.heard == []


TALK = "So then we all went back to the house and had some more tea."


@pytest.mark.parametrize(("shout", "heard"), [("I've got it!", [("I've got it!", 1)]), ("Have you got one?", [])])
def test_a_shout_is_heard_in_talk_that_never_pauses(table: Table, shout: str, heard: list[object]) -> None:
    table.listener.give_floor(expect("waiting"))
    table.play(TALK)
    table.play(shout, loud=True)
    table.play("And then what happened")
    assert table.heard == heard


def test_a_loud_word_with_no_talk_around_it_does_not_cut_its_speaker_off(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.play(TALK, 1.5)
    table.play("Ooh, so")
    table.play("Maya and Ben", loud=True)
    table.play("and also Sam.")
    ended = table.now
    table.play(1.5)
    assert any(one.cues.raised for one in table.provisional)
    assert [one.ended for one in table.utterances[1:]] == [pytest.approx(ended, abs=0.1)]


def test_a_call_keeps_a_soft_first_word(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.play(TALK, 1.5)
    began = table.now
    table.play("Ooh, I've")
    table.play("got it!", loud=True)
    table.play("And then what happened")
    [shout] = (one for one in table.provisional if one.cues.raised)
    assert shout.began == pytest.approx(began, abs=0.1)


def test_a_scene_comes_in_pieces_and_listening_again_disturbs_none(table: Table) -> None:
    table.listener.give_floor(expect("scene", 1))
    table.play("Misha ran.", 3, "She found")
    table.listener.give_floor(expect("scene", 2))
    table.play("a key.", 1, "It was warm. End scene.", 0.8)
    assert table.heard == [("Misha ran.", 1), ("She found a key.", 2), ("It was warm. End scene.", 2)]


def test_a_slow_teller_may_pause_in_a_sentence_and_end_scene_is_as_quick_as_ever(table: Table) -> None:
    table.listener.give_floor(replace(expect("scene"), endings=("end scene",)))
    table.play("It", 0.5, "had", 0.5, "happened.", 1.2, "Before.", 2, "So", 0.6, "there.", 0.6, "End scene.", 0.8)
    assert table.heard == [("It had happened. Before.", 1), ("So there. End scene.", 1)]


def test_a_call_may_span_the_gap_between_two_of_the_hosts_sentences(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.listener.take_floor()
    table.listener.host.says("The lighthouse was dark.")
    table.play("Narrator,", 0.1, host=True)
    table.play(0.2)
    table.play("stop.", 0.4, host=True)
    assert table.heard == [("Narrator, stop.", None)]


def test_the_host_can_be_called_before_it_has_ever_listened(table: Table) -> None:
    table.listener.expect(expect("waiting"))
    table.listener.host.says("Welcome.")
    table.play("Narrator, stop.", 0.4, host=True)
    assert table.heard == [("Narrator, stop.", None)]


def test_a_call_after_an_unfinished_remark_is_decoded_alone(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.play("So if you go to the", 0.9)
    before = table.decoded_seconds
    table.play("Narrator, stop.", 0.4)
    assert table.heard == [("Narrator, stop.", 1)]
    assert table.decoded_seconds - before < 1.5


def test_a_claim_on_the_last_phrase_leaves_out_the_talk_before_it(table: Table) -> None:
    table.listener.give_floor(expect("waiting"))
    table.play(TALK, 0.25, "I've got it!", 0.3)
    [one] = table.utterances
    assert one.text == "I've got it!" and len(one.samples) < 1.5 * RATE
    assert one.cues.pause_before < 0.4 and one.cues.talk_before > 0.7


def test_the_words_so_far_are_offered_before_the_turn_ends_and_are_not_decoded_again(table: Table) -> None:
    table.listener.give_floor(expect("answer"))
    table.play("Yes.", 0.15)
    assert ([one.text for one in table.provisional], table.heard) == (["Yes."], [])
    decoded = table.decoded_seconds
    table.play(1)
    assert table.heard == [("Yes.", 1)] and table.decoded_seconds == decoded


def test_a_claimed_call_is_kept_whole_however_long_it_runs(table: Table) -> None:
    call = f"Narrator, {TALK} {TALK}"
    table.listener.give_floor(expect("waiting"))
    table.play(call, 1)
    assert table.heard == [(call, 1)]


def test_speech_over_the_host_answers_nothing_and_comes_with_the_hosts_words(table: Table) -> None:
    table.listener.give_floor(expect("reading"))
    table.listener.host.says("Maya, read yours.")
    table.play("Maya.", 0.1, host=True)
    table.play("Maya.", 2)
    assert table.heard == [("Maya.", 1)] and table.utterances[0].cues.over_host is None
    assert (table.provisional[0].tag, table.provisional[0].cues.over_host) == (None, "Maya, read yours.")


@pytest.mark.parametrize(
    "script",
    [
        ("The keeper had run off to the", 1.8, "sea."),  # it sounded unfinished
        ("He ran.", 1.2, "So did the walrus."),  # too short to be all of it
        ("The", 0.4, "keeper", 0.4, "had", 0.4, "run", 0.4, "off.", 1.5, "Far."),  # a slow reader
        ("The keeper had", 0.9, "run off to sea with the old lamp.", 1.3, "Again."),  # who has paused before
    ],
)
def test_a_reader_who_is_likely_to_go_on_is_waited_for(table: Table, script: tuple) -> None:
    table.listener.give_floor(expect("reading"))
    table.play(*script, 2.5)
    assert table.heard == [(" ".join(part for part in script if isinstance(part, str)), 1)]


def test_a_fluent_reader_is_not_kept_waiting(table: Table) -> None:
    table.listener.give_floor(expect("reading"))
    table.play("The keeper had run off to sea.", 1.1)
    assert table.heard == [("The keeper had run off to sea.", 1)]


def test_pass_in_a_reading_may_yet_become_a_sentence(table: Table) -> None:
    table.listener.give_floor(expect("reading"))
    table.play("Pass", 0.35, "the salt to me.", 2)
    assert table.heard == [("Pass the salt to me.", 1)]


def test_the_floor_passes_from_host_to_reader_and_back(table: Table) -> None:
    listener, states = table.listener, []
    steps = [
        listener.take_floor,
        listener.chime,
        lambda: listener.give_floor(expect("reading")),
        lambda: table.play("Hahaha!"),
        lambda: table.play(2),
        lambda: table.play("A walrus ate it."),
        lambda: table.play(2),
    ]
    for step in steps:
        step()
        states.append(listener.floor.state.name)
    assert states == ["HOST", "CHIME", "LISTENING", "PLAYER", "DECIDING", "PLAYER", "HOST"]


@pytest.mark.parametrize("state", TRANSITIONS)
def test_from_any_state_the_host_can_take_the_floor_and_give_it(state: State) -> None:
    for event, is_open in ((Event.TAKE, False), (Event.GIVE, True)):
        floor = Floor()
        floor.state = state
        floor.on(event)
        assert floor.is_open == is_open


def test_the_hosts_question_is_no_talk_before_its_answer(table: Table) -> None:
    table.listener.take_floor()
    table.play("Is that everybody?", 0.3, host=True)
    table.listener.give_floor(expect("answer"))
    table.play(0.3, "yes", 1.0)
    cues = table.utterances[-1].cues
    assert (table.heard[-1], cues.talk_before, cues.pause_before) == (("yes", 1), 0, float("inf"))


@pytest.mark.parametrize(
    ("early", "later", "tag"),
    [("Yes,", "that is right.", 1), ("We were all at the shops today and", "it rained.", None)],
)
def test_an_answer_may_begin_over_the_last_word_of_its_question(table, early, later, tag):
    table.listener.host.says("Right?")
    table.listener.give_floor(expect("answer"))
    table.play(early, host=True)
    table.play(later, 2)
    assert table.heard == [(f"{early} {later}", tag)]
    assert table.utterances[0].cues.over_host == "Right?"


@pytest.mark.parametrize(
    ("mode", "start", "turns"),
    [
        ("answer", "The card goes to...", 1),
        ("waiting", "Narrator, give a point to", 1),
        ("waiting", "We went to", 2),
        ("answer", "Who did it go to?", 2),
    ],
)
def test_somebody_who_stops_to_think_in_a_command_is_waited_for(table, mode, start, turns):
    table.listener.give_floor(expect(mode))
    table.play(start, 2.0, "Maya.", 1.5)
    assert len(table.heard) == turns
