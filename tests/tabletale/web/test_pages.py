"""How the pages behave in Chromium, for people and for screen readers."""

GAME = ("play", "same-page", "--players", "Maya,Ben,Sam", "--opening", "It was dark.")
MARKUP = "<img src=x onerror=alert(1)><b>Boo</b> &amp; {wake}"


def news(viewer):
    return viewer.page.locator("#news p").all_inner_texts()


def test_a_phone_keeps_its_seat_focus_and_draft_through_updates_a_reload_and_a_restart(host, visit):
    evening = host(*GAME)
    maya = visit(evening, code=False)
    maya.page.locator("#code").fill("wrong")
    maya.page.keyboard.press("Enter")
    maya.sees("That isn't the code")
    maya.audit("join")
    maya.page.locator("#code").fill(evening.code.lower())
    maya.page.keyboard.press("Enter")
    maya.audit("seats", "Who are you?")
    maya.press("sit:Maya")
    maya.sees("Write the next sentence", "h1")
    assert maya.focused == "headline"

    maya.page.keyboard.press("Tab")
    maya.page.keyboard.type("The owl")
    evening.say("Ben is done", "give Sam a point")
    maya.sees("Sam now has 1 point", ".captions")
    maya.page.keyboard.type(" woke.")
    assert (maya.focused, maya.field("seal").input_value()) == ("field-seal", "The owl woke.")

    maya.page.reload()
    assert maya.field("seal").input_value() == "The owl woke."
    evening.close()
    maya.sees("The host has stopped", "h1")
    again = host("resume", port=evening.port)
    maya.sees("Welcome back", ".captions")
    maya.press("seal")
    again.say("we're ready")
    again.until(lambda: "Maya: The owl woke." in again.said)


def test_text_stays_text_the_live_region_is_quiet_and_change_story_wipes_everything(host, visit):
    evening = host(*GAME)
    screen, ben = visit(evening, "screen"), visit(evening, name="Ben")
    screen.sees("Write the next sentence", "h1")
    ben.sees("Write the next sentence", "h1")
    ben.open_drawer()
    ben.page.get_by_label("every caption").press("Space")
    heard_before = news(ben)
    evening.say("Sam is done", "what's the score")
    ben.sees("Nobody has scored", ".captions")
    assert news(ben) == heard_before
    screen.sees("Nobody has scored", "#news")

    evening.say("we're ready", MARKUP)
    for viewer in (screen, ben):
        viewer.sees(MARKUP, ".board")
        assert viewer.page.locator("main b, main img[src=x]").count() == 0
    assert news(ben) == [*heard_before, "Your turn to read"]

    ben.press("change_story")
    for viewer in (screen, ben):
        viewer.sees("I've erased", ".captions")
        assert "Boo" not in viewer.page.content()
    assert "Ben" not in screen.page.locator(".captions").inner_text()


def test_the_screen_grows_and_changes_contrast_by_voice(host, visit):
    evening = host("play", "smalltown", "--players", "Maya,Ben", "--quick", "--seed", 1, phones=False)
    screen = visit(evening, "screen")
    screen.audit("open-hand", "Maya chooses")
    assert screen.page.locator('[data-section="open_hand:"] input').count() == 4

    def looks():
        return screen.page.locator(".lines").evaluate(
            "box => [getComputedStyle(box).fontSize, getComputedStyle(box).color]"
        )

    usual = looks()
    evening.say(*["Narrator, bigger text"] * 4, "Narrator, high contrast")
    screen.sees("High contrast.", ".captions")
    assert float(looks()[0][:-2]) >= 2 * float(usual[0][:-2]) and looks()[1] == "rgb(255, 255, 255)" != usual[1]
    screen.audit("largest")


def test_a_long_announcement_rolls_through_the_captions_from_its_start(host, visit):
    screen = visit(host(*GAME, phones=False), "screen")
    screen.sees("Write the next sentence", "h1")
    screen.page.clock.install(time=0)
    screen.page.clock.pause_at(600)
    screen.open_drawer()
    screen.press("explain_rules")
    screen.sees("The biggest group scores", ".captions")
    unseen = """() => {
      const place = (selector) => document.querySelector(selector).getBoundingClientRect();
      const [box, line] = [place(".lines"), place(".lines li:last-child")];
      return [line.top < box.top - 1, line.bottom > box.bottom + 1];
    }"""
    assert screen.page.evaluate(unseen) == [False, True]
    screen.page.clock.run_for(20_000)
    assert screen.page.evaluate(unseen) == [True, False]
