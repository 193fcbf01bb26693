"""What the resolver makes of evidence, with the shipped weights at real questions."""

from dataclasses import replace

import pytest

from benchmarks.resolver.fitting import Example, fit
from benchmarks.table import moment
from tabletale.conversation import hearing
from tabletale.understanding.expecting import expectation
from tabletale.understanding.resolver import Resolver
from tabletale.understanding.scoring import probabilities
from tests.table import FOUR
from tests.tabletale.verdicts import CLEAR, clearly, commands, heard, verdict
from voice.recognition.passes import unscored
from voice.recognition.phrases import near_phrases
from voice.utterance import Cues, Recognition, Utterance

MURMUR = Cues(voiced_seconds=0.3, clarity=0.1, contrast=8)


def test_a_sure_command_closes_its_turn_at_once_and_a_yes_waits_for_quiet():
    assert verdict("writing", clearly("Narrator, what's the score?")).claim.quiet == 0
    assert verdict("confirm_end", clearly("Yes.")).claim.quiet > 0.3


def test_a_play_that_ends_on_and_waits_for_the_next_card():
    whole, broken = (verdict("choosing", clearly(f"I play card one{end}")) for end in (".", " and..."))
    assert commands(broken) == ["play"] and broken.claim.quiet > whole.claim.quiet


def test_sound_and_grammar_together_find_the_name():
    found = verdict(
        "writing", heard(("Narrator, give my a point.", -6, -1.6), ("Narrator, give Maya a point.", -7, -0.9))
    )
    [intent] = found.words.understood.intents
    assert (found.action, intent.doubt, intent.one("names") or intent.one("name") or 0) == ("act", None, 0)
    assert found.words.text == "Narrator, give Maya a point."


def test_a_call_over_talk_needs_no_second_opinion():
    texts = heard(("I've got it.", -5, -3), ("I've had it.", -4, -4), confidence=0.4)
    found = {talk: verdict("seeking", replace(texts, more_to_come=True), talk_before=talk) for talk in (0.0, 0.9)}
    assert (commands(found[0.0]), commands(found[0.9])) == (["call"], ["call"])
    assert (found[0.0].claim.quiet, found[0.9].claim.quiet) == (None, 0)


def test_nor_does_a_call_that_was_found_inside_talk():
    text = "It is much more than it was yesterday. I've got it. Really?"
    found = verdict("seeking", replace(heard((text, -9, -6), ("It is more.", -12, -9)), more_to_come=True))
    assert (commands(found), found.claim.quiet) == (["call"], 0)


def test_an_answer_that_was_half_heard_is_asked_for_again_once(sit):
    table, texts = sit("byob", FOUR), heard(("Joe.", -2, -1.0), ("Two.", -4, -2.0), confidence=0.5)

    def speak(**cues):
        spoken = Utterance(texts, table.host.listen.id, cues=replace(CLEAR, voiced_seconds=0.4, clarity=0.6, **cues))
        return table.feed(Resolver(table.host.dialogue)(spoken).words)

    assert speak(since_asked=10).ignored
    assert speak().said == "Sorry, I didn't get that. Maya, one or two?"
    assert [line["type"] for line in table.reply if line["type"] in ("heard", "state")] == []
    assert speak().ignored


def test_a_long_command_is_not_doubted_for_its_length():
    text = "Maya, Ben and Sam are all in the same group."
    assert commands(verdict("groups", heard((text, -30, -5))))


def test_a_word_that_rhymes_with_an_answer_is_not_that_answer():
    assert not commands(verdict("confirm_end", heard(("Guess.", -0.8, -0.9), ("Yes.", -4, -1.8))))


@pytest.mark.parametrize("text", ["No, you don't have it.", "Yes, but that's not the point."])
def test_a_sentence_is_not_cut_down_to_the_answer_that_it_begins_with(text):
    assert not commands(verdict("groups", heard((text, -1.5, -1.2), (f"{text.split(',')[0]}.", -9, -4))))


@pytest.mark.parametrize("text", ["No.", "Narrator, help."])
def test_a_prompts_line_written_over_a_murmur_is_ignored(text):
    assert verdict("groups", heard((text, -9, -2.5), confidence=0.4, no_speech=0.4), MURMUR).action == "ignore"


def test_a_recogniser_without_scores_is_believed_but_is_not_certain():
    expected = expectation(moment("groups").dialogue, moment("groups").listen)
    bare = Recognition(unscored(["No."], expected), rescored=True)
    found = verdict("groups", bare)
    assert commands(found) == ["no"] and found.probability < verdict("groups", clearly("No.")).probability
    assert verdict("groups", bare, MURMUR, talk_before=0.8, pause_before=0.2).action == "ignore"


@pytest.mark.parametrize(
    ("question", "text", "meant"),
    [
        ("writing", "Excuse me, Narrator, undo.", ["undo"]),
        ("reading", "Excuse me, Narrator, undo.", ["undo"]),
        ("writing", "So then we all had some more tea. Narrator, undo.", ["undo"]),
        ("writing", "so then we all had some more tea narrator undo", ["undo"]),
        ("writing", "So then we all had some more tea. We're ready.", ["call_everyone"]),
        ("seeking", "So then we had tea. I've got it! And after that we left.", ["call"]),
        ("writing", "The narrator lied.", []),
        ("writing", "So then we had tea. Make the narrator stop.", []),
        ("writing", "So then we had tea and she said, we're ready.", []),
        ("writing", "So then we all had some more tea. Done.", []),
        ("groups", "So then we all had some more tea. Yes.", []),
        ("seeking", "So then we all had some more tea. Have you got one?", []),
    ],
)
def test_a_command_is_found_inside_talk_and_the_talk_is_left_out(question, text, meant):
    found = verdict(question, clearly(text))
    assert commands(found) == meant
    assert not meant or "tea" not in found.words.text


@pytest.mark.parametrize(
    "text", ["The narrator lied.", "Walrus.", "She said ha ha and left.", "No, no, no, no, no, no, no."]
)
def test_a_clear_reading_is_story(text):
    found = verdict("reading", heard((text, -3, -3), confidence=0.6), voiced_seconds=2.0)
    assert (found.action, found.words.text) == ("story", text)


@pytest.mark.parametrize("text", ["Ha ha ha!", "Hehehe. Woooo!", "[Music]", "Thanks for watching!", ""])
def test_noise_is_no_reading_however_sure_the_recogniser_is(text):
    assert verdict("reading", clearly(text)).action == "ignore"


def test_doubtful_words_are_a_reading_from_a_clear_voice_and_not_from_a_murmur():
    doubtful = heard(("Mind the pen.", -6, -6), confidence=0.3, no_speech=0.1)
    assert [verdict("reading", doubtful, cues).action for cues in (CLEAR, MURMUR)] == ["story", "ignore"]


def test_laughter_around_a_reading_is_removed():
    assert verdict("reading", clearly("Haha, a walrus. Ha ha!")).words.text == "a walrus."


def test_okay_is_an_answer_straight_after_the_question_and_not_in_the_talk_that_follows():
    assert commands(verdict("groups", clearly("Okay."), since_asked=1)) == ["yes"]
    assert not commands(verdict("groups", clearly("Okay."), since_asked=9))
    assert commands(verdict("groups", clearly("Yes."), since_asked=9)) == ["yes"]


def test_a_yes_that_is_shouted_into_an_argument_decides_nothing():
    assert verdict("groups", clearly("Yes!"), raised=True).action == "ignore"


@pytest.mark.parametrize(
    ("text", "actions"),
    [("what's the score", "iaaa"), ("give Maya a point", "i?aa"), ("stop recording", "i??a")],
)
def test_the_costlier_the_move_the_surer_the_host_must_be(text, actions):
    at = moment("writing")
    said = Utterance(clearly(f"Narrator, {text}."), at.listen.id, cues=CLEAR)
    found = [
        Resolver(at.dialogue, {"first_pass": {"bias": odds}, "speech": {"bias": 9}})(said) for odds in (-1, 0.3, 1.5, 3)
    ]
    assert "".join({"ignore": "i", "ask": "?", "act": "a"}[one.action] for one in found) == actions


def test_a_doubtful_command_is_asked_about_and_done_on_a_yes(same_page):
    table = same_page()
    said = Utterance(clearly("Narrator, give Maya a point."), table.host.listen.id, cues=CLEAR)
    table.feed(Resolver(table.host.dialogue, {"first_pass": {"bias": 0.3}, "speech": {"bias": 9}})(said).words)
    assert "give Maya a point" in table.said and table.state["scores"]["Maya"] == 0
    assert table.speak("Yes.").state["scores"]["Maya"] == 1


def test_the_conversation_does_not_read_the_words_again(same_page, monkeypatch):
    table = same_page()
    monkeypatch.delattr(hearing, "understand")
    assert table.say("we're ready").question == "reading"


def test_a_phrase_is_tried_with_every_player():
    at = moment("groups", ("Ann", "Mary Ann", "Olivia"))
    expected = expectation(at.dialogue, at.listen)
    assert near_phrases("All of ya is with Mary Anne.", expected)[-1] == "Olivia is with Mary Ann"


def test_fitted_probabilities_are_the_shares_that_were_right():
    weights = fit([Example([{"a": 1.0}, {"b": 1.0}], [at < 6, 6 <= at < 9]) for at in range(10)] * 50, {})
    assert probabilities([{"a": 1.0}, {"b": 1.0}], weights) == pytest.approx([0.6, 0.3], abs=0.01)


@pytest.mark.parametrize("text", ["Narrator, let Maya read in.", "Narrator, Sam should be Sam read."])
def test_everyday_words_never_become_a_name_without_a_question(text):
    assert verdict("groups", clearly(text)).action == "ask"


def test_a_request_that_fits_the_sound_as_well_beats_an_unlikely_name():
    found = verdict(
        "groups", heard(("Narrator, let Maya read in.", -7, -2), ("Narrator, let Maya read again.", -7, -1.5))
    )
    assert found.words.text == "Narrator, let Maya read again."


def test_a_real_name_joins_at_once():
    assert commands(verdict("groups", clearly("Narrator, let Mary Ann in."))) == ["join"]


def test_a_few_words_straight_after_a_question_are_likelier_its_answer():
    unclear = heard(("Yeah, that's good.", -3, -1), confidence=0.6)
    prompt, late = (verdict("groups", unclear, since_asked=seconds).probability for seconds in (0.8, 3.5))
    assert prompt > late > 0.5


# Without MiniLM, "Share." is guessed to be a command.
@pytest.mark.parametrize("word", ["Chair.", pytest.param("Share.", marks=pytest.mark.models)])
def test_a_clear_command_needs_no_further_pass_and_other_clear_words_do(word):
    first_pass = [replace(clearly(text), more_to_come=True) for text in ("Yes.", word)]
    yes, other = (verdict("groups", one, clarity=0.3, since_asked=3.0) for one in first_pass)
    assert yes.probability < 0.9 and yes.claim.quiet is not None
    assert other.claim is None


def test_a_loud_start_of_a_correction_is_not_acted_on():
    assert not commands(verdict("groups", clearly("Ben goes with..."), raised=True))


def test_end_scene_alone_ends_it_as_surely_as_after_other_words():
    found = verdict("scene", heard(("End scene.", -6, -6), confidence=0.6), pause_before=0.1, clarity=0.5)
    assert [intent.name for intent in found.words.understood.intents] == ["end_scene"]


@pytest.mark.parametrize(
    ("rest", "speakers", "is_a_remark"),
    [
        ("Ha ha ha ha.", {1: 0.9}, False),
        ("The door was locked.", {}, True),
        ("That's awful.", {1: 0.2}, False),
        ("That's awful.", {1: 0.9}, True),
    ],
)
def test_words_beside_a_laugh_are_no_remark(rest, speakers, is_a_remark):
    at = moment("reading")
    beside = Utterance(clearly(rest), at.listen.id, cues=CLEAR)
    cues = replace(CLEAR, remark=True)
    spoken = Utterance(
        clearly("The dog ran all the way home."), at.listen.id, cues=cues, speakers=speakers, beside=beside
    )
    assert Resolver(at.dialogue)(spoken).words.voice.remark == is_a_remark


@pytest.mark.parametrize(
    ("unprompted", "said"),
    [("Narrator, not once to the railway.", "Sorry, I didn't get that."), ("Later on we went to the railway.", "")],
)
def test_a_garbled_call_is_answered_every_time_unless_only_the_prompt_made_it_a_call(sit, unprompted, said):
    table = sit("same-page", FOUR)
    texts = heard(("Narrator, not once to the doorway.", -24, -12), (unprompted, -19, -16), confidence=0.3)
    for _ in range(2):
        found = Resolver(table.host.dialogue)(Utterance(texts, table.host.listen.id, cues=CLEAR))
        assert (table.feed(found.words).said if found.words else "") == said
    assert not any(line["type"] == "heard" for line in table.lines)


def test_a_likely_call_while_the_table_is_busy_is_asked_about():
    texts = (heard(("Everywhere ready.", -3, -2.0), ("Everyone's ready.", -6, -doubt / 4)) for doubt in range(1, 16))
    found = [verdict("writing", one).action for one in texts]
    assert list(dict.fromkeys(found))[:2] == ["act", "ask"]


def test_a_card_that_was_half_heard_counts_towards_the_one_that_it_may_be():
    half, whole = ("I play Roy Tammy.", -9, -1.5), ("I play Runaway Tammy.", -10, -1.7)
    at = moment("choosing", FOUR)
    found = Resolver(at.dialogue)(Utterance(heard(half, whole), at.listen.id, cues=CLEAR, final=False))
    assert (found.action, found.words.text, found.claim.quiet > 1) == ("act", whole[0], True)


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("That's the end of my dream.", "End scene."),
        ("He ran off, okay, that's my skin.", "He ran off, okay. End scene."),
        ('"That\'s my boy."', None),
        ("That was the end of the long road.", None),
    ],
)
def test_a_sign_off_with_another_last_word_is_a_possible_ending(text, ending):
    found = verdict("scene", clearly(text))
    assert (found.action, found.words.text, found.words.possible_ending) == ("story", text, ending)


def test_a_short_name_that_was_plainly_heard_is_not_made_into_a_full_one():
    texts = heard(("I play Tammy.", -4, -0.1), ("I play Runaway Tammy.", -25, -14))
    at = moment("choosing", FOUR)
    found = Resolver(at.dialogue)(Utterance(texts, at.listen.id, cues=CLEAR, final=False))
    assert (found.action, found.words.text) == ("act", "I play Tammy.")


@pytest.mark.parametrize(("question", "word"), [("confirm_end", "Yes."), ("picking", "Two."), ("judging", "Ben.")])
def test_a_clear_answer_counts_after_a_laugh_or_a_remark(question, word):
    assert verdict(question, clearly(word), talk_before=0.7, pause_before=0.4, since_asked=4).action == "act"


@pytest.mark.parametrize("question", ["choosing", "enhancing"])
def test_no_play_is_suggested_to_hearing_while_a_hand_is_private(question, monkeypatch):
    at = moment(question, FOUR)
    plays = set(at.dialogue.match.game.usual(at.dialogue.match))
    assert plays and plays <= set(expectation(at.dialogue, at.listen).phrases)
    monkeypatch.setattr(type(at.dialogue), "private_seats", frozenset({1}))
    assert not plays & set(expectation(at.dialogue, at.listen).phrases)


@pytest.mark.parametrize(("text", "waits"), [("Narrator, goodbye.", True), ("Narrator, what's the score?", False)])
def test_a_command_that_stops_the_game_waits_for_every_pass(text, waits):
    found = verdict("writing", replace(clearly(text), more_to_come=True))
    assert (found.action, found.claim.quiet is None) == ("act", waits)


def test_a_call_that_fits_nothing_is_offered_the_command_that_it_may_have_been():
    def found(score):
        return verdict(
            "writing", heard(("Narrator, get my pint.", -4, -0.5), ("Narrator, give Maya a point.", score - 6, score))
        )

    near, far = found(-2.5), found(-15)
    assert (near.action, near.words.doubtful, near.words.text) == ("ask", True, "Narrator, give Maya a point.")
    assert (far.words.doubtful, far.words.understood.intents) == (False, ())


def test_one_of_two_commands_that_sound_alike_is_asked_about():
    texts = heard(("All done here.", -3, -1), ("Oh, done here.", -3, -0.6))
    assert verdict("writing", texts).words.doubtful


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I will take this chance just to apologise.", []),
        ("Well, let us see what can be done as far as that goes.", []),
        ("I don't see why not.", ["yes"]),
        ("Yes, I think that we have all had quite enough for one night.", ["yes"]),
    ],
)
def test_a_long_sentence_about_something_else_is_no_answer(text, meant):
    assert commands(verdict("confirm_end", clearly(text))) == meant


def test_the_end_of_the_game_is_not_offered_for_words_that_are_likelier_something_else():
    found = verdict("writing", heard(("Narrator, bend the frame.", -4, -0.5), ("Narrator, end the game.", -6, -2)))
    assert found.words.understood.intents == ()
