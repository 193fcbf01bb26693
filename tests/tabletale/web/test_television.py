"""The table screen on a television, which nobody scrolls and whose browser is old."""

import os
import re
from pathlib import Path

from tabletale.drivers.web import assets

NAMES = [
    "Bartholomew Oakes",
    "Wilhelmina Strand",
    "Maximiliano Reyes",
    "Anastasia Petrova",
    "Christopher Boyle",
    "Oluwaseun Adeyemi",
    "Guinevere Halloran",
    "Konstantinos Pappas",
]
SCREENS = ((1920, 1080), (1280, 720), (960, 540))

_LOOK = """async (size) => {
  const { state } = await import("/static/state.js");
  state.page.text_size = size;
  state.redraw();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const within = (node, outer) => {
    const box = node.getBoundingClientRect();
    return box.height > 0 && box.top >= outer.top - 1 && box.bottom <= outer.bottom + 1 && box.right <= outer.right + 1;
  };
  const [view, board] = [{ top: 0, bottom: innerHeight, right: innerWidth }, document.querySelector(".board")];
  const faults = all("h1, .round, .lines, .score, .name, .now button, .bar > * > button, summary")
    .filter((node) => !within(node, view)).map((node) => `out of view: ${node.textContent}`);
  const tops = all(".side .players, h1, .board, .now, .captions").map((node) => [node, node.getBoundingClientRect()]);
  for (const [one, a] of tops) for (const [other, b] of tops) {
    const covers = a.top < b.top && a.bottom > b.top + 1 && a.left < b.right && b.left < a.right;
    if (covers) faults.push(`${one.className} covers ${other.className}`);
  }
  const cut = all(".name, .by bdi").filter((name) => name.scrollWidth > name.clientWidth + 1);
  faults.push(...cut.map((name) => `cut: ${name.textContent}`));
  const unseen = new Set(all(".item input"));
  for (let page = 0; page < Number(document.querySelector(".pager span")?.textContent.split("/")[1] ?? 1); page += 1) {
    unseen.forEach((box) => within(box, board.getBoundingClientRect()) && unseen.delete(box));
    document.querySelector(".pager button:last-child")?.onclick();
  }
  faults.push(...[...unseen].map((box) => `on no page: ${box.parentNode.textContent}`));
  const sizes = ["h1", ".lines", ".name", ".score", ".item .text", ".by", ".now button"]
    .map((selector) => parseFloat(getComputedStyle(document.querySelector(selector)).fontSize));
  return { faults, sizes };
}"""


def test_the_turn_the_captions_and_the_scores_are_in_view_at_every_size(host, visit):
    evening = host("play", "same-page", "--players", ",".join(NAMES), "--opening", "It was dark.", phones=False)
    screen = visit(evening, "screen")
    evening.say("we're ready", *(f"The keeper rowed out to look for lantern number {at}." for at in range(8)))
    evening.say("the groups are seat one and seat two, and seat three and seat four, and seat five and seat six")
    screen.sees("Are these the groups?", "h1")
    screen.catch_up()
    for width, height in SCREENS:
        screen.resize({"width": width, "height": height})
        smaller = [0] * 7
        for size in range(-1, 5):
            seen = screen.page.evaluate(_LOOK, size)
            if folder := os.environ.get("SCREENSHOTS"):
                screen.page.screenshot(path=Path(folder, f"television-{width}-{size}.png"))
            assert seen["faults"] == [], (width, size)
            assert all(now >= was for now, was in zip(seen["sizes"], smaller, strict=True)), (width, size)
            smaller = seen["sizes"]


def test_the_screen_can_call_and_its_looks_outlast_a_pause_and_a_restart(host):
    evening = host("play", "byob", "--players", "Maya,Ben,Sam", phones=False)
    screen = evening.device("screen")
    evening.say("one")
    assert screen.press("call")["refused"] is False and screen.page()["clock"]
    for control in ("pause", "bigger_text", "high_contrast", "resume", "goodbye"):
        assert not screen.press(control)["refused"]
    evening.close()
    page = host("resume", phones=False).device("screen").page()
    assert (page["text_size"], page["high_contrast"]) == (1, True)


def test_the_pages_keep_to_what_chromium_85_knows():
    newer = {
        "css": r"&|:is\(|:where\(|:has\(|color-mix|[{; ](inset|translate|scale|rotate|aspect-ratio):|safe center"
        r"|(padding|margin)-(inline|block):|\d[dsl]v[hw]\b|@container|@layer|, *::file-sel",
        "js": r"\.(at|findLast|toSorted|toReversed|replaceChildren|hasOwn|groupBy)\(|structuredClone"
        r"|AbortSignal\.|randomUUID|^await |^const .*= await |:has\(|:is\(",
    }
    files = [(name, text) for name, (text, _) in assets.files().items() if name.endswith((".css", ".js"))]
    found = [(name, one[0]) for name, text in files for one in re.finditer(newer[name.split(".")[1]], text, re.M)]
    assert len(files) > 10 and found == []
