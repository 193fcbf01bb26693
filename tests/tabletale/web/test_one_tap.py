"""One tap is one action: in the conversation, and under a real pointer and keyboard in Chromium."""

import random

import pytest

from tabletale.conversation.effects import Answered, Listen, Refused
from tabletale.conversation.games import GAMES
from tests.babble import babble
from tests.table import FOUR, THREE
from tests.tabletale.web.test_taps import choose_tap, with_phones

SAME_PAGE = ("play", "same-page", "--players", "Maya,Ben,Sam", "--opening", "It was dark.")
BYOB = ("play", "byob", "--players", "Maya,Ben,Sam", "--seed", 3)

_PLACES = """() => Object.fromEntries([...document.querySelectorAll(".bar :is(button, summary)")]
  .filter((node) => node.checkVisibility() && !node.closest("[data-group=just_now], [data-group=shelf]"))
  .map((node) => {
    const { x, y } = node.getBoundingClientRect();
    return [node.dataset.control ?? node.textContent, [Math.round(x + scrollX), Math.round(y + scrollY)]];
  }))"""


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_any_tap_sent_twice_acts_once(sit, game, seed):
    table = with_phones(sit(game, FOUR, seed=seed, choices={"quick": True}), *THREE)
    chance, acted = random.Random(seed), set()
    for _ in range(120):
        if chance.random() < 0.15:
            table.say(babble(table, chance))
            continue
        tap = choose_tap(table, chance, eagerness=4)
        table.effects.clear()
        table.feed(tap)
        if not any(isinstance(effect, Answered) and effect.refused for effect in table.effects):
            acted.add(tap.control.partition(":")[0])
        once = table.host.dialogue
        table.effects.clear()
        table.feed(tap)
        assert table.host.dialogue == once, tap
        assert [type(effect) for effect in table.effects] == [Refused, Answered, Listen], tap
    assert len(acted) > 10


@pytest.fixture
def visit(visit):
    """The pages' clock can be stopped, so that two presses are close together however slow the machine is."""

    def with_a_clock(*arguments, **options):
        viewer = visit(*arguments, **options)
        viewer.page.locator("h1").wait_for()
        viewer.page.clock.install()
        viewer.page.reload()
        return viewer

    return with_a_clock


def stop_time(viewer):
    viewer.page.clock.pause_at(viewer.page.evaluate("Date.now() / 1000 + 3"))


def double_click(viewer, control):
    """The second click waits until the page has changed under the pointer, which is when it does harm."""
    viewer.ready(control).hover()
    stop_time(viewer)
    with viewer.page.expect_response("**/act"):
        viewer.page.mouse.down()
        viewer.page.mouse.up()
    viewer.catch_up()
    viewer.page.clock.run_for(300)
    for count in (1, 2):  # a touch screen may not count its taps
        viewer.page.mouse.down(click_count=count)
        viewer.page.mouse.up(click_count=count)
    viewer.page.clock.resume()
    viewer.catch_up()


def test_a_double_click_passes_one_player_and_scores_no_round(host, visit):
    evening = host(*SAME_PAGE, phones=False)
    screen = visit(evening, "screen")
    screen.press("call_everyone")
    double_click(screen, "pass")
    assert evening.state["turn"] == "Ben"
    evening.say("It rained.", "It poured.")
    screen.tick('label:has-text("Ben")')
    screen.page.locator('label:has-text("Sam")').dblclick()
    double_click(screen, "together")
    assert evening.state["phase"] == "grouping"
    screen.ready("confirm_groups").dblclick(delay=40)
    screen.catch_up()
    assert (evening.state["phase"], evening.state["scores"]) == ("writing", {"Maya": 0, "Ben": 1, "Sam": 1})


def test_a_double_click_makes_one_call_and_casts_one_vote(host, visit):
    evening = host(*BYOB)
    screen, ben = visit(evening, "screen"), visit(evening, name="Ben")
    ben.open_drawer()
    ben.press("democratic")
    evening.say("one")
    double_click(ben, "call")
    assert ben.control("take_back_call").count() == 1
    ben.press("stand_up")
    evening.say("everyone's got it", "A phrase.", "Another phrase.", "A third phrase.")
    double_click(screen, screen.page.locator('[data-control^="vote"]').first.get_attribute("data-control"))
    assert screen.page.locator(".player", has_text="Voted").count() == 1


@pytest.mark.parametrize("way", ["Enter", "Space", "screen reader"])
def test_a_key_or_a_screen_reader_that_fires_twice_passes_one_player(host, visit, way):
    evening = host(*SAME_PAGE, phones=False)
    screen = visit(evening, "screen")
    screen.press("call_everyone")
    button = screen.ready("pass")
    stop_time(screen)
    for _ in range(2):
        button.evaluate("(node) => node.click()") if way == "screen reader" else button.press(way)
        screen.sees("Ben reads", "h1")
        screen.catch_up()
    screen.page.clock.resume()
    assert evening.state["turn"] == "Ben"
    screen.ready("pass").focus()
    for _ in range(2):  # a key that is held down
        screen.page.keyboard.down("Enter")
        screen.sees("Sam reads", "h1")
        screen.ready("pass")
    assert evening.state["turn"] == "Sam"


def test_a_control_that_another_players_move_put_under_the_pointer_takes_no_press(host, visit):
    evening = host(*SAME_PAGE, phones=False)
    screen = visit(evening, "screen")
    screen.press("call_everyone")
    screen.ready("pass").hover()
    screen.page.mouse.down()
    evening.say("It rained.")
    screen.sees("Ben reads", "h1")
    screen.ready("pass")
    screen.page.mouse.up()
    screen.sees("only just appeared", ".notice")
    assert evening.state["turn"] == "Ben"


@pytest.mark.parametrize("role", ["screen", "phone"])
def test_the_standing_controls_keep_their_places(host, visit, role):
    evening = host(*SAME_PAGE)
    viewer = visit(evening, role, name="Sam" if role == "phone" else None)
    viewer.sees("Write the next sentence", "h1")
    viewer.open_drawer()
    places = viewer.page.evaluate(_PLACES)
    assert {"undo", "off_the_record", "change_story", "More"} <= set(places)
    for said in ("we're ready", "It rained.", "It poured.", "It snowed.", "Maya and Ben", "yes"):
        heard = len(evening.lines)
        evening.say(said)
        evening.until(lambda heard=heard: len(evening.lines) > heard and evening.lines[-1]["type"] == "listen")
        viewer.catch_up()
        assert viewer.page.evaluate(_PLACES) == places, said
    viewer.press("command", refused=True)
    viewer.sees("Type some words first", ".notice")
    double_click(viewer, "undo")
    assert viewer.page.evaluate(_PLACES) == places
    assert evening.said.count("I took back") == 1 and "erased" not in evening.said
    assert all("erases" in viewer.control(name).inner_text() for name in ("change_story", "off_the_record"))
