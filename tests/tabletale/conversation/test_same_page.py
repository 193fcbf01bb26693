"""Same Page as a table plays it. The referee here groups sentences by their first word."""

import pytest

from grammars.text import editing
from grammars.text.names import changed_roster
from tabletale.conversation.effects import Lull
from tabletale.conversation.inputs import Words
from tests.table import FOUR, THREE

ROUND = ("We're ready.", "Rain fell.", "Rain poured down.", "Nobody came.")


def test_a_whole_game(same_page):
    table = same_page().say(*ROUND)
    assert (table.state["phase"], table.state["groups"]) == ("grouping", [["Maya", "Ben"]])
    assert table.say("Yes.").said == "A point each for Maya and Ben. The story goes on: Rain fell. Write the next one."
    table.say("we're ready", "Sun rose. The End.", "Sun came up.", "Frogs sang.", "yes")
    assert (table.state["phase"], table.state["winners"], table.state["turn"]) == ("titling", ["Ben"], "Ben")
    assert table.say("The Storm.").state["title"] == "The Storm"
    assert table.say("yes").said.startswith(
        "The Storm. By Maya, Ben and Sam. It was dark. Rain fell. Sun rose. The End."
    )
    assert table.state["scores"] == {"Maya": 1, "Ben": 2, "Sam": 1}


def test_named_calls_start_the_readings_and_unnamed_ones_are_checked(same_page):
    table = same_page().speak("Maya's done.").speak("Done.")
    assert "1 more" in table.say("who are we waiting for").said
    assert table.speak("Finished!").said == "Everyone?"
    assert table.speak("No.").state["phase"] == "writing"
    assert table.speak("Ben and Sam are ready").state["turn"] == "Maya"
    assert same_page().say("done", "done", "done", "yes").state["phase"] == "reading"


def test_the_host_waits_for_a_lull_and_chimes_for_each_reader(same_page):
    table = same_page().say("we're ready", "Rain fell.")
    assert Lull() in table.effects and table.effects[-1].chime


@pytest.mark.parametrize(
    ("correction", "groups"),
    [
        (["Sam is with Maya"], [["Maya", "Ben", "Sam"]]),
        (["Ben is on his own"], []),
        (["no groups"], []),
        (["everyone matches"], [list(FOUR)]),
        (["everyone but Ben"], [["Maya", "Sam", "Ana"]]),
        (["the groups are Maya and Sam, and Ben and Ana"], [["Maya", "Sam"], ["Ben", "Ana"]]),
        (["Sam and Ana match too"], [["Maya", "Ben"], ["Sam", "Ana"]]),
        (["no", "Sam and Ana"], [["Sam", "Ana"]]),
        (["no", "Sam and Ana match"], [["Sam", "Ana"]]),
        (["I'm with Maya", "Ana"], [["Maya", "Ben", "Ana"]]),
        (["Ben's on his own, and Sam goes with Maya"], [["Maya", "Sam"]]),
    ],
)
def test_corrections_are_restated_and_asked_again(same_page, correction, groups):
    table = same_page(FOUR).say(*ROUND, "Frogs sang.")
    for utterance in correction:
        table.speak(utterance)
    assert (table.state["groups"], table.question) == (groups, "groups")
    assert table.said.startswith("I have") and table.said.endswith("Right?")


def test_with_five_players_each_group_is_quoted(same_page):
    assert 'Maya and Ben together, on "Rain fell"' in same_page((*FOUR, "Kim")).say(*ROUND, "A.", "B.").said


def test_without_a_referee_the_table_names_the_groups_even_after_resuming(same_page):
    table = same_page(referee=False).resumed().say(*ROUND)
    assert (table.question, table.state["groups"]) == ("who_matches", [])
    assert table.say("yes").ignored
    assert table.say("Ben and Sam", "yes").state["scores"] == {"Maya": 0, "Ben": 1, "Sam": 1}


def test_a_person_referees(same_page):
    table = same_page(FOUR).say("Ben is the referee")
    assert (table.question, table.state["turn"]) == ("opening", "Ben")
    table.say("Once there was a moth.", *ROUND)
    assert (table.question, table.state["turn"], list(table.state["readings"])) == (
        "who_matches",
        "Ben",
        ["Maya", "Sam", "Ana"],
    )
    assert table.say("Sam and Ana", "yes").state["story"][0] == {"by": "Ben", "text": "Once there was a moth."}


def test_regrouping_after_the_score(same_page):
    table = same_page().say(*ROUND, "yes").speak("Narrator, regroup").speak("Ben and Sam").speak("yes")
    assert (table.state["scores"], table.story[-1]) == ({"Maya": 0, "Ben": 1, "Sam": 1}, "Rain poured down.")
    assert table.speak("Narrator, Maya is with Ben").speak("yes").state["scores"] == dict.fromkeys(THREE, 1)


def test_openings(same_page):
    table = same_page().say("another opening")
    assert table.story != ["It was dark."] and table.story[0] in table.said
    assert table.say("we'll write our own opening").mode == "reading"
    assert table.say("A moth woke up.").story == ["A moth woke up."]
    assert table.say(*ROUND, "another opening").refusal == "story_has_begun"


def test_the_end_after_a_pause_belongs_to_the_reader_who_just_read(same_page):
    table = same_page().say("we're ready", "Rain fell.")
    table.feed(Words("The end.", asked=None))  # while the host was calling Ben
    assert (table.state["readings"], table.state["turn"]) == ({"Maya": "Rain fell. The End."}, "Ben")
    table.say("Rain poured.", "Nobody came.", "The End")
    assert table.state["readings"]["Sam"] == "Nobody came. The End."
    assert table.say("yes").state["over"]


def test_sentences_of_only_the_end_are_a_group_and_it_joins_no_others(same_page):
    table = same_page(FOUR).say("we're ready", "The End.", "The End", "The cat left. The End.", "Dogs barked. The End.")
    assert table.state["groups"] == [["Maya", "Ben"]]


def test_when_unsure_of_the_end_the_host_asks(same_page):
    table = same_page().say("we're ready", "Rain fell the end")
    assert table.question == "did_it_end"
    assert table.say("yes", "Cats left.", "/wait 20", "The End").question == "whose_end"
    assert table.say("no").state["readings"]["Sam"] == "The End."
    assert table.say("yes").state["over"]


def test_the_end_inside_a_sentence_ends_nothing(same_page):
    assert not same_page().say("we're ready", "She fought to the end.", "B.", "C.", "yes").state["over"]


def test_a_lone_the_end_can_be_moved_to_its_own_reader(same_page):
    table = same_page().say("we're ready", "Rain fell.", "The End", "Narrator, that was Ben's")
    assert table.state["readings"] == {"Maya": "Rain fell.", "Ben": "The End."}


def test_passing(same_page):
    table = same_page().say("we're ready", "pass")
    assert table.state["readings"] == {"Maya": None}
    table.say("I pass", "Narrator, Sam passes")
    assert (table.state["phase"], table.state["round"]) == ("writing", 1)
    assert table.say("we're ready", "Narrator, my sentence is pass").state["readings"] == {"Maya": "pass"}


@pytest.mark.parametrize(
    ("mend", "readings", "turn"),
    [
        (["Narrator, that wasn't it"], {"Maya": "A pidgin sat."}, "Ben"),
        (
            ["Narrator, I wasn't finished", "on the roof."],
            {"Maya": "A pidgin sat.", "Ben": "Rain fell on the roof."},
            "Sam",
        ),
        (["Narrator, that was Sam's"], {"Maya": "A pidgin sat.", "Sam": "Rain fell."}, "Ben"),
        (["Narrator, that was Maya's", "yes"], {"Maya": "A pidgin sat. Rain fell."}, "Ben"),
        (["Narrator, that was Maya's", "no"], {"Maya": "Rain fell."}, "Ben"),
        (["Narrator, Maya reads again"], {"Ben": "Rain fell."}, "Maya"),
        (["Narrator, change pidgin to pigeon"], {"Maya": "A pigeon sat.", "Ben": "Rain fell."}, "Sam"),
        (["Narrator, change pigeon to pigeon"], {"Maya": "A pigeon sat.", "Ben": "Rain fell."}, "Sam"),
    ],
)
def test_mending_one_reading_keeps_the_rest(same_page, mend, readings, turn):
    table = same_page().say("we're ready", "A pidgin sat.", "Rain fell.", *mend)
    assert (table.state["readings"], table.state["turn"]) == (readings, turn)
    assert table.said.endswith(f"{turn}.")


def test_a_mended_reading_is_refereed_again_unless_the_table_gave_the_groups(same_page):
    table = same_page().say(*ROUND, "change Nobody to Rain")
    assert table.state["groups"] == [list(THREE)]
    assert table.say("Ben and Sam", "Sam reads again", "Snow came.").state["groups"] == [["Ben", "Sam"]]


def test_a_player_given_time_reads_until_done(same_page):
    table = same_page().say("give Maya time", "we're ready", "The rain", "/wait 100", "fell and the cake was done")
    assert (table.state["turn"], table.said) == ("Maya", "")
    assert table.say("Done.").state["readings"] == {"Maya": "The rain fell and the cake was done"}
    assert table.state["turn"] == "Ben"
    assert table.say("Narrator, Maya reads again", "Snow fell. Done.").state["readings"] == {"Maya": "Snow fell."}


def test_playing_from_memory(same_page):
    assert same_page().say("Sam plays from memory", "we're ready").state["turn"] == "Sam"


def test_joining_and_leaving(same_page):
    table = same_page().say(*ROUND, "Mary Ann is joining", "Maya is leaving")
    assert table.state["players"] == list(THREE)
    assert table.say("yes").state["players"] == ["Ben", "Sam", "Mary Ann"]
    assert table.say("maya is back").state["scores"] == {"Maya": 1, "Ben": 1, "Sam": 0, "Mary Ann": 0}


def test_ending_asks_first_and_still_gives_winners_title_and_story(same_page):
    table = same_page().say(*ROUND, "yes", "end the game", "no")
    assert not table.state["over"]
    assert table.say("end the game", "yes").state["winners"] == ["Maya", "Ben"]
    assert table.say("Wet", "that wasn't it", "Damp").state["title"] == "Damp"
    assert table.question == "offer_recap"


@pytest.mark.parametrize(("answer", "over"), [("yes", True), ("no", False), ("", True)])
def test_last_round(same_page, answer, over):
    assert same_page().say("last round", answer, *ROUND, "yes").state["over"] == over


_ROUND = ("we're ready", "Okay I put the chef screamed.", "Frogs sang.", "Cats left.", "yes")


@pytest.mark.parametrize(
    ("said", "sentence"),
    [
        ("Narrator, take out the okay I put, that's not part of the sentence.", "The chef screamed"),
        ("Narrator, delete the word screamed.", "Okay I put the chef"),
        ("Narrator, cut I put from the sentence.", "Okay the chef screamed"),
        ("Narrator, change the last sentence to the chef ran to the door.", "The chef ran to the door."),
    ],
)
def test_the_storys_sentence_can_be_mended_after_its_round(same_page, said, sentence):
    table = same_page().say("we're ready", "Narrator, my sentence is Okay I put the chef screamed.", *_ROUND[2:])
    assert table.say(said).story[-1] == sentence
    assert table.say("undo").story[-1] == "Okay I put the chef screamed"


@pytest.mark.parametrize(("words", "refusal"), [("walrus", "word_not_found"), ("frogs sang", "nothing_would_be_left")])
def test_words_that_are_not_there_or_are_all_of_a_reading_stay(same_page, words, refusal):
    table = same_page().say(*_ROUND[:3], f"Narrator, take out the words {words}")
    assert (table.refusal, table.state["readings"]["Ben"]) == (refusal, "Frogs sang.")


def test_the_host_says_why_a_sentence_joined_the_story(same_page):
    table = same_page().say(*_ROUND)
    story = table.story
    assert "the first of the scoring sentences" in table.say("Narrator, use Ben's sentence instead.").said
    assert table.story == story


@pytest.mark.parametrize(
    ("said", "readings", "turn"),
    [
        ("Oh wait, I read it wrong, it's the soup wanted a hug.", {"Maya": "The soup wanted a hug."}, "Ben"),
        ("I read mine wrong.", {}, "Maya"),
    ],
)
def test_a_reader_can_put_their_own_slip_right_in_the_next_turn(same_page, said, readings, turn):
    table = same_page().say("we're ready", "The soup wanted a mug.").speak(said)
    assert (table.state["readings"], table.state["turn"]) == (readings, turn)


def test_a_protest_at_being_cut_off_is_no_part_of_the_reading(same_page):
    table = same_page().say("we're ready", "It jumped out and", "Wait, I wasn't done.", "ran away.")
    assert table.state["readings"] == {"Maya": "It jumped out and ran away."}


def test_somebody_who_sits_out_has_not_begun_the_readings(same_page):
    table = same_page().say(*_ROUND, "Sam is sitting this one out", "we're ready", "Narrator, Ben is not ready")
    assert table.state["phase"] == "writing"
    assert table.say("we're ready").state["readings"] == {"Sam": None}
    assert table.say("Narrator, regroup").state["phase"] == "grouping"


def test_an_announcement_can_be_had_again_more_slowly(same_page):
    table = same_page()
    assert "It was dark." in table.say("Narrator, say that again a little slower.").said
    assert table.host.dialogue.preferences.pace < 1


@pytest.mark.parametrize(
    ("text", "unwanted", "rest"),
    [
        ("Okay. The chef screamed.", "okay", "The chef screamed."),
        ("Maya's dog is is wet.", "is", "Maya's dog is wet."),
        ("It rained. Sorry.", "sorry", "It rained."),
        ("It rained, um, all day.", "um", "It rained, all day."),
        ("It rained, I think.", "I think", "It rained."),
    ],
)
def test_taking_words_out_leaves_a_tidy_sentence(text, unwanted, rest):
    assert editing.without(text, unwanted) == rest


@pytest.mark.parametrize(
    ("said", "sentence"),
    [
        ("my sentence is nobody lives here now", "nobody lives here now"),
        ("my sentence is he wanted one too, thanks", "he wanted one too"),
        ("Maya's sentence should say we can't stay here", "We can't stay here."),
        ("change the last sentence to she left for a while please", "She left for a while."),
    ],
)
def test_dictated_words_keep_an_ending_that_a_command_would_drop(same_page, said, sentence):
    table = same_page().say("we're ready", "Rain fell.", f"Narrator, {said}")
    assert sentence in table.state["readings"].values()


def test_the_last_sentence_is_the_erased_one_while_the_host_waits_for_it(same_page):
    table = same_page().say(*_ROUND, "change story", "Narrator, change the last sentence to a door opened")
    assert table.story == ["It was dark.", "A door opened."]


def test_a_reading_may_go_on_with_words_that_sound_like_a_protest(same_page):
    table = same_page().say("we're ready", "The cat ate the fish but", "she wasn't finished.")
    assert table.state["readings"] == {"Maya": "The cat ate the fish but she wasn't finished."}


def test_a_newcomer_with_two_names_is_one_player():
    assert changed_roster("same people, plus Li Wei", THREE, THREE, ()) == (*THREE, "Li Wei")


@pytest.mark.parametrize(("said", "gain"), [("Can Sam have a point?", 1), ("Does Sam get a point?", 0)])
def test_a_point_can_be_asked_for_politely(sit, said, gain):
    table = sit("same-page", FOUR).speak(f"Narrator, {said}")
    assert table.state["scores"]["Sam"] == gain
