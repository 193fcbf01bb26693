"""`tabletale correct` in a real browser, and what its server refuses."""

import subprocess
from contextlib import closing
from dataclasses import replace

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tabletale.conversation.effects import SaveArrangements
from tabletale.recap.cast import Cast
from tabletale.recap.editor.server import Editor
from tabletale.recap.editor.story import Story
from tabletale.store import saved
from tabletale.store.journal import Journal
from tests import recap_games as games
from tests.recap_games import ROUNDS
from tests.table import COMMAND

PATIENCE = {"timeout": 60_000}


@pytest.fixture
def game(same_page):
    """Recorded, and with "keeper" in doubt."""
    path = games.recorded_round(same_page, "end the game", "yes", "pass")
    with closing(Journal(path)) as journal:
        match = journal.load()
        doubts = replace(match.arrangements, doubts=((match.passages.index(ROUNDS[0][0]), 1),))
        journal.save_arrangements(SaveArrangements(replace(match, arrangements=doubts), None))
    return path


@pytest.fixture
def editor(game, narrator, tmp_path):
    with Editor(Story(game, lambda: Cast(narrator), ()), tmp_path) as serving:
        yield serving


@pytest.fixture
def page(browser, editor):
    with browser.new_page() as page:
        faults = []
        page.on("pageerror", faults.append)
        page.goto(editor.url)
        page.locator(".line").first.wait_for()
        yield page
    assert faults == []


def press(page, name, status=None):
    page.get_by_role("button", name=name, exact=True).click()
    if status:
        expect(page.get_by_role("status")).to_contain_text(status, **PATIENCE)


def hear(page, line):
    with page.expect_response("**/sound") as sound:
        press(page, f"Play {line}")
    assert sound.value.ok
    page.get_by_role("button", name=f"Play {line}").wait_for()


def test_a_story_is_put_right_and_written(page, game, narrator, tmp_path):
    assert page.locator("mark").all_text_contents() == ["keeper (doubtful)"]
    hear(page, "line 2")
    assert narrator.read == []
    press(page, "Go to the first")
    page.keyboard.type("<b>cook</b>")
    page.locator("select:visible").first.select_option(label="Sam")
    press(page, "Write the storybook", "Save line 2 first")
    press(page, "Save", "Saved line 2")
    assert page.locator(".text").nth(1).inner_text() == "The <b>cook</b> had run off to sea."
    assert page.locator("mark, b").count() == 0 and saved.read(game).match.story[1][0] == 2
    hear(page, "line 2")
    assert "cook" in narrator.read[0]
    page.get_by_role("textbox", name="Title").fill("../The Cook's Tale")
    press(page, "Give it this title", "Changed")
    press(page, "Write the storybook", "the-cooks-tale.html")
    press(page, "Erase line 4")
    press(page, "Erase for good", "Erased line 4")
    press(page, "Write the storybook", "the-cooks-tale.html")
    (book,) = tmp_path.glob("*.html")
    assert "data:audio" in book.read_text("utf-8") and b"walrus" not in book.read_bytes() + game.read_bytes()


def test_a_change_can_be_undone_an_erasure_refused_and_nothing_typed_is_lost(page, game):
    assert [fault["id"] for fault in Axe().run(page, options={"preload": False}).response["violations"]] == []
    press(page, "Erase line 3")
    page.keyboard.press("Enter")
    press(page, "Edit line 3")
    page.locator("textarea:visible").fill("Fog came.")
    with closing(Journal(game)):
        press(page, "Save", "open in another Tabletale")
    press(page, "Save", "Saved line 3")
    assert page.locator(".text").nth(2).inner_text() == "Fog came."
    press(page, "Undo")
    expect(page.locator(".text").nth(2)).to_have_text(ROUNDS[0][1], **PATIENCE)


def test_only_this_page_with_its_token_is_served(editor, game):
    address, token = editor.url.split("#")
    key = {"authorization": f"Bearer {token}"}
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
        line = client.get("story", headers=key).json()["lines"][1]
        place = {"passages": line["passages"], "was": line["text"]}
        for headers in ({}, {"authorization": "Bearer x"}, key | {"host": "a.test"}, key | {"origin": "null"}):
            assert client.get("story", headers=headers).status_code == 403
            assert client.post("erase", json=place, headers=headers).status_code == 403
        for path, body in (
            ("erase", place | {"was": "Other words."}),
            ("change", place | {"text": " ?"}),
            ("change", place | {"text": "Fog.", "by": 7}),
            ("change", []),
            ("write", {"suffix": "/../x.html"}),
        ):
            refused = client.post(path, json=body, headers=key)
            assert refused.status_code == 400 and refused.json()["fault"]
        assert client.get("story", headers=key).json()["lines"][1] == line and "keeper" not in client.get("").text


def test_the_command_serves_until_done(game, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    with subprocess.Popen([*COMMAND, "correct"], stdout=subprocess.PIPE, text=True) as command:
        try:
            address, token = command.stdout.readline().split()[-1].split("#")
            assert address.startswith("http://127.0.0.1:")
            httpx.post(f"{address}done", headers={"authorization": f"Bearer {token}"}, trust_env=False, timeout=60)
            assert command.wait(60) == 0
        finally:
            command.kill()
