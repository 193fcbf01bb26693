"""A table that apologises, protests, breaks off and asks things in passing."""

import pytest

from benchmarks.conversations.replay import Table
from benchmarks.wordings.situations import SITUATIONS
from grammars.text.lead_ins import without_lead_in
from tabletale import downloads
from tabletale.conversation.view import view
from tabletale.encoder import sentence_encoder
from tests.table import FOUR

pytestmark = pytest.mark.models


def at(situation, *said, typed=False):
    """Maya, Ben, Sam and Ana play. Ben read about soup, and Sam about a dragon."""
    downloads.ensure("minilm")
    game, lines = SITUATIONS[situation]
    players, quick = FOUR if game else (), situation not in ("episode", "plot")
    table = Table.start({"game": game, "players": players, "choices": {"quick": quick}}, sentence_encoder())
    for line in lines:
        table = table.hear(line, typed=True)
    for line in said:
        table = table.hear(line, typed)
    return table


def state(table):
    return view(table.dialogue.match)


def scorers(table):
    return [name for name, score in state(table)["scores"].items() if score]


@pytest.mark.parametrize(
    ("said", "winner"),
    [
        ("Sorry Ben, I'm giving it to the dragon.", "Sam"),
        ("Oh, the soup wins, hard luck Sam.", "Ben"),
        ("Sorry, Ana, it has to be the dragon.", "Sam"),
        ("Sam, sorry, Ben.", "Ben"),
    ],
)
def test_whoever_is_consoled_does_not_get_the_card(said, winner):
    assert scorers(at("judging", said)) == [winner]


@pytest.mark.parametrize(
    "said",
    [
        "No, not Ben, I meant Ana!",
        "Narrator, hang on, I meant Ana, not Ben.",
        "Narrator, that one was Ana's, so Ana gets the card.",
    ],
)
def test_a_card_that_went_astray_is_moved_in_one_step(said):
    assert scorers(at("judging", "Ben", said)) == ["Ana"]


def test_a_name_is_left_out_of_everyone_only_as_an_exception():
    assert state(at("groups", "Narrator, we all wrote the same really, except Sam."))["groups"] == [
        ["Maya", "Ben", "Ana"]
    ]
    assert ["Maya", "Ben", "Ana"] not in state(at("groups", "Narrator, Sam as well, it's all of us."))["groups"]


@pytest.mark.parametrize("typed", [True, False])
@pytest.mark.parametrize(
    ("first", "rest", "whole"),
    [
        ("The others had gone, and", "and I was next.", "The others had gone, and I was next."),
        ("The roof was covered in, um...", "snow.", "The roof was covered in snow."),
    ],
)
def test_a_reader_who_breaks_off_keeps_the_floor(first, rest, whole, typed):
    assert at("reading", first, typed=typed).said == ["Go on, Ben."]
    assert state(at("reading", first, rest, typed=typed))["readings"]["Ben"] == whole


@pytest.mark.parametrize(
    "text",
    [
        "She opened the door and...",
        "He had always wanted an A",
        "Um, said the frog.",
        "Beat well, and leave to stand.",
        "Stir gently, then serve.",
    ],
)
def test_a_whole_reading_is_kept_whole(text):
    shown = state(at("phrase", text))
    assert (shown["readings"]["Sam"], shown["turn"]) == (text, "Ana")


@pytest.mark.parametrize(
    "said",
    ["Er, a possum jumped out.", "Um, mine's a possum jumped out.", "Is it me? Yes. I've put, a possum jumped out."],
)
def test_a_hesitation_is_no_part_of_a_reading(said):
    assert state(at("reading", said, typed=True))["readings"]["Ben"] == "A possum jumped out."


def test_a_question_that_runs_on_is_no_lead_in():
    assert without_lead_in("Is it me, or is the floor moving?") == "Is it me, or is the floor moving?"


@pytest.mark.parametrize(
    ("situation", "said"),
    [("reading", "What about me? You skipped me!"), ("title", "What do you think, Papa? You choose.")],
)
def test_a_protest_or_a_consultation_is_not_taken_down(situation, said):
    assert state(at(situation, said, typed=True)) == state(at(situation))


def test_the_rest_of_a_reading_goes_back_to_its_reader():
    shown = state(at("reading", "and the river rose.", "Hang on, that was still Maya. I haven't had my go yet."))
    assert (shown["readings"], shown["turn"]) == ({"Maya": "Rain fell hard and the river rose."}, "Ben")


def test_a_reader_who_was_passed_over_is_called():
    shown = state(at("reading", "Cats left.", "Narrator, you skipped Ben."))
    assert (list(shown["readings"]), shown["turn"]) == (["Maya"], "Ben")


def test_a_sentence_can_be_given_again_in_full():
    table = at("groups", "Narrator, Sam's sentence should say, a queen let them in.")
    assert state(table)["readings"]["Sam"] == "A queen let them in."


def test_a_request_among_talk_in_a_reading_is_met():
    assert at("phrase", "Sorry, I've forgotten. What was the question again?").said[0].startswith("The prompt is")
    assert state(at("phrase", "He's gone to the loo, skip him."))["turn"] == "Ana"


def test_talk_stays_out_of_a_reading_that_ends_on_done():
    table = at(
        "reading", "Narrator, give Ben time", "Oh, just go, Ben, I'll do mine after.", "Okay, mine is, cats left. Done."
    )
    assert state(table)["readings"]["Ben"] == "Cats left."


def test_a_wrong_title_is_mended_without_the_wake_word():
    assert state(at("offer_recap", "No, that's not the title! It's The Dry Week."))["title"] == "The Dry Week"


def test_a_yes_that_asks_for_the_epilogue_does_not_end_the_game():
    shown = state(at("choosing", "Narrator, end the game", "Yeah, let's do the epilogue now."))
    assert shown["epilogue"] and not shown["over"]


def test_a_yes_in_other_words_still_ends_the_game():
    assert state(at("confirming", "Yeah, wrap it up, cheers."))["over"]


def test_an_objection_is_no_yes():
    assert at("offer_recap", "Wait, what about Sam? He did that too.").dialogue.aside


@pytest.mark.parametrize("said", ["Oh, hey, could we change the story? Not that, please.", "Change story. Not that."])
def test_a_polite_or_doubtful_change_story_is_asked_about_and_not_kept(said):
    table = at("scene", said)
    assert table.dialogue.aside.question.name == "confirm_erase"
    assert state(table.hear("Yes."))["story"] == []
    assert len(state(at("scene", '"Can we change the story?" she begged.'))["story"][0]["text"]) > 40


def test_talk_after_end_scene_does_not_keep_the_scene_open():
    shown = state(at("scene", "She hid the key. End scene. Ben, now's your chance."))
    assert shown["phase"] != "telling" and shown["story"][0]["text"] == "Tammy locked the door. She hid the key."


def test_a_further_question_about_the_plots_chooses_none():
    table = at("plot", "What's the first one about?", "And the second one?")
    assert not table.dialogue.match.state.chosen_plots and "is worth" in table.said[0]


@pytest.mark.parametrize(
    ("situation", "short"), [("picking", "Maya, one or two?"), ("choosing", "Maya, what do you play?")]
)
def test_a_long_question_is_not_read_again_after_an_aside(situation, short):
    assert at(situation, "Narrator, what's the score?").said[1:] == [short]


def test_another_game_is_introduced():
    assert at("offer_recap", "Narrator, let's play Bring Your Own Book").said[0].startswith("Bring Your Own Book.")


def test_a_capital_in_a_title_does_not_make_a_word_a_name():
    table = Table.start({"game": "same-page", "players": ("Niamh", "Ben", "Sam")})
    table = table.hear("Narrator, end the game").hear("yes").hear("The Lodger Who Never Blinked")
    assert state(table)["title"] == "The Lodger Who Never Blinked"


def test_the_host_says_why_it_plays_an_enhance_card_that_nobody_named():
    table = at("enhancing")
    hands, pool = state(table)["hands"], state(table)["pool"]
    name = next(name for name in ("Ben", "Sam", "Ana") if any(one["type"] == "enhance" for one in hands[name] + pool))
    card = next(one["name"] for one in hands[name] + pool if one["type"] == "character")
    table = table.hear(f"{name} enhances with {card}")
    assert table.said[0] == "The first to join a scene spends an Enhance card too, and I add that one myself."
    assert f"{name} added: She ran." in table.hear("She ran. End scene.").hear("Narrator, read scene one").said


@pytest.mark.parametrize("situation", ["reading", "phrase"])
@pytest.mark.parametrize("said", ["Narrator, come back to me later.", "Can I go last?", "Narrator, do him last."])
def test_a_reader_who_is_not_ready_reads_last(situation, said):
    first = state(at(situation))["turn"]
    table, called = at(situation, said), []
    while state(table)["phase"] == "reading":
        called.append(state(table)["turn"])
        table = table.hear(f"The bell rang {len(called)} times.")
    assert called[0] != first == called[-1] and all(state(table)["readings"].values())


def test_a_reading_out_of_turn_keeps_its_number_for_the_picker():
    table = at("phrase", "Narrator, let Ana go next.", "A hen sang.", "A fox ran.", "Number two.")
    assert scorers(table) == ["Ana"]


def test_a_phrase_from_a_book_does_not_change_the_order():
    assert state(at("phrase", "Come back to me."))["readings"]["Sam"] == "Come back to me."


def test_the_last_reader_cannot_go_later():
    assert at("phrase", "A hen sang.", "Narrator, can I go last?").said[0] == "Only Ana is left to read."


def test_whoever_sits_a_round_out_is_neither_waited_for_nor_called():
    table = at("writing", "Narrator, Sam's sitting this one out.", "Maya's done.", "Ben's done.", "Ana's done.")
    for text in ("A dog ran.", "A cat hid.", "A hen sang."):
        table = table.hear(text)
    assert state(table)["readings"] == {"Maya": "A dog ran.", "Ben": "A cat hid.", "Sam": None, "Ana": "A hen sang."}


def test_sitting_out_can_be_taken_back():
    table = at("writing", "Narrator, skip Maya.", "Maya's not ready.", "We're ready.")
    assert state(table)["turn"] == "Maya"


def test_a_player_who_may_read_again_is_called_and_not_read_back():
    assert state(at("groups", "Narrator, can Ben read that again?"))["turn"] == "Ben"


@pytest.mark.parametrize(
    ("said", "erased"),
    [
        ("Ugh, no, change story, I'm about to eat.", True),
        ("The editor looked up, change story, he said, and left.", False),
        ("Oh, change story, no, never mind.", False),
    ],
)
def test_change_story_between_other_words_erases_or_asks(said, erased):
    table = at("scene", said)
    assert ("Tammy locked the door." not in table.dialogue.match.passages) == erased
    assert erased or table.said == ["Shall I erase Maya's scene for good?"]


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ("Four, five, six, seven. Seven for me.", 7),
        ("Mine come to eight, I think. No, nine, I missed one.", 9),
        ("Eight, no, a three and a four.", 7),
    ],
)
def test_points_that_are_counted_aloud_or_mended(said, points):
    assert at("calling", said).said[0].startswith(f"{points} points")


@pytest.mark.parametrize(
    ("said", "played"),
    [
        ("I play Runaway Tammy and the Graveyard Gate, no wait, the Crowded Diner.", 2),
        ("Runaway Tammy at the graveyard gate. No, make it the crowded diner, since we're all hungry.", 2),
        ("Runaway Tammy and the Crowded Diner, no wait, just Runaway Tammy.", 1),
    ],
)
def test_a_second_thought_replaces_only_its_own_kind_of_card(said, played):
    names = [card["name"] for card in state(at("choosing", said))["played"]]
    assert names == ["Runaway Tammy", "the Crowded Diner"][:played]


def test_a_count_of_the_players_is_not_one_of_them():
    table = Table.start({"game": "same-page"}).hear("So we are three, Lukas, Carmen and Javier.")
    assert table.dialogue.lobby.players == ("Lukas", "Carmen", "Javier")


def test_a_request_beside_hang_on_is_the_one_that_counts():
    assert state(at("reading", "Oh, I can't read my own writing. Come back to me."))["turn"] == "Sam"


def test_a_call_after_an_answer_is_not_lost():
    table = at("reading", "Dad, that's so lame.", "No, it was a question. Narrator, what's the score?", typed=True)
    assert table.said[0] == "Nobody has scored yet."


def test_a_reader_who_is_said_to_be_next_is_called():
    assert state(at("reading", "Narrator, it's Ana's turn."))["turn"] == "Ana"
    assert at("reading", "Dad, that's so lame.", "No. Ben hasn't read yet.", typed=True).said == ["Ben."]


@pytest.mark.parametrize(
    ("situation", "said", "kept"),
    [
        ("reading", "Oh, Mum, you've pinched my idea. Anyway. The captain hid the key.", "The captain hid the key."),
        ("reading", "The ladder was too short. That's rubbish, sorry.", "The ladder was too short."),
        ("reading", "Stop giggling, Ana! A whale ate the map. Your go, Sam.", "A whale ate the map."),
        ("phrase", "Keep away from open flames. That's from the camping guide.", "Keep away from open flames."),
        ("phrase", "Hang on, lost the page. Here. Serves four hungry adults.", "Serves four hungry adults."),
    ],
)
def test_talk_before_and_after_a_reading_is_left_out(situation, said, kept):
    table = at(situation, said)
    assert table.dialogue.match.passages[-1] == kept


@pytest.mark.parametrize(
    "said",
    [
        "The lid came off. Nobody was surprised.",
        "Sorry, said the octopus, I have my hands full.",
        "Well, the bridge had to go somewhere.",
        '"Is it my turn?" asked the smallest ghost.',
        "A T. rex was waiting at the bus stop.",
        "He was only pretending, of course.",
        "I forgive you. I don't want to, but I do.",
        "Because the page was missing, Fred told the whole pub who took it.",
        "Dr. Watt, who had seen everything, fainted.",
    ],
)
@pytest.mark.parametrize("situation", ["reading", "phrase"])
def test_a_readings_own_chatty_words_stay(situation, said):
    assert at(situation, said).dialogue.match.passages[-1] == said


def test_a_reading_of_any_length_or_script_is_taken_whole():
    for said in (
        "The road went on and on, " * 30 + "and then stopped.",
        "竜が来た。 🐉",
        "The dragon came. 🐉",
        "The sign said " + "x" * 900,
    ):
        assert at("reading", said, typed=True).dialogue.match.passages[-1] == said


@pytest.mark.parametrize("said", ["Hey, me and Ana both said frogs.", "Ana and I both wrote about frogs."])
def test_a_speaker_who_matches_somebody_is_asked_who_they_are(said):
    table = at("groups", said)
    assert table.said == ["Who is that?"]
    assert ["Sam", "Ana"] in state(table.hear("Sam.", False))["groups"]


def test_having_nothing_is_a_pass_and_no_hand_of_cards():
    assert state(at("choosing", "I've nothing, I'll just pass.", typed=True))["turn"] == "Ben"


def test_a_title_is_disowned_and_not_taken_for_a_no():
    assert at("offer_recap", "no no that's not the title").dialogue.asked.question.name == "title"


@pytest.mark.parametrize("situation", ["groups", "confirming", "enhancing", "drawing"])
@pytest.mark.parametrize(
    "remark", ["We should repaint the shed before winter.", "Her brother never learnt to swim.", "Over by the, uh."]
)
def test_a_sentence_about_something_else_answers_nothing(situation, remark):
    table = at(situation, remark)
    assert (table.dialogue.match, table.said) == (at(situation).dialogue.match, [])
