"""The manual's links lead somewhere, and it names every command, flag, setting and library."""

import re
import tomllib
from pathlib import Path

import pytest
import typer

from tabletale import cli
from tabletale.downloads import catalogue
from tabletale.store.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "models/README.md", *sorted(ROOT.glob("docs/**/*.md"))]
SOURCES = ("appliance", "benchmarks", "engine", "grammars", "scripts", "tabletale", "voice")


def read(path):
    return path.read_text(encoding="utf-8")


def links(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", read(page)) if "://" not in link]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", read(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def commands_and_flags(command):
    yield from (flag for one in command.params for flag in (*one.opts, *one.secondary_opts) if flag.startswith("--"))
    for name, inner in getattr(command, "commands", {}).items():
        yield name
        yield from commands_and_flags(inner)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_a_file_and_a_heading(page):
    for link in links(page):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    assert {ROOT / link for link in links(ROOT / "README.md")} >= set(PAGES[1:])


def test_pages_that_the_source_names_exist():
    files = [file for folder in SOURCES for file in (ROOT / folder).rglob("*")]
    texts = [read(file) for file in files if file.suffix in (".py", ".sh", ".service")]
    named = {page for text in texts for page in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_every_command_and_flag_is_in_the_manual():
    manual = "\n".join(read(page) for page in PAGES if page.parent.name != "developers")
    offered = set(commands_and_flags(typer.main.get_command(cli._app("--help"))))
    assert {"play", "--phones"} <= offered
    assert sorted(name for name in offered if not re.search(rf"(?<![\w-]){name}(?![\w-])", manual)) == []


def test_every_setting_and_model_is_in_the_manual():
    assert [name for name in Settings.model_fields if f"`{name}`" not in read(ROOT / "docs/setting-up.md")] == []
    assert [name for name in catalogue.CATALOGUE if f"`{name}`" not in read(ROOT / "models/README.md")] == []


def test_every_library_has_its_licence_listed():
    wanted = tomllib.loads(read(ROOT / "pyproject.toml"))["project"]["dependencies"]
    listed = set(re.findall(r"[\w-]+", read(ROOT / "docs/licences.md")))
    assert {re.match(r"[\w-]+", one)[0] for one in wanted} - listed == set()
