"""Text as a person would say it, and changes to a line."""

import random

import pytest

from grammars.text.editing import sounds_the_same, spread, substituted
from grammars.text.rewording import joined
from grammars.text.sentences import sentences
from grammars.text.spoken import spoken
from tabletale import speech
from voice.speaking import synthesiser

SAID = {
    "$3.50, £5 or 20€": "three dollars and fifty cents, five pounds or twenty euros",
    "$1,000,000, $1.5m, £0.99, $1.01": "one million dollars, 1.5 million dollars, ninety-nine pence, "
    "one dollar and one cent",
    "a $5 bill": "a five dollar bill",
    "8:00, 8:05, 17:30": "eight o'clock, eight oh five, seventeen thirty",
    "at 8:00 p.m. or 7am": "at eight p.m. or seven a.m.",
    "In 1066, 1905 and 2019": "In ten sixty-six, nineteen oh-five and twenty nineteen",
    "the 1920s and '80s": "the nineteen twenties and eighties",
    "1914-1918": "nineteen fourteen to nineteen eighteen",
    "1234 sheep": "one thousand two hundred thirty-four sheep",
    "July 4, 1776": "July fourth, seventeen seventy-six",
    "2 1/2 cups, 3/4 full": "2 and a half cups, three quarters full",
    "1 kg at -5°C": "one kilogram at minus five degrees Celsius",
    "Henry VIII lost World War II.": "Henry the eighth lost World War two.",
    "Act Ⅳ.": "Act four.",
    "Elizabeth I was queen": "Elizabeth the first was queen",
    "GIVE IT TO US, HE SAID.": "Give It To Us, He Said.",
    "DON'T CALL THE FBI": "Don't Call The FBI",
    "The cat 🐱 left 😂😂😂": "The cat left",
    "Bye 👨‍👩‍👧 👍🏽!": "Bye!",
    "🐱": "cat face",
    "Shh, it's sooo gooood": "shush, it's so good",
    "Dr. Watson of Baker St.": "Doctor Watson of Baker Street.",
    "He left (quietly) — or not": "He left, quietly, or not",
    "Niamh's friends Joaquín, Nguyen and Дима": "Neeve's friends Wah-keen, Nuh-win and Dima",
}
UNCHANGED = (
    "Maya has 3 points.",
    "Then Paul I think left, and so did I.",
    "Malcolm X bought a CD in the US, in size XL.",
    "Go to 192.168.1.5:8253.",
    "Jesus wept.",
)


@pytest.mark.parametrize(("written", "said"), [*SAID.items(), *zip(UNCHANGED, UNCHANGED, strict=True)])
def test_text_is_said_as_a_person_would(written, said):
    assert spoken(written) == said


def test_speech_is_parted_at_an_ellipsis():
    assert synthesiser.sentences("Well... maybe not… or so.", speech.language()) == ["Well,", "maybe not,", "or so."]


def test_what_the_table_taught_comes_first():
    taught = (("Niamh", "NEE-av"), ("Mary Anne", "Marian"))
    assert spoken("NIAMH met Mary Anne and Mary.", taught) == "Nee-av met Marian and Mary."


def test_no_text_is_too_odd_to_say():
    pieces = [*"0123456789$£€:/.,-'\" sxIVM…()#²٣½😂й", "1999", "am", "St", "July ", "km", "000", "9" * 30]
    dice = random.Random(19)
    for _ in range(3000):
        text = "".join(dice.choices(pieces, k=dice.randint(1, 9)))
        assert "".join(sentences(text)).replace(" ", "") == text.replace(" ", "")
        assert not set(spoken(text)) & set("😂й")


@pytest.mark.parametrize(
    "parts",
    [
        ["So did I.", "Then it rained."],
        ["We tried plan B.", "She lives on Main St.", "The end."],
        ["J. R. Hart met I. M. Lee and A. A. Moss at No. 5."],
        ["The U.S. Army met Dr. Dawn.", "He left. 😂😂"],
    ],
)
def test_where_sentences_end(parts):
    assert sentences(" ".join(parts)) == parts


@pytest.mark.parametrize(
    ("text", "old", "new", "result"),
    [
        ("The Mare and the Pidgin", "the mare", "the mayor", "The Mayor and the Pidgin"),
        ("The Mare and the Pidgin", "Pidgin", "pigeon", "The Mare and the Pigeon"),
        ("THE MARE FELL.", "mare", "old mayor", "THE OLD MAYOR FELL."),
        ("It fell. Mare wept.", "Mare", "mayor", "It fell. Mayor wept."),
        ("A big Pidgin flew.", "Pidgin", "pigeon", "A big pigeon flew."),
        ("A big Pigeon flew.", "PIGEON", "pigeon", "A big pigeon flew."),
        ("We met mcdonald.", "mcdonald", "McDonald", "We met McDonald."),
        ("Then I ran.", "i", "we", "Then we ran."),
    ],
)
def test_a_new_word_keeps_the_old_ones_capitals(text, old, new, result):
    start = text.casefold().index(old.casefold())
    assert substituted(text, start, start + len(old), old, new) == result


def test_a_retyped_telling_joins_up_again_and_spares_what_stood():
    pieces = ["It rained.", "She saw the.", "mare at noon."]
    assert spread(pieces, "It rained. She saw a Mayor at noon.") == ["It rained.", "She saw a", "Mayor at noon."]
    dice = random.Random(19)
    for _ in range(300):
        text = " ".join(dice.choices([*joined(pieces).split(), "Then", "fog"], k=dice.randint(1, 12)))
        assert joined(spread(pieces, text)).replace(".", "") == text.replace(".", "")


@pytest.mark.parametrize(
    ("heard", "meant", "same"),
    [
        ("the mare and the pidgin", "The Mayor, and the Pigeon!", True),
        ("a knight with 2 dogs", "a night with two dogs", True),
        ("Neeve ate ice cream", "Niamh eight ice-cream", True),
        ("it was all together", "it was altogether", True),
        ("the walrus left", "the narwhal left", False),
        ("the stupid dog left", "the dog left", False),
        ("it was shit", "it was shot", False),
        ("it was likely", "it was unlikely", False),
        ("Sam stole it", "Pam stole it", False),
    ],
)
def test_a_mishearing_is_told_from_a_change_of_mind(heard, meant, same):
    assert sounds_the_same(heard, meant) == same
