"""Smalltown Tales as a table plays it."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from grammars.text import sounds
from grammars.text.words import plain_words
from tabletale.conversation.inputs import Press, Words
from tabletale.games import decks
from tabletale.store import recordings
from tests.table import THREE

BOX = decks.shuffled("smalltown", 0)
CARD = {face.name: at for at, face in enumerate(BOX.cards)}
HANDS = [
    ["Curious Tammy", "the Hushed Library", "Hide Something", "Tell a Lie"],
    ["Chatty Benito", "the Noisy Bar", "Get Lost", "Flashback"],
    ["Grumpy Shiloh", "the Foggy Graveyard", "Eavesdrop", "Break In"],
]
POOL = ["Jumpy Fred", "Gentle Dawn", "the Sunny Park", "Confess"]
PLAY = "I play Tammy, the Library and Hide Something."
SCENE = (PLAY, "Tammy hid a quokka.", "End scene.")


@pytest.fixture
def town(sit):
    """A quick game with known cards."""

    def make(pool=POOL, record=None, **choices):
        table = sit("smalltown", THREE, choices={"quick": True, "mode": "competitive", **choices}, record=record)
        hands, pool = tuple(tuple(CARD[name] for name in hand) for hand in HANDS), tuple(CARD[name] for name in pool)
        stock = tuple(card for card in range(62) if card not in (*sum(hands, ()), *pool))
        match = table.host.dialogue.match
        state = replace(match.state, hands=hands, pool=pool, stock=stock, unseen=(), chosen_plots=(1,))
        table.host.dialogue = replace(table.host.dialogue, match=replace(match, state=state))
        return table

    return make


def names(cards):
    return [card["name"] for card in cards]


def test_card_names_are_easy_to_tell_apart_by_ear():
    spoken = [plain_words(face.name).removeprefix("the ") for face in (*BOX.cards, *BOX.plots)]
    assert [pair for pair in combinations(spoken, 2) if sounds.likeness(*pair) >= 82] == []


def test_the_spoken_set_up(sit):
    table = sit("smalltown", THREE)
    assert table.speak("Competitive.").question == "episode"
    assert "Whodunit, The Big Heist or Buried Secret" in table.speak("The mystery one.").said
    table.speak("The first and the third.").speak("Ben did.").speak("The Empty Box.")
    assert (table.state["phase"], table.state["turn"], table.state["title"]) == ("choosing", "Ben", "The Empty Box")
    assert (table.state["plots"], table.state["topics_left"].count("the twist")) == (["Whodunit", "Buried Secret"], 1)
    assert all(name in table.said for name in names(table.state["hands"]["Ben"] + table.state["pool"]))


@pytest.mark.parametrize(("episode", "more"), [("The standard game.", True), ("Horror.", False)])
def test_other_plots_are_offered_only_where_there_are_some(sit, episode, more):
    assert ("other plots" in sit("smalltown", THREE).speak("Competitive.").speak(episode).said) == more


def test_players_can_choose_their_own_hands(sit):
    table = sit("smalltown", THREE[:2], choices={"quick": True}).say("we'll choose our own cards")
    offer = names(table.state["offers"]["Maya"])
    assert table.speak("I keep one and two").refusal == "keep_four"
    assert (
        names(table.speak("Cards one, two, three and four").speak("Choose for me").state["hands"]["Maya"]) == offer[:4]
    )


@pytest.mark.parametrize(
    "play", [PLAY, "Cards one, two and three", "curious tammy in the hushed library with hide something"]
)
def test_an_ordinary_turn(town, play):
    table = town().speak(play)
    assert (names(table.state["played"]), table.mode) == (HANDS[0][:3], "scene")
    by_number = "Curious Tammy, the Hushed Library and Hide Something, for "
    assert table.said.startswith(f"{by_number}6 points." if play.startswith("Cards") else "6 points.")
    assert table.speak("Tammy hid a key.").speak("End scene.").said.startswith("Would anyone like to enhance it")
    assert table.speak("No.").said.endswith("Maya, shall I draw for you?")
    table.speak("Yes.")
    assert (table.state["scores"]["Maya"], len(table.state["hands"]["Maya"]), table.state["turn"]) == (6, 4, "Ben")


def test_a_refused_play_says_which_rule_it_broke(town):
    assert "exactly one Character" in town().speak("I play Tell a Lie").said
    assert "hand or the Pool" in town().speak("I play Misha").said


def test_when_a_name_fits_two_cards_within_reach_the_host_asks_which(town):
    table = town(pool=["Runaway Tammy", *POOL[1:]])
    assert table.speak(PLAY).said == "Curious Tammy or Runaway Tammy?"
    assert names(table.speak("Runaway").state["played"])[0] == "Runaway Tammy"


def test_a_scene_is_kept_piece_by_piece_across_pauses_and_a_restart(town):
    table = town().say(PLAY, "She said stop.", "/wait 20", "The narrator lied, and.")
    assert (table.said, table.effects[-1].chime) == ("", False)
    table = table.resumed().say("hang on", "nobody minded. End scene.")
    assert (table.story, table.state["phase"]) == (
        ["She said stop. The narrator lied, and nobody minded."],
        "enhancing",
    )


@pytest.mark.parametrize(
    ("last", "ended"),
    [
        ("It rained end scene", True),
        ("It rained. And scene!", True),
        ("Narrator, end scene", True),
        ("She rehearsed the end scene.", False),
        ("It rained and that is the end of scene.", True),
    ],
)
def test_how_a_scene_ends(town, last, ended):
    assert (town().say(PLAY, last).state["phase"] != "telling") == ended


def test_after_a_long_quiet_the_host_asks_whether_there_is_more(town):
    table = town().say(PLAY, "One.", "/wait 300")
    assert table.said == "Maya, is there more?"
    assert table.say("Two.", "/wait 40", "No.").story == ["One. Two."]
    assert table.state["phase"] == "enhancing"


def test_the_command_at_the_end_of_a_recording_is_noted_for_the_recap(town):
    table = town(record=True).say(PLAY).speak("It rained. End scene.", np.zeros(1600, dtype=np.float32))
    (stored,) = recordings.read(next(table.home.rglob("*.tale")), table.host.dialogue.match.state.latest().passages)
    assert (stored.lead, stored.tail) == ("", "end scene")


def test_enhancing_with_several_contributors(town):
    table = town().say(*SCENE).speak("Ben enhances with Fred.").say("Fred saw it.", "end scene")
    table.speak("Sam adds the Graveyard.").say("It was foggy.", "end scene")
    assert [part["by"] for part in table.state["story"]] == list(THREE)
    assert (names(table.state["discards"]["Ben"]), table.state["qualified"]) == (
        ["Jumpy Fred", "Flashback"],
        ["Ben", "Sam"],
    )
    assert [table.state["turn"], table.say("yes").state["turn"], table.say("yes").state["turn"]] == [
        "Ben",
        "Sam",
        "Maya",
    ]


def test_a_yes_leads_a_player_who_sees_nothing_through_enhancing(town):
    table = town().say(*SCENE).speak("Yes.")
    assert table.said.startswith("Ben, you can choose from Chatty Benito")
    assert names(table.speak("Benito and the Bar").state["played"])[3:] == [
        "Chatty Benito",
        "the Noisy Bar",
        "Flashback",
    ]


def test_swapping_and_taking_from_the_pool(town):
    table = town().say(*SCENE, "no").speak("Swap Tell a Lie for Confess.").speak("Take Fred from the Pool.")
    assert (names(table.state["hands"]["Maya"]), table.question) == (["Jumpy Fred", "Confess"], "drawing")
    assert len(table.speak("Draw from the deck.").state["hands"]["Maya"]) == 4


def test_always_drawing_and_redo_repeats_the_draw(town):
    table = town().say("always draw for us", *SCENE, "no")
    drawn = table.state
    assert drawn["turn"] == "Ben" and table.say("undo").state["phase"] == "enhancing"
    assert table.say("redo").state == drawn


@pytest.mark.parametrize(
    "erase",
    [Press("change_story"), Words("Change story.", None), "change story", "It got quokka worse. Change story!"],
)
@pytest.mark.parametrize("later", [0, 1, 3, 6], ids=["mid-scene", "after it", "mid-addition", "next turn"])
def test_change_story_really_erases_at_any_moment(town, erase, later):
    more = ["end scene", "Ben enhances with Fred", "The quokka bit Fred.", "end scene", "no", "always draw"]
    table = town().say(*SCENE[:2], *more[:later])
    if isinstance(erase, str) and "quokka" in erase and table.mode != "scene":
        erase = "Narrator, change story"
    before, asked = table.state, table.host.listen.id
    table.say(erase) if isinstance(erase, str) else table.feed(erase)
    assert (table.story, table.state["turn"], table.mode) == ([], "Maya", "scene")
    assert all(table.state[cards] == before[cards] for cards in ("hands", "discards", "pool", "played", "scores"))
    assert "quokka" not in str(table.reply) and not table.on_disk("quokka")
    assert table.feed(Words("and the quokka ran", asked)).ignored  # it was still being recognised
    mark = len(table.lines)
    table.say(*["Narrator, undo"] * 4, *["Narrator, redo"] * 4, "Narrator, read the story", "Narrator, repeat")
    assert "quokka" not in str(table.lines[mark:]) and not table.on_disk("quokka")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What are my cards?", "4: Tell a Lie, Activity, 3 points."),
        ("What are Ben's cards?", "Flashback"),
        ("What's in the Pool?", "5: Jumpy Fred, Character, 1 point."),
        ("Tell me about Tammy.", "Curious Tammy: Character, 2 points. Tammy Tangent is the maths teacher."),
        ("Tell me about card four", "Make the lie work."),
        ("Tell me about Misha", "Misha Mayhem is the mayor."),
        ("Who is the sheriff?", "Shiloh Shifty"),
        ("What's the Diner like?", "booths"),
        ("What's our plot?", "Whodunit"),
        ("Which topics are left?", "the twist"),
    ],
)
def test_the_game_can_be_kept_in_the_head(town, question, answer):
    assert answer in town().speak(question).said


def test_what_happened_to_a_character(town):
    table = town().say("always draw", PLAY, "She hid a key.", "end scene", "no")
    table.say("I play Benito", "Benito dug.", "end scene", "I play Shiloh", "Tammy was fined.", "end scene", "no")
    assert (
        table.say("what happened to Tammy").said == "Scene 1, by Maya: She hid a key. Scene 3, by Sam: Tammy was fined."
    )


def test_claims_the_epilogue_and_the_result(town):
    table = town().say(*SCENE, "no", "yes", "Ben shared a plotline", "Maya used the plot card", "we covered the twist")
    assert (table.state["qualified"], table.state["scores"]["Maya"]) == (["Ben"], 11)
    said = table.say("last round").said
    assert "Maya and Sam still need" in said and "the culprit" in said and "twist" not in said
    table.say("yes", "pass", "pass", "I play card one", "All was well.", "end scene")
    assert table.said == "Did Maya share a plotline, by picking up somebody else's plot?"
    table.say("yes")
    assert (table.state["phase"], table.state["winners"], table.question) == ("over", ["Maya"], "title")


def test_a_whole_game_with_the_printed_box(sit):
    table = sit("smalltown", THREE[:2]).say("we have the cards", "cooperative", "Ben", "Odd Town")
    table.speak("Eight points.").say("One.", "end scene").speak("Maya enhances with Fred.").speak("Three").say(
        "Two.", "end scene"
    )
    assert (table.state["scores"], table.state["hands"]["Maya"], table.state["turn"]) == (
        {"Maya": 3, "Ben": 8},
        [],
        "Maya",
    )
    table.speak("I'm ready").say("Three.", "end scene").speak("That was the last Character.").say("no")
    assert (table.state["epilogue"], table.state["turn"]) == (True, "Ben")
    assert table.say("pass", "pass", "yes", "yes").state["winners"] == ["Maya", "Ben"]


def test_nobody_joins_or_leaves(town):
    assert town().say("Ana is joining").refusal == "not_in_this_game"


def test_the_rest_of_a_slow_play_is_not_taken_for_the_scene(town):
    table = town().speak("I play Tammy.").speak("The Library and Hide Something.")
    assert (names(table.state["played"]), table.story) == (HANDS[0][:3], [])
    assert table.speak("And Fred.").story == ["And Fred."]


def test_a_play_with_one_misheard_card_is_asked_for_again(town):
    table = town()
    assert table.speak("I play tennis on Sundays.").ignored and table.speak("Tammy is my aunt's name.").ignored
    assert table.speak("I play Tammy, the Library and kit shapes.").said.startswith("I didn't catch all of those")
    assert (table.state["played"], table.question) == ([], "choosing")
    assert table.speak(PLAY).mode == "scene"


def test_a_card_that_was_missed_can_be_added_before_the_scene(town):
    table = town().say("I play Tammy and the Library.", "Narrator, hang on, I wanted Hide Something as well.")
    assert names(table.state["played"]) == HANDS[0][:3]


def test_naming_only_the_enhance_card_offers_to_join_in(town):
    table = town().say(*SCENE, "Ben adds Flashback.")
    assert (table.question, table.refusal) == ("adding", None)
    assert "Ben adds Flashback and Chatty Benito" in table.say("Benito.").said


def test_whoever_cannot_enhance_is_told_what_they_lack(town):
    assert town().say(*SCENE, "Sam enhances.").refusal == "needs_an_enhance_card"


def test_a_plot_that_was_just_described_can_be_chosen_with_a_yes(sit):
    table = sit("smalltown", THREE).say("competitive", "mystery", "Tell me about Buried Secret.")
    assert table.said.endswith("Shall we play that one?")
    assert table.say("Yes.").state["plots"] == ["Buried Secret"]


def test_picking_up_a_plot_qualifies_whoever_does_it(town):
    assert town().say("Narrator, Ben is picking up Maya's plot, by the way.").said.startswith("Ben qualifies.")
