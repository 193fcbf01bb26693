// Words that are typed and not yet sent. They outlast the tab, and belong to one player in one game.

import { role } from "./link.js";
import { lasting } from "./memory.js";

const SHELF = `drafts ${role}`;

// Each is { game, writer, name, text, told, story, unsealed }. A lobby has no game, so it goes by the host's run.
const all = () => lasting.get(SHELF) ?? [];
const store = (drafts) => lasting.set(SHELF, drafts.length ? drafts : null);
const gameOf = (page) => page.drafts.game ?? `lobby ${page.run}`;
const isOwn = (page, draft) => draft.game === gameOf(page) && draft.writer === page.drafts.writer;
const find = (page, name) => all().find((draft) => isOwn(page, draft) && draft.name === name);

export const draftOf = (page, name) => find(page, name)?.text ?? "";

export function keepDraft(page, name, text, more = {}) {
  const old = find(page, name);
  const told = old?.text ? old.told : page.drafts.told;
  const draft = { ...old, game: gameOf(page), writer: page.drafts.writer, name, text, told, ...more };
  const others = all().filter((one) => !(isOwn(page, one) && one.name === name));
  store(text || draft.unsealed ? [...others, draft] : others);
}

// What was typed while the words were on their way is a new draft.
export function draftWasSent(page, name, sent) {
  const text = draftOf(page, name);
  if (text.startsWith(sent)) keepDraft(page, name, text.slice(sent.length).trimStart());
}

// Words whose field has gone. They stay on the page until their writer lets them go.
export function unsent(page) {
  const fields = page.controls.map((control) => control.draft);
  return all().filter((draft) => isOwn(page, draft) && draft.text && draft.story && !fields.includes(draft.name));
}

// True if words were dropped because they may be the ones that were erased.
export function tidyDrafts(before, page) {
  const wiped = before?.run === page.run && before.wipes !== page.wipes;
  // A lobby may be about to resume the game that a draft is for. Nothing says whether another seat's words were erased.
  const waiting = (draft) => (page.drafts.game ? draft.game === gameOf(page) : !draft.game.startsWith("lobby") || draft.game === gameOf(page));
  const kept = all().filter((draft) => isOwn(page, draft) || (waiting(draft) && !wiped));
  const erased = kept.filter((draft) => isOwn(page, draft) && draft.text && draft.told < page.drafts.erased);
  if (erased.length || kept.length < all().length) store(kept.map((draft) => (erased.includes(draft) ? { ...draft, text: "" } : draft)));
  page.controls.filter((control) => control.unsealed).forEach((control) => putBack(page, control));
  return erased.length > 0;
}

function putBack(page, { draft: name, unsealed: [id, words] }) {
  const unsealed = `${page.run} ${id}`;
  if (find(page, name)?.unsealed === unsealed) return;
  const typed = draftOf(page, name);
  keepDraft(page, name, typed.includes(words) ? typed : `${words} ${typed}`.trim(), { unsealed, story: true });
}
