"""The storybook in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests import recap_games as games
from tests.recap_games import ROUNDS, SCENES
from tests.table import THREE, Table

HOSTILE = "</title><script>document.title='ran'</script><img src=x> {{7*7}} [[x]]"
LIT = "[aria-current]"


@pytest.fixture
def read(browser, render):
    """Opens a game's storybook. No test passes if the page asked for anything or complained."""
    pages, faults = [], []

    def open_page(game, **options):
        address, page = render(game, ".html").as_uri(), browser.new_page(**options)
        pages.append(page)
        page.on("request", lambda asked: asked.url.startswith((address, "data:")) or faults.append(asked.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.goto(address)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


def wait_until_lit(page, words):
    page.locator(LIT, has_text=words).wait_for()


@pytest.mark.parametrize("game", games.GAMES)
def test_each_game_fits_a_small_phone_and_describes_its_scores(home, read, game):
    page = read(games.GAMES[game](home), viewport={"width": 320, "height": 640})
    page.get_by_text("The scores as a table").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.get_by_role("heading", level=1).count() == 1 and page.locator(".cover .art").is_visible()
    assert page.get_by_role("img", name="A line for each player").locator("polyline").count() == 3
    assert page.get_by_role("columnheader").all_inner_texts() == ["Round", "Maya", "Ben", "Sam"]


def test_a_click_plays_from_that_sentence_and_the_light_moves_on(home, read):
    page = read(games.same_page(home))
    page.locator("audio").evaluate("audio => { audio.playbackRate = 0.1 }")
    page.get_by_text(ROUNDS[0][0]).click()
    wait_until_lit(page, ROUNDS[0][0])
    assert page.locator(LIT).evaluate("lit => getComputedStyle(lit).backgroundColor") != "rgba(0, 0, 0, 0)"
    page.locator("audio").evaluate("audio => { audio.playbackRate = 4 }")
    page.locator(f".extras {LIT}").wait_for()
    assert page.locator(LIT).count() <= 1


def test_the_keyboard_steers_it(home, read):
    page = read(games.told_in_smalltown(home))
    page.locator("audio").evaluate("audio => { audio.playbackRate = 0.1 }")
    page.locator("#begin").focus()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    wait_until_lit(page, "Chapter 2")
    page.get_by_role("button", name="Next sentence").press("Enter")
    wait_until_lit(page, "Told by Ben")
    page.get_by_role("button", name="Previous sentence").press("Enter")
    wait_until_lit(page, "Chapter 2")
    assert not page.locator("audio").evaluate("audio => audio.paused")


def test_what_players_wrote_stays_text(home, read):
    name = '<i x="y">Al'
    page = read(games.same_page(home, [(f"A {HOSTILE}", "A b.", "C" * 200)], HOSTILE, (name, "Ben", "Sam")))
    assert page.title() == page.locator("h1").inner_text().strip() == HOSTILE
    assert page.locator("script").count() == 1 and page.locator("img, i[x]").count() == 0
    assert page.locator(".standings bdi").first.inner_text() == name
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert "default-src 'none'" in page.locator("meta[http-equiv]").get_attribute("content")


def test_print_has_the_story_and_no_controls(home, read):
    page = read(games.byob(home))
    page.emulate_media(media="print")
    assert page.locator("button:visible, audio:visible").count() == 0
    assert page.get_by_text("Keep away from children.").is_visible() and page.locator(".chart").is_visible()


def test_without_scripts_there_is_a_player_and_no_dead_button(home, read):
    page = read(games.byob(home), java_script_enabled=False)
    assert page.locator("audio").is_visible() and page.locator("button:visible").count() == 0


def test_space_pauses_and_goes_on_and_pause_is_the_first_stop(home, read):
    page = read(games.same_page(home))
    page.keyboard.press("Tab")
    assert page.get_by_role("button", name="Play", exact=True).evaluate("button => button === document.activeElement")
    page.locator("audio").evaluate("audio => { audio.playbackRate = 0.1 }")
    for button in (page.locator("#begin"), page.locator(".from").nth(2), page.locator("#next")):
        button.press("Enter")
        page.locator("audio").evaluate("audio => { audio.currentTime = 20 }")
        for paused in (True, False, True):
            page.keyboard.press("Space")
            assert page.locator("audio").evaluate("audio => [audio.paused, audio.currentTime >= 20]") == [paused, True]


def test_a_seek_before_the_first_play_leaves_the_cover(home, read):
    page = read(games.told_in_smalltown(home), reduced_motion="reduce")
    page.get_by_role("slider").fill("35")
    page.locator(f"main {LIT}").wait_for()
    assert 0 < page.locator(LIT).bounding_box()["y"] < page.viewport_size["height"]


def test_the_dark_theme_is_dark_and_readable(home, read):
    page = read(games.byob(home), color_scheme="dark", bypass_csp=True)
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(26, 25, 23)"
    assert [
        fault["id"]
        for fault in Axe().run(page, options={"preload": False, "runOnly": ["color-contrast"]}).response["violations"]
    ] == []


def test_long_names_are_whole_beside_the_story_and_differ_in_the_chart(home, read):
    page = read(games.same_page(home, players=("Christopher", "Alexandria-Rose A", "Alexandria-Rose B")))
    lines = "one => { const all = new Range(); all.selectNodeContents(one); return all.getClientRects().length }"
    assert {credit.evaluate(lines) for credit in page.locator(".story .credit").all()} == {1}
    assert page.locator(".chart .name").all_text_contents() == ["Christopher", "Alexa…A", "Alexa…B"]


def test_dialogue_gets_no_second_quotes(home, read):
    table = Table(home, "byob", THREE, choices={}).say("one", "everyone's got it", '"Run," he said.', "No way.", "Ben")
    page = read(games.saved(table.say("one", "everyone's got it", "It's Tom's hat.", "No way.", "Sam")))
    quoted = "words => getComputedStyle(words, '::before').content !== 'none'"
    assert [words.evaluate(quoted) for words in page.locator(".told .words").all()] == [False, True]


def test_only_a_chapter_of_several_lines_has_a_drop_cap(home, read):
    page = read(games.told_in_smalltown(home, ("It rained.", SCENES[0])))
    size = "told => getComputedStyle(told, '::first-letter').initialLetter"
    assert [told.evaluate(size) for told in page.locator(".told").all()] == ["normal", "2"]
