"""Typed words are kept, or the page says that they were not sent."""

from tabletale.conversation.pages.page import page
from tests.table import THREE
from tests.tabletale.web.evening import offered
from tests.tabletale.web.test_taps import tap, with_phones

SAME_PAGE = ("play", "same-page", "--players", "Maya,Ben,Sam", "--opening", "It was dark.")


def stored(viewer):
    return viewer.page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])")


def test_a_button_that_closes_a_field_sends_its_words_first(same_page, sit):
    table = with_phones(same_page()).say("give Maya time", "we're ready", "The owl woke")
    tap(table, None, "finished", text="and flew off.")
    assert table.state["readings"] == {"Maya": "The owl woke and flew off."} and table.state["turn"] == "Ben"

    table = with_phones(sit("same-page"))
    tap(table, None, "add_players", text="Maya, Ben")
    tap(table, None, "everyone_is_seated", text="Sam")
    assert table.state["players"] == list(THREE)


def test_sealed_words_come_back_however_they_are_taken_back(same_page):
    table = with_phones(same_page(), "Ben", "Sam")
    for take_back in ("undo", "Ben isn't ready"):
        tap(table, "Ben", "seal", text=f"Before {take_back}.")
        table.say(take_back)
        assert offered(page(table.host.dialogue, "Ben"))["seal"]["unsealed"][1] == f"Before {take_back}."
        assert offered(page(table.host.dialogue, "Sam"))["seal"]["unsealed"] is None
    tap(table, "Ben", "seal", text="Read out.")
    table.say("we're ready", "It rained.", "Narrator, change story")
    assert offered(page(table.host.dialogue, "Ben"))["seal"]["unsealed"] is None


def test_end_scene_keeps_the_scene_in_the_field(host, visit):
    evening = host("play", "smalltown", "--players", "Maya,Ben", "--quick", "--seed", 1)
    maya = visit(evening, name="Maya")
    maya.tick(".character")
    maya.press("play")
    maya.field("tell").fill("Tammy hid in the library.")
    maya.press("end_scene")
    maya.catch_up()
    assert [part["text"] for part in evening.state["story"]] == ["Tammy hid in the library."]
    assert "library" not in stored(maya)


def test_a_draft_outlasts_taking_back_and_a_closed_tab_and_goes_when_it_is_erased(host, visit):
    evening = host(*SAME_PAGE)
    maya, ben = visit(evening, name="Maya"), visit(evening, name="Ben")
    maya.write("seal", "A zeppelin landed.")
    maya.press("take_back_call")
    assert maya.field("seal").input_value() == "A zeppelin landed."
    maya.field("seal").fill("A zeppelin burst.")
    maya.reopen()
    assert maya.field("seal").input_value() == "A zeppelin burst."

    ben.field("seal").fill("Nobody has heard this.")
    evening.say("we're ready", "A zeppelin burst.")
    maya.sees("A zeppelin burst.", ".unsent")
    maya.audit("unsent")
    maya.page.goto("about:blank")
    ben.press("change_story")
    ben.catch_up()
    maya.page.goto(evening.url)
    maya.sees("went with the erased words", ".notice")
    assert maya.field("hand_in").input_value() == "" and "zeppelin" not in stored(maya) + maya.page.content()
    assert ben.field("seal").input_value() == "Nobody has heard this."


def test_a_draft_is_in_no_other_players_field_and_no_later_game(host, visit):
    evening = host(*SAME_PAGE)
    screen, phone = visit(evening, "screen"), visit(evening, name="Sam")
    phone.field("seal").fill("Sam's secret.")
    phone.open_drawer()
    phone.press("stand_up")
    phone.press("sit:Ben")
    assert phone.field("seal").input_value() == "" and "secret" not in phone.page.content()
    phone.field("seal").fill("Ben's secret.")

    evening.say("we're ready")
    screen.field("reading").fill("Maya's words.")
    screen.press("pass")
    evening.say("It rained.")
    screen.sees("Sam reads", "h1")
    assert screen.field("reading").input_value() == ""
    screen.sees("Maya's words.", ".unsent")
    screen.audit("unsent")
    screen.page.locator(".unsent button:not([aria-disabled])").press("Enter")
    assert "Maya's words" not in stored(screen) + screen.page.content()

    evening.close()
    host(*SAME_PAGE, port=evening.port)
    phone.sees("Write the next sentence", "h1")
    assert phone.field("seal").input_value() == "" and "secret" not in stored(phone) + phone.page.content()
