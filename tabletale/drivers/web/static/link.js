// The line to the host: joining, watching the page, and sending what was pressed.

import { lasting } from "./memory.js";
import { words } from "./words.js";

export const role = document.documentElement.dataset.role;

const RETRY_MS = 1000;
const WATCH_MS = 30000; // the host answers sooner even with nothing new, so a longer silence is a dead line
const SEND_TRIES = 3;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function call(path, options = {}) {
  const response = await fetch(path, { ...options, headers: { authorization: `Bearer ${lasting.get("token")}` } });
  return { status: response.status, body: await response.json() };
}

// Gives the reason for a refusal, or null.
export async function join(code, route = "/join") {
  try {
    const { body } = await call(route, { method: "POST", body: JSON.stringify({ code }) });
    if (body.token) lasting.set("token", body.token);
    return body.token ? null : (words[body.reason] ?? words.not_sent);
  } catch {
    return words.not_sent;
  }
}

let watching = null;
let woke = false;

// A phone that wakes up may be holding a connection that died while it slept.
document.addEventListener("visibilitychange", () => {
  woke = !document.hidden;
  if (woke) watching?.abort();
});

// Runs until the host turns this device away, and then gives the reason.
export async function watch(onPage, onSilence) {
  let seen = "";
  for (;;) {
    [watching, woke] = [new AbortController(), false];
    const timer = setTimeout(() => watching.abort(), WATCH_MS);
    const reply = await call(`/${role}/page?seen=${seen}`, { signal: watching.signal }).catch(() => null);
    clearTimeout(timer);
    if (reply?.status === 401 || reply?.status === 403) return reply.body.reason;
    seen = reply?.status === 200 ? reply.body.version : "";
    if (seen) {
      onPage(reply.body);
      if (reply.body.stopped) await pause(RETRY_MS);
    } else if (!woke) {
      onSilence();
      await pause(RETRY_MS);
    }
  }
}

// Every try carries the same id, so the host acts once however many of them arrive.
export async function send(action, file, route) {
  const message = { ...action, id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
  const [path, body] = file
    ? [`/phone/${route}?${new URLSearchParams({ ...message, text: file.name ?? "" })}`, file]
    : [`/${role}/act`, JSON.stringify(message)];
  for (let tries = 0; tries < SEND_TRIES; tries += 1) {
    const reply = await call(path, { method: "POST", body }).catch(() => null);
    if (reply) return reply.status === 200 ? reply.body : { refused: true, text: words[reply.body.reason] ?? words.not_sent };
    await pause(RETRY_MS);
  }
  return { refused: true, text: words.not_sent };
}
