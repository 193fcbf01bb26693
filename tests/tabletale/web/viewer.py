"""A page in Chromium, worked by keyboard alone, and checked by axe-core."""

import os
import re
import time
from importlib import resources
from pathlib import Path

from tests.tabletale.web.evening import PATIENCE

_SIZES = {"screen": {"width": 1280, "height": 720}, "phone": {"width": 390, "height": 844}}
_ZOOMED = {"width": 320, "height": 256}  # a window of 1280 by 1024 at 400%

# axe cannot judge text on a picture, so the scenery gives way to its lightest colour.
_AUDIT = """async () => {
  const plain = new CSSStyleSheet();
  plain.replaceSync("[data-role=screen] body { background: var(--dusk) } body::before { display: none }");
  document.adoptedStyleSheets = [plain];
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"], preload: false });
  document.adoptedStyleSheets = [];
  return violations.map((one) => `${one.id}: ${one.nodes.map((node) => node.target + node.failureSummary)}`);
}"""
_TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".board, .lines, .leaves, .item")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className || box.tagName)"""

_UP_TO_DATE = """async () => {
  const [{ state }, { lasting }, { role }] = await Promise.all(
    ["state", "memory", "link"].map((name) => import(`/static/${name}.js`)));
  const headers = { authorization: `Bearer ${lasting.get("token")}` };
  const latest = await (await fetch(`/${role}/page`, { headers })).json();
  return Boolean(state.page) && state.page.version === latest.version && !state.sending.size;
}"""


class Viewer:
    def __init__(self, browser, evening, role, code, **more):
        self.role, self.faults, self._audited, self._url = role, [], set(), evening.url
        self._open(
            browser.new_context(viewport=_SIZES[role], reduced_motion="reduce", **more),
            f"#{evening.code}" if code else "",
        )

    def _open(self, context, code):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        self.page.on(
            "request",
            lambda sent: sent.url.replace("https:", "http:").startswith(self._url) or self.faults.append(sent.url),
        )
        self.page.goto(f"{self._url}/{'screen' if self.role == 'screen' else ''}{code}")

    def reopen(self):
        """Closes the tab, and opens another."""
        self.page.close()
        self._open(self.page.context, "")

    def control(self, control):
        return self.page.locator(f'[data-control="{control}"]')

    def catch_up(self):
        """No person taps sooner after another's move than the page can show it, but a test can."""
        deadline = time.monotonic() + PATIENCE
        while not self.page.evaluate(_UP_TO_DATE):
            assert time.monotonic() < deadline, "the page never caught up with the host"
            time.sleep(0.05)

    def ready(self, control):
        """A control that is new takes no press until a person could have seen it."""
        self.catch_up()
        self.page.locator(f'[data-control="{control}"]:not([aria-disabled])').wait_for()
        return self.control(control)

    def press(self, control, refused=False):
        self.ready(control)
        with self.page.expect_response(re.compile(r"/(act|book)\b")) as reply:
            self.control(control).press("Enter")
        assert reply.value.json()["refused"] == refused, reply.value.json()

    def write(self, control, text):
        self.catch_up()
        self.field(control).fill(text)
        self.press(control)

    def field(self, control):
        return self.page.locator(f'form:has([data-control="{control}"]) :is(input, textarea)')

    def tick(self, selector):
        self.catch_up()
        self.page.locator(f"{selector} input").first.press("Space")

    def open_drawer(self):
        """Or closes it. A second press straight after the first would be half of a double one."""
        self.catch_up()
        was_open = self.page.locator("details[open]").count()
        while self.page.locator("details[open]").count() == was_open:
            self.page.locator("summary").press("Enter")

    def sees(self, text, within="#page"):
        self.page.locator(within, has_text=text).first.wait_for(state="attached")

    def resize(self, size):
        """The page lays itself out for a new size before its next frame, and nobody sees it sooner."""
        self.page.set_viewport_size(size)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.id || document.activeElement.dataset.control")

    def audit(self, phase, headline=""):
        """Once for each phase. With SCREENSHOTS set to a folder, it leaves a picture there to be looked at."""
        if phase in self._audited:
            return
        self._audited.add(phase)
        self.sees(headline, "h1")
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{self.role}-{phase}.png"))
        if not self.page.evaluate("Boolean(window.axe)"):
            self.page.evaluate((resources.files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8"))
        violations = self.page.evaluate(_AUDIT)
        assert violations == [], (phase, violations)
        self.resize(_ZOOMED)
        assert self.page.evaluate(_TOO_WIDE) == [], phase
        self.resize(_SIZES[self.role])
