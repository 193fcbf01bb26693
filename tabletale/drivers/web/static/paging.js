// Nobody scrolls a television, and smaller print is no use to somebody who asked for bigger. So a full board is
// packed tighter, and then shown a page at a time.

import { h } from "./dom.js";
import { state } from "./state.js";
import { words } from "./words.js";

const PAGE_MS = 8000;
const FEWEST_LINES = 32.5; // a screen that is not this many lines high leaves out the story and the hints

const paging = { stops: [0], at: 0, about: null, held: false, timer: null };
const board = () => document.querySelector(".board");
const overflows = (box) => box.scrollHeight > box.clientHeight + 2;

export function isLarge() {
  const line = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return matchMedia("(min-width: 50em) and (min-height: 27em)").matches && innerHeight / line < FEWEST_LINES;
}

export function pager() {
  const { stops, at } = paging;
  const step = (by, label, sign) => h("button", { type: "button", "aria-label": label, onclick: () => turnByHand(by) }, sign);
  return stops.length > 1 && h("div", { class: "pager" },
    step(-1, words["page.previous"], "▲"), h("span", {}, `${at + 1}/${stops.length}`), step(1, words["page.next"], "▼"));
}

// True if the pager must be drawn again.
export function fit() {
  const box = board();
  const { classList } = document.documentElement;
  const was = `${paging.at} ${paging.stops.length}`;
  const place = box?.scrollTop; // measuring it loosely packed would move it
  classList.remove("crowded", "cramped", "short-names");
  classList.toggle("short-names", [...document.querySelectorAll(".name, .by bdi")].some((name) => name.scrollWidth > name.clientWidth + 1));
  if (!box) return false;
  classList.toggle("crowded", overflows(box));
  classList.toggle("cramped", overflows(box));
  paging.stops = stopsOf(box);
  const about = `${state.page.headline} ${box.textContent}`;
  if (about !== paging.about) begin(about);
  paging.at = Math.min(paging.at, paging.stops.length - 1);
  box.scrollTop = paging.held ? place : paging.stops[paging.at];
  return was !== `${paging.at} ${paging.stops.length}`;
}

// Each page starts with the first thing that the one before cut off. Something taller than a page takes several.
function stopsOf(box) {
  const origin = box.getBoundingClientRect().top - box.scrollTop;
  const things = [...box.querySelectorAll(".section, li")].map((thing) => {
    const { top, bottom } = thing.getBoundingClientRect();
    return { top: top - origin, bottom: bottom - origin, isItem: thing.matches("li") };
  });
  const [stops, last] = [[0], box.scrollHeight - box.clientHeight];
  for (let top = 0; top < last - 2 && box.clientHeight > 0; stops.push(top)) {
    const [early, end] = [top + box.clientHeight / 4, top + box.clientHeight];
    const unfinished = things.filter((one) => one.bottom > end + 1);
    const isTall = unfinished.some((one) => one.isItem && one.top <= early);
    const starts = unfinished.filter((one) => one.top > early).map((one) => one.top - 3);
    top = Math.min(...starts, isTall ? end - box.clientHeight / 4 : Infinity, last);
  }
  return stops;
}

function begin(about) {
  clearInterval(paging.timer);
  Object.assign(paging, { about, at: 0, held: false, timer: setInterval(() => paging.held || turn(1), PAGE_MS) });
  // Whoever is working on the board keeps it still, until something new is on it.
  for (const type of ["onpointerdown", "onwheel", "onkeyup"]) board()[type] = () => void (paging.held = true);
}

function turn(by) {
  const { stops } = paging;
  if (stops.length < 2 || !board()) return;
  paging.at = (paging.at + by + stops.length) % stops.length;
  board().scrollTop = stops[paging.at];
  state.redraw();
}

function turnByHand(by) {
  paging.held = true;
  turn(by);
}
