"""Books of each format, sent from a phone."""

from tests.tabletale.test_books import epub, pdf


def test_a_phone_can_send_a_pdf_or_an_epub(host):
    evening = host("play", "byob", "--players", "Maya,Ben,Sam")
    ben, sam = evening.seat("Ben"), evening.seat("Sam")
    content = pdf([(72, 700, 12, "The dragon slept. The knight did not.")])
    assert "Tale is ready, with 2 passages." in ben.upload("Tale.pdf", content).json()["text"]
    assert "Of Dragons is ready, with 3 passages." in sam.upload("a.epub", epub()).json()["text"]
