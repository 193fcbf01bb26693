"""Vosk: the real library on Korean speech, and the English rules on written words."""

import numpy as np
import pytest
from vosk import KaldiRecognizer

from grammars.data import read
from tests import korean
from voice.audio.pcm import WIDTH
from voice.audio.sound import FRAME, RATE, silence
from voice.backends.vosk.recogniser import spoken_words
from voice.backends.vosk.stream import Stream
from voice.backends.vosk.vocabulary import Vocabulary, texts
from voice.expectation import Expectation
from voice.language import words
from voice.recognition.dictation import Dictation, Word
from voice.recognition.recogniser import StreamingRecogniser
from voice.recordings import frames_of
from voice.turns.listener import Listener

ENGLISH = Dictation(**read("dictation"), unfinished=read("hearing")["unfinished"])
KNOWN = {"ben", "will", "zoe", "table", "tale", "maya", "mary", "ann", "passes"}
SONG, MARIE, LION, BANANA = "노래", "마리", "사자", "바나나"  # the open decoding writes LION as two words


@pytest.fixture
def vosk():
    recogniser = korean.recogniser()
    recogniser.follow(silence(1))  # so that no test goes on with another's utterance
    return recogniser


@pytest.fixture
def decoded(vosk, monkeypatch):
    """How many samples each call hands to the library."""
    sizes, accept = [], KaldiRecognizer.AcceptWaveform
    monkeypatch.setattr(
        KaldiRecognizer, "AcceptWaveform", lambda self, data: sizes.append(len(data) // WIDTH) or accept(self, data)
    )
    return sizes


def heard(recogniser, language, samples, expected):
    listener = Listener(recogniser, language)
    listener.give_floor(expected)
    return [one.text for frame in frames_of(samples) for one in listener.feed(frame) if one.final]


def english():
    return Vocabulary(KNOWN.__contains__, ENGLISH.everyday, read("language")["name_sounds"])


def timed(*script):
    """Words last 0.3 s, and a number is a pause."""
    said, now = [], 0.0
    for item in script:
        for text in item.split() if isinstance(item, str) else ():
            said.append(Word(text, now, now := now + 0.3))
        now += 0 if isinstance(item, str) else item
    return said


@pytest.mark.models
class TestRealLibrary:
    def test_speech_that_was_followed_is_not_decoded_again(self, vosk, decoded):
        samples = korean.say(SONG)
        assert isinstance(vosk, StreamingRecogniser)
        for end in range(FRAME, len(samples), FRAME):
            vosk.follow(samples[:end])
        decoded.clear()
        assert vosk.transcribe(samples).text == f"{SONG}."
        assert sum(decoded) <= FRAME

    def test_a_reading_goes_on_after_a_pause_as_a_new_sentence(self, vosk, decoded):
        first = korean.say(SONG)
        whole = np.concatenate([first, silence(0.5), first])
        vosk.transcribe(first, careful=True)
        assert vosk.transcribe(whole, careful=True).text == f"{SONG}. {SONG}."
        assert sum(decoded) == len(whole)

    def test_a_result_that_vosk_splits_is_kept_whole(self, vosk):
        text = vosk.transcribe(np.concatenate([korean.say(SONG), silence(2.5), korean.say(MARIE)])).text
        assert text.startswith(f"{SONG}. ") and text.endswith(".")

    def test_a_look_in_the_middle_of_a_word_does_not_cut_it(self, vosk):
        samples = korean.say(MARIE)
        vosk.transcribe(samples[: round(0.55 * RATE)])
        assert vosk.transcribe(samples).text == f"{MARIE}."

    def test_a_far_voice_is_heard(self, vosk):
        assert vosk.transcribe(korean.say(MARIE) / 30).text == f"{MARIE}."

    def test_a_grammar_mends_a_command(self, vosk, language):
        samples = korean.say(LION)
        assert words(vosk.transcribe(samples).text) != [LION]
        expected = Expectation(1, "answer", phrases=(LION, BANANA))
        assert heard(vosk, language, samples, expected) == [f"{LION}."]

    def test_what_a_grammar_invents_is_not_believed(self, vosk):
        samples = korean.say(SONG)
        assert texts(Stream(vosk._model, [MARIE]).words(samples)) == [MARIE]
        assert vosk.transcribe(samples, hints=[MARIE]) == vosk.transcribe(samples)

    def test_a_hint_mends_part_of_a_reading(self, vosk):
        samples = np.concatenate([korean.say(LION), silence(0.5), korean.say(SONG)])
        plain = words(vosk.transcribe(samples, careful=True).text)
        assert "".join(plain[:2]) == LION
        assert words(vosk.transcribe(samples, hints=[LION], careful=True).text) == [LION, *plain[2:]]

    def test_a_hint_that_is_only_near_leaves_a_reading_alone(self, vosk):
        samples = korean.say(MARIE)
        assert vosk.transcribe(samples, hints=["다리"], careful=True).text == f"{MARIE}."

    def test_a_phrase_with_an_unknown_word_is_not_shortened(self, vosk, capfd):
        assert vosk.transcribe(korean.say(SONG), hints=[f"Siobhán {SONG}"]).text == f"{SONG}."
        assert capfd.readouterr() == ("", "")

    def test_a_name_outside_the_vocabulary_is_heard_and_then_stands_in_grammars(self, vosk, language):
        name = "마맇"  # no word, but near MARIE
        assert not vosk._knows(name) and not vosk._vocabulary.spoken(name)
        expected = Expectation(1, "reading", "Narrator", (name,))
        assert heard(vosk, language, korean.say(MARIE), expected) == [f"{name}."]
        assert vosk._vocabulary.spoken(f"{name} {SONG}") == [MARIE, SONG]
        vosk.follow(silence(1))
        assert vosk.transcribe(korean.say(MARIE), hints=[name, SONG]).text == f"{name}."

    @pytest.mark.parametrize("seconds", [0, 2])
    def test_silence_is_no_speech_whatever_is_hinted(self, vosk, seconds):
        assert vosk.transcribe(silence(seconds), hints=[SONG]).text == ""


@pytest.mark.parametrize(
    ("script", "text"),
    [
        (["it was dark", 0.8, "then i'm told we left on monday"], "It was dark. Then I'm told we left on Monday."),
        (["she opened the", 1.0, "door", 0.3, "slowly"], "She opened the door slowly."),
        (["who is knocking", 0.7, "can you see"], "Who is knocking? Can you see?"),
        (["when night fell we ran and"], "When night fell we ran and"),
    ],
)
def test_capitals_and_stops_are_restored(script, text):
    assert ENGLISH.written(timed(*script)) == text


def test_the_word_that_silence_yields_is_dropped():
    samples = np.concatenate([silence(0.3), np.full(round(0.9 * RATE), 0.1, np.float32), silence(0.3)])
    assert texts(spoken_words(timed("the the end [unk] the"), samples, ENGLISH.phantoms)) == ["the", "end"]
    assert spoken_words(timed(0.3, "the"), samples, ENGLISH.phantoms) == []


@pytest.mark.parametrize(
    ("phrase", "spoken"),
    [("Ben passes", "ben passes"), ("Zoë", "zoe"), ("Tabletale", "table tale"), ("Kaitlyn passes", "")],
)
def test_a_phrase_is_spelt_whole_in_known_words_or_not_at_all(phrase, spoken):
    assert english().spoken(phrase) == spoken.split()


@pytest.mark.parametrize(
    ("heard", "names", "written"),
    [
        ("ben met zoe and mary ann", ["Ben", "Zoë", "Mary", "Mary Ann"], "Ben met Zoë and Mary Ann"),
        ("then kate lynn left", ["Kaitlyn"], "then Kaitlyn left"),
        ("then she von left", ["Siobhán"], "then Siobhán left"),
        ("my hen will bend", ["Maia", "Ben", "Will"], "my hen will bend"),
        ("maya passes", ["Mayah", "Maya"], "Maya passes"),
    ],
)
def test_names_are_written_as_their_owners_write_them(heard, names, written):
    assert " ".join(texts(english().named(timed(heard), names))) == written


def test_what_an_unknown_name_was_heard_as_stands_for_it():
    vocabulary = english()
    vocabulary.named(timed("caitlin passes"), ["Kaitlyn"])
    assert vocabulary.spoken("Kaitlyn passes") == ["caitlin", "passes"]
