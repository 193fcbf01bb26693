// "Use this phone as my microphone": the move to HTTPS, the button, and listening in its player's turn.

import { h } from "./dom.js";
import { call, join } from "./link.js";
import { closeMicrophone, isAudioAwake, listen, openMicrophone, wakeAudio } from "./listening.js";
import { lasting } from "./memory.js";
import { notify, state } from "./state.js";
import { words } from "./words.js";

const CARRIED = ["text_size", "high_contrast", "every_caption", "drafts phone", "picks phone"];
const LONGEST_PRESS_MS = 55000;

export const isSecure = location.protocol === "https:";
const mic = { explaining: false, open: false, now: null, failedIn: null, pressedAt: -Infinity }; // now: { held, stop }
const isOn = () => isSecure && Boolean(lasting.get("microphone"));
const say = (text, refused = true) => notify({ zone: "microphone" }, text, refused);

async function moveToHttps() {
  const reply = await call("/phone/ticket", { method: "POST" }).catch(() => null);
  if (!reply?.body.ticket) return say(words[reply?.body.reason] ?? words.not_sent);
  const carried = { ticket: reply.body.ticket, ...Object.fromEntries(CARRIED.map((name) => [name, lasting.get(name)])) };
  location.assign(`https://${location.host}/#${encodeURIComponent(JSON.stringify(carried))}`);
}

// The other half of that move. Gives what went wrong, or null.
export async function arrive(fragment) {
  let carried;
  try {
    carried = JSON.parse(decodeURIComponent(fragment));
  } catch {
    return words.ticket_lapsed;
  }
  const problem = await join(String(carried.ticket), "/secure");
  if (problem) return problem;
  CARRIED.forEach((name) => lasting.set(name, carried[name] ?? null));
  switchOn(); // the page does not wait for the answer
  return null;
}

// The browser's question is put now, and not when its player is about to speak.
async function switchOn() {
  try {
    closeMicrophone(await openMicrophone());
    lasting.set("microphone", true);
    state.redraw();
  } catch {
    say(words["microphone.refused"]);
  }
}

function switchOff() {
  lasting.set("microphone", null);
  stop();
  state.redraw();
}

function start(held) {
  const { page } = state;
  const stamp = page.controls.find((control) => control.id === "whisper")?.stamp ?? "";
  const session = listen({ held, run: page.run, stamp }, (open) => {
    if (mic.now === mine || !mic.now) mic.open = open;
    state.redraw();
  });
  const mine = (mic.now = { held, stop: session.stop });
  const timer = held && !page.my_floor && setTimeout(stop, LONGEST_PRESS_MS);
  const failed = (error) => {
    mic.failedIn = held ? null : page.my_floor;
    const denied = ["NotAllowedError", "NotFoundError", "NotReadableError"].includes(error.name);
    if (denied || held || state.page?.my_floor === page.my_floor) say(words[denied ? "microphone.refused" : page.my_floor && page.status.kind !== "typing" ? "microphone.dropped" : "microphone.lost"]);
  };
  session.answer.then((answer) => answer?.text && say(answer.text, answer.refused), failed).finally(() => {
    clearTimeout(timer);
    if (mic.now === mine) mic.now = null;
    state.redraw();
  });
}

function stop() {
  mic.now?.stop();
  mic.now = null;
}

// Called whenever the page changes. The host's own voice is not listened to.
export function followTurn() {
  const { page } = state;
  const inTurn = page?.my_floor && page.my_floor !== mic.failedIn && page.status.kind !== "speaking";
  const wanted = isOn() && inTurn && isAudioAwake() && !lasting.get("button_only") && !document.hidden && !state.offline && !state.stopped;
  if (wanted && !mic.now) start(false);
  else if (mic.now && !wanted && (!mic.now.held || document.hidden || state.stopped || !page)) stop();
}

function down(event) {
  if (event.repeat || event.button > 0) return;
  mic.pressedAt = performance.now();
  if (lasting.get("tap_to_talk")) return toggle();
  wakeAudio();
  if (!mic.now) start(true);
}

function up() {
  mic.pressedAt = performance.now();
  if (mic.now?.held && !lasting.get("tap_to_talk")) stop();
}

function toggle() {
  wakeAudio();
  if (mic.now?.held) stop();
  else if (!mic.now) start(true);
}

export function talkButton(page) {
  if (!isOn() || page.me === null) return false;
  const isKey = (event) => event.key === " " || event.key === "Enter";
  const handlers = {
    onpointerdown: down, onpointerup: up, onpointercancel: up, onpointerleave: up,
    onblur: () => mic.now?.held && stop(),
    onkeydown: (event) => void (isKey(event) && (event.preventDefault(), down(event))),
    onkeyup: (event) => void (isKey(event) && up()),
    onclick: () => void (performance.now() - mic.pressedAt > 500 && toggle()), // from a screen reader, which cannot hold
    oncontextmenu: (event) => event.preventDefault(),
  };
  return h("div", { key: "talk", class: mic.open ? "talk listening" : "talk" },
    h("button", { type: "button", id: "talk", "data-held": "", ...handlers }, words[lasting.get("tap_to_talk") ? "microphone.tap" : "microphone.hold"]),
    h("p", { id: "listening" }, h("span", { class: "lamp", "aria-hidden": "true" }), words[mic.open ? "microphone.open" : "microphone.closed"]));
}

export function microphoneSettings(page, toggleOf) {
  const button = (id, onclick, label) => h("button", { id, type: "button", class: "wide", onclick }, words[label]);
  const explain = () => {
    mic.explaining = true;
    state.redraw();
    document.getElementById("warning").focus();
  };
  if (page.me === null) return false;
  const body = isOn()
    ? [button("microphone-off", switchOff, "microphone.off"), toggleOf(words["microphone.button_only"], "button_only"), toggleOf(words["microphone.by_tap"], "tap_to_talk")]
    : mic.explaining && !isSecure
      ? [h("p", { id: "warning", tabindex: "-1" }, words["microphone.warning"]), button("microphone-go", moveToHttps, "microphone.go")]
      : [button("microphone-on", isSecure ? switchOn : explain, "microphone.on")];
  return h("div", { class: "controls" }, body);
}

for (const type of ["pointerup", "keydown"]) addEventListener(type, () => isOn() && wakeAudio(), { capture: true });
document.addEventListener("visibilitychange", followTurn);
