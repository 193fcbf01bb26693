"""Cards on a phone, by keyboard alone: the camera, ticks, and each player's own chance to add to a scene."""

import os
from pathlib import Path

import pypdfium2

from tabletale.conversation.effects import Recaption
from tabletale.decks import writing
from tabletale.drivers.web.relay import _recaptioned
from tabletale.drivers.web.snapshot import Caption
from tabletale.games import decks
from tests.tabletale.web.evening import offered

GAME = ("play", "smalltown", "--players", "Maya,Ben,Sam", "--quick", "--printed")
_IN_VIEW = """(node) => {
  const box = node.getBoundingClientRect();
  return node.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
}"""


def test_a_blind_player_photographs_a_hand_and_plays_from_it(host, visit, tmp_path):
    deck = decks.shipped("smalltown")
    sheet = pypdfium2.PdfDocument(writing.file_content(deck, decks.FORMATS["smalltown"], "pdf"))[0]
    sheet.render(scale=1.4, rotation=90).to_pil().save(tmp_path / "hand.webp")
    (tmp_path / "notes.jpg").write_text("no picture")
    evening, first = host(*GAME), deck.box.cards[0]
    maya, ben = visit(evening, name="Maya"), evening.seat("Ben")
    assert maya.control("photograph_hand").get_attribute("capture") == "environment"
    maya.control("photograph_hand").set_input_files(tmp_path / "notes.jpg")
    maya.sees("not a whole JPEG", "#news")
    maya.control("photograph_hand").set_input_files(tmp_path / "hand.webp")
    maya.sees(f"I read 4 cards. {first.name}, Character, {first.points} point", "#news")
    maya.sees(first.advice, ".cards")
    assert first.name not in str(ben.page()) + evening.said

    maya.tick(".character")
    maya.audit("printed-hand", "Your turn")
    for size in (4, 0):
        maya.page.evaluate(f"localStorage.setItem('text_size', {size})")
        maya.page.reload()
        assert maya.page.locator(".cards input").first.is_checked()
        maya.page.locator(".cards input").nth(1).focus()
        if folder := os.environ.get("SCREENSHOTS"):
            maya.page.screenshot(path=Path(folder, f"phone-hand-{size}.png"))
        assert all(maya.control(control).evaluate(_IN_VIEW) for control in ("play", "change_story")), size
    maya.press("play")
    evening.until(lambda: evening.state["scores"]["Maya"] == first.points)

    refused = ben.client.post("/phone/photo", params=ben.action("photograph_hand"), content=iter([bytes(20_000_001)]))
    assert refused.status_code == 413


def test_one_phone_cannot_end_anothers_chance_to_add(host):
    evening = host(*GAME)
    maya, ben, sam = map(evening.seat, ("Maya", "Ben", "Sam"))
    evening.say("five points", "It rained. End scene.")
    assert not ben.press("decline")["refused"]
    assert not ben.press("command", text="nobody")["refused"]
    assert {"decline", "nobody_adds"}.isdisjoint({*offered(maya.page()), *offered(ben.page())})
    assert "volunteer:2" in offered(sam.page()) and not sam.press("decline")["refused"]
    evening.until(lambda: evening.state["turn"] == "Ben")


def test_playing_again_can_add_a_player_and_go_back_to_the_hosts_cards(host):
    evening = host(*GAME)
    screen = evening.device("screen")
    evening.say("Narrator, end the game", "yes", "pass", "no", "Narrator, same players, another game")
    screen.page(lambda page: page["game"] == "lobby")
    assert not screen.press("not_printed")["refused"] and not screen.press("add_players", text="Ana")["refused"]
    assert not any(screen.press(one)["refused"] for one in ("choose_game:smalltown", "everyone_is_seated"))
    evening.until(lambda: len(evening.state["hands"].get("Ana", ())) == 4)


def test_a_caption_marks_the_doubtful_words_of_its_passage():
    heard = (Caption(1, "The title is the pidgin post.", host=False),)
    [caption] = _recaptioned(heard, Recaption("the pidgin post", "The Pigeon Post", doubtful=(1,)))
    assert [caption.text.split()[at] for at in caption.doubtful] == ["Pigeon"]
