"""What counts while the host is speaking, and what may be its own echo."""

from dataclasses import replace

import pytest

from benchmarks.table import moment
from tabletale.understanding.expecting import expectation
from tabletale.understanding.resolver import Resolver
from tests.tabletale.verdicts import CLEAR, clearly, commands, verdict
from voice.turns.host import HostSpeech
from voice.utterance import Utterance


def test_a_yes_before_the_question_leaves_longer_for_an_objection():
    early = verdict(
        "groups", clearly("Yes."), over_host="I have Maya and Ben together.", early=True, clear_of_echo=True
    )
    assert early.claim.quiet > verdict("groups", clearly("Yes.")).claim.quiet


def test_over_the_host_only_a_call_counts_and_not_one_that_it_said_itself():
    assert commands(verdict("writing", clearly("Narrator, stop."), over_host="It was dark.")) == ["stop"]
    assert verdict("writing", clearly("Narrator, stop."), over_host="Say Narrator, help.").action == "ignore"
    unasked = Utterance(clearly("We're ready."), None, cues=replace(CLEAR, over_host="It was dark."))
    assert Resolver(moment("writing").dialogue)(unasked).action == "ignore"


def test_a_call_over_the_host_counts_unless_the_host_said_it_too():
    under = {"early": True, "clear_of_echo": True}
    assert commands(verdict("writing", clearly("We're ready."), over_host="Maya has two points.", **under))
    said = "Say we're ready when you have all written the next one."
    assert not commands(verdict("writing", clearly("We're ready."), over_host=said, **under))
    assert verdict("writing", clearly("What is for dinner?"), over_host="It was dark.", **under).action == "ignore"


def test_no_call_is_guessed_from_a_loud_leak():
    heard, under = clearly("Everyone has finished the next sentence."), {"early": True, "clear_of_echo": True}
    assert commands(verdict("writing", heard, over_host="Maya has two points.", **under))
    assert not commands(verdict("writing", heard, over_host="Everyone is writing the next sentence.", **under))


def test_an_answer_over_the_end_of_its_question_counts_unless_it_repeats_the_last_words():
    assert commands(verdict("picking", clearly("The second one."), over_host="Maya, one or two?")) == ["pick"]
    assert not commands(verdict("picking", clearly("Two."), over_host="Maya, one or two?"))
    assert not commands(verdict("groups", clearly("Right."), over_host="Have I got it right?"))


@pytest.mark.parametrize(
    ("heard", "host_said"),
    [("Narrator, Ben and Sam.", "By Maya, Ben and Sam."), ("Narrator, go back.", "They could never go back again.")],
)
def test_the_hosts_own_words_are_no_command_with_the_wake_word_written_before_them(heard, host_said):
    assert commands(verdict("groups", clearly(heard), over_host="It was dark."))
    assert verdict("groups", clearly(heard), over_host=host_said).action == "ignore"


def test_a_story_with_stop_in_it_can_be_stopped():
    assert commands(verdict("writing", clearly("Narrator, stop."), over_host="The rain would not stop.")) == ["stop"]


@pytest.mark.parametrize(
    ("question", "sentence", "is_open"),
    [
        ("seeking", "One minute on the clock.", True),
        ("seeking", 'Look through your book, and shout "I\'ve got it".', False),
        ("writing", "Maya now has 1 point.", True),
        ("groups", "I have no groups.", False),
        ("groups", "Right?", True),
        ("picking", "Which one?", True),
        ("reading", "Sorry, I didn't get that.", False),
    ],
)
def test_which_of_the_hosts_own_sentences_may_be_answered_over(question, sentence, is_open):
    at, host = moment(question), HostSpeech()
    asked = expectation(at.dialogue, at.listen)
    host.prepares(sentence, 0.0)
    host.says(sentence)
    assert (host.open_since(asked, asked) <= 0) == is_open


def test_only_the_sentences_that_overlap_the_speech_can_be_its_echo():
    host, lines = HostSpeech(), ['Say "Narrator, help".', "Maya picks.", "Which one?"]
    for at, sentence in enumerate(lines):
        host.prepares(sentence, 3.0 * at)
        host.says(sentence)
    assert host.sounding_since(2.0) == host.sounding_since(3.1) == " ".join(lines)
    assert host.sounding_since(4.0) == "Maya picks. Which one?"
    assert host.sounding_since(60.0) == "Which one?"


@pytest.mark.parametrize(
    ("host_said", "clear", "counts"),
    [("It was dark.", True, True), ("It was dark.", False, False), ('Anyone can say "change story".', True, False)],
)
def test_change_story_counts_over_the_host_where_it_is_surely_no_echo(host_said, clear, counts):
    said = Utterance(clearly("Change story."), None, cues=replace(CLEAR, over_host=host_said, clear_of_echo=clear))
    assert commands(Resolver(moment("groups").dialogue)(said)) == ["change_story"] * counts
