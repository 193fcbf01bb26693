"""An unclear command is put to the stronger model, and never waits long for it."""

from contextlib import closing

import pytest

from benchmarks.live import wait_until
from benchmarks.table import moment
from tabletale.demo.voices import Voices
from tabletale.errors import TabletaleError
from tabletale.second_listening import choosing, opinions
from tabletale.second_listening.backlog import Backlog
from tabletale.second_listening.job import Doubt
from tabletale.second_listening.opinions import with_second_opinion
from tests.tabletale.test_second_listening import PATIENCE, Aloud, Better, sound
from voice.expectation import Expectation
from voice.recognition.passes import recognise
from voice.recognition.recogniser import Transcript

SAID, MISHEARD = "Narrator, take us off pause.", "Nearly two cups of paws."
COMMAND = Expectation(0, "command", "Narrator")


class Quick:
    def __init__(self, score=-6.0):
        self.score = score

    def transcribe(self, samples, *, hints=(), careful=False):
        return Transcript(MISHEARD, 0.4, 0.0, self.score)

    def weigh(self, samples, texts, *, hints=()):
        return [self.score - (text != MISHEARD) for text in texts]


class Opinionated(Better):
    def __init__(self):
        super().__init__()
        self.asked = 0

    def opinion(self, doubt):
        self.asked += 1
        assert self.may_answer.wait(PATIENCE)
        return dict.fromkeys(doubt.texts, -15.0) | {SAID: -0.5}


def last_pass(recogniser, story=False):
    *_, last = recognise(recogniser, sound(), COMMAND, story=story)
    assert not last.more_to_come
    return {one.text: (one.plain, one.second) for one in last.hypotheses}


def test_both_recognisers_score_both_texts():
    with closing(Backlog(Opinionated())) as backlog:
        found = last_pass(with_second_opinion(Quick(), backlog))
    assert found[MISHEARD] == (-6, -15) and found[SAID] == (-7, -0.5)


def test_it_is_not_asked_about_clear_speech_or_story_in_a_hurry_or_before_the_earlier_passes_are_refused():
    with closing(Backlog(listener := Opinionated())) as backlog:
        last_pass(with_second_opinion(Quick(-0.1), backlog))
        last_pass(with_second_opinion(Quick(), backlog), story=True)
        list(recognise(with_second_opinion(Quick(), backlog), sound(), COMMAND, story=False, hurried=True))
        assert next(recognise(with_second_opinion(Quick(), backlog), sound(), COMMAND, story=False)).more_to_come
    assert listener.asked == 0


def test_a_command_does_not_wait_behind_a_reading(same_page):
    aloud = Aloud(same_page().say("we're ready"), Opinionated())
    aloud.listener.may_answer.clear()
    aloud.read("Reign fell.")
    assert SAID not in last_pass(with_second_opinion(Quick(), aloud.backlog)) and aloud.listener.asked == 0
    aloud.listener.may_answer.set()


class AlwaysLate:
    is_free, asked = True, 0

    def opinion(self, doubt, seconds):
        self.asked += 1
        raise TimeoutError


def test_a_machine_that_is_too_slow_asks_only_now_and_then():
    recogniser = with_second_opinion(Quick(), backlog := AlwaysLate())
    assert all(last_pass(recogniser)[MISHEARD] == (-6, None) for _ in range(100))
    assert backlog.asked == opinions._LATE_IN_A_ROW + 1


def test_a_live_game_waits_neither_for_the_loading_nor_for_a_late_answer():
    with closing(Backlog(listener := Opinionated())) as backlog:
        backlog.post = print
        assert not backlog.is_free and backlog.opinion(Doubt(sound(), ()), PATIENCE) == {}
        backlog.begin()
        assert wait_until(lambda: backlog.is_free, PATIENCE)
        listener.may_answer.clear()
        with pytest.raises(TimeoutError):
            backlog.opinion(Doubt(sound(), ()), 0.01)
    assert backlog.opinion(Doubt(sound(), ()), 0.01) == {}


def test_a_failure_is_told_once_and_the_first_text_stands(capsys):
    def fail(_):
        raise TabletaleError("It broke.")

    listener = Opinionated()
    listener.opinion = fail
    with closing(Backlog(listener)) as backlog:
        assert all(MISHEARD in last_pass(with_second_opinion(Quick(), backlog)) for _ in range(2))
    assert capsys.readouterr().err.count("It broke.") == 1


def test_a_command_in_a_script_downloads_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TABLETALE_MODELS", str(tmp_path))
    with closing(choosing.for_recordings("parakeet")) as backlog:
        assert last_pass(with_second_opinion(Quick(), backlog))[MISHEARD] == (-6, None)
    assert not list(tmp_path.iterdir()) and not capsys.readouterr().err


@pytest.mark.models
def test_the_real_model_rescues_a_command_and_makes_none_out_of_a_remark():
    writing, command = moment("writing"), "Narrator, what's the score?"
    with closing(choosing.for_recordings("parakeet")) as backlog:
        recogniser = with_second_opinion(Quick(), backlog)
        heard, remark = (
            [meant for one in writing.hear(recogniser, Voices().say(1, text)) if (meant := writing.meaning(one))]
            for text in (command, "There is more cake in the kitchen.")
        )
    assert heard == [writing.meaning(command)] and not remark


@pytest.mark.parametrize(
    ("text", "mode", "asked"),
    [
        ("Share.", "waiting", 1),
        ("I'm going with mine.", "answer", 1),
        ("Narrator, and do that again.", "reading", 1),
        ("I'm going with mine.", "waiting", 0),
        ("Narrator.", "answer", 0),
        ("Share.", "reading", 0),
    ],
)
def test_it_is_asked_about_clear_words_where_a_command_is_likely(text, mode, asked):
    sure = Quick(-0.1)
    sure.transcribe, sure.weigh = (
        lambda *_, **__: Transcript(text, 0.9, 0.0, -0.1),
        lambda _, texts, **__: [-0.1] * len(texts),
    )
    with closing(Backlog(listener := Opinionated())) as backlog:
        expected = Expectation(0, mode, "Narrator")
        list(recognise(with_second_opinion(sure, backlog), sound(), expected, story=expected.is_story))
    assert listener.asked == asked
