// The pages: the table screen, a phone, the form for joining, and what is left when the host has stopped.

import { controls, controlsForNow, drawer, notice, unsentWords } from "./controls.js";
import { h } from "./dom.js";
import { talkButton } from "./microphone.js";
import { isLarge, pager } from "./paging.js";
import { captions, headline, hint, masthead, players, sections, story } from "./pieces.js";
import { words } from "./words.js";

function invitation({ invitation: invited, players: seats, game }) {
  const wanted = game === "lobby" || seats.some((player) => player.present && !player.phone);
  return invited && h("section", { key: "invitation", class: wanted ? "invitation" : "invitation small", "aria-labelledby": "invitation" },
    wanted && h("img", { src: invited.picture, alt: words["invitation.picture"] }),
    h("div", {},
      h("h2", { id: "invitation" }, words.invitation),
      h("p", { class: "address" }, invited.address),
      h("p", {}, words["invitation.code"], " ", h("strong", { class: "code" }, invited.code)),
      invited.others.length > 0 && h("p", { class: "other-addresses" }, words["invitation.others"], " ", invited.others.join(", "))));
}

function standingBar(page, extras) {
  return h("section", { key: "bar", class: "bar", "aria-label": words.quick }, controls(page, "always"), drawer(page, extras));
}

export function screen(page) {
  const gathering = page.game === "lobby";
  const beside = [sections(page, "side"), story(page), invitation(page)];
  const noRoom = isLarge() && !gathering;
  return [
    masthead(page),
    h("main", {},
      h("div", { class: "stage" },
        headline(page),
        h("div", { key: "round", class: "round-of-play" },
          h("div", { class: "board", tabindex: "0", role: "group", "aria-labelledby": "headline" }, sections(page, "stage"), gathering && players(page)),
          pager()),
        controls(page, "now"),
        unsentWords(page),
        hint(page),
        notice(null)),
      captions(page),
      h("div", { class: "side" }, !gathering && players(page), !noRoom && beside)),
    standingBar(page, noRoom && beside),
  ];
}

export function phone(page) {
  const book = controls(page, "book");
  return [
    standingBar(page),
    masthead(page),
    h("main", { class: page.my_turn ? "my-turn" : null },
      headline(page),
      controls(page, "seat"),
      talkButton(page),
      notice("microphone"),
      h("div", { class: "board" }, sections(page, "stage")),
      book && h("section", { key: "book", class: "open-book", "aria-labelledby": "book" },
        h("h2", { id: "book" }, words.your_book), sections(page, "book"), book),
      controlsForNow(page),
      controls(page, "camera"),
      unsentWords(page),
      captions(page),
      players(page),
      sections(page, "side"),
      story(page),
      notice(null)),
  ];
}

export function farewell() {
  return [
    h("main", { key: "stopped", class: "join-form" },
      h("img", { src: "/static/lantern.svg", alt: "" }),
      h("h1", { id: "headline", tabindex: "-1" }, words.stopped),
      h("p", {}, words["stopped.note"])),
  ];
}

export function joinForm({ problem, closed }, onCode) {
  const onsubmit = (event) => {
    event.preventDefault();
    onCode(event.target.elements.code.value);
  };
  const field = { id: "code", type: "text", autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  return [
    h("main", { key: "join", class: "join-form" },
      h("img", { src: "/static/lantern.svg", alt: "" }),
      h("h1", { id: "headline", tabindex: "-1" }, words.join),
      !closed && h("form", { class: "field", onsubmit },
        h("label", { for: "code" }, words["join.field"]),
        h("input", { ...field, "aria-invalid": problem && "true", "aria-describedby": problem && "problem" }),
        h("button", { class: "main" }, words["join.button"])),
      problem && h("p", { id: "problem", class: "notice refused" }, problem)),
  ];
}
