"""Books as people really have them."""

import io
import random
import subprocess
import sys
import zipfile

import pytest

from tabletale import books
from tabletale.books.faults import LARGEST_TEXT
from tabletale.cli import access
from tabletale.errors import BadInputError
from tests.table import run

ENGLISH = ("“Don’t wake the dragon,” said Mr. Hale.", "The café was closed—again.")
RUSSIAN = ("Дракон спал в своей пещере уже третью неделю подряд.", "Никто в деревне не решался его разбудить.")  # noqa: RUF001
JAPANESE = ("むかしむかし、山の奥に大きな竜が住んでいました。", "村の人たちは毎日その話をしていました。")
CONTAINER = '<container xmlns="urn:c"><rootfiles><rootfile full-path="text/book.opf"/></rootfiles></container>'
PACKAGE = """<?xml version="1.0" encoding="UTF-8"?><package xmlns="urn:p" xmlns:dc="urn:d">
<metadata><dc:title>Of Dragons</dc:title></metadata>
<manifest><item id="b" href="second%20part.xhtml" media-type="application/xhtml+xml"/>
<item id="a" href="../first.xhtml" media-type="application/xhtml+xml"/></manifest>
<spine><itemref idref="a"/><itemref idref="b"/></spine></package>"""
LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
PASSWORD = f"/Encrypt <</Filter/Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}>>> /ID [<00> <00>]"
GAME = ("play", "byob", "--players", "Maya,Ben,Sam", "--text")


def epub(**changes):
    files = {
        "META-INF/container.xml": CONTAINER,
        "text/book.opf": PACKAGE,
        "text/second part.xhtml": "<html><body><p>It <i>never</i><br/>woke.</p><script>no()</script></body></html>",
        "first.xhtml": "<html><head><title>No</title></head><body><h1>One</h1><p>A dra&shy;gon &amp; I slept.</p>",
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in (files | changes).items():
            archive.writestr(name, text)
    return content.getvalue()


def pdf(*pages, trailer=""):
    """Each page is a list of (x, y, size, text)."""
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    font = "<</Font <</F <</Type/Font /Subtype/Type1 /BaseFont/Courier /Encoding/WinAnsiEncoding>>>>>>"
    objects = ["<</Type/Catalog /Pages 2 0 R>>", f"<</Type/Pages /Count {len(pages)} /Kids [{kids}]>>"]
    for page in pages:
        ink = "".join(f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n" for x, y, size, text in page)
        contents = f"/Contents {len(objects) + 2} 0 R"
        objects.append(f"<</Type/Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources {font} {contents}>>")
        objects.append(f"<</Length {len(ink)}>> stream\n{ink}endstream")
    text, places = "%PDF-1.4\n", ""
    for number, one in enumerate(objects, start=1):
        places += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj {one} endobj\n"
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{places}"
    end = f"trailer <</Root 1 0 R /Size {len(objects) + 1} {trailer}>>\nstartxref\n{len(text)}\n%%EOF"
    return (text + table + end).encode("cp1252")


def encrypting(path):
    return {"META-INF/encryption.xml": f'<encryption xmlns="urn:e"><CipherReference URI="{path}"/></encryption>'}


@pytest.mark.parametrize(
    ("sentences", "encoding"),
    [
        *((ENGLISH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        (ENGLISH, "cp1252"),
        (ENGLISH, "mac_roman"),
        (("Déjà l'été, et le garçon rêvait.", "Où était passée la forêt?"), "latin-1"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8-r"),
        (JAPANESE, "shift_jis"),
    ],
)
def test_text_in_any_common_encoding(sentences, encoding):
    assert books.parse((" ".join(sentences * 3)).encode(encoding), "tale.txt").passages == sentences * 3


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
def test_wrapped_lines_are_joined_and_a_licence_is_left_out(newline):
    text = "Legal.\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\nOne\n\nIt was a _very_\nlong night.\n\n* * *\n"
    text += "*** END OF THE PROJECT GUTENBERG EBOOK X ***\nLegal."
    assert books.parse(text.replace("\n", newline).encode(), "x.txt").passages == ("One", "It was a very long night.")


def test_a_long_sentence_comes_in_short_passages_with_no_word_lost():
    sentence = ", ".join(["and then the road went on"] * 40) + "."
    passages = books.parse(sentence.encode(), "x.txt").passages
    assert max(map(len, passages)) <= 200 and " ".join(passages) == sentence


@pytest.mark.parametrize("name", ["tale.epub", "download"])
def test_an_epub_is_read_in_spine_order_even_with_scrambled_fonts(name):
    book = books.parse(epub(**encrypting("fonts/one.otf")), name)
    assert (book.title, book.passages) == ("Of Dragons", ("One", "A dragon & I slept.", "It never woke."))


def test_search_ignores_case_and_accents_and_puts_the_very_word_first():
    book = books.parse("Dragons fly. A snapdragon grew. The DRAGON’s café shut.".encode(), "x.txt")
    assert [book.find(wanted) for wanted in ("dragon", "cafe dragon's", "(", "wyvern")] == [(2, 0), (2,), (), ()]


@pytest.mark.parametrize(
    ("make", "name", "message"),
    [
        (lambda: epub(**encrypting("first.xhtml")), "a.epub", "is locked"),
        (lambda: epub()[:-40], "a.epub", "is damaged"),
        (lambda: b"<html>Please log in</html>", "a.epub", "is damaged"),
        (lambda: epub(**{"text/book.opf": "<package"}), "a.epub", "is damaged"),
        (lambda: epub(**{"text/book.opf": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "a.epub", "is damaged"),
        (lambda: epub(**{"first.xhtml": "a" * (LARGEST_TEXT + 1)}), "a.epub", "unpacks to over 12 MB"),
        (lambda: epub(**{"first.xhtml": "<img/>", "text/second part.xhtml": ""}), "a.epub", "has no text"),
        (lambda: b"%PDF-1.7", "a.pdf", "is a damaged PDF"),
        (lambda: pdf([]), "scan.pdf", "has no text, or only pictures"),
        (lambda: pdf([(72, 700, 12, "Hello.")], trailer=PASSWORD), "a.pdf", "is locked"),
        (lambda: epub(**{"text/book.opf": PACKAGE.replace("first", "gone")}), "a.epub", "lacks its chapter gone"),
        (lambda: epub(**{"text/book.opf": f"<!DOCTYPE a [{LAUGHS}]><a>&e9;</a>"}), "a.epub", "is damaged"),
        (lambda: b"<html>" + b"<b><div>a" * 3000, "a.html", "has tags nested too deeply"),
        (lambda: b"", "a.txt", "has no text"),
        (lambda: random.Random(1).randbytes(5000), "a.txt", "is neither"),
    ],
)
def test_a_book_that_cannot_be_used_gets_one_sentence(make, name, message):
    with pytest.raises(BadInputError, match=f"^{name} {message}"):
        books.parse(make(), name)


def test_any_damage_gives_a_book_or_a_sentence():
    chance, outcomes = random.Random(0), set()
    for _ in range(600):
        content = bytearray(epub())
        content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            outcomes.add(type(books.parse(bytes(content), "a.epub")).__name__)
        except BadInputError:
            outcomes.add("sentence")
    assert outcomes == {"Book", "sentence"}


def test_the_book_flag_in_a_plain_terminal(home, tmp_path):
    (path := tmp_path / "a=b.epub").write_bytes(epub())
    result = run(home, *GAME, "--plain", "--book", f"ben={path}", script="one\nfind dragon\nsubmit\nSam's got it\n")
    assert "Host: 1 of 1: A dragon & I slept.\n" in result.stdout and "Host: Ben: A dragon & I slept." in result.stdout
    assert all(line.startswith(("Host: ", "Heard: ")) for line in result.stdout.splitlines())


@pytest.mark.parametrize(
    ("given", "message"), [("Ben", "a player and a file"), ("Zoe=x", "not playing"), ("Ben=x", "cannot be opened")]
)
def test_a_bad_book_flag(given, message):
    with pytest.raises(BadInputError, match=message):
        access.with_books(access.Access(), [given], ("Maya", "Ben"))


@pytest.mark.parametrize("junk", ["<a ", "<!--", "<![x", "&#99999"])
def test_a_page_of_unclosed_tags_is_still_read(junk):
    page = f"<html><p>It began.</p><!-- <p>No.</p> --><p>{junk * 20_000}&#{'9' * 5000};"
    assert books.parse(page.encode(), "x.html").passages[0] == "It began."


STYLE = """.gone, .back {display: none} p .back {display: inline} .up {vertical-align: super}
@media print {p {display: none}}"""
START, END = (f"<p>*** {edge} OF THE PROJECT GUTENBERG EBOOK X ***</p>" for edge in ("START", "END"))


@pytest.mark.parametrize("form", ["html", "xhtml", "epub"])
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<p>He ate 12<a epub:type="noteref" href="#n">2</a> buns.</p>', "He ate 12 buns."),
        ('<p>He ate 12<sup><a href="n.html#n">2</a></sup> buns.<a href="#m">[3]</a></p>', "He ate 12 buns."),
        ('<p>He ate<span class="up">4</span> buns.<sup>5</sup> More came.</p>', "He ate buns.|More came."),
        ('<p>He ate.</p><aside role="doc-footnote"><p>So they say.</p></aside>', "He ate."),
        ("<p>On the 1<sup>st</sup>, 9 m<sup>2</sup> cost 2<sup>1</sup>/<sub>2</sub>.</p>",
         "On the 1st, 9 m² cost 2 1/2."),
        ('<p>See chapter <a href="#c">3</a> now.</p>', "See chapter 3 now."),
        ('<p>At the <span epub:type="pagebreak">47</span>door.</p>', "At the door."),
        ('<p>At the <span class="pagenum"><a id="p"/>[Pg 47]</span>door.</p>', "At the door."),
        ('<div class="pagebreak"><p>Go.</p></div>', "Go."),
        ('<p>A<b hidden="">x</b><b style="DISPLAY : none">y</b><b class="gone">z</b> <b class="back">cat</b>.</p>',
         "A cat."),
        ('<p><img alt="M"/>orning came.</p><p><img alt="A"/> cat sat.</p>', "Morning came.|A cat sat."),
        ('<div><img alt="Drop cap M"/></div>\n<p>Morning came.</p>', "Morning came."),
        ('<div class="dropcap">B</div>\n<p>adgers came.</p><p><img alt="A pond"/>It froze.</p>',
         "Badgers came.|It froze."),
        ('<p title="a > b">The ﬁne&nbsp;<ruby>imp<rp>(</rp><rt>x</rt><rp>)</rp></ruby>.</p>', "The fine imp."),
        (f"<p>Legal.</p>{START}<p>It began.</p>{END}<p>Legal.</p>", "It began."),
        ("<pre>One\n\nTwo\nlines.</pre>", "One|Two lines."),
    ],
)  # fmt: skip
def test_a_page_reads_as_its_reader_sees_it(body, expected, form):
    xhtml = '<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"><head><title/>'
    chapter = f'{xhtml}<link rel="stylesheet" href="text/a.css"/></head><body>{body}</body></html>'
    content = {
        "html": f"<!-- saved -->\n<!DOCTYPE html><meta charset=utf-8><style>{STYLE}</style>{body}".encode(),
        "xhtml": f"{xhtml}<style>{STYLE}</style></head><body>{body}</body></html>".encode(),
        "epub": epub(**{"first.xhtml": chapter, "text/a.css": STYLE, "text/second part.xhtml": ""}),
    }
    assert "|".join(books.parse(content[form], "download").passages) == expected


def test_an_epubs_own_entities_are_filled_in_and_other_files_are_not(tmp_path):
    (tmp_path / "other.txt").write_text("Private.")
    package = PACKAGE.replace("?><", '?><!DOCTYPE package [<!ENTITY who "Tom">]><').replace("Dragons", "&who;")
    own = '<!DOCTYPE html [<!ENTITY who "Tom">]><html><p>&who;&nbsp;slept.</p></html>'
    other = f'<!DOCTYPE html [<!ENTITY x SYSTEM "{(tmp_path / "other.txt").as_uri()}">]><html><p>&x;</p></html>'
    book = books.parse(epub(**{"text/book.opf": package, "first.xhtml": own, "text/second part.xhtml": other}), "a")
    assert (book.title, book.passages[0]) == ("Of Tom", "Tom slept.") and "Private" not in str(book.passages)


@pytest.mark.parametrize("stored", ["café", "cafe\u0301"])
def test_a_chapter_is_found_with_a_fragment_and_an_unflagged_name(stored):
    blank = "x" * len(stored.encode())
    package = PACKAGE.replace("../first.xhtml", "caf%C3%A9.xhtml#top")
    content = epub(**{"text/book.opf": package, f"text/{blank}.xhtml": "<p>It slept.</p>"})
    assert books.parse(content.replace(blank.encode(), stored.encode()), "a").passages == (
        "It slept.",
        "It never woke.",
    )


def test_a_pdf_reads_across_lines_and_pages_without_what_is_in_the_margins():
    def page(number, *lines):
        body = [(72, 700 - 14 * at, 12, text) for at, text in enumerate(lines)]
        return [(72, 750, 10, f"{number}   THE MILL"), *body, (300, 40, 10, f"- {number} -")]

    first = page(1, "Chapter One", "The well-fed miller owned a dra-", "gon, and every day he fed it 12")
    first += [(295.5, 677, 7, "2"), (72, 658, 12, "loaves, which he left out at the"), (72, 80, 8, "2 So they say.")]
    second = page(2, "Mill House door. It was a well-", "fed dragon.")
    third = [*page(3), (72, 686, 36, "W"), (96, 700, 12, "inter came early that year, and"), (96, 686, 12, "stayed.")]
    assert books.parse(pdf(first, second, third), "download").passages == (
        "Chapter One",
        "The well-fed miller owned a dragon, and every day he fed it 12 loaves, which he left out at the Mill House door.",  # noqa: E501
        "It was a well-fed dragon.",
        "Winter came early that year, and stayed.",
    )


def test_any_damage_to_a_pdf_gives_a_book_or_a_sentence():
    chance, outcomes = random.Random(0), set()
    for _ in range(300):
        content = bytearray(pdf([(72, 700, 12, "It began at 12."), (72, 686, 12, "It ended.")]))
        content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            outcomes.add(type(books.parse(bytes(content), "a.pdf")).__name__)
        except BadInputError:
            outcomes.add("sentence")
    assert outcomes == {"Book", "sentence"}


def test_starting_loads_no_library_for_files():
    script = (
        "import sys, tabletale.cli, tabletale.games.decks as decks; decks.shipped('smalltown')\n"
        "assert not {'av', 'chardet', 'lxml', 'openpyxl', 'pypdfium2', 'tinycss2'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_drop_cap_in_a_pdf_may_be_a_word_of_its_own():
    page = [(72, 686, 36, "I"), (96, 700, 12, "was born in a mill-"), (96, 686, 12, "house, and it was cold.")]
    assert books.parse(pdf(page), "a.pdf").passages == ("I was born in a mill-house, and it was cold.",)
