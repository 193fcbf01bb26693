// What a screen reader is told unasked. The host speaks to the room already, so by default that is only what is
// new for this player: their turn, their private lines, and what came of what they pressed.

import { last } from "./dom.js";
import { lasting } from "./memory.js";

const KEPT = 8;
const region = document.getElementById("news");

export function announce(text) {
  if (!text) return;
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.children.length > KEPT) region.firstChild.remove();
}

export function everyCaption(page) {
  return lasting.get("every_caption") ?? page.status.kind === "typing";
}

export const spoken = (caption) => (caption.by ? `${caption.by}: ${caption.text}` : caption.text);

export function tellWhatChanged(before, page, headlineWasRead) {
  if (before?.run !== page.run) return;
  if (before.wipes !== page.wipes) region.textContent = "";
  const seen = last(before.captions)?.id ?? 0;
  const fresh = page.captions.filter((caption) => caption.id > seen && (caption.private || everyCaption(page)));
  const myTurn = page.my_turn && !(before.my_turn && before.headline === page.headline);
  announce([...fresh.map(spoken), ...(myTurn && !headlineWasRead ? [page.headline] : [])].join(" "));
  if (myTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
}
