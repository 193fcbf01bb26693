"""In any game: recording, pauses, seats, titles and the next game."""

import pytest

from tabletale.encoder import sentence_encoder
from tests.known_voices import HUNT, PHRASES, ROUND, VOTING, groups, says
from tests.table import FOUR

pytestmark = pytest.mark.models


def test_a_call_after_other_words_gets_a_reply_though_it_fits_no_command(begin):
    assert says(begin("byob"), "Ben", "That's not up to you. Narrator, please juggle the oranges.").said


@pytest.mark.parametrize("words", ["don't record any of the children", "stop recording the kids"])
def test_a_request_not_to_record_some_people_is_never_lost(begin, words):
    table = says(begin("byob", record=True), "Maya", f"No, Ben, that's not up to you. Narrator, please {words}.")
    assert table.question == "confirm_no_recordings"
    assert "not recording anyone" in says(table.say("yes"), "Maya", "Narrator, are you still recording them?").said


def test_the_host_says_who_it_records(begin):
    table = begin("same-page", record=True)
    assert "everyone's" in says(table, "Ben", "Narrator, are you recording me this time?").said
    assert "none of Sam" in says(table.say("don't record Sam"), "Ben", "Narrator, are we being recorded?").said


@pytest.mark.parametrize("words", ["Hang on, who gets to hear those?", "Where do the recordings go? They're children."])
def test_a_question_about_the_recordings_is_answered_before_consent(sit, words):
    table = sit(can_record=True, encoder=sentence_encoder()).say("Same Page", "Maya, Ben and Sam", "yes")
    assert (table.speak(words).said.split(",")[0], table.question) == ("They stay on this computer", "recording")


def test_a_pause_is_explained_once_and_ends_on_carry_on(begin):
    table = begin("same-page", "pause")
    assert [bool(says(table, "Ben", "Narrator, hello? Are you there?").said) for _ in range(2)] == [True, False]
    assert says(table, "Ben", "Narrator, carry on, we've all written one.").question == "writing"


def test_a_title_is_mended_said_back_and_read_without_the_outtakes(begin):
    table = begin("same-page", *ROUND, "yes", "end the game", "yes", "Volcano Bum")
    assert says(table, "Maya", "Narrator, the title isn't Volcano Bum, it's Wet.").state["title"] == "Wet"
    assert says(table, "Maya", "Narrator, what's it called now?").said.startswith("The title is: Wet.")
    said = says(table, "Maya", "Yes please, just the story, not all the outtakes.").said
    assert said.startswith("Wet. By") and "Outtakes" not in said


@pytest.mark.parametrize(
    ("words", "players"),
    [
        ("let's play Same Page, just me, Maya and Sam", "Maya, Ben and Sam"),
        ("let's play Same Page, but Ana's off to bed and Raj is taking her place", "Maya, Ben, Sam and Raj"),
        ("let's just play Same Page with Raj and Ken", "Maya, Ben, Sam, Ana, Raj and Ken"),
        ("let's play Same Page without Ana and Sam, and Raj is joining", "Maya, Ben and Raj"),
    ],
)
def test_the_next_games_players_are_read_back(begin, words, players):
    table = begin("byob", *PHRASES, "Ben", "end the game", "yes", "no")
    assert f"I have {players}." in says(table, "Ben", f"Narrator, {words}.").said


def test_a_card_is_asked_about_by_one_word_and_a_leaver_is_told_what_to_do(begin):
    table = begin("smalltown", "pass", "pass", "pass")
    assert says(table, "Ana", "Narrator, what does the ripple thing do?").said.startswith("Ripple Effect")
    assert "skip" in says(table, "Ben", "Narrator, Sam has to leave.").said


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        ("same-page", "how are we doing for points?", "Nobody has scored yet."),
        ("smalltown", "remind me what's sitting in the Pool.", "Gentle Dawn"),
        ("byob", "how many of these cards does a person need to win?", "first to 5 cards"),
        ("byob", "what's a motto?", "I don't know."),
    ],
)
def test_a_question_that_the_rules_do_not_answer_may_be_about_this_game(begin, game, question, answer):
    assert answer in says(begin(game), "Ben", f"Narrator, {question}").said


@pytest.mark.parametrize(("game", "lines"), [("same-page", ROUND[:2]), ("byob", HUNT), ("byob", HUNT[:1])])
def test_a_player_who_has_gone_is_not_called_on(begin, game, lines):
    table = says(begin(game, *lines), "Sam", "Narrator, Ben has left.")
    assert table.say(*["everyone's got it"] * (table.question == "seeking")).state["turn"] == "Sam"


def test_a_returner_keeps_their_name_and_a_word_on_seating_reopens_nothing(begin):
    table = says(begin("same-page", *ROUND, "yes", "Ana is leaving"), "Ben", "Narrator, deal Ana back in")
    assert table.state["players"] == list(FOUR)
    assert says(table, "Ana", "Narrator, I'm actually sitting between Maya and Ben.").question == "writing"


def test_the_next_game_is_asked_for_with_its_variant_or_as_the_same_one(begin):
    over = ("end the game", "yes", "no")
    assert "everyone votes" in says(begin("byob", *over), "Ben", "Narrator, play again with everybody voting").said
    assert says(begin("byob", *over), "Ben", "Narrator, we want one more time the same game.").question == "picking"


@pytest.mark.parametrize(("words", "ends"), [("No thanks, we're good. Bye, Narrator!", True), ("No thanks.", False)])
def test_a_goodbye_can_come_with_a_no_to_the_recap(begin, words, ends):
    assert says(begin("byob", "end the game", "yes"), "Ben", words).host.finished == ends


def test_not_the_same_game_asks_which(begin):
    table = begin("byob", "end the game", "yes", "no")
    assert says(table, "Ben", "Narrator, let's play again, but not the same game.").question == "which_game"


def test_a_cry_is_no_player_of_the_next_game(begin):
    table = begin("same-page", *ROUND, "yes", "end the game", "yes", "Wet")
    assert says(table, "Ben", "Nah, let's move on to Bring Your Own Book").state["players"] == list(FOUR)
    assert table.state["game"] == "byob"


@pytest.mark.parametrize("words", ["I'm back", "deal me back in"])
def test_a_leaver_comes_back_in_their_own_words(begin, words):
    table = begin("same-page", "Ben is leaving")
    assert says(table, "Ben", f"Narrator, {words}").state["players"] == list(FOUR)
    assert says(table, "Ben", f"Narrator, {words}").said.startswith("Welcome back, Ben.")
    assert says(table.say("pause"), "Ben", "Narrator, I'm back").question == "writing"


def test_one_players_refusal_to_be_recorded_is_not_overruled_by_anothers_yes(sit):
    table = sit(can_record=True).say("Same Page", "Maya, Ben and Sam", "yes")
    table.speak("Yes for the others, but leave my voice out this time").speak("Yes")
    assert table.say("are you recording?").said.startswith("I'm not recording anyone.")


def test_same_here_and_the_same_as_theirs(begin):
    assert says(begin("byob", *VOTING, "Ana"), "Sam", "Same here").said.startswith("That's for Ana.")
    table = says(begin("same-page", *ROUND, "Sam and Ana"), "Ben", "Hey, mine's the same as theirs")
    assert groups(table) == [["Ana", "Ben", "Sam"]]


def test_a_request_that_is_put_as_a_question_is_carried_out(begin):
    assert says(
        begin("byob"), "Ben", "Narrator, from now on can we all vote instead of having one judge?"
    ).said.startswith("Everyone hunts")
    table = begin("same-page")
    first = table.story
    assert says(table, "Ben", "Narrator, we did that one last time, have you got a different opening?").story != first


def test_a_leavers_voice_is_not_known_so_the_host_asks(begin):
    table = begin("same-page", "Ben is leaving").speak("Narrator, I'm back.")
    assert table.said == "Is that Ben, back in the game?"
    assert table.speak("Yes.").state["players"] == list(FOUR)


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("No, no recording, thank you.", "confirm_no_recordings"),
        ("Oh, we don't want to be recorded.", "confirm_no_recordings"),
        ("Please don't record the children.", "confirm_no_recordings"),
        ("Please don't record me.", "confirm_opt_out"),
        ("This don't record me.", "confirm_opt_out"),
    ],
)
@pytest.mark.parametrize("lines", [(), ROUND[:1], ROUND])
def test_an_objection_to_being_recorded_needs_no_wake_word(begin, lines, words, question):
    table = says(begin("same-page", *lines, record=True), "Maya", words)
    assert table.question == question
    assert not table.on_disk(words)


def test_such_words_are_story_in_a_characters_mouth_and_chatter_with_no_recording(begin):
    line = "Don't record me, said the ghost."
    assert says(begin("same-page", ROUND[0], record=True), "Maya", line).state["readings"] == {"Maya": line}
    assert says(begin("same-page", record=True), "Maya", "They don't record anything.").ignored
    assert says(begin("same-page", record=False), "Maya", "Please don't record us.").ignored


@pytest.mark.parametrize("words", ["what did I miss?", "catch me up", "where were we?"])
def test_somebody_who_was_away_hears_where_things_stand(begin, words):
    table = says(begin("same-page", *ROUND, "Maya is with Ben", "yes"), "Ana", f"Narrator, {words}")
    assert all(part in table.said for part in ("round 2", "Maya and Ben have 1 point", "We drove to the beach"))


def test_catching_up_gives_a_leaver_their_seat_back_and_changes_no_timer(begin):
    table = begin("byob", "set the timer to 90 seconds", "Ana is leaving", choices={"timer": 30})
    assert "Ana" in says(table, "Ana", "Narrator, I'm back, what did I miss?").state["players"]
    assert "90 seconds" in table.say("one", "how long have we got").said


def test_the_host_says_whose_sentence_it_was_and_how_the_story_began(begin):
    table = begin("same-page", *ROUND[:3])
    assert says(table, "Ana", "Narrator, whose was that?").said.startswith("Ben: Rain fell all day.")
    table.say(*ROUND[3:], "Sam is with Ana", "yes")
    assert says(table, "Ben", "Narrator, who wrote that?").said == "Sam: Crabs stole a pan."
    assert says(table, "Ben", "Narrator, can you say the beginning part again?").said == table.story[0]


@pytest.mark.parametrize(("game", "lines"), [("same-page", ()), ("byob", HUNT[:1])])
def test_a_player_is_skipped_and_the_readings_start_in_one_breath(begin, game, lines):
    table = says(begin(game, *lines), "Sam", "Narrator, skip Ben this round, everyone's ready.")
    assert table.mode == "reading"
    while table.mode == "reading":
        assert table.state["turn"] != "Ben"
        table.say("The soup was cold.")


def test_him_is_the_player_who_was_just_named(begin):
    table = says(begin("same-page"), "Ben", "Narrator, Sam's gone for a wee, do this one without him.")
    assert table.said.startswith("Sam passes.")


def test_telling_somebody_the_wake_word_is_no_call(begin):
    assert says(begin("same-page"), "Ben", "You have to say Narrator first, Grandad.").ignored


@pytest.mark.parametrize("words", ["Oh, leave it as it is, that's fine.", "Narrator, the groups are right, carry on."])
def test_the_proposed_groups_can_stand_after_a_no(begin, words):
    table = says(begin("same-page", *ROUND, "Maya is with Ben", "no"), "Sam", words)
    assert table.state["scores"] == {"Maya": 1, "Ben": 1, "Sam": 0, "Ana": 0}


def test_two_calls_in_one_breath_start_the_clock_once(begin):
    assert says(begin("byob", "one"), "Ben", "Me and Sam have both got one.").said == "One minute on the clock."


def test_the_name_of_a_variant_is_no_player_in_the_next_game(begin):
    table = begin("byob", *PHRASES, "Sam", "end the game", "yes", "pass", "no", "back to the Classic rules")
    assert (table.state["players"], table.state["over"]) == (list(FOUR), False)


def test_a_denial_of_what_the_host_said_does_not_turn_a_request_round(begin):
    assert says(begin("same-page"), "Maya", "Narrator, no, we won't. Last round.").question == "confirm_last_round"


@pytest.mark.parametrize("words", ["No. Let's call it The Wet Week.", "Call it The Wet Week."])
def test_a_title_is_put_right_in_answer_to_the_offer_of_a_recap(begin, words):
    table = begin("same-page", *ROUND, "yes", "end the game", "yes", "Crabs")
    assert says(table, "Maya", words).state["title"] == "The Wet Week"


def test_two_pairs_that_are_each_described_stay_two(begin):
    table = says(begin("same-page", *ROUND), "Sam", "No, Maya and Ben are the weather, and me and Ana are the thieves.")
    assert groups(table) == [["Ana", "Sam"], ["Ben", "Maya"]]


def test_the_picker_changes_their_mind_without_the_wake_word(begin):
    table = says(begin("byob", *PHRASES, "Ben"), "Maya", "No wait, actually, I changed my mind. Sam's is better.")
    assert (table.state["scores"]["Ben"], table.state["scores"]["Sam"]) == (0, 1)


def test_more_time_is_answered_with_the_time_that_is_left(begin):
    assert begin("byob", "one", "Ben's got it", "/wait 45", "more time").said.endswith("45 seconds left.")


@pytest.mark.parametrize("words", ["No, let's call it a night.", "Let's call it quits."])
def test_an_idiom_is_no_title(begin, words):
    table = begin("same-page", *ROUND, "yes", "end the game", "yes", "Crabs")
    assert says(table, "Maya", words).state["title"] == "Crabs"


def test_a_title_after_the_wake_word_needs_no_capitals(begin):
    table = begin("same-page", *ROUND, "yes", "end the game", "yes", "Crabs")
    assert says(table, "Maya", "Narrator, call it wet week").state["title"].lower() == "wet week"
