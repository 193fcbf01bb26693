"""The printed box, for a player who cannot read it: the host keeps the cards that are photographed or named."""

import pytest

from grammars.text.card_words import Label, label, named
from tabletale.conversation.books import Book
from tabletale.conversation.inputs import Photographed
from tabletale.conversation.lines import Say
from tabletale.conversation.photos import Photo, SeenCard
from tests.table import THREE

HAND = (
    SeenCard("Brave Odile", "character", 3, "She never looks down."),
    SeenCard("the Mill", "setting", 2),
    SeenCard("Climb a Wall", "activity", 1),
    SeenCard("Old Hector", "character", None),
)


@pytest.fixture
def table(sit):
    return sit("smalltown", THREE, choices={"quick": True, "printed": True, "mode": "competitive"})


def held(table, name="Maya"):
    return [(card["name"], card["type"], card["points"]) for card in table.state["hands"][name]]


@pytest.mark.parametrize(
    ("said", "cards"),
    [
        ("Odile, a character, three points", [("Odile", "character", 3)]),
        ("Odile for 3 and the Mill for two points", [("Odile", None, 3), ("the Mill", None, 2)]),
        ("Odile character 3 points the Mill setting 2 points", [("Odile", "character", 3), ("the Mill", "setting", 2)]),
        (
            "Odile, the Mill and Open a Parcel",
            [("Odile", None, None), ("the Mill", None, None), ("Open a Parcel", None, None)],
        ),
        ("Odile, a character, and Enhance for one point", [("Odile", "character", None), ("Enhance", "enhance", 1)]),
        ("Odile for three and an enhance card", [("Odile", None, 3), ("Enhance", "enhance", None)]),
        ("Odile for three, Enhance, one point", [("Odile", None, 3), ("Enhance", "enhance", 1)]),
        ("an Enhance card for one, and Odile for two", [("Enhance", "enhance", 1), ("Odile", None, 2)]),
        ("Plot Twist, four points, an Enhance card", [("Plot Twist", "enhance", 4)]),
        ("Hide and Seek, an activity worth for points.", [("Hide and Seek", "activity", 4)]),
        (
            "Search for Clues, two. Plot Twist, enhance, 4 story points",
            [("Search for Clues", None, 2), ("Plot Twist", "enhance", 4)],
        ),
    ],
)
def test_cards_are_named_in_many_ways(said, cards):
    assert [(name, found.type, found.points) for name, found in named(said)] == cards


def test_only_print_that_says_nothing_else_is_a_label():
    assert label("CHARACTER · 3 Story Points") == Label("character", 3)
    assert label("Points: 2") == Label(None, 2)
    assert [label(text) for text in ("Plot Twist", "a character of note", "Three Wishes")] == [None] * 3


def test_a_player_names_a_hand_plays_from_it_and_the_host_keeps_the_total(table):
    table.say("my cards are Odile, a character, three points, the Mill for two points, and Climb a Wall")
    assert table.question == "card_points" and "How many points is Climb a Wall worth?" in table.said
    table.say("one")
    assert held(table) == [("Odile", "character", 3), ("the Mill", None, 2), ("Climb a Wall", None, 1)]
    assert "2: the Mill, 2 points." in table.say("what are my cards").said
    table.say("I play Odile and the Mill")
    assert "for 5 points. Maya has 5 in all." in table.said and table.question == "scene"
    table.say("Odile climbed the mill. End scene.", "no", "I drew Hector, a character, four points")
    assert (table.state["turn"], [name for name, _, _ in held(table)]) == ("Ben", ["Climb a Wall", "Hector"])
    table = table.say("pass", "pass").resumed()
    assert "Maya, your turn. You hold Climb a Wall and Hector." in table.said
    assert table.say("I play cards one and two").state["scores"]["Maya"] == 10
    assert table.say("Narrator, undo").state["scores"]["Maya"] == 5 and len(held(table)) == 2
    table.close()


@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("I play the first one", ["the Mill", "Hector"]),
        ("I play the second one", ["Odile", "Hector"]),
        ("I play the second one and the third one", ["Odile"]),
        ("I play the second and one", ["Hector"]),
    ],
)
def test_the_one_after_a_place_is_not_card_one(table, words, left):
    table.say("my cards are Odile for three points, the Mill for two points and Hector for four points", words)
    assert [name for name, _, _ in held(table)] == left


def test_a_volunteer_whose_hand_is_kept_is_asked_to_add_and_not_to_play(table):
    table.say("my cards are Odile for three points and the Mill for two points", "I play Odile")
    table.say("Odile climbed the mill. End scene.", "no", "four points", "Hector slept. End scene.")
    assert "What do you add?" in table.say("Maya wants to enhance").said


def test_a_photograph_is_told_to_its_taker_alone_and_missing_points_are_asked_for(table):
    table.feed(Photographed(0, Photo(HAND)))
    assert "Brave Odile, Character, 3 points. She never looks down." in table.said
    assert "I couldn't read the points of Old Hector" in table.said
    assert {effect.seat for effect in table.effects if isinstance(effect, Say) and "Odile" in effect.text} == {0}
    assert table.say("I play Brave Odile and Old Hector").question == "card_points"
    assert table.say("two").refusal == "one_character"
    assert table.say("I play the Mill").refusal == "needs_a_character"
    assert table.say("I play Old Hector and the Mill", "two").state["scores"]["Maya"] == 4


def test_single_cards_join_a_hand_and_a_whole_one_replaces_it(table):
    for card in (
        HAND[0],
        HAND[1],
        HAND[0],
        SeenCard("Brave Odile", "character", 1, "A ladder is only a list of steps."),
    ):
        table.feed(Photographed(0, Photo((card,))))
    assert [points for _, _, points in held(table)] == [3, 2, 1]
    table.feed(Photographed(0, Photo(HAND)))
    assert sorted(name for name, _, _ in held(table)) == sorted(card.name for card in HAND)


def test_the_pool_can_be_played_from_taken_from_and_corrected(table):
    table.feed(Photographed(0, Photo(HAND[:2]))).say("the Pool has Greta for four points and the Pier for one point")
    assert "3: Greta, 4 points." in table.say("what's in the Pool").said
    table.say("Narrator, Greta is a character", "Greta is worth two points", "Narrator, swap the Mill for the Pier")
    assert [(card["name"], card["type"], card["points"]) for card in table.state["pool"]] == [
        ("the Mill", "setting", 2),
        ("Greta", "character", 2),
    ]
    table.say("Narrator, I don't have the Pier any more")
    assert [name for name, _, _ in held(table)] == ["Brave Odile"]
    assert table.say("I play Greta and the Mill").state["scores"]["Maya"] == 4 and table.state["pool"] == []


def test_known_cards_enhance_a_scene(table):
    table.feed(Photographed(1, Photo(HAND))).say("six points", "It rained. End scene.", "Ben enhances with Brave Odile")
    assert (table.state["scores"]["Ben"], table.state["turn"], table.question) == (3, "Ben", "scene")


def test_a_bad_picture_gets_advice_and_changes_nothing(table):
    before = table.state
    table.feed(Photographed(0, Photo(faults=("card_back",))))
    assert (table.refusal, table.state) == ("unreadable_picture", before) and "back of the card" in table.said


@pytest.mark.parametrize(
    ("said", "points"), [("I've got a five and a one, so six.", 6), ("I've put down a three and a two.", 5)]
)
def test_numbers_alone_are_points_and_no_cards(table, said, points):
    state = table.speak(said).state
    assert (state["scores"]["Maya"], state["hands"]["Maya"]) == (points, [])


def test_a_card_that_is_named_in_passing_is_played_and_counted(table):
    table.feed(Photographed(0, Photo(HAND)))
    assert table.speak("Let's go with my first card.").state["scores"]["Maya"] == HAND[0].points


def test_sighted_players_still_only_call_their_points(table):
    table.feed(Photographed(1, Photo(HAND)))
    assert table.say("I have a question").state["hands"]["Maya"] == []
    assert table.say("I have seven points").state["scores"]["Maya"] == 7
    table.say("It rained. End scene.", "no", "I play Tammy and the Park")
    assert (table.question, table.state["turn"]) == ("scene", "Ben")


def test_there_is_a_way_back_to_the_hosts_cards(table, sit):
    assert table.say("use your cards").question == "plot"
    assert [len(cards) for cards in table.say("you choose").state["hands"].values()] == [4, 4, 4]
    lobby = sit().say("we have the cards", "Narrator, use your cards")
    assert lobby.host.dialogue.options.choices == {"printed": False}


def test_pages_join_into_sentences_and_a_page_taken_again_replaces_itself():
    first = ["The ferry left at dawn without us.", "We stood on the quay and watched the light-"]
    second = [
        "house grow pale above the water.",
        "Nobody wanted to be the first to speak.",
        "Then it began to rain hard.",
    ]
    book = Book.of("", ()).with_page(first).with_page([second[0], "Nobody wanted to be the first to …", second[2]])
    whole = (first[0], "We stood on the quay and watched the lighthouse grow pale above the water.", *second[1:])
    assert book.with_page(second).passages == book.with_page(second).with_page(first).passages == whole
    assert book.find("lighthouse") == (1,)


@pytest.mark.parametrize(
    ("said", "points", "left"),
    [
        ("Ben enhances with Fred", 3, ["the Mill"]),
        ("/as Ben I'll enhance with Fred", 3, ["the Mill"]),
        ("Ben adds the Mill", 4, ["Fred", "Enhance"]),
    ],
)
def test_enhancing_plays_the_enhance_card_of_a_printed_hand(table, said, points, left):
    table.say("Ben holds Fred, a character, one point, an Enhance card for two, and the Mill for four points")
    table.say("five points", "It rained. End scene.", said)
    assert (table.state["scores"]["Ben"], [name for name, *_ in held(table, "Ben")]) == (points, left)


@pytest.mark.parametrize("voice", ["", "/as Maya "])
def test_the_number_that_the_pool_gives_a_card_draws_it_after_the_turn(table, voice):
    table.say("my cards are Odile for three, Hector for two, and Zed for one")
    table.say("the Pool has Dawn for two points, Confess for three and the Mill for one")
    table.say("I play card one", "It rained. End scene.", "nobody", f"{voice}what's in the Pool")
    assert "3: Dawn" in table.said
    table.say(f"{voice}I take card three from the Pool")
    assert [name for name, *_ in held(table)] == ["Hector", "Zed", "Dawn"]
