"""People who have not read the manual, with the sentence encoder as a table has it."""

import pytest

from benchmarks.conversations import moments, replay
from benchmarks.conversations.judging import judge
from benchmarks.wordings.examples import near_copies
from grammars.text.words import split
from tabletale import downloads
from tabletale.conversation.inputs import Words
from tabletale.conversation.questions import scope_of
from tabletale.encoder import sentence_encoder
from tests.table import FOUR

pytestmark = pytest.mark.models

FAMILY = ("Priya", "Tom", "Grandma Jo", "Aoife", "Will")
SENTENCES = (
    "we're ready",
    "Rain fell on the roof.",
    "Rain poured all night.",
    "A crab stole the kettle.",
    "Frogs sang.",
)
PHRASES = (
    "one",
    "everyone's got it",
    "Christmas came early that year.",
    "Open the parachute.",
    "Nobody came.",
    "Stir well.",
)


@pytest.fixture
def seat(sit):
    downloads.ensure("minilm")
    encoder = sentence_encoder()
    return lambda *arguments, **options: sit(*arguments, encoder=encoder, **options)


def points(table):
    return {name: score for name, score in table.state["scores"].items() if score}


def test_a_family_sets_up_in_its_own_words(seat):
    table = seat().speak("The first one sounds good.")
    table.speak("So there's me, I'm Priya, then my husband Ben, Uncle Raj, and the kids, Aoife and Will.")
    assert "I have Priya, Ben, Uncle Raj, Aoife and Will." in table.said
    table.speak("Not Ben, Ken.").speak("Go on then.").speak("Narrator, give Raj a point.")
    assert table.state["game"] == "same-page" and "Ken" in table.state["players"]
    assert points(table) == {"Uncle Raj": 1}


@pytest.mark.parametrize(("answer", "over"), [("Go on then.", True), ("Yes he did.", True), ("What? No.", False)])
def test_yes_and_no(seat, answer, over):
    table = seat("same-page", FOUR).say("end the game").speak(answer)
    assert table.state["over"] == over and table.question != "confirm_end"


@pytest.mark.parametrize(
    ("correction", "groups"),
    [
        ("I don't think Ben's should count.", []),
        ("Not Sam, Maya should be alone.", []),
        ("The crab one goes with the frogs.", [["Maya", "Ben"], ["Sam", "Ana"]]),
    ],
)
def test_groups(seat, correction, groups):
    assert seat("same-page", FOUR).say(*SENTENCES).speak(correction).state["groups"] == groups


@pytest.mark.parametrize(
    ("choice", "winner"),
    [
        ("Parachute please.", "Grandma Jo"),
        ("I loved the Christmas one, but I'm giving it to Aoife.", "Aoife"),
        ("Number three.", "Aoife"),
        ("Seat three.", "Grandma Jo"),
    ],
)
def test_choosing(seat, choice, winner):
    assert points(seat("byob", FAMILY).say(*PHRASES).speak(choice)) == {winner: 1}


def test_a_card_moves_with_its_phrase(seat):
    table = seat("byob", FAMILY).say(*PHRASES, "Aoife").speak("Narrator, give Aoife's card to Will instead.")
    assert (points(table), table.story) == ({"Will": 1}, ["Stir well."])


@pytest.mark.parametrize("request_", ["give Ben's point to Sam", "take a point from Ben and give it to Sam"])
def test_a_point_moves(seat, request_):
    assert points(seat("same-page", FOUR).say("give Ben a point").speak(f"Narrator, {request_}.")) == {"Sam": 1}


@pytest.mark.parametrize(
    ("mend", "left"),
    [
        ("Narrator, go back to Grandma, she hasn't read yet.", ["Priya", "Tom"]),
        ("No no, Grandma hasn't read hers yet!", ["Priya", "Tom"]),
        ("Narrator, scrap those last two.", ["Priya"]),
    ],
)
def test_mending(seat, mend, left):
    assert list(seat("same-page", FAMILY).say(*SENTENCES[:4]).speak(mend).state["readings"]) == left


def test_a_scene_in_its_tellers_words(seat):
    table = seat("smalltown", FOUR, choices={"quick": True, "printed": True}).speak("Um, a two and a three, so five.")
    assert "Tammy hid." in table.speak("Tammy hid.").speak("Narrator, read back what I just said.").said
    table.speak("Narrator, start my scene over.").speak("Fred ran. Okay that's the end of my turn.")
    assert (table.story, table.question, points(table)) == (["Fred ran."], "enhancing", {"Maya": 5})
    assert "last Character" in table.speak("Sam just drew the last character card.").said


def test_none_is_no_points_and_a_result_says_why(seat):
    table = seat("smalltown", FOUR[:3], choices={"quick": True, "printed": True, "mode": "competitive"})
    table.say("nine points", "Tammy hid. End scene.", "no", "end the game", "yes", "no", "yes", "yes")
    table.speak("Four.").speak("None.").say("pass")
    assert points(table) == {"Maya": 9, "Ben": 4}
    assert "Maya didn't qualify." in table.speak("Narrator, why didn't Maya win?").said


@pytest.mark.parametrize("talk", ["Hold on dear, let me find my glasses.", "We're ready.", "Ben, it's your go."])
def test_talk_is_no_reading(seat, talk):
    table = seat("same-page", FOUR).say("we're ready").speak(talk)
    assert table.state["readings"] == {} and not table.on_disk(talk)
    assert table.speak("Hold on, cried the pilot.").state["readings"] == {"Maya": "Hold on, cried the pilot."}


@pytest.mark.parametrize("insisting", ["We're ready.", "Narrator, take that down."])
def test_a_reading_that_was_taken_for_talk_is_one_sentence_away(seat, insisting):
    table = seat("same-page", FOUR).say("we're ready").speak("We're ready.")
    assert table.speak(insisting).state["readings"] == {"Maya": "We're ready."}


def test_a_remark_to_a_player_is_left_out_of_a_scene_without_interrupting_it(seat):
    table = seat("smalltown", FOUR, choices={"quick": True, "printed": True}).say("five points").speak("Tammy hid.")
    assert table.speak("Ben, would you like some more tea?").said == ""
    table.speak("Fred, put that down, she said.").speak("She ran. And end scene.")
    assert table.story == ["Tammy hid. Fred, put that down, she said. She ran."]


def _telling(seat):
    return seat("smalltown", FOUR, choices={"quick": True, "printed": True}).say("five points").speak("Tammy hid.")


@pytest.mark.parametrize(
    "ending",
    [
        "Okay, I'm done.",
        "That'll do it for my scene.",
        "And we'll end the scene there.",
        "And I'll leave it there. End scene.",
        "That's all I got, end scene.",
    ],
)
def test_a_scene_ends_in_the_tellers_own_words_and_they_are_no_part_of_it(seat, ending):
    table = _telling(seat).speak(f"She waited. {ending}")
    assert table.story == ["Tammy hid. She waited."] and table.question == "enhancing"


@pytest.mark.parametrize(
    "piece",
    [
        "And that was the end of the mayor's hat.",
        "I'm done with you, Fred.",
        'She said, "I\'m done."',
        "The police sealed off the scene.",
        'He turned round. "Narrator, undo," he begged.',
        "The play began. Narrator, king and donkey all came on at once.",
    ],
)
def test_story_that_resembles_an_ending_or_a_call_is_kept(seat, piece):
    table = _telling(seat).speak(piece)
    assert table.story == [f"Tammy hid. {piece}"] and table.question == "scene"


def test_a_piece_that_was_left_out_is_kept_when_it_is_said_again(seat):
    table = _telling(seat).speak("Oh, this is so good, I love it.")
    assert table.story == ["Tammy hid."] and table.said == "I left that remark out."
    assert table.speak("Oh, this is so good, I love it.").story == ["Tammy hid. Oh, this is so good, I love it."]


def test_a_call_in_the_same_breath_as_story_is_answered_and_only_the_story_is_kept(seat):
    table = _telling(seat).speak("She waited. Narrator, what's the score?")
    assert table.story == ["Tammy hid. She waited."] and "5 points" in table.said
    table = seat("same-page", FOUR).say("we're ready").speak("Rain fell all night. Narrator, what's the score?")
    assert table.state["readings"] == {"Maya": "Rain fell all night."} and "Nobody has scored" in table.said


def test_a_request_to_change_the_story_is_heard_after_a_protest(seat):
    table = _telling(seat).speak("Ah no, Maya, not a child. Narrator, can we change the story there, please?")
    assert not table.speak("Yes.").on_disk("Tammy hid") and not table.on_disk("not a child")


def test_a_polite_request_is_met_and_a_question_about_it_is_not(seat):
    table = seat("same-page", FOUR).speak("Narrator, can people join halfway through?")
    assert table.state["players"] == list(FOUR)
    assert table.speak("Narrator, Lucy's just arrived, can she play too?").state["players"] == [*FOUR, "Lucy"]


@pytest.mark.parametrize("called", ["", "Narrator, "])
def test_change_story_works_whatever_reason_follows_it(seat, called):
    table = seat("smalltown", FOUR, choices={"quick": True, "printed": True}).say("five points").speak("Tammy hid.")
    table.speak(f"{called}change story, that's a bit close to home for Gordon.")
    assert not table.on_disk("Tammy hid") and not table.on_disk("Gordon")


@pytest.mark.parametrize("words", ["I'll take card one", "Narrator, I'll have card one"])
def test_to_take_a_card_is_to_play_it_when_the_host_has_asked_for_a_play(seat, words):
    assert seat("smalltown", FOUR, seed=1, choices={"quick": True}).say(words).question == "scene"


def test_a_card_can_be_named_as_part_of_a_sentence(seat):
    table = seat("smalltown", FOUR, seed=1, choices={"quick": True})
    catalogue = scope_of(table.host.dialogue).catalogues["cards"]
    assert catalogue.inflected(split("telling a lie")) == ["tell", "a", "lie"]
    assert not catalogue.inflected(split("telling a joke badly"))


def test_a_phrase_that_sounds_like_talk_is_asked_about(seat):
    table = seat("byob", FOUR).say("one", "everyone's got it").speak("Now, where did I put my glasses?")
    assert table.said == "Was that your phrase?"
    assert list(table.speak("Yes.").state["readings"].values()) == ["Now, where did I put my glasses?"]


def test_typed_words_are_asked_about_and_never_dropped(seat):
    table = seat("same-page", FOUR).say("we're ready", "we're ready")
    assert table.said == "Was that your sentence?"
    assert table.say("yes").state["readings"] == {"Maya": "we're ready"}


@pytest.mark.parametrize(
    ("said", "reading"),
    [
        ("Okay, mine is... the cat fled.", "The cat fled."),
        ("I wrote, it rained.", "It rained."),
        ("Right, the best I could manage was, the boat sank.", "The boat sank."),
        ("This is from my diary, the boat sank.", "The boat sank."),
        ("From the top of the hill, she saw the sea.", "From the top of the hill, she saw the sea."),
        ("Brace yourselves, the captain said.", "Brace yourselves, the captain said."),
        ("Mine is the only house left standing.", "Mine is the only house left standing."),
        ("I put the kettle on.", "I put the kettle on."),
        ("Okay, said the alien.", "Okay, said the alien."),
    ],
)
def test_lead_ins(seat, said, reading):
    assert seat("same-page", FOUR).say("we're ready").speak(said).state["readings"] == {"Maya": reading}


def test_thinking_aloud_is_no_title(seat):
    table = seat("same-page", FOUR).say("end the game", "yes").speak("Ooh, I don't know, what do you lot think?")
    assert table.speak("How about The Wet Week?").state["title"] == "The Wet Week"


def test_an_answer_that_fits_nothing_gets_the_choices_once(seat):
    table = seat("byob", FOUR).say("Narrator, another card")
    assert table.speak("I'll take the one you said.").said.startswith("Sorry, I didn't get that. Say")
    assert table.speak("I'll take the one you said.").ignored and table.speak("Is there any more dip?").ignored


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        ("same-page", "what happens if I pass?", "sit that round out"),
        ("byob", "can it come from two different pages?", "consecutive"),
        ("byob", "can I use a different book?", "three cards"),
        ("smalltown", "how do I take a turn?", "one Character"),
        ("same-page", "what is the capital of Peru?", "I don't know"),
    ],
)
def test_questions_about_the_rules(seat, game, question, answer):
    assert answer in seat(game, FOUR, choices={"quick": True}).speak(f"Narrator, {question}").said


def test_questions_about_this_game_and_its_story(seat):
    table = seat("same-page", FOUR, choices={"opening": "The dog barked. A dog named Biscuit ran off."})
    table.say(*SENTENCES, "yes")
    assert table.speak("Narrator, did Sam get a point?").said.startswith("No, Sam didn't score.")
    assert table.speak("Narrator, what was the dog called?").said == "The story says: A dog named Biscuit ran off."
    assert table.speak("Narrator, what was the horse called?").said.startswith("I don't know.")


def test_the_evening(seat):
    table = seat("same-page", FOUR).say(*SENTENCES, "yes", "give Ben a point", "end the game", "yes", "Wet", "no")
    assert "Ana and Raj." in table.speak("Can we do the book one now, same people but Raj is back.").said
    assert table.say("yes").state["game"] == "byob"
    assert table.speak("Narrator, who won overall tonight?").said.startswith("Ben is ahead tonight")


def test_another_day(seat):
    seat("same-page", FOUR).say(*SENTENCES, "yes", "end the game", "yes", "Wet").close()
    assert "Maya, Ben, Sam and Ana." in seat("byob").speak("Same players as last time.").said
    sequel = seat().speak("Carry on last week's story.").speak("Yes.")
    assert (sequel.state["players"], sequel.story) == (list(FOUR), ["Rain fell on the roof."])


def test_a_near_copy_of_a_held_out_wording_is_found():
    fitted = ["Narrator, give Ben a point, please.", "Give Ben a point please!", "Take a point from Ben."]
    assert near_copies(fitted, ["give Ben a point please"]) == set(fitted[:2])


def test_the_judge_tells_a_good_host_from_one_that_does_nothing():
    played = [moment for moment, _ in zip(moments.moments("fit"), range(40), strict=False) if moment.label.get("do")]
    assert {judge(moment, moment.after) for moment in played} == {"right"}
    assert "right" not in {judge(moment, moment.before.hear("")) for moment in played}


def test_a_misheard_reading_that_looks_like_talk_is_asked_about_and_not_passed_over(seat):
    table, talk = seat("same-page", FOUR).say("we're ready"), "Hang on, where did I put my glasses?"
    assert table.speak(talk).said == ""
    table.feed(Words("Sorry, what's wrong with you?", table.host.listen.id, unclear=True))
    assert table.question == "is_that_it"


@pytest.mark.parametrize(
    ("between", "unclear", "answered"),
    [
        ("Hang on, where did I put my glasses?", False, False),
        ("Ben, it's your go.", False, False),
        ("Really?", True, True),
    ],
)
def test_a_yes_takes_the_reading_that_was_asked_about_whatever_was_heard_since(seat, between, unclear, answered):
    table, reading = seat("same-page", FOUR).say("we're ready"), "Sorry, what's wrong with you?"
    table.feed(Words(reading, table.host.listen.id, unclear=True))
    table.feed(Words(between, table.host.listen.id, unclear=unclear))
    assert (table.question, "what you said before that" in table.said, bool(table.said)) == (
        "is_that_it",
        answered,
        answered,
    )
    assert table.speak("Yes.").state["readings"] == {"Maya": reading}


@pytest.mark.parametrize(("then", "times"), [("The moon fell into the pond.", 1), ("Thunder rolled.", 2)])
def test_the_real_reading_needs_no_answer_to_the_question_about_talk(seat, then, times):
    table = seat("same-page", FOUR).say("we're ready")
    for words in ("Sorry, what's wrong with you?", *[then] * times):
        table.feed(Words(words, table.host.listen.id, unclear=True))
    assert table.state["readings"] == {"Maya": then}


@pytest.mark.parametrize("choice", ["Oh, the sock, a hundred percent.", "Lost sock, obviously."])
def test_a_prompt_is_picked_by_its_words(choice):
    downloads.ensure("minilm")
    table = replay.Table.start({"game": "byob", "players": FOUR}, sentence_encoder())
    assert table.hear(choice).said[0] == "What the lost sock wrote home."


def test_having_nothing_can_be_a_pass(seat):
    table = seat("smalltown", FOUR, choices={"quick": True, "printed": True})
    assert table.speak("I've got nothing decent, I'll sit this one out.").state["turn"] == "Ben"


def test_a_request_that_was_badly_heard_is_not_called_impossible(seat):
    table, request = seat("same-page", FOUR), "Narrator, order us a pizza."
    assert table.speak(request).said.startswith("I can't do that.")
    assert "I can't do that" not in table.feed(Words(request, table.host.listen.id, unclear=True)).said


def test_a_heckle_from_before_the_question_is_not_what_a_yes_takes(seat):
    table = seat("same-page", FOUR).say("we're ready")
    turn, reading = table.host.listen.id, "It's going to be a word one."
    assert table.feed(Words(reading, turn, unclear=True)).said == "Was that your sentence?"
    assert table.feed(Words("I nearly wrote that.", turn, unclear=True)).said == ""
    assert table.speak("Yes.").state["readings"] == {"Maya": reading}
