"""People's own decks, as they really save them."""

import csv
import datetime
import io

import openpyxl
import pytest

from tabletale.decks import writing
from tabletale.errors import BadInputError
from tabletale.games import decks
from tests.table import json_lines, run

OPENINGS = ["It was dark, and José couldn't sleep.", '"Run!" said the owl; nobody ran.', "No"]
TOWN = writing.written(decks.shipped("smalltown"), decks.FORMATS["smalltown"], "yaml")
TOWN_CSV = writing.written(decks.shipped("smalltown"), decks.FORMATS["smalltown"], "csv")
BOMB = "cards: &a [x, x]\n" + "".join(f"k{n}: &a{n} [{f'*a{n - 1 or str()},' * 9}]\n" for n in range(1, 30))


def as_csv(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


@pytest.fixture
def read(tmp_path):
    def from_content(name, content, game=None):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return decks.read(tmp_path / name, game)

    return from_content


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\r\n\r\n".join(OPENINGS)),
        ("a.TXT", "Our openings\n\n" + "\r".join(OPENINGS).replace("'", "’").replace('"Run!"', "“Run!”")),
        ("a.csv", as_csv([[text] for text in OPENINGS])),
        ("a.csv", "Opening\n" + "\n".join(OPENINGS)),
        ("a.txt", "\n".join(["```text", *OPENINGS, "```"])),
        (
            "a.csv",
            as_csv([["Deck for Friday", ""], ["", ""], ["By", " OPENING "], *(["Al", t] for t in OPENINGS)], ";"),
        ),
        ("a.csv", "sep=\t\n" + as_csv([["", "opening", ""], *(["", text, ""] for text in OPENINGS)], "\t")),
    ],
)
def test_openings_as_people_save_them(read, name, content, encoding):
    assert read(name, content.encode(encoding), "same-page").cards == tuple((text,) for text in OPENINGS)


def test_prompts_are_paired_and_repeats_are_named(read):
    deck = read("a.txt", "One\nTwo\nONE!\nThree\n", "byob")
    assert (deck.cards, deck.notes) == (
        (("One", "Two"), ("Three", "One")),
        ("Line 3 repeats line 1, and is left out.",),
    )


@pytest.mark.parametrize("game", ["same-page", "byob", "smalltown"])
def test_every_export_reads_back_the_same(read, game):
    deck = decks.shipped(game)
    for form in sorted({*writing.forms(deck)} - {"pdf"}):  # which is for printing, and no deck file
        assert read(f"a.{form}", writing.file_content(deck, decks.FORMATS[deck.game], form), game) == deck


def test_a_smalltown_card_can_be_called_no(read):
    semicolons = as_csv([["My town"], [], *csv.reader(io.StringIO(TOWN_CSV.replace("type,name", "TYPE,Name")))], ";")
    for name, content in (("a.yaml", TOWN), ("a.csv", semicolons)):
        assert "No" in [face.name for face in read(name, content.replace("Eavesdrop", "No")).box.cards]


def test_exported_cells_that_begin_like_a_formula_stay_text(read):
    deck = read("a.txt", "=SUM(A1) said he.\n+1 for cats.\n- Hello.\n@home alone.", "same-page")
    exported = writing.written(deck, decks.FORMATS[deck.game], "csv")
    assert all(line.startswith("'") for line in exported.splitlines()[1:])
    assert read("b.csv", exported).cards == deck.cards


@pytest.mark.parametrize(
    ("name", "content", "game", "mention"),
    [
        ("a.txt", "\n \n", "same-page", "no opening"),
        ("a.txt", "Only one", "byob", "two prompts"),
        ("a.txt", "Fine.\n" + "x" * 600, None, "line 2: a text has 600"),
        ("a.txt", "word\n" * 500_000, None, "larger than 2 MB"),
        ("a.txt", "a\n" * 10_001, None, "10,000"),
        ("a.txt", "One\nTwo", "smalltown", ".yaml or .csv"),
        ("a.csv", b"PK\x03\x04 a workbook", None, "it is damaged, or is not an .xlsx"),
        ("a.xls", b"\xd0\xcf\x11\xe0", None, "old Office file"),
        ("a.txt", b"%PDF-1.7", None, "not plain text"),
        ("a.xlsx", workbook(A=[]), None, "it is empty"),
        ("a.xlsx", workbook(A=[["opening"], ["=B1"]]), None, "sheet `A`, row 2: a cell holds a formula"),
        ("a.xlsx", workbook(A=[["opening"], ["Hi."]], B=[["opening"], ["Ho."]]), None, "sheets `A` and `B`"),
        ("a.xlsx", workbook(A=[["opening"], *[["x" * 30_000 + str(n)] for n in range(700)]]), None, "over 20 MB"),
        ("a.csv", "opening\n#NAME?", None, "line 2: a cell holds a formula"),
        ("a.csv", "One,Al\nTwo,\nThree,Bo", None, "line 1: there are several columns"),
        ("a.csv", TOWN_CSV.replace("type,name", "type,called"), None, "line 1: no column is headed `name`"),
        ("a.csv", "One,Al\nTwo,Bo", None, "line 1: there are several columns"),
        ("a.csv", "opening,by\nIt was dark, and cold.,Al", None, "line 2: it has more cells"),
        ("a.csv", 'opening\nFine.\n"Never closed\nMore.', None, "line 3: a quotation mark"),
        ("a.csv", "prompt\nOne\nTwo", "same-page", "for byob"),
        ("a.csv", TOWN_CSV.replace("Eavesdrop,2", "Eavesdrop,two"), None, "line 43: its points are `two`"),
        ("a.csv", TOWN_CSV.replace("Eavesdrop", "get lost"), None, "line 43: `get lost` is already on line 40"),
        ("a.csv", TOWN_CSV.replace("activity,Eaves", "action,Eaves"), None, "line 43: `action` is no type"),
        ("a.csv", TOWN_CSV.replace("character,", "activity,"), None, "8 Character cards"),
        ("a.yaml", TOWN.replace("of: Misha", "of: Mish", 1), None, "no person or place called `Mish`"),
        ("a.yaml", TOWN.replace("job: mayor", "jbo: mayor"), None, "line 4: `jbo` is no field"),
        (
            "a.yaml",
            TOWN.replace("  job: mayor", "\tjob: mayor"),
            None,
            "line 4: it is not valid YAML (it is indented with a tab",
        ),
        ("a.yaml", BOMB, None, "line 1"),
        ("a.yaml", "cards: " + "[" * 20 + "]" * 20, None, "nested too deeply"),
        ("a.yaml", "cards: " + "[" * 100_000, None, "line 1"),
        ("a.yaml", TOWN, "byob", "Smalltown deck"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_ambiguous_or_unplayable_is_refused_with_its_cause(read, name, content, game, mention):
    with pytest.raises(BadInputError) as caught:
        read(name, content, game)
    assert mention in str(caught.value)


def test_a_game_is_played_with_its_own_deck_and_keeps_it(home, tmp_path):
    file = tmp_path / "town.csv"
    assert run(home, "deck", "export", "smalltown", "--out", file).returncode == 0
    assert "--force" in run(home, "deck", "export", "smalltown", "--out", file).stderr
    small = [
        line
        for line in file.read_text().splitlines()
        if not any(name in line for name in ("Fred", "Dawn", "Misha", "Benito"))
    ]
    file.write_text("\n".join(line.replace("Tammy", "Zelda") for line in small if not line.startswith("episode")))
    assert "up to 2 players" in run(home, "deck", "check", file).stdout
    assert "cards for 2 players" in run(home, "--deck", file, "--players", "A,B,C").stderr
    run(home, "--deck", file, "--players", "Al,Bo", "--text", script="cooperative\nyou choose\nAl\nA Title\n")
    file.unlink()
    lines = json_lines(run(home, "resume", "--text", "--json", script="who is Zelda").stdout)
    assert lines[0]["phase"] == "choosing" and "Zelda Tangent" in lines[-2]["text"]


def test_a_workbook_is_read_from_the_sheet_for_the_game(read):
    content = workbook(
        Notes=[["Bring snacks."]],
        Hidden=[["opening"], ["Old."]],
        Ours=[["For Friday"], [], [None, "Opening"], *([None, text, None, "a note"] for text in OPENINGS)],
        Hunt=[["Prompt 1", "Prompt 2"], [1984, datetime.date(2024, 5, 4)], [2.5, "Two\nlines"]],
    )
    deck = read("a.xlsx", content, "same-page")
    assert (deck.cards, deck.notes) == (tuple((text,) for text in OPENINGS), ("Only the sheet `Ours` is read.",))
    assert read("download", content, "byob").cards == (("1984", "4 May 2024"), ("2.5", "Two lines"))


def test_a_smalltown_table_may_head_its_names_title(read):
    text = TOWN_CSV.replace("type,name", "Type,Title")
    rows = [[int(cell) if cell.isdigit() else cell for cell in row] for row in csv.reader(io.StringIO(text))]
    assert read("a.csv", text) == read("a.xlsx", workbook(Town=rows)) == decks.shipped("smalltown")


def test_a_list_may_have_columns_for_a_name_and_a_type(read):
    assert read("a.csv", "title,type,opening\nOwls,funny,It was dark.").cards == (("It was dark.",),)


def test_an_exported_workbook_holds_no_formula(read):
    deck = read("a.txt", "=SUM(A1) said he.\n+1 for cats.\n@home alone.\n007", "same-page")
    content = writing.file_content(deck, decks.FORMATS[deck.game], "xlsx")
    assert {cell.data_type for (cell,) in openpyxl.load_workbook(io.BytesIO(content)).active} == {"s"}
    assert read("b.xlsx", content) == deck


def test_a_game_is_played_from_an_exported_workbook(home, tmp_path):
    (tmp_path / "a.txt").write_text("The walrus was late.")
    run(home, "deck", "export", "same-page", "--deck", tmp_path / "a.txt", "--out", tmp_path / "a.xlsx")
    result = run(home, "play", "same-page", "--deck", tmp_path / "a.xlsx", "--players", "Al,Bo,Cy", "--text")
    assert "The walrus was late." in result.stdout
