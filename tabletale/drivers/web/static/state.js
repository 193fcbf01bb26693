// What the page knows, and what pressing a control does.

import { draftOf, draftWasSent } from "./drafts.js";
import { role, send } from "./link.js";
import { lasting } from "./memory.js";
import { announce } from "./news.js";
import { words } from "./words.js";

const LARGEST_BOOK = 50e6; // bytes; the host would cut off a larger upload before it could say why
const FLOAT_MS = 8000;

export const state = {
  page: null,
  offline: false,
  stopped: false, // the host said so before it went
  joining: null, // while this device is not let in: { problem, closed }
  notice: null, // { text, refused, zone, control }; without a zone it floats over the page
  picks: new Set(),
  sending: new Map(), // a control's id -> the draft that it is sending
  clockEnds: 0,
  redraw: () => {},
};

export function togglePick(pick) {
  if (!state.picks.delete(pick)) state.picks.add(pick);
  lasting.set(`picks ${role}`, { about: picksAbout(state.page), picks: [...state.picks] });
  state.redraw();
}

const picksAbout = (page) => `${page.me} ${page.controls.find((control) => control.takes === "picks")?.stamp}`;

// Ticks outlast a reload. They go with the question that they were for, and with their card.
export function restorePicks(page) {
  const kept = lasting.get(`picks ${role}`);
  const onThePage = page.sections.flatMap((section) => section.items.map((item) => item.pick));
  state.picks = new Set(kept?.about === picksAbout(page) ? kept.picks.filter((pick) => onThePage.includes(pick)) : []);
  if (!state.picks.size) lasting.set(`picks ${role}`, null);
}

export function notify(control, text, refused) {
  // A passage is on the page already, so it is only read out.
  const shown = text && (refused || control.zone !== "book" || !state.page?.sections.some(holds(text)));
  const zone = control.standing ? null : control.zone; // or it would push the standing controls about
  const notice = (state.notice = shown ? { text, refused, zone, control: control.id } : null);
  if (notice && !zone) setTimeout(() => withdraw(notice), FLOAT_MS + 50 * text.length);
  announce(text);
  state.redraw();
}

export const tell = (text) => notify({ standing: true }, text, false);

function withdraw(notice) {
  if (state.notice !== notice) return;
  state.notice = null;
  state.redraw();
}

const holds = (text) => (section) => section.zone === "book" && text.endsWith(section.items[0].text);
export const isOnPage = (notice, page) => notice.zone === "book" && page.sections.some(holds(notice.text));

export async function press(control, file) {
  if (state.sending.has(control.id)) return;
  if (control.takes === "file") {
    if (!file || file.size > LARGEST_BOOK) return notify(control, file ? words.too_big : words.choose_file, true);
    notify(control, words.reading_book, false);
  }
  const { page } = state;
  const action = { run: page.run, control: control.id, stamp: control.stamp };
  if (control.takes === "picks") action.picks = [...state.picks];
  else if (control.draft) action.text = draftOf(page, control.draft);
  state.sending.set(control.id, control.draft);
  const answer = await send(action, file, control.takes === "file" ? "book" : "photo");
  state.sending.delete(control.id);
  if (!answer.refused && control.draft && control.zone !== "book") draftWasSent(page, control.draft, action.text);
  if (!answer.refused && control.takes === "picks") action.picks.filter((pick) => state.picks.has(pick)).forEach(togglePick);
  notify(control, answer.text, answer.refused);
}
