"""Reading print with the real networks, from pictures that are drawn here."""

import io
import random
import socket
from importlib import resources

import pypdfium2
import pytest
from PIL import Image

from benchmarks.photos import camera, printing
from tabletale.conversation.photos import SeenCard
from tabletale.errors import BadInputError
from tabletale.games import decks
from tabletale.photos import limits, reading
from tests.table import json_lines, run

TYPEFACE = tuple(resources.files("reportlab") / "fonts" / name for name in ("Vera.ttf", "VeraBd.ttf"))
STORY = [
    "The lighthouse keeper had disappeared before breakfast, and nobody remembered anything unusual about him.",
    "His neighbours searched everywhere, although the harbourmaster considered the whole business ridiculous.",
    "That evening a walrus appeared underneath the balcony, wearing spectacles and carrying the missing lantern.",
]


@pytest.fixture(scope="module")
def page():
    return printing.page(STORY, TYPEFACE, random.Random(1))[0]


def saved(image, form="PNG", **more):
    image.save(file := io.BytesIO(), form, **more)
    return file.getvalue()


def test_a_curled_page_on_its_side_is_read_offline_without_its_head_and_number(page, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    chance = random.Random(2)
    photo = reading.read(camera.jpeg(camera.photographed(camera.curled(page, chance), chance, turn=270)), "page")
    assert (photo.passages, photo.faults) == (tuple(STORY), ())


def test_a_smudged_line_is_left_out_and_the_player_is_told(page):
    smudged, strip = page.copy(), (300, 300, 1000, 362)
    smudged.paste(page.crop(strip).resize((50, 12)).resize((700, 62)), strip)
    photo = reading.read(saved(smudged), "page")
    words = {word for passage in photo.passages for word in passage.split()}
    assert words <= {*" ".join(STORY).split(), "…"} and STORY[2] in photo.passages and photo.faults == ("lines_lost",)


def test_a_fanned_hand_with_bare_figures_for_points():
    chance, faces = random.Random(3), decks.shipped("smalltown").box.cards[::25]
    style = printing.Layout(TYPEFACE, ("name", "art", "type"), True, True, False, "top left", 52, 30, (255, 255, 255))
    hand = camera.laid_out([printing.card(face, style, chance) for face in faces], "fan", chance)
    photo = reading.read(camera.jpeg(camera.photographed(hand, chance, turn=180)), "cards")
    assert (photo.cards, photo.faults) == (tuple(SeenCard(one.name, one.type, one.points) for one in faces), ())


def test_advice_names_what_was_wrong(page):
    back = Image.new("RGB", (800, 700), (150, 120, 80))
    back.paste(printing.back(random.Random(4)).resize((315, 440)), (240, 130))
    assert reading.read(saved(back), "cards").faults == ("card_back",)
    assert reading.read(saved(Image.new("RGB", (320, 240), (9, 8, 7))), "page").faults == ("too_dark",)
    # The phone was held on its side, and says so only in the file.
    exif = Image.Exif()
    exif[0x0112] = 6
    cut = page.crop((500, 0, 1300, 700)).rotate(90, expand=True)
    photo = reading.read(saved(cut, "JPEG", exif=exif), "page")
    assert (photo.passages, photo.faults) == ((), ("cut_left",))


def test_what_is_no_picture_or_too_large_is_refused_with_its_cause(page, tmp_path):
    for content in (b"", b"not a picture", saved(page, "JPEG")[:3000]):
        with pytest.raises(BadInputError, match="not a whole JPEG"):
            reading.read(content, "page")
    with pytest.raises(BadInputError, match="64 million pixels"):
        reading.read(saved(Image.new("1", (9000, 9000))), "page")
    (tmp_path / "big.jpg").write_bytes(bytes(limits.LARGEST_PICTURE + 1))
    with pytest.raises(BadInputError, match="over 20 MB"):
        limits.load(tmp_path / "big.jpg")


def test_exported_cards_are_large_print_that_the_camera_reads_back(home, tmp_path):
    assert run(home, "deck", "export", "smalltown", "--out", tmp_path / "cards.pdf").returncode == 0
    box, sheets = decks.shipped("smalltown").box, pypdfium2.PdfDocument(tmp_path / "cards.pdf")
    layers = [sheet.get_textpage() for sheet in sheets]
    text = " ".join(" ".join(layer.get_text_range() for layer in layers).split())
    assert all(face.advice in text for face in (*box.cards, *box.plots))
    letters = [(layer, at) for layer in layers for at, one in enumerate(layer.get_text_range()) if one.isalpha()]
    assert min(pypdfium2.raw.FPDFText_GetFontSize(layer, at) for layer, at in letters) >= 16

    sheets[0].render(scale=1.6).to_pil().save(picture := tmp_path / "my hand.png")
    script = f"/photo Nobody {picture}\n/photo Li Wei missing.png\n/photo li wei {picture}\nI play card two\n"
    arguments = "play", "smalltown", "--players", "Li Wei,Ben", "--quick", "--printed", "--text", "--json"
    done = run(home, *arguments, script=script)
    assert "the players are Li Wei and Ben" in done.stderr and "missing.png cannot be opened" in done.stderr
    lines = json_lines(done.stdout)
    read = [at for at, line in enumerate(lines) if line["type"] == "listen"][3]
    state, faces = next(line for line in lines[read::-1] if line["type"] == "state"), box.cards[:4]
    assert [(card["name"], card["points"]) for card in state["hands"]["Li Wei"]] == [(f.name, f.points) for f in faces]
    assert [line for line in lines if line["type"] == "state"][-1]["scores"]["Li Wei"] == faces[1].points
    assert not any(b"PNG" in path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_any_deck_can_be_printed_and_a_letter_that_cannot_is_named(home, tmp_path):
    (deck := tmp_path / "own.txt").write_text(f"Zoë opened <b>the door</b>.\n{'Long' * 120}\n", encoding="utf-8")
    assert run(home, "deck", "export", "same-page", "--deck", deck, "--out", tmp_path / "a.pdf").returncode == 0
    text = "".join(pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].get_textpage().get_text_range().split())
    assert text == f"Zoëopened<b>thedoor</b>.{'Long' * 120}"
    deck.write_text("It was 𓀀 again.\n", encoding="utf-8")
    failed = run(home, "deck", "export", "same-page", "--deck", deck, "--out", tmp_path / "b.pdf")
    assert (failed.returncode, "𓀀" in failed.stderr, (tmp_path / "b.pdf").exists()) == (2, True, False)


def test_a_scanned_pdf_is_a_book_and_a_photographed_page_joins_it(home, tmp_path):
    scan, last = (printing.page(part, TYPEFACE, random.Random(5))[0] for part in (STORY[:1], STORY[2:]))
    Image.new("RGB", scan.size, "white").save(tmp_path / "scan.pdf", save_all=True, append_images=[scan])
    last.save(tmp_path / "page.jpg")
    script = f"one\nfind keeper\n/photo Ben {tmp_path / 'page.jpg'}\nfind walrus\n"
    arguments = "play", "byob", "--players", "Maya,Ben,Sam", "--book", f"Ben={tmp_path / 'scan.pdf'}"
    said = [line.get("text") for line in json_lines(run(home, *arguments, "--text", "--json", script=script).stdout)]
    assert f"1 of 1: {STORY[0]}" in said and f"1 of 1: {STORY[2]}" in said
