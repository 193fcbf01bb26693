// Buttons and fields. The host says which there are, so nothing here knows a game.

import { camera, isCamera } from "./camera.js";
import { h } from "./dom.js";
import { draftOf, keepDraft, unsent } from "./drafts.js";
import { role } from "./link.js";
import { lasting } from "./memory.js";
import { microphoneSettings } from "./microphone.js";
import { everyCaption } from "./news.js";
import { press, state } from "./state.js";
import { words } from "./words.js";

const DRAWERS = ["mend", "ask", "host", "game", "players"];
const BOOK_TYPES = ".epub,.pdf,.txt,.html,.htm,.xhtml,application/epub+zip,application/pdf,text/plain,text/html";
const LARGEST_SIZE = 4;

// When its meaning changes, a button takes no press for a moment. A field's meaning is whose words it is for.
function button(control, more) {
  const meaning = `${control.label} ${control.field ? control.draft : control.stamp}`;
  const attributes = { key: control.id, class: control.main ? "main" : null, "data-control": control.id, "data-meaning": meaning };
  return h("button", { ...attributes, ...more }, control.label);
}

function input(page, control, id) {
  const refused = state.notice?.refused && state.notice.control === control.id;
  const common = { id, "aria-invalid": refused && "true", "aria-describedby": refused && "notice" };
  if (control.takes === "file") return h("input", { ...common, type: "file", accept: BOOK_TYPES });
  const story = control.zone === "now" && control.takes !== "number" && (role === "screen" || page.me !== null);
  const oninput = (event) => keepDraft(page, control.draft, event.target.value, { story });
  const text = { ...common, value: draftOf(page, control.draft), autocomplete: "off", oninput };
  if (control.takes === "prose") return h("textarea", { ...text, rows: 4 });
  return h("input", { ...text, type: "text", enterkeyhint: "send", inputmode: control.takes === "number" && "numeric" });
}

// A sentence that is being typed when its turn comes keeps its field, though "seal" becomes "read it out".
function form(page, control) {
  const name = control.draft.split(":")[0] || control.id;
  const id = `field-${name}`;
  const onsubmit = (event) => {
    event.preventDefault();
    press(control, event.target.querySelector("[type=file]")?.files[0]);
  };
  return h("form", { key: name, class: "field", onsubmit },
    h("label", { for: id }, control.field), input(page, control, id), button(control, { key: "send" }));
}

export function notice(zone) {
  const shown = state.notice?.zone === zone && state.notice;
  return shown && h("p", { id: "notice", class: `notice ${shown.refused ? "refused" : ""} ${zone ? "" : "floating"}` }, shown.text);
}

function group(page, name, members, notices) {
  const plain = (control) => button(control, { type: "button", onclick: () => press(control) });
  const one = (control) => (isCamera(control) ? camera(control) : control.field ? form(page, control) : plain(control));
  const body = [...members.map(one), ...notices.map(notice).filter(Boolean)];
  return body.length > 0 && h("div", { key: name, class: `controls ${name}` }, body);
}

export function controls(page, zone) {
  return group(page, zone, page.controls.filter((control) => control.zone === zone && isUsable(control)), [zone]);
}

const isUsable = (control) => !control.picks_from || control.picks_from.some((pick) => state.picks.has(pick));

// A hand is longer than a phone's screen, so the buttons that act on it are set apart, to stay in view.
export function forCards(page) {
  const now = page.controls.filter((control) => control.zone === "now");
  if (!page.sections.some((section) => section.style === "cards" && section.zone === "stage")) return [];
  if (now.some((control) => control.takes === "picks")) return now.filter((control) => control.takes === "picks" || (control.main && !control.field));
  return now.length <= 2 && !now.some((control) => control.field) ? now : [];
}

export function controlsForNow(page) {
  const pinned = forCards(page);
  if (!pinned.length) return controls(page, "now");
  const rest = page.controls.filter((control) => control.zone === "now" && !pinned.includes(control));
  return [group(page, "now for-cards", pinned, ["now"]), group(page, "now", rest, [])];
}

export function unsentWords(page) {
  const waiting = unsent(page).filter((draft) => ![...state.sending.values()].includes(draft.name));
  const discard = (draft) => {
    keepDraft(page, draft.name, "");
    state.redraw();
  };
  return waiting.length > 0 && h("section", { key: "unsent", class: "unsent", "aria-labelledby": "unsent" },
    h("h2", { id: "unsent" }, words.unsent),
    waiting.map((draft) => h("div", { key: draft.name },
      h("p", { id: `unsent-${draft.name}`, dir: "auto" }, draft.text),
      h("button", { type: "button", "data-meaning": draft.name, "aria-describedby": `unsent-${draft.name}`, onclick: () => discard(draft) }, words.discard))));
}

function remember(name, value) {
  lasting.set(name, value);
  state.redraw();
}

function toggle(label, name, checked = Boolean(lasting.get(name))) {
  return h("label", { key: name, class: "toggle" },
    h("input", { type: "checkbox", checked, onchange: () => remember(name, !checked) }), label);
}

// A phone's looks are its own. The table screen's are the host's, so that they can be changed by voice.
function display(page) {
  const size = lasting.get("text_size") ?? 0;
  const resize = (label, to) =>
    h("button", { type: "button", onclick: () => remember("text_size", Math.min(Math.max(to, -1), LARGEST_SIZE)) }, label);
  return h("div", { key: "display", class: "controls" },
    role === "phone" && [
      resize(words.bigger, size + 1),
      resize(words.smaller, size - 1),
      toggle(words.contrast, "high_contrast"),
    ],
    toggle(words.announce, "every_caption", everyCaption(page)));
}

// Whatever comes and goes is put after the standing controls, so that they keep their places.
export function drawer(page, extras = []) {
  const inside = page.controls.filter((control) => DRAWERS.includes(control.zone));
  const standing = (zone) => group(page, zone, inside.filter((control) => control.standing && control.zone === zone), []);
  const groups = [
    ...DRAWERS.map((zone) => [zone, standing(zone)]),
    ["display", display(page)],
    ["microphone", role === "phone" && microphoneSettings(page, toggle)],
    ["shelf", controls(page, "shelf")],
    ["just_now", group(page, "just_now", inside.filter((control) => !control.standing), DRAWERS)],
  ];
  const onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.currentTarget.open = false;
    event.currentTarget.firstChild.focus();
  };
  const ontoggle = ({ target }) => {
    document.documentElement.classList.toggle("more-open", target.open);
    if (target.open) target.parentNode.scrollIntoView({ block: "start" });
  };
  return h("details", { class: "drawer", onkeydown, ontoggle },
    h("summary", {}, words.more),
    h("div", { class: "drawer-body" },
      groups.map(([zone, body]) => body && h("div", { key: zone, "data-group": zone }, h("h2", {}, words[`zone.${zone}`]), body)),
      extras));
}
