import pytest

from grammars.grammar import grammar_of
from grammars.matching.catalogue import Catalogue, Entry
from grammars.matching.matcher import understand
from grammars.scope import Scope
from grammars.text import names, rewording
from grammars.text.closing import Closing
from grammars.text.words import is_speech, tidy

GRAMMAR = grammar_of("host", "table", "seating", "readings", "reading-order", "roll-call", "same-page")
PLAYERS = ("Maya", "Ben", "Sam", "Ana", "José", "Siobhán", "Mary Ann", "Will", "Noah", "Don")


def understood(text, question="groups", players=PLAYERS, wake_word="Narrator"):
    seats = tuple(Entry(seat, (name,), seat + 1) for seat, name in enumerate(players))
    catalogues = {"seats": Catalogue("seats", seats, "seat_words", people=True)}
    return understand(text, Scope(GRAMMAR, wake_word, tuple(GRAMMAR.form(question).bare), catalogues))


def meant(text, question="groups", **more):
    return [intent.name for intent in understood(text, question, **more).intents]


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        *[("Maia", "Maya"), ("Mya", "Maya"), ("Anna", "Ana"), ("Jose", "José"), ("Hosay", "José")],
        *[("siobhan", "Siobhán"), ("Shivon", "Siobhán"), ("Maryann", "Mary Ann"), ("Mary-Anne", "Mary Ann")],
        *[("Will", "Will"), ("seat two", "Ben"), ("player 10", "Don"), ("number three", "Sam")],
    ],
)
def test_names_as_a_recogniser_writes_them(heard, name):
    (intent,) = understood(f"Narrator, give {heard} a point.").intents
    assert (PLAYERS[intent.key("names")], intent.doubt) == (name, None)


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("Maya and Sam, and Ben and Ana", [[0, 2], [1, 3]]),
        ("Maya and Sam and Ben and Ana", [[0, 2], [1, 3]]),
        ("Maya, Sam and Ben", [[0, 2, 1]]),
        ("Maya and Sam and Ben", [[0, 2, 1]]),
        ("Maya, Sam, Ben, and Ana", [[0, 2, 1, 3]]),
        ("Maya Sam and Ben and Ana and Mary Ann", [[0, 2, 1], [3, 6]]),
        ("Maya and Sam and Ben, and Ana and Will", [[0, 2, 1], [3, 7]]),
        (
            "Maya, Ben and Sam; Ana and José; then Siobhán, Mary Ann and Will, and Noah and Don",
            [[0, 1, 2], [3, 4], [5, 6, 7], [8, 9]],
        ),
    ],
)
def test_any_grouping_fits_in_one_sentence(text, groups):
    (intent,) = understood(f"The groups are {text}.").intents
    assert list(map(list, intent.groups("groups"))) == groups


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("Um, yeah, that's right.", ["yes"]),
        ("No, Sam is with Maya.", ["join_group"]),
        ("Sam is with Maya and Ben is on his own.", ["join_group", "alone"]),
        ("Hey Narrator, could you please read the story?", ["read_story"]),
        ("Narrater, undo", ["undo"]),
        ("Narrator, under.", ["undo"]),
        ("Narrator, what's the scare?", ["score"]),
        ("Narrator, I was wondering about the score", ["score"]),
        ("Narrator, don't undo that", []),
        ("Narrator, give Sam a point, no, actually, don't.", ["never_mind"]),
        ("Narrator, undo, no, leave it as it is.", ["never_mind"]),
        ("Narrator, don't record Sam, no, don't.", ["opt_out"]),
        ("Narrator, no point for Maya", []),
        ("Yeah but that's not the same thing at all", []),
        ("I think she said yes", []),
        ("What's the score?", []),
        ("Pam is with Tom", []),
    ],
)
def test_wordings(text, commands):
    assert meant(text) == commands


def test_second_thoughts_replace_the_first():
    (intent,) = understood("Narrator, give Sam a point, no wait, Ben").intents
    assert intent.many("names") == (1,)


@pytest.mark.parametrize(
    "remark", ["Well done", "Are we ready?", "Ready?", "He's done it again", "When we're ready", "Dinner's ready"]
)
def test_remarks_while_writing_are_not_calls(remark):
    assert meant(remark, "writing") == []


@pytest.mark.parametrize("story", ["She said stop.", "The narrator lied.", "Stop!", "Yes.", "He would not pass."])
def test_in_a_reading_words_are_story(story):
    heard = understood(story, "reading")
    assert (heard.addressed, heard.intents) == (False, ())


def test_the_wake_word_can_be_changed():
    assert meant("Old Owl, undo", wake_word="Old Owl") == ["undo"]
    assert meant("Narrator, undo", wake_word="Old Owl") == []


def test_a_name_between_two_players_is_left_in_doubt():
    (intent,) = understood("Narrator, give Kristan a point", players=("Kristin", "Kristen", "Sam")).intents
    assert intent.doubt.keys == (0, 1)
    assert intent.settled(1).many("names") == (1,)


@pytest.mark.parametrize(
    ("sentence", "closes", "rest"),
    [
        ("They went home. The End.", "yes", "They went home."),
        ("They went home, the end", "yes", "They went home"),
        ("They went home THE END", "yes", "They went home"),
        ("They lived happily ever after the end.", "yes", "They lived happily ever after"),
        ("The End", "yes", ""),
        ("They went home the end", "unsure", "They went home"),
        ("They went home, thened.", "unsure", "They went home"),
        ("She fought to the end.", "no", "She fought to the end."),
        ("It was not the end", "no", "It was not the end"),
        ("The end of the rope snapped.", "no", "The end of the rope snapped."),
    ],
)
def test_the_end(sentence, closes, rest):
    assert Closing.of(sentence) == Closing(closes, rest)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Maya, Ben and Sam.", ["Maya", "Ben", "Sam"]),
        ("maya ben sam", ["Maya", "Ben", "Sam"]),
        ("Mary Ann and José", ["Mary Ann", "José"]),
        ("Uncle Bob, Jean-Luc, O'Neil & Sam B.", ["Uncle Bob", "Jean-Luc", "O'Neil", "Sam B"]),
        ("Maya ben and sam.", ["Maya", "Ben", "Sam"]),
        ("Uncle bob.", ["Uncle bob"]),
        ("Grandad, Isla, Mr. Lee and Granny", ["Grandad", "Isla", "Mr. Lee", "Granny"]),
        ("Morag, Ewan and Isla playing.", []),
        *[(talk, []) for talk in ("Where are the pens?", "Sit down.", "Sam, sit down.", "Lovely weather!")],
    ],
)
def test_names_in_a_list(text, found):
    assert names.names_in(text) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("It's me, Grandad, Isla and Aunt May.", ["Grandad", "Isla", "Aunt May"]),
        ("We have Grandma and Isla, with Dr. Lee.", ["Grandma", "Isla", "Dr. Lee"]),
        ("There's Morag, Ewan and Isla playing.", ["Morag", "Ewan", "Isla"]),
    ],
)
def test_names_among_talk(text, found):
    assert names.names_among_talk(text) == found


def test_names_spelled_aloud():
    assert [names.spelled(text) for text in ("M-A-I-A", "A, double N, A", "Maia")] == ["Maia", "Anna", "Maia"]


def test_titles_lose_their_lead_in():
    titles = ["Let's call it the long night.", '"The Dark."', "Who Goes There?", "And Then..."]
    assert list(map(rewording.as_title, titles)) == ["The long night", "The Dark", "Who Goes There?", "And Then..."]


def test_laughter_and_control_characters_are_not_words():
    assert [is_speech(text) for text in ("Ha ha ha!", "[laughter]", "...", "Ha, a hat.")] == [False] * 3 + [True]
    assert tidy("a\x1b[2J\tb\r") == "a [2J b"
