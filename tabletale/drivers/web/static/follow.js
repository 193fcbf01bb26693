// Keeps the newest words in view without anybody scrolling. Whoever has gone back to read is left where they are.

const EM_MS = 90; // about as long as the host takes to say one em of a line

const followed = new WeakMap(); // a box -> { newest, first, size, timer }

const BY_KEYBOARD = CSS.supports("selector(:focus-visible)") ? ":focus-visible" : ":focus";
const isBeingRead = (box) => box.matches(BY_KEYBOARD);

export function follow(box) {
  const before = followed.get(box);
  const newest = box.dataset.follow;
  const size = `${box.clientWidth} ${box.clientHeight}`;
  if (before?.newest === newest && before.size === size) return;
  clearInterval(before?.timer);
  const first = before?.newest === newest ? before.first : firstAfter(box, before?.newest);
  followed.set(box, { newest, first, size, timer: first?.isConnected ? rollFrom(box, first) : jumpToEnd(box) });
}

// Where several exchanges arrive at once, it is the last of them that the table is in.
function firstAfter(box, id) {
  const fresh = [...box.querySelectorAll("[data-caption]")].filter((line) => Number(line.dataset.caption) > Number(id));
  return fresh.filter((line) => line.matches(".heard")).pop() ?? fresh[0];
}

function jumpToEnd(box) {
  if (!isBeingRead(box)) box.scrollTop = box.scrollHeight;
}

// A long announcement arrives whole, so it is rolled through from its start, at the pace of speech.
function rollFrom(box, first) {
  if (isBeingRead(box)) return undefined;
  box.scrollTop = first.offsetTop;
  const timer = setInterval(() => {
    const from = box.scrollTop;
    if (!isBeingRead(box) && !box.matches(":active")) box.scrollTop += parseFloat(getComputedStyle(box).lineHeight);
    if (box.scrollTop === from) clearInterval(timer);
  }, (EM_MS * box.clientWidth) / parseFloat(getComputedStyle(box).fontSize));
  return timer;
}
