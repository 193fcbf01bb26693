"""Words that a player told or typed are kept, or the host says that they were not."""

import random

import numpy as np
import pytest

from tabletale.conversation.games import GAMES
from tabletale.conversation.inputs import Tap, Words
from tabletale.conversation.pages.page import page
from tabletale.conversation.questions import main_question, mode_of
from tabletale.store import recordings
from tests.babble import babble
from tests.table import FOUR, THREE

ROUND = ("we're ready", "Rain fell.", "Rain poured.", "Cats left.", "yes")
SOUND = np.zeros(8000, np.float32)


@pytest.fixture
def printed(sit):
    return sit("smalltown", ("Dana", "Kofi"), choices={"quick": True, "printed": True}, record=True)


def tap(table, phone, control, **more):
    stamp = next(one["stamp"] for one in page(table.host.dialogue, phone)["controls"] if one["id"] == control)
    return table.feed(Tap(len(table.lines), phone, control, stamp, **more))


def recorded(table):
    path, match = next(table.home.rglob("*.tale")), table.host.dialogue.match
    return [text for at, text in enumerate(match.passages) if recordings.read(path, [at])]


@pytest.mark.parametrize("request_", ["end the game", "goodbye", "Kofi gets a point?", "give me a point"])
def test_a_teller_who_goes_on_closes_the_hosts_question(printed, request_):
    printed.say("eight points", "Tammy hid.", f"Narrator, {request_}")
    assert printed.mode == "answer"
    assert printed.speak("Fred looked for her.").story == ["Tammy hid. Fred looked for her."]
    assert printed.question == "scene"


def test_a_reader_who_goes_on_closes_it_too_and_can_still_pass(same_page):
    table = same_page().say("we're ready", "Narrator, end the game", "Rain fell.", "Narrator, end the game", "pass")
    assert table.state["readings"] == {"Maya": "Rain fell.", "Ben": None}


def test_words_that_began_before_the_question_are_kept(printed):
    began = printed.say("eight points").host.listen.id
    assert printed.say("Narrator, end the game").feed(Words("Tammy hid.", began)).story == ["Tammy hid."]


def test_story_after_the_wake_word_alone_is_said_not_to_be_kept(printed):
    assert "didn't take that down" in printed.say("eight points", "Narrator", "Purple herons nested there.").said


@pytest.mark.parametrize(
    "telling",
    [
        ["Tammy hid in the library. End scene."],
        ["Tammy hid in the library.", "End scene."],
        ["It rained.", "I ran.", "End scene."],
        ["It rained.", "I ran. End scene."],
    ],
)
def test_a_scene_told_before_its_points_is_kept_and_they_are_asked_for(printed, telling):
    printed.say(*telling)
    assert printed.story == [" ".join(telling).removesuffix(" End scene.")]
    assert printed.said == "Dana, how many points was that?"
    assert printed.say("eight").state["scores"] == {"Dana": 8, "Kofi": 0}
    assert printed.question == "enhancing"


def test_talk_before_the_points_is_never_stored(printed):
    assert printed.speak("Pass me the zucchini.", SOUND).ignored
    printed.say("eight points", "Tammy hid. End scene.")
    assert printed.story == ["Tammy hid."] and not printed.on_disk("zucchini")


def test_the_points_can_wait(printed):
    assert printed.say("Tammy hid. End scene.", "points later").question == "enhancing"


def test_a_scene_that_cannot_be_kept_is_said_not_to_be(sit):
    table = sit("smalltown", THREE, choices={"quick": True})
    assert "didn't take that down" in table.say("It rained all day. End scene.").said
    assert "didn't take that down" in table.say("I play card one", "Rain. End scene.", "And snow. End scene.").said


def test_regrouping_keeps_what_was_sealed_for_the_next_round(same_page):
    table = tap(same_page().say(*ROUND), "phone", "sit:Sam")
    tap(table, "phone", "seal", text="Zebras danced.").say("regroup", "yes", "we're ready", "Yaks sang.")
    assert table.state["readings"]["Sam"] == "Zebras danced."


def test_a_sealed_sentence_that_goes_with_its_opening_is_owned_up_to(same_page):
    table = tap(tap(same_page(), "phone", "sit:Sam"), "phone", "seal", text="Zebras danced.")
    assert "I have not kept what Sam handed in." in table.say("another opening").said


@pytest.mark.parametrize("game", GAMES)
def test_a_title_stands_until_another_is_given(sit, game):
    table = sit(game, THREE, choices={"quick": True}).say("end the game", "yes", "Narrator, the title is Rain")
    assert table.say("change the title").question == "title"
    assert table.say("pass").state["title"] == "Rain"
    assert table.say("change the title", "Snow").state["title"] == "Snow"


def test_opting_out_takes_a_title_that_anyone_may_have_spoken(sit):
    table = sit("smalltown", THREE, record=True).say("cooperative", "standard", "you choose", "Ben")
    assert recorded(table.speak("Zebra Days.", SOUND)) == ["Zebra Days"]
    assert recorded(table.say("Narrator, don't record Ben")) == []


def test_words_in_a_scene_can_be_given_to_whoever_spoke_them(printed):
    printed.say("eight points").speak("Tammy hid.", SOUND).speak("Boo!", SOUND).say("Narrator, that was Kofi's")
    assert printed.state["story"] == [{"by": "Dana", "text": "Tammy hid."}, {"by": "Kofi", "text": "Boo!"}]
    assert printed.state["qualified"] == []
    assert recorded(printed.say("Narrator, don't record Kofi")) == ["Tammy hid."]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_whoever_has_the_floor_is_taken_down_whatever_the_host_asked(sit, game, seed):
    table, chance, told = sit(game, FOUR, seed=seed, choices={"quick": True}), random.Random(seed), 0
    for turn in range(90):
        dialogue = table.say(babble(table, chance)).host.dialogue
        telling = mode_of(dialogue, main_question(dialogue)) in ("reading", "scene")
        if telling and not dialogue.paused and chance.random() < 0.5:
            table.say(chance.choice(["Narrator, goodbye", "Narrator, give me time", "Narrator", "hang on"]))
            if table.host.finished:  # at the title, the game is over and "goodbye" is not asked about
                break
            sentence, told = f"Purple herons built nest {turn}", told + 1
            assert table.speak(f"{sentence}.").on_disk(sentence) or "didn't take that down" in table.said
    assert told
