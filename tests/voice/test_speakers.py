"""Voices told apart by the shipped model, through real hearing."""

from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from benchmarks.clips import at_level
from benchmarks.players import spoken
from benchmarks.speakers.tables import Scene, heard, known
from grammars.text.words import plain_words
from tabletale import speech
from tabletale.encoder import sentence_encoder
from tabletale.understanding.voices import judged
from tests.table import THREE, Table
from voice.audio.sound import FRAME_SECONDS, RATE, Sound, silence
from voice.expectation import Expectation
from voice.recognition.recogniser import Transcript
from voice.recordings import frames_of
from voice.speakers.identity import chances, twins
from voice.speakers.model import shipped
from voice.speakers.stretches import stretches
from voice.speakers.voices import combined
from voice.turns.listener import Listener
from voice.turns.pauses import sounds_finished

pytestmark = pytest.mark.models

MAYA, BEN, SAM = 0, 1, 4  # of the synthesised players
LEARNT = "Nobody in the village could remember such a cold and windy winter."
READING, REST, REMARK = "The old man walked into the garden.", "Nobody saw him again.", "What a lovely idea."


def said(*parts):
    """Each part is a player and their words, or seconds of quiet."""
    return np.concatenate([at_level(spoken(*one), -26) if isinstance(one, tuple) else silence(one) for one in parts])


def voiceprint(samples):
    return combined([shipped().voiceprint(samples, span) for span in stretches(samples)])


@cache
def samples():
    return [[voiceprint(said((player, LEARNT)))] for player in (MAYA, BEN, SAM)]


@pytest.mark.parametrize(
    "sound",
    [
        silence(0),
        silence(2),
        np.ones(100, np.float32),
        np.ones(RATE, np.float32),
        np.random.default_rng(0).normal(0, 1e-5, RATE).astype(np.float32),
    ],
    ids=["nothing", "silence", "click", "steady", "hiss"],
)
def test_odd_sounds_give_a_finite_voiceprint_or_none(sound):
    assert all(np.isfinite(shipped().voiceprint(sound, span).vector).all() for span in stretches(sound))


def test_a_voiceprint_is_not_printed():
    assert "array" not in repr(known(samples()))


def test_a_call_goes_to_its_speaker():
    calls = (heard(Scene(said((player, "I think I've got it!")), []), known(samples())) for player in (MAYA, BEN, SAM))
    assert [judged(one, ()).seat for [one] in calls] == [0, 1, 2]


def test_softer_talk_around_a_call_does_not_blur_it():
    around = said((BEN, READING)) * np.float32(10 ** (-13 / 20))
    [call] = heard(Scene(np.concatenate([around, said(0.15, (MAYA, "I think I've got it!"))]), []), known(samples()))
    assert judged(call, ()).seat == 0


def test_twins_are_never_named():
    voices = known([*samples(), [voiceprint(said((MAYA, READING)))]])
    assert twins(voices.known) == [(0, 3)]
    assert max(chances(voiceprint(said((MAYA, REMARK))), voices).values()) <= 0.5


@pytest.mark.parametrize("place", [0, 1, 2], ids=["before", "in a pause", "after"])
def test_a_remark_is_parted_from_the_reading(place):
    parts = [(MAYA, READING), (MAYA, REST)]
    [alone] = heard(Scene(said(parts[0], 0.3, parts[1]), []), known(samples(), 0))
    parts.insert(place, (BEN, REMARK))
    found = heard(Scene(said(parts[0], 0.3, parts[1], 0.3, parts[2]), []), known(samples(), 0))
    own, remark = found if place else reversed(found)
    assert (judged(own, (0,)).seat, judged(remark, ()).seat, remark.cues.remark) == (0, 1, True)
    assert own.voice.seconds == pytest.approx(alone.voice.seconds, abs=0.25)


def test_a_put_on_voice_stays_in_the_reading():
    squeak = Sound(said((MAYA, REST)), round(RATE * 1.4)).at(RATE)
    [whole] = heard(Scene(np.concatenate([said((MAYA, READING), 0.3), squeak]), []), known(samples(), 0))
    assert judged(whole, (0,)).seat in (0, None)


def test_an_unlearnt_reader_is_never_taken_for_somebody_else():
    [whole] = heard(Scene(said((BEN, READING), 0.3, (BEN, REST)), []), known([[], *samples()[1:]], 0))
    voice = judged(whole, (0,))
    assert (voice.seat, voice.sample) == (None, whole.voice)


def test_a_table_is_learnt_from_one_round_of_play(tmp_path):
    table = Table(tmp_path, "same-page", THREE, referee=False).say("we're ready")
    players = dict(zip(THREE, (MAYA, BEN, SAM), strict=True))

    def hear(*parts):
        mark = len(table.lines)
        table.driver.hear(said(*parts))
        table.driver.listen()
        return [(line["text"], line["by"]) for line in table.lines[mark:] if line["type"] == "heard"]

    for name in THREE:
        assert [by for _, by in hear((players[name], LEARNT))] == [None]
    table.say("no groups", "yes", "we're ready")
    first = table.state["turn"]
    other = next(name for name in THREE if name != first)
    assert hear((players[other], REMARK), 0.3, (players[first], READING)) == [(READING, first)]

    second = table.state["turn"]
    assert hear((players[second], READING), 1.8, (players[second], REST)) == [(READING, second), (REST, second)]
    assert table.state["readings"] == {first: READING, second: f"{READING} {REST}"}

    assert hear((players[first], READING)) == []
    assert table.question == "whose_words"
    table.close()


@pytest.mark.parametrize("before", [True, False], ids=["before", "after"])
def test_a_heckle_is_kept_out_before_any_voice_is_known(tmp_path, before):
    table = Table(tmp_path, "same-page", THREE, referee=False, encoder=sentence_encoder()).say("we're ready")
    reading, heckle = (BEN, READING), (MAYA, "Oh, this should be good.")
    table.driver.hear(said(heckle, 0.5, reading) if before else said(reading, 0.5, heckle))
    table.driver.listen()
    assert table.state["readings"] == {"Maya": READING}
    table.close()


@pytest.mark.parametrize(
    ("ending", "last"),
    [((MAYA, "Oh, this should be good."), LEARNT), ((SAM, REST), REST)],
    ids=["talk in her voice is left out", "story in another stays"],
)
def test_the_words_decide_what_ends_a_first_reading(tmp_path, ending, last):
    table = Table(tmp_path, "same-page", THREE, referee=False, encoder=sentence_encoder()).say("we're ready")
    table.driver.hear(said((MAYA, LEARNT), 0.5, ending))
    table.driver.listen()
    assert plain_words(table.state["readings"]["Maya"]).endswith(plain_words(last))
    table.close()


def test_an_unlearnt_reader_who_sounds_like_another_keeps_the_longer_part_of_the_turn():
    voices = known([[], *samples()[1:]], 0)
    found = heard(Scene(said((MAYA, "Wow, go on."), 0.3, (BEN, LEARNT)), []), voices)
    assert [one.cues.remark for one in found] == [False]


def before_the_chime(*parts, voices=None):
    """What is heard when Maya is called to read, and somebody is speaking already. Gives each turn's question."""
    listener, found = (
        Listener(SimpleNamespace(transcribe=lambda *_, **__: Transcript(READING, confidence=1.0)), speech.language()),
        [],
    )
    asked = Expectation(1, "reading", voices=voices or known(samples(), 0))
    listener.expect(asked)
    for frame in frames_of(said(1.0, *parts)):
        if 1.8 <= frame.time < 1.8 + FRAME_SECONDS:
            listener.give_floor(asked)
        found += [(one.tag, round(one.began)) for one in listener.feed(replace(frame, leak=-90)) if one.final]
    return found


def test_a_reader_who_begins_before_the_chime_is_heard_from_the_start():
    assert before_the_chime((MAYA, READING)) == [(1, 1)]


def test_and_is_not_cut_at_their_first_pause():
    assert before_the_chime((MAYA, "The old man,"), 0.3, (MAYA, "walked into the garden.")) == [(1, 1)]


def test_another_players_talk_through_the_chime_is_no_reading():
    assert before_the_chime((BEN, READING)) == [(None, 1)]


def test_nor_is_the_readers_own_comment_that_ends_with_the_chime():
    assert before_the_chime((MAYA, "Good one."), 1.2, (MAYA, READING)) == [(None, 1), (1, 3)]


def all_but_maya():
    voices = known(samples(), 0)
    return replace(voices, known={seat: one for seat, one in voices.known.items() if seat}, unknown=1)


@pytest.mark.parametrize(("voice", "tag"), [(MAYA, 1), (BEN, None)])
def test_an_unlearnt_reader_may_begin_before_the_chime_but_a_known_other_voice_is_no_reading(voice, tag):
    assert before_the_chime((voice, READING), voices=all_but_maya()) == [(tag, 1)]


def test_an_unknown_voice_that_pauses_at_the_chime_is_not_joined_to_the_reading():
    heard = before_the_chime((MAYA, "Good one."), 0.5, (MAYA, READING), voices=all_but_maya())
    assert [tag for tag, _ in heard] == [None, 1]


def second_round(tmp_path):
    table = Table(tmp_path, "same-page", THREE, referee=False).say("we're ready")
    players = dict(zip(THREE, (MAYA, BEN, SAM), strict=True))
    for name in THREE:
        table.driver.hear(said((players[name], LEARNT)))
        table.driver.listen()
    first = table.say("no groups", "yes", "we're ready").state["turn"]
    return table, players, first, THREE[(THREE.index(first) + 1) % 3]


def test_the_next_reader_is_no_heckler_while_the_last_one_goes_on(tmp_path):
    table, players, first, second = second_round(tmp_path)
    table.driver.hear(said((players[first], READING), 1.8, (players[first], REST), 0.2, (players[second], LEARNT)))
    table.driver.listen()
    assert table.state["readings"] == {first: f"{READING} {REST}", second: LEARNT}
    table.close()


def test_a_sentence_that_the_host_broke_into_is_heard_again_as_one(tmp_path):
    table, players, first, _ = second_round(tmp_path)
    table.driver.hear(said((players[first], READING), 1.2, (players[first], "without his hat or his coat.")))
    table.driver.listen()
    match = table.host.dialogue.match
    assert plain_words(table.state["readings"][first]) == plain_words(f"{READING} without his hat or his coat")
    assert (len(match.state.readings[-1].passages), match.passages[-2]) == (1, READING)
    table.say("Narrator, change story")
    assert [text for text in table.host.dialogue.match.passages if READING[:-1] in (text or "")] == []
    table.close()


@pytest.mark.parametrize(
    ("text", "finished"),
    [
        ("Come in, he said.", True),
        ("Then the old man said", False),
        ("She went to the.", False),
        ("And then he said...", False),
    ],
)
def test_a_known_readers_sentence_may_close_on_said(text, finished):
    assert sounds_finished(text, speech.language()) == finished


def test_a_reader_who_was_cut_off_is_waited_for_the_next_time(tmp_path):
    table, players, first, _ = second_round(tmp_path)
    reading = said((players[first], READING), 0.9, (players[first], REST))

    def passages():
        before = len(table.host.dialogue.match.passages)
        table.driver.hear(reading)
        table.driver.listen()
        assert table.state["readings"][first] == f"{READING} {REST}"
        return len(table.host.dialogue.match.passages) - before

    assert passages() == 2
    table.say("Cats left.", "Frogs sang.", "no groups", "yes", "we're ready")
    while table.state["turn"] != first:
        table.say("pass")
    assert passages() == 1
    table.close()


@pytest.mark.parametrize(("second", "recorded"), [("No, I'd rather not.", False), ("That's fine.", True)])
def test_consent_to_record_waits_for_a_second_players_answer(tmp_path, second, recorded):
    table = Table(tmp_path, "same-page", can_record=True, encoder=sentence_encoder()).say("Maya, Ben and Sam", "yes")
    table.driver.hear(said((MAYA, "Yes, please."), 1.4, (BEN, second)))
    assert table.host.dialogue.match.arrangements.record == recorded
    table.close()
