// One tap is one action. A press counts only if it can have been meant for the control as it is now: the control
// has had time to be seen, it has not just slid under the pointer, and the press is not the second half of another.

const SETTLE_MS = 600; // longer than the usual limit of a double click, and shorter than reading a new label
const SAME_SPOT = 24; // pixels
const PRESSABLE = "button:not([data-held]), summary";

const known = new WeakMap(); // an element -> { meaning, since, moved: { at, from } }
let down = null; // where the pointer went down: { target, at }
let last = { at: -Infinity }; // the press before: { target, at, x, y }
let settling = null;

const now = () => performance.now();
const isFresh = (at, when = now()) => when - at < SETTLE_MS;
const holds = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

// Runs `change`, and notes which controls it brought, moved, or gave another meaning.
export function watchControls(change) {
  const all = () => [...document.querySelectorAll(PRESSABLE)];
  const before = new Map(all().map((node) => [node, node.getBoundingClientRect()]));
  const result = change();
  for (const node of all()) {
    const [meaning, from, to] = [node.dataset.meaning, before.get(node), node.getBoundingClientRect()];
    const was = known.get(node);
    const note = was && was.meaning === meaning ? was : { meaning, since: meaning ? now() : -Infinity };
    const moved = from && (from.left !== to.left || from.top !== to.top || from.right !== to.right || from.bottom !== to.bottom);
    if (moved) note.moved = { at: now(), from: note.moved && isFresh(note.moved.at) ? note.moved.from : from };
    known.set(node, note);
  }
  markUnsettled();
  return result;
}

// A screen reader is told why a press does nothing, except while it is reading out a passage of a book.
function markUnsettled() {
  clearTimeout(settling);
  let soonest = Infinity;
  for (const node of document.querySelectorAll("[data-meaning]")) {
    const wait = known.get(node).since + SETTLE_MS - now();
    const quiet = node === document.activeElement && node.closest(".book");
    node.ariaDisabled = wait > 0 && !quiet ? "true" : null;
    if (wait > 0) soonest = Math.min(soonest, wait);
  }
  if (soonest < Infinity) settling = setTimeout(markUnsettled, soonest);
}

function isSecondHalf(event, target) {
  const near = event.detail > 0 && Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT;
  return event.detail > 1 || (isFresh(last.at) && (near || target === last.target));
}

function isTooSoon(event, target) {
  const { since = -Infinity, moved } = known.get(target) ?? {};
  const byPointer = event.detail > 0;
  const began = byPointer && down?.target === target ? down.at : now();
  const slid = byPointer && moved && isFresh(moved.at, began) && !holds(moved.from, event.clientX, event.clientY);
  return isFresh(since, began) || slid;
}

// Every way of pressing ends in a click: a finger, Enter, Space, a screen reader, and Enter in a field.
export function guardPresses(onTooSoon) {
  const listen = (type, handle) => addEventListener(type, handle, { capture: true });
  listen("pointerdown", (event) => (down = { target: event.target.closest?.(PRESSABLE), at: now() }));
  listen("keydown", (event) => event.repeat && event.key === "Enter" && event.target.matches(`${PRESSABLE}, input`) && event.preventDefault());
  listen("input", ({ target }) => {
    const send = target.form?.querySelector("button");
    if (!known.has(send)) return;
    known.get(send).since = -Infinity; // whoever types in a field has seen it
    if (last.target === send) last = { at: -Infinity };
    markUnsettled();
  });
  listen("click", (event) => {
    const target = event.target.closest?.(PRESSABLE);
    if (!target) {
      if (event.target.closest?.("label")?.querySelector("[type=checkbox]") && isSecondHalf(event, event.target)) event.preventDefault();
      return;
    }
    const second = isSecondHalf(event, target);
    if (second || isTooSoon(event, target)) {
      event.preventDefault();
      event.stopPropagation();
      if (!second) onTooSoon();
    } else {
      const spot = event.detail > 0 ? { x: event.clientX, y: event.clientY } : {};
      last = { target, at: now(), ...spot };
    }
    down = null;
  });
}
