// Gets this device let in, and then keeps the page as the host says it is.

import { forCards } from "./controls.js";
import { draw } from "./dom.js";
import { tidyDrafts } from "./drafts.js";
import { follow } from "./follow.js";
import { farewell, joinForm, phone, screen } from "./layouts.js";
import { join, role, watch } from "./link.js";
import { lasting } from "./memory.js";
import { arrive, followTurn, isSecure } from "./microphone.js";
import { announce, tellWhatChanged } from "./news.js";
import { fit, isLarge } from "./paging.js";
import { secondsLeft } from "./pieces.js";
import { isOnPage, press, restorePicks, state, tell } from "./state.js";
import { guardPresses, watchControls } from "./steady.js";
import { words } from "./words.js";

const WARNING_SECONDS = 10;
const root = document.getElementById("page");

const redraw = () => watchControls(drawPage);

// True if the focus had to move, because what held it is gone. The headline then says what is wanted next.
function drawPage() {
  const focused = document.activeElement;
  const { page, joining } = state;
  const layout = () => (joining ? joinForm(joining, enter) : state.stopped ? farewell() : page ? { phone, screen }[role](page) : []);
  if (page) dress(page);
  draw(root, layout());
  if (role === "screen" && fit()) draw(root, layout()); // the pager takes some room, so it is measured again with it
  if (role === "screen" && fit()) draw(root, layout());
  root.querySelectorAll("[data-follow]").forEach(follow);
  const lost = focused !== document.body && !focused?.isConnected;
  if (lost) document.getElementById("headline")?.focus();
  return lost;
}

function dress(page) {
  const looks = role === "screen" ? page : { text_size: lasting.get("text_size"), high_contrast: lasting.get("high_contrast") };
  const contrast = looks.high_contrast || matchMedia("(prefers-contrast: more)").matches;
  Object.assign(document.documentElement.dataset, { game: page.game, size: looks.text_size ?? 0, contrast: contrast ? "high" : "usual" });
  const { classList } = document.documentElement;
  classList.toggle("large", role === "screen" && isLarge());
  classList.toggle("many", page.players.filter((player) => player.present).length > 5);
  classList.toggle("usual-print", (looks.text_size ?? 0) <= 0);
  classList.toggle("with-cards", forCards(page).length > 0);
  const title = [page.players[page.me]?.name, page.name, words.product].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

function show(page) {
  const before = state.page;
  if (page.stopped) return stop();
  if (state.offline || state.stopped) announce(words.online);
  restorePicks(page);
  const movedOn = before?.wipes !== page.wipes || (before.headline !== page.headline && !stillAbout(page));
  if (state.notice && (movedOn || isOnPage(state.notice, page))) state.notice = null;
  Object.assign(state, { page, offline: false, stopped: false, joining: null, clockEnds: Date.now() + (page.clock?.left ?? 0) * 1000 });
  const draftErased = tidyDrafts(before, page);
  tellWhatChanged(before, page, redraw());
  if (draftErased) tell(words.draft_erased);
  followTurn();
  page.controls.filter((control) => control.zone === "automatic").forEach((control) => press(control));
}

const stillAbout = (page) => state.notice?.refused && page.controls.some((control) => control.id === state.notice.control);

function stop() {
  if (!state.stopped) announce(`${words.stopped}. ${words["stopped.note"]}`);
  state.stopped = true;
  holdTheClock();
  redraw();
}

function holdTheClock() {
  if (state.page?.clock) Object.assign(state.page.clock, { left: secondsLeft(), running: false });
}

function lostTouch() {
  if (state.stopped) return;
  if (!state.offline) announce(words.offline);
  holdTheClock();
  state.offline = true;
  if (!state.page) state.joining = { problem: words.offline, closed: true };
  redraw();
}

function turnAway(problem, closed = false) {
  Object.assign(state, { page: null, joining: { problem, closed } });
  announce(problem);
  redraw();
}

async function enter(code) {
  const problem = await join(code);
  return problem ? turnAway(problem) : play();
}

// A device that is known needs no code, so an old link or a second scan keeps its seat.
async function play(code) {
  const reason = await watch(show, lostTouch);
  if (reason === "moved") return moved(code);
  if (reason !== "join") return turnAway(words[reason] ?? words.not_sent, true);
  return code ? enter(code) : turnAway(null);
}

// This phone's seat is on the encrypted page, so a scan of the plain address leads there.
function moved(code) {
  location.replace(`https://${location.host}/${code ? `#${code}` : ""}`);
}

let lastSecond = null;
setInterval(() => {
  followTurn();
  const left = state.page?.clock?.running ? secondsLeft() : null;
  if (left === lastSecond) return;
  if (lastSecond > WARNING_SECONDS && left !== null && left <= WARNING_SECONDS && state.page.my_turn) announce(words["clock.warning"]);
  lastSecond = left;
  redraw();
}, 250);

state.redraw = redraw;
guardPresses(() => state.page && tell(words.too_soon));
addEventListener("storage", redraw); // another tab's typing
addEventListener("resize", redraw);
addEventListener("hashchange", () => location.reload());
const code = location.hash.slice(1);
history.replaceState(null, "", location.pathname);
if (isSecure && code.startsWith("%7B")) arrive(code).then((problem) => (problem && !lasting.get("token") ? turnAway(problem) : play()));
else play(code);
