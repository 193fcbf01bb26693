"""What people say on their first evening, between the answers that the host expects."""

import pytest

from tabletale import downloads
from tabletale.conversation.dialogue import Overheard
from tabletale.conversation.inputs import Words
from tabletale.conversation.voices import Voice
from tabletale.encoder import sentence_encoder
from tests.table import THREE

pytestmark = pytest.mark.models

ROUND = ("we're ready", "/as Maya Rain fell all day.", "/as Ben Rain poured all night.", "/as Sam A crab stole a pan.")
HUNT = ("one", "everyone's got it", "It is smoking badly.", "Stir the soup well.")


@pytest.fixture
def seat(sit):
    downloads.ensure("minilm")
    return lambda game, **options: sit(game, THREE, encoder=sentence_encoder(), **options)


@pytest.fixture
def town(seat):
    return seat("smalltown").say("cooperative", "standard", "you choose", "Maya", "A Title")


@pytest.mark.parametrize("talk", ["I'll put the kettle on. Anyone want tea?", "Oh, that's lovely, Sam."])
def test_a_listeners_talk_in_a_turn_to_read_gets_no_question(seat, talk):
    table = seat("same-page").say(*ROUND, "yes", "we're ready")
    assert table.state["turn"] == "Ben"
    assert table.say(f"/as Maya {talk}").ignored
    assert table.say(f"/as Maya {talk}").question == "whose_words"  # so it can still be a reading


def test_a_listeners_comment_does_not_interrupt_a_scene(town):
    town.say("I play card one", "/as Maya She ran home. End scene.", "always draw for us")
    town.say("I play card one", "/as Ben The door was open.")
    assert town.say("/as Maya Oh, I love this, keep going.").ignored
    assert town.say("/as Maya The sheriff walked in with a shovel.").question == "whose_words"


def test_words_held_back_can_be_the_rest_of_the_last_reading(seat):
    table = seat("byob").say("one", "everyone's got it", "/as Ben I have not moved in three days,")
    assert table.say("/as Ben and nobody suspects a thing.").question == "whose_words"
    table.speak("No, that's the rest of mine, I hadn't finished.")
    assert table.state["readings"] == {"Ben": "I have not moved in three days, and nobody suspects a thing."}
    assert (table.question, table.state["turn"]) == ("reading", "Sam")


@pytest.mark.parametrize("rest", ["for legs.", "a wish for legs.", "legs."])
def test_words_said_again_after_breaking_off_are_kept_once(seat, rest):
    table = seat("same-page").say("we're ready", "She made a wish for, um", rest)
    assert table.state["readings"]["Maya"] == "She made a wish for legs."


def test_conferring_is_no_title_and_nor_is_a_hesitation(seat):
    table = seat("same-page").say(*ROUND, "yes", "end the game", "yes")
    assert table.speak("What do you think, Mum?").state["title"] is None
    assert table.speak("Um. The Thing in the Shed.").state["title"] == "The Thing in the Shed"
    assert table.speak("No, no, that's not the title! We're still deciding.").question == "title"


@pytest.mark.parametrize("asked", ["did I come second?", "how many points do I have?", "what's my score?"])
def test_a_player_whose_voice_is_not_known_hears_the_scores(seat, asked):
    table = seat("same-page").say(*ROUND, "yes")
    assert "Sam has no points" in table.speak(f"Narrator, {asked}").said


def test_the_judge_hears_one_again_and_chooses_it(seat):
    table = seat("byob").say(*HUNT)
    assert table.speak("Oh God, they're all good. What was Ben's again?").said.startswith("Ben: It is smoking")
    assert table.speak("Yeah, that's the one. That wins.").state["scores"]["Ben"] == 1


def test_that_one_is_asked_about_when_all_were_read_back(seat):
    table = seat("byob").say(*HUNT, "what was Ben's", "read them again").speak("That's the one.")
    assert (table.question, sum(table.state["scores"].values())) == ("which", 0)


def test_a_question_about_swapping_books_is_no_correction(seat):
    assert "own book" in seat("byob").say("one", "Narrator, can I swap books with Sam? Mine's all dialogue.").said


def test_a_bit_more_time_is_for_this_hunt_and_give_me_time_is_for_the_game(seat):
    table = seat("byob").say("one", "/as Ben got it")
    assert (
        table.say("/as Sam Can I have a bit more time please?").said
        == "This round has 90 seconds in all. 90 seconds left."
    )
    assert "longer when Sam is looking" in table.say("/as Sam give me time").said


def test_a_bit_more_time_for_somebody_else_lasts(seat):
    table = seat("byob").say("one", "/as Ben got it")
    assert "longer when Sam is looking" in table.say("/as Ben Give Sam a bit more time.").said


def test_topics_are_asked_about_and_ticked_off_in_other_words(town):
    assert '"we covered"' in town.speak("Narrator, have we done the spark yet?").said
    assert "spark" not in town.speak("Narrator, my scene covered the spark.").said
    assert town.speak("Narrator, what's left of the plot?").said.startswith("Still to cover: the meeting, the mis")
    assert "Every topic is covered" in town.speak("Narrator, we did all four of them.").said


def test_a_card_that_is_named_twice_is_played_once(town):
    town.say("I play Runaway Tammy, Runaway Tammy and Give Chase")
    assert [card["name"] for card in town.state["played"]] == ["Runaway Tammy", "Give Chase"]


def test_questions_about_the_cards_do_not_begin_the_scene(town):
    town.say("I play Runaway Tammy, Give Chase and the Graveyard Gate")
    assert "Activity" in town.speak("Oh, what's Give Chase mean, what do I have to do?").said
    town.speak("Oh wait, sorry, can I have the Crowded Diner instead of the gate?")
    assert "the Crowded Diner" in [card["name"] for card in town.state["played"]]
    assert town.speak("What's the Crowded Diner?").story == ["What's the Crowded Diner?"]


def test_my_cards_after_a_scene_are_never_taken_for_the_tellers(seat):
    table = seat("smalltown", seed=3).say("cooperative", "standard", "you choose", "Maya", "A Title")
    assert table.say("I play card one", "She ran home. End scene.").question == "enhancing"
    assert table.speak("What have I got?").question == "which"
    assert table.speak("Sam").said.startswith("Sam's cards")


def test_a_comment_just_before_end_scene_is_left_out_and_the_scene_ends(town):
    town.say("I play card one", "/as Maya She ran home.", "/as Ben Oh, I love this, keep going. End scene.")
    assert (town.story, town.question) == (["She ran home."], "drawing")


@pytest.mark.parametrize(
    ("more", "added"),
    [("Sorry, I can't read my own writing.", False), ("And nobody ever saw him again.", True), ("Or did he?", True)],
)
def test_a_reader_who_goes_on_adds_story_but_no_afterthought(seat, more, added):
    table = seat("same-page").say("we're ready")
    asked = table.host.listen.id
    table.say("/as Maya The keeper ran off to sea.").feed(Words(more, asked, voice=Voice(goes_on_after=0.9)))
    assert table.state["readings"] == {"Maya": "The keeper ran off to sea." + f" {more}" * added}


@pytest.mark.parametrize("words", ["Narrator, yes, that's right.", "No, sorry, you were right.", "Yeah, sounds good."])
def test_the_groups_can_be_accepted_after_a_no(seat, words):
    table = seat("same-page").say(*ROUND, "no").speak(words)
    assert (table.state["scores"], table.question) == ({"Maya": 1, "Ben": 1, "Sam": 0}, "writing")


def test_all_three_answers_the_question_that_was_asked(town):
    town.say("always draw for us", "last round", "yes")
    while town.question != "ruling":
        town.say({"choosing": "pass", "enhancing": "no"}.get(town.question, "She ran home. End scene."))
    assert "Maya" in town.said
    assert town.speak("Yes, all three.").said == "Did the story cover the meeting?"
    assert town.speak("Yes, all four.").state["over"]


@pytest.mark.parametrize("call", ["I've got it!", "Wait, I've got one!"])
def test_a_find_just_after_time_is_answered_and_is_no_reading(seat, call):
    table = seat("byob").say("one", "got it", "time's up").speak(call)
    assert table.said.startswith("The hunt is over") and (table.question, table.state["readings"]) == ("reading", {})
    assert table.speak(call).state["readings"]  # a book may hold those very words


@pytest.mark.parametrize(
    ("other", "taken"), [("The soldier reached the river.", True), ("Hang on, let me find my classes.", False)]
)
def test_words_that_read_like_talk_are_a_reading_if_they_may_as_well_have_been_story(seat, other, taken):
    table, text = seat("same-page").say("we're ready"), "Ooh, I don't know, what do you lot think?"
    table.feed(Words(text, table.host.listen.id, alternatives=((text, 0.6), (other, 0.4))))
    assert bool(table.state["readings"]) == taken


@pytest.mark.parametrize(
    ("whole", "kept"),
    [
        ("The keeper ran off to see his mother.", "The keeper ran off to see his mother."),
        ("Okay, mine is: The keeper ran off to see his mother.", "The keeper ran off to see his mother."),
        ("His mother.", "The keeper ran off to sea. His mother."),
    ],
    ids=["it holds both", "with the lead-in", "it lost words"],
)
def test_a_reading_that_went_on_takes_the_words_that_were_heard_as_one(seat, whole, kept):
    table = seat("same-page").say("we're ready")
    rest = Words("His mother.", table.host.listen.id, whole=Overheard(whole, None), voice=Voice(goes_on_after=0.4))
    assert table.say("/as Maya The keeper ran off to sea.").feed(rest).state["readings"] == {"Maya": kept}


def test_half_a_sentence_that_looked_like_talk_is_kept_when_its_reader_goes_on(seat):
    table, whole = seat("same-page").say("we're ready"), "I'm not sure about this, said the keeper, and he ran."
    asked = table.host.listen.id
    assert table.speak("I'm not sure about this.").state["readings"] == {}
    table.feed(
        Words("Said the keeper, and he ran.", asked, whole=Overheard(whole, None), voice=Voice(goes_on_after=0.4))
    )
    assert table.state["readings"] == {"Maya": whole}


def test_words_that_were_held_back_are_not_shown_as_said_by_whoever_answers(seat):
    table = seat("same-page").say("we're ready", "/as Ben The mayor bought a goat.", "/as Sam Ben reads for Maya.")
    assert [(one["text"], one["by"]) for one in table.reply if one["type"] == "heard"] == [
        ("The mayor bought a goat.", None)
    ]
