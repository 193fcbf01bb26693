"""What can be said at any moment, and how the host listens."""

import sqlite3

import numpy as np
import pytest

from tabletale.conversation.effects import Hush
from tabletale.conversation.inputs import Press, Words
from tabletale.conversation.lines import Say

ROUND = ("We're ready.", "Rain fell.", "Rain poured down.", "Nobody came.")
SOUND = np.zeros(1600, dtype=np.float32)


def recorded(table):
    (path,) = table.home.rglob("*.tale")
    query = "SELECT text FROM recordings JOIN passages ON id = passage"
    with sqlite3.connect(path) as database:
        return [text for (text,) in database.execute(query)]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("whose turn is it", "It's Ben's turn."),
        ("what's the score", "Nobody has scored yet."),
        ("read the story", "It was dark."),
        ("what did Maya say", "Maya: Rain fell."),
        ("who are we waiting for", "It's Ben's turn."),
        ("how do we score", "biggest group"),
        ("explain the rules", "next sentence"),
        ("what can I say", '"pass"'),
        ("say that again", "Ben."),
    ],
)
def test_questions_are_answered_and_the_game_goes_on(same_page, question, answer):
    table = same_page().say(*ROUND[:2])
    before = table.state
    assert answer in table.speak(f"Narrator, {question}?").said
    assert (table.state, table.mode, table.effects[-1].chime) == (before, "reading", True)


def test_table_talk_is_ignored_in_silence_and_never_stored(same_page):
    table = same_page()
    assert table.speak("Did you see the zeppelin?").ignored
    assert table.speak("What's the score?").ignored
    assert table.say("The zeppelin was late").ignored
    assert not table.say(*ROUND).on_disk("zeppelin")


def test_after_the_wake_word_the_host_says_what_it_heard_and_what_fits(same_page):
    said = same_page().speak("Narrator, flibble wug zorp").said
    assert '"flibble wug zorp"' in said and "we're ready" in said


def test_the_wake_word_alone_takes_the_next_utterance_for_a_while(same_page):
    table = same_page().say("we're ready").speak("Narrator.")
    assert (table.said, table.effects[-1].chime) == ("", True)
    assert "Nobody has scored" in table.speak("What's the score?").said
    assert "Nobody has scored" not in table.speak("Narrator.").say("/wait 9").speak("What's the score?").said
    assert table.speak("Rain fell on the roof.").state["readings"]


@pytest.mark.parametrize("aside", ["Hang on.", "Is it me?", "Ha ha ha!", "[applause]", ""])
def test_asides_are_not_a_reading(same_page, aside):
    assert same_page().say("we're ready", aside).state["readings"] == {}


def test_words_belong_to_the_question_that_was_open_when_they_began(same_page):
    table = same_page().say("we're ready")
    mayas = table.host.listen.id
    table.say("Rain fell.")
    assert table.feed(Words("Oh, that's a good one", mayas)).ignored
    assert table.say("B.", "C.").feed(Words("Yes", None)).ignored
    assert table.feed(Words("Narrator, undo", None)).state["turn"] == "Sam"


def test_one_gentle_reminder_and_none_while_people_write(same_page):
    table = same_page()
    assert table.say("/wait 3600").ignored
    assert table.say(*ROUND, "/wait 20").ignored
    assert "Right?" in table.say("/wait 20").said
    assert table.say("/wait 3600").ignored


def test_while_paused_only_resume_is_acted_on(same_page):
    table = same_page().say("we're ready", "Narrator, pause")
    assert all(table.say(line).ignored for line in ("Rain fell.", "Narrator, undo", "/wait 600"))
    assert (table.speak("Resume").said, table.mode) == ("Maya.", "reading")


def test_stop_and_space_cut_the_host_off(same_page):
    table = same_page().speak("Narrator, stop").feed(Press("stop"))
    assert table.effects.count(Hush()) == 2


def test_preferences_are_remembered(same_page):
    same_page().say("slower", "louder", "be brief")
    table = same_page()
    assert table.host.dialogue.preferences.pace < 1 < table.host.dialogue.preferences.volume
    assert table.said == "Our story begins: It was dark. Write the next one."


def test_undo_takes_back_one_utterance_at_a_time_and_says_which(same_page):
    table = same_page().say(*ROUND, "yes")
    assert "the round's score" in table.say("undo").said
    assert "Sam's reading" in table.say("undo").said
    assert table.say(*["Narrator, undo"] * 3).state["phase"] == "writing"
    assert table.say("undo").refusal == "nothing_to_undo"
    assert table.say(*["Narrator, redo"] * 5).state["scores"]["Maya"] == 1
    assert table.say("redo").refusal == "nothing_to_redo"


def test_half_of_a_compound_command_is_not_played(same_page):
    table = same_page().say("we're ready", "Rain fell.", "Rain poured.", "pass")
    before = table.state
    assert table.say("Ben is alone and Sam is with Maya").refusal == "no_sentence"
    assert table.resumed().state == before


@pytest.mark.parametrize("erase", [lambda table: table.speak("Change story."), lambda t: t.feed(Press("change_story"))])
def test_change_story_erases_every_version_for_good(same_page, erase):
    table = same_page().say("we're ready", "Rain fell.", "A grisly spider.", "Narrator, change spider to tarantula")
    erase(table)
    assert (table.state["readings"], table.state["turn"]) == ({"Maya": "Rain fell."}, "Ben")
    mark = len(table.lines)
    table.say("Narrator, repeat", *["Narrator, undo"] * 3, *["Narrator, redo"] * 2)
    assert "grisly" not in str(table.lines[mark:]) + str(table.resumed().lines)
    assert not table.on_disk("grisly") and not table.on_disk("tarantula")


def test_change_story_after_the_score_asks_for_another_sentence_and_points_stand(same_page):
    table = same_page().say(*ROUND, "yes", "change story")
    assert (table.state["turn"], table.story, table.on_disk("Rain")) == ("Maya", ["It was dark."], False)
    assert table.say("Stars came out.").story == ["It was dark.", "Stars came out."]
    assert table.state["scores"] == {"Maya": 1, "Ben": 1, "Sam": 0}


def test_change_story_replaces_the_opening(same_page):
    table = same_page().say("change story")
    assert len(table.story) == 1 and table.story[0] in table.said and not table.on_disk("It was dark")


def test_lines_with_the_storys_words_stay_out_of_the_speech_cache(same_page):
    table = same_page().say(*ROUND, "read them again", "yes", "read the story", "repeat", "Narrator, Rain is odd")
    quoting = [effect.quotes for effect in table.effects if isinstance(effect, Say) and "Rain" in effect.text]
    assert len(quoting) >= 5 and all(quoting)


def test_recordings_are_kept_only_with_consent(same_page):
    table = same_page().say("we're ready").speak("Rain fell.", SOUND)
    assert recorded(table) == []
    table.speak("Narrator, keep recordings").speak("Snow fell.", SOUND).speak("Hail fell.", SOUND)
    assert recorded(table) == ["Snow fell.", "Hail fell."]
    assert table.speak("Narrator, don't record me").question == "which"
    assert recorded(table.speak("Ben")) == ["Hail fell."]
    table.say("undo", "Narrator, undo").speak("Sleet fell.", SOUND).speak("Fog fell.", SOUND)
    assert recorded(table) == ["Fog fell."]
    assert recorded(table.say("off the record")) == []


def test_a_reading_moved_to_somebody_who_opted_out_loses_its_recording(same_page):
    table = same_page(record=True).say("don't record Ben", "we're ready").speak("Rain fell.", SOUND)
    assert recorded(table.say("Narrator, that was Ben's")) == []


def test_goodbye_asks_first(same_page):
    table = same_page()
    assert not table.say("goodbye", "no").host.finished
    assert table.say("goodbye", "yes").host.finished


def test_another_game_keeps_the_players_and_the_old_game(same_page, home):
    table = same_page().say(*ROUND, "yes", "same players, another game", "yes", "Same Page")
    assert (table.state["round"], table.state["players"]) == (1, ["Maya", "Ben", "Sam"])
    assert len(list(home.rglob("*.tale"))) == 2


def test_changing_a_players_name_mends_a_reading_that_holds_it_or_else_the_seat(same_page):
    table = same_page().say("we're ready", "And Ben it rained.", "Narrator, change Ben to then")
    assert table.state["readings"] == {"Maya": "And then it rained."}
    assert table.say("Narrator, change Ben to Ken").state["players"] == ["Maya", "Ken", "Sam"]


def test_change_story_just_before_the_first_reading_asks_the_table_for_another_opening(same_page):
    table = same_page().say("we're ready", "change story")
    assert (table.question, table.story, table.on_disk("It was dark")) == ("opening", [], False)
    assert (table.say("A moth woke up.").story, table.state["turn"]) == (["A moth woke up."], "Maya")
