"""Which words of a second listening are taken."""

import numpy as np
import pytest

from tabletale.second_listening.corrections import with_corrections
from tabletale.second_listening.hearing import hear_again
from tabletale.second_listening.job import Job
from tabletale.second_listening.rescoring import rescored
from tabletale.second_listening.wording import final_text
from tabletale.speech_config import SpeechConfig
from voice.recognition.recogniser import LONGEST_SECONDS, Transcript

FIRST = "The night road to the castle."
BETTER = "The knight rode to the castle."


@pytest.mark.parametrize(
    ("heard", "kept", "second", "final"),
    [
        (FIRST, FIRST, BETTER, BETTER),
        (FIRST, FIRST, f"[Music] {BETTER} Ha ha ha!", BETTER),
        (f"Okay, mine is, {FIRST}", FIRST, "OK, so mine's the knight rode to the castle.", BETTER),
        (f"Okay, mine is, {FIRST}", FIRST, BETTER, BETTER),
        (f"{FIRST} End scene.", FIRST, f"{BETTER} And seen.", BETTER),
        (f"{FIRST} Narrator, end scene.", FIRST, f"{BETTER} Narrator, end scene.", BETTER),
        (f"{FIRST} End scene.", FIRST, BETTER, BETTER),
        (f"{FIRST} End seer.", f"{FIRST} End seer.", f"{BETTER} End scene.", BETTER),
        (FIRST, FIRST, f"Okay, mine is, {BETTER}", BETTER),
        (f"Mine is {FIRST}", f"Mine is {FIRST}", f"Mine is {BETTER}", f"Mine is {BETTER}"),
        (FIRST, FIRST, f"{BETTER} Narrator, end scene.", BETTER),
        (f"{FIRST} Done.", FIRST, f"{BETTER} Dunn.", BETTER),
        (f"{FIRST} The End.", f"{FIRST} The End.", f"{BETTER} The end.", f"{BETTER} The end."),
        ("Let's call it Night Road.", "Night Road", 'Let us call it "Knight Road."', "Knight Road"),
    ],
)
def test_what_was_taken_off_the_first_text_comes_off_the_second(heard, kept, second, final):
    assert final_text(heard, kept, second, "Narrator") == final


@pytest.mark.parametrize(
    "second",
    [
        "",
        "...",
        "[BLANK_AUDIO]",
        "Thanks for watching!",
        "Please subscribe, and buy my books.",
        "The knight.",
        " ".join([BETTER] * 3),
        f"{BETTER} The End.",
        f"{BETTER} Change story.",
    ],
)
def test_the_first_text_stands_against_nothing_an_invention_a_loop_or_a_new_ending(second):
    assert final_text(FIRST, FIRST, second) == FIRST


@pytest.mark.parametrize("second", [f"{BETTER} Theo and", f"{BETTER[:-1]} at the end.", BETTER])
def test_an_ending_that_was_acted_on_is_not_lost_and_the_words_before_it_are_mended(second):
    first = f"{FIRST} The End."
    final = final_text(first, first, second)
    assert final == f"{BETTER} The End."


def test_a_sure_text_replaces_a_garbled_one_but_never_leaves_a_sentence_out():
    assert (
        final_text("He let go of all.", "He let go of all.", "She ate a corn dog.", sure=True) == "She ate a corn dog."
    )
    assert final_text(FIRST, FIRST, "The knight.", sure=True) == FIRST


@pytest.mark.parametrize("more", ["Can you pass the crisps please, I am starving.", f"{BETTER} {BETTER}"])
def test_even_a_sure_text_adds_neither_talk_nor_a_loop(more):
    assert final_text(FIRST, FIRST, f"{BETTER} {more}", sure=True) == FIRST


def test_accents_are_kept():
    first = "Zoë met José at the cattle."
    assert final_text(first, first, "Zoe met Jose at the castle.") == "Zoë met José at the castle."


class Scripted:
    def __init__(self, transcript=None, scores=None):
        self.transcript, self.scores, self.lengths = transcript, scores, []

    def transcribe(self, samples, *, hints=(), careful=False):
        self.lengths.append(len(samples))
        return self.transcript

    def alternatives(self, samples, *, hints=()):
        return [self.transcript.text]

    def weigh(self, samples, texts, *, hints=()):
        return [self.scores(text) if self.scores else -50.0 * (text != self.transcript.text) for text in texts]


class Indifferent:
    """A language model that only charges for each word."""

    def __init__(self):
        self.contexts = []

    def weigh(self, before, texts):
        self.contexts.append(before)
        return against()(texts)


def against(word="", cost=0.0, each=2.4):
    return lambda texts: [-cost * text.count(word) - each * len(text.split()) for text in texts]


def test_an_unsure_second_listening_is_not_believed_but_casts_doubt():
    found = hear_again(Scripted(Transcript(BETTER, 0.1)), Indifferent(), Job(np.ones(9), FIRST, FIRST))
    assert (found.text, found.doubtful) == (FIRST, (1, 2))


@pytest.mark.parametrize(
    ("behind", "final", "doubtful"), [(0.0, FIRST, ()), (3.0, FIRST, (1, 2)), (4.0, BETTER, (1, 2)), (9.0, BETTER, ())]
)
def test_the_second_text_has_to_be_a_good_deal_likelier_and_a_close_call_is_doubtful(behind, final, doubtful):
    recogniser = Scripted(Transcript(BETTER, 0.9), {FIRST: -behind, BETTER: 0}.get)
    found = hear_again(recogniser, Indifferent(), Job(np.ones(9), FIRST, FIRST))
    assert (found.text, found.doubtful) == (final, doubtful)


@pytest.mark.parametrize(
    ("first", "second", "final"),
    [
        ("The night rode to the cattle.", "The knight rode to the castle.", "The night rode to the castle."),
        ("He rode to the cattle now.", "And he rode to the castle now.", "He rode to the castle now."),
        ("The cattle fell down.", "The castle fell down too.", "The castle fell down."),
        ("The cattle fell down too.", "The castle fell down.", "The castle fell down too."),
        ("Then the cattle fell.", "The castle fell.", "Then the castle fell."),
        ("A b c d e.", "X b y d z.", "A b c d e."),
    ],
)
def test_each_place_where_the_listenings_differ_is_decided_by_itself(first, second, final):
    assert rescored(second, first, [], against("cattle", 9, each=0), against())[0] == final


@pytest.mark.parametrize(("worse", "final"), [(1, "They slid on the ice."), (20, "They slid on the eyes.")])
def test_the_story_mends_what_both_listenings_wrote_only_where_the_sound_allows(worse, final):
    heard, rivals = "They slid on the eyes.", ["", "They slid on the ice.", "They slid on the ice cap."]
    assert rescored(heard, heard, rivals, against("ice", worse, each=1), against("eyes", 12))[0] == final


def test_of_two_edits_at_one_place_the_better_is_taken():
    heard, rivals = "He had a brief face.", ["He had a brief case.", "He had a briefcase.", "He had the brief face."]
    assert rescored(heard, heard, rivals, against(each=0), against("brief ", 20))[0] == "He had a briefcase."


def test_a_long_reading_is_heard_whole_in_parts_cut_at_its_pauses():
    samples, recogniser = np.ones(60 * 16_000, np.float32), Scripted(Transcript(BETTER, 0.9))
    samples[20 * 16_000 : 20 * 16_000 + 3200] = 0
    first = " ".join([FIRST] * 4)
    assert hear_again(recogniser, Indifferent(), Job(samples, first, first)).text == " ".join([BETTER] * 4)
    assert sum(recogniser.lengths) == len(samples) and max(recogniser.lengths) <= LONGEST_SECONDS * 16_000
    assert recogniser.lengths[0] == pytest.approx(20.1 * 16_000, abs=2)


def test_each_part_of_a_long_reading_is_weighed_against_its_own_share_of_the_first_text():
    recogniser, language = Scripted(Transcript(BETTER, 0.9), lambda _: 0.0), Indifferent()
    first = "The knight rode to the cattle. A knight rode to the castle."
    assert hear_again(recogniser, language, Job(np.ones(30 * 16_000), first, first, story="Dawn came.")).text == first
    assert language.contexts == ["Dawn came.", "Dawn came. The knight rode to the cattle."]


@pytest.mark.parametrize("unsure", [Transcript("", 0.9), Transcript("She was", 0.2)])
def test_no_sentence_is_lost_with_a_part_that_was_badly_heard(unsure):
    recogniser, heard = Scripted(Transcript(f"{BETTER} {BETTER}", 0.9)), iter([unsure])
    recogniser.transcribe = lambda *_, **__: next(heard, recogniser.transcript)
    first = f"She hid the key. {FIRST} {FIRST}"
    assert hear_again(recogniser, Indifferent(), Job(np.ones(30 * 16_000), first, first)).text == first


@pytest.mark.parametrize(("known", "final"), [({"wren"}, "Then Wren fell."), (set(), "Then rain fell.")])
def test_a_players_name_that_both_listenings_heard_stays(known, final):
    heard = "Then Wren fell."
    assert rescored(heard, heard, ["Then rain fell."], against(), against("Wren", 20), known)[0] == final


def test_a_corrected_word_is_taken_wherever_the_sound_allows_it():
    scorer = Scripted(scores=lambda text: -1.0 * text.count("knight") - 9 * text.count("Good knight"))
    text = with_corrections(scorer, None, "Good night, said the night to the night.", [("night", "knight")])
    assert text == "Good night, said the knight to the knight."


def test_a_corrected_name_does_not_take_the_place_of_a_player():
    scorer, corrected = Scripted(scores=lambda _: 0.0), [("Mya", "Mia")]
    assert with_corrections(scorer, None, "So Maya ran.", corrected, ["Maya"]) == "So Maya ran."
    assert with_corrections(scorer, None, "So Mya ran.", corrected, ["Maya"]) == "So Mia ran."


def test_only_whisper_has_a_second_model_and_not_when_it_must_be_fast():
    assert SpeechConfig().second_model == SpeechConfig(quality="best").second_model == "parakeet"
    others = [{"stt": "vosk"}, {"stt": "tcp://nas.local:10300"}, {"quality": "fast"}]
    assert [SpeechConfig(**one).second_model for one in others] == [None] * 3
