// The parts that the table screen and a phone both show.

import { h, last } from "./dom.js";
import { state, togglePick } from "./state.js";
import { words } from "./words.js";

const COLOURS = 10;
const LONG_TEXT = 110; // characters
const LONG_HEADLINE = 36;

const colour = (seat) => `seat-${seat % COLOURS}`;
const initial = (name) => [...name][0].toUpperCase();
const unseen = (text) => h("span", { class: "unseen" }, text);

// Words that may have been misheard are underlined. A screen reader is told once, after the sentence.
function marked({ text, doubtful }) {
  if (!doubtful.length) return text;
  const parts = text.split(" ");
  const word = (part, at) => [at > 0 && " ", doubtful.includes(at) ? h("span", { class: "doubtful", title: words.doubtful }, part) : part];
  return [parts.map(word), unseen(` (${words.doubtful}: ${doubtful.map((at) => parts[at]).join(", ")})`)];
}

function token(page, seat) {
  return h("span", { class: `token ${colour(seat)}`, "aria-hidden": "true" }, initial(page.players[seat].name));
}

// A full table screen shows only a name's first word, where that tells the players apart.
function name(page, seat) {
  const full = page.players[seat].name;
  const [first] = full.split(" ");
  const isEnough = page.players.every((other) => other.seat === seat || other.name.split(" ")[0] !== first);
  return isEnough && first !== full ? [first, h("span", { class: "surname" }, full.slice(first.length))] : full;
}

function byline(page, seat) {
  return seat !== null && h("span", { class: "by" }, token(page, seat), h("bdi", {}, name(page, seat)), unseen(": "));
}

export function masthead(page) {
  return h("header", { class: "masthead" },
    h("img", { src: "/static/lantern.svg", alt: "" }),
    h("p", { class: "game" }, page.name || words.product, page.round && h("span", { class: "round" }, " ", page.round)),
    state.offline
      ? h("p", { class: "status offline" }, words.offline)
      : h("p", { class: `status ${page.status.kind}` }, h("span", { class: "lamp", "aria-hidden": "true" }), page.status.text));
}

export function headline(page) {
  return h("div", { class: "headline" },
    h("h1", { id: "headline", tabindex: "-1", class: page.headline.length > LONG_HEADLINE ? "long" : null }, page.headline),
    page.clock && h("p", { class: secondsLeft() <= 10 ? "clock late" : "clock", role: "timer" }, unseen(`${words.clock}: `), secondsLeft()));
}

export function secondsLeft() {
  const { running, left } = state.page.clock;
  return Math.max(Math.ceil(running ? (state.clockEnds - Date.now()) / 1000 : left), 0);
}

export function players(page) {
  const present = page.players.filter((player) => player.present);
  const one = (player) => h("li", { key: player.seat, class: player.turn ? "player turn" : "player" },
    token(page, player.seat),
    h("span", { class: "who" },
      h("bdi", { class: "name" }, name(page, player.seat), player.seat === page.me && ` (${words.you})`),
      player.phone && h("span", { class: "has-phone", role: "img", "aria-label": words.has_phone }),
      h("span", { class: "badge" }, " ", [player.turn && words.their_turn, player.badge].filter(Boolean).join(" · "))),
    player.score !== null && h("span", { class: "score" }, unseen(` ${words.points} `), player.score));
  return present.length > 0 && h("section", { key: "players", class: "players", "aria-labelledby": "players", "data-many": present.length > 5 && present.length },
    h("h2", { id: "players" }, words.players), h("ul", {}, present.map(one)));
}

function item(page, one, at) {
  const pickable = one.pick !== null;
  const onchange = ({ target }) => {
    togglePick(one.pick);
    target.scrollIntoView({ block: "nearest" }); // a first tick brings up buttons, which must not cover it
  };
  const body = [
    pickable && h("input", { type: "checkbox", checked: state.picks.has(one.pick), onchange }),
    byline(page, one.seat),
    one.tag && h("span", { class: "tag" }, one.tag, unseen(": ")),
    h("span", { class: one.text.length > LONG_TEXT ? "text long" : "text", dir: "auto" }, marked(one)),
    one.points && h("span", { class: "points" }, unseen(", "), one.points, unseen(". ")),
    one.note && h("span", { class: "note" }, one.note),
  ];
  const picked = pickable && state.picks.has(one.pick) ? "picked" : "";
  return h("li", { key: one.pick ?? one.seat ?? `at ${at}` },
    h(pickable ? "label" : "div", { class: `item ${one.kind} ${picked}` }, body));
}

export function sections(page, zone) {
  return page.sections.filter((section) => section.zone === zone).map((section) =>
    h("div", { key: section.id, class: `section ${section.style}`, "data-section": section.id, role: "group", "aria-labelledby": `of-${section.id}` },
      h("h2", { id: `of-${section.id}` }, section.heading),
      h("ul", {}, section.items.map((one, at) => item(page, one, at)))));
}

export function story(page) {
  const part = (one, at) => h("li", { key: at, dir: "auto" },
    marked(one), " ", one.seat !== null && h("bdi", { class: "author" }, page.players[one.seat].name));
  return page.game !== "lobby" && h("section", { key: "story", class: "story", "aria-labelledby": "story" },
    h("h2", { id: "story" }, page.title),
    h("div", { class: "leaves", "data-follow": page.story.map((one) => one.text.length).join(), tabindex: "0", role: "group", "aria-labelledby": "story" },
      page.story.length ? h("ol", {}, page.story.map(part)) : h("p", { class: "empty" }, words.no_story)));
}

export function captions(page) {
  const line = (caption) => h("li", { key: caption.id, "data-caption": caption.id, class: caption.private ? "private" : caption.host ? "host" : "heard" },
    h("bdi", { class: "speaker" }, caption.private ? words.private : caption.host ? words.host : (caption.by ?? words.heard)),
    " ", h("span", { dir: "auto" }, marked(caption)));
  return h("section", { key: "captions", class: "captions", "aria-labelledby": "captions" },
    h("h2", { id: "captions" }, words.captions),
    h("div", { class: "lines", "data-follow": last(page.captions)?.id ?? 0, tabindex: "0", role: "group", "aria-labelledby": "captions" },
      h("ol", {}, page.captions.map(line))));
}

export function hint(page) {
  return h("p", { class: "hint" }, h("span", { class: "bubble", role: "img", "aria-label": words.can_say }), page.hint);
}
