const $ = (selector, within = document) => within.querySelector(selector);
const WORDS = JSON.parse($("#words").textContent);
const audio = new Audio();
const drafts = new Map(); // by line, what is typed and not yet saved
let story = null;
let playing = null; // the line whose sound is playing, or on its way
let undoing = null;

const word = (key, slots = {}) => WORDS[key].replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);
const keyOf = (line) => `line-${line.passages.join("-")}`;
const placeOf = (line) => ({ passages: line.passages, was: line.text });
const nameOf = (line) => (line.role === "title" ? WORDS.the_title : word("line", line));
const rowOf = (line) => document.getElementById(keyOf(line));

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function tell(text, { fault = false, undo = null } = {}) {
  Object.assign($("#status"), { textContent: text, className: fault ? "fault" : "" });
  undoing = undo;
  $("#undo").hidden = !undo;
}

async function ask(path, body) {
  const headers = { authorization: `Bearer ${location.hash.slice(1)}` };
  const request = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  const response = await fetch(path, request).catch(() => Promise.reject(new Error(WORDS.gone)));
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).fault ?? WORDS.gone);
  return response;
}

// Whatever goes wrong is said on the page, and what was typed stays.
function on(target, kind, act) {
  target.addEventListener(kind, async (event) => {
    if (kind === "submit") event.preventDefault();
    try {
      await act(event);
    } catch (error) {
      tell(error.message, { fault: true });
    }
  });
}

async function update(path, body) {
  story = await (await ask(path, body)).json();
  stop();
  draw();
}

function draw() {
  document.title = `${story.title} · ${WORDS.name}`;
  $("#title").textContent = story.title;
  $("#entitle").hidden = !story.needs_title;
  const rows = story.lines.flatMap((line) => [...(line.heading ? [element("h2", line.heading)] : []), row(line)]);
  $("#lines").replaceChildren(...(rows.length ? rows : [element("p", WORDS.empty)]));
  const count = document.querySelectorAll("mark").length;
  $("#doubts").hidden = !count;
  $("#doubts span").textContent = word(count === 1 ? "one_doubt" : "doubts", { count });
}

function marked(line) {
  return line.text.split(" ").flatMap((text, at) => {
    if (!line.doubtful.includes(at)) return [text, " "];
    const mark = element("mark", text);
    mark.append(element("span", ` ${WORDS.doubtful}`, "unseen"));
    return [mark, " "];
  });
}

function label(button, key, line) {
  button.textContent = WORDS[key];
  button.setAttribute("aria-label", `${WORDS[key]} ${nameOf(line)}`);
}

function row(line) {
  const box = $("#line").content.firstElementChild.cloneNode(true);
  const teller = story.players.find(({ seat }) => seat === line.by)?.name;
  box.id = keyOf(line);
  box.classList.add(line.role);
  box.setAttribute("aria-label", nameOf(line));
  $(".number", box).textContent = line.number || "";
  $(".text", box).append(...marked(line));
  $(".label", box).textContent = [teller, WORDS.roles[line.role]].filter(Boolean).join(" · ");
  for (const [name, act] of Object.entries({ play, edit, erase })) {
    label($(`.${name}`, box), name, line);
    on($(`.${name}`, box), "click", () => act(line));
  }
  on($(".text", box), "click", () => getSelection().isCollapsed && edit(line));
  fill($("form", box), line);
  return box;
}

function fill(form, line) {
  const { text, by } = form.elements;
  const draft = drafts.get(keyOf(line));
  if (line.by === null) by.add(new Option(WORDS.nobody, ""));
  for (const { seat, name } of story.players) by.add(new Option(name, seat));
  by.parentElement.hidden = line.role === "title";
  text.value = draft?.text ?? line.text;
  by.value = draft?.by ?? line.by ?? "";
  form.hidden = !draft;
  on(form, "input", () => drafts.set(keyOf(line), { text: text.value, by: by.value }));
  on(form, "submit", () => save(line, text.value, by.value === "" ? null : Number(by.value)));
  on(form, "reset", () => close(line));
  on(form, "keydown", (event) => {
    if (event.key === "Escape") close(line);
    if (event.key !== "Enter" || event.target !== text || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
}

// The first doubtful word is selected, so that typing replaces it.
function edit(line) {
  const form = $("form", rowOf(line));
  const { text } = form.elements;
  form.hidden = false;
  text.focus();
  if (!line.doubtful.length || text.value !== line.text) return;
  const words = line.text.split(" ");
  const at = Math.min(...line.doubtful);
  const start = words.slice(0, at).reduce((sum, one) => sum + one.length + 1, 0);
  text.setSelectionRange(start, start + (words[at] ?? "").replace(/\p{P}+$/u, "").length);
}

function close(line) {
  drafts.delete(keyOf(line));
  draw();
  if (rowOf(line)) $(".edit", rowOf(line)).focus();
}

async function save(line, text, by) {
  await update("/change", { ...placeOf(line), text, by });
  close(line);
  const now = story.lines.find((one) => keyOf(one) === keyOf(line));
  tell(word("saved", { line: nameOf(line) }), { undo: now && (() => save(now, line.text, line.by)) });
}

async function erase(line) {
  const dialog = $("dialog");
  $("#doomed").textContent = line.text;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (dialog.returnValue !== "erase") return;
  const at = story.lines.indexOf(line);
  await update("/erase", placeOf(line));
  drafts.delete(keyOf(line));
  const next = story.lines[at] ?? story.lines.at(-1);
  (next ? $(".play", rowOf(next)) : $("#done")).focus();
  tell(word("erased", { line: nameOf(line) }));
}

function stop() {
  audio.pause();
  URL.revokeObjectURL(audio.src);
  if (playing && rowOf(playing)) label($(".play", rowOf(playing)), "play", playing);
  playing = null;
}

async function play(line) {
  const again = playing === line;
  stop();
  if (again) return;
  playing = line;
  label($(".play", rowOf(line)), "stop", line);
  try {
    const sound = await (await ask("/sound", placeOf(line))).blob();
    if (playing !== line) return;
    audio.src = URL.createObjectURL(sound);
    await audio.play();
  } catch (error) {
    if (playing !== line) return; // it was stopped meanwhile
    stop();
    throw error;
  }
}

async function follow(status) {
  const bar = $("progress");
  try {
    while ("share" in status) {
      Object.assign(bar, { hidden: false, value: status.share });
      await new Promise((resolve) => setTimeout(resolve, 300));
      status = await (await ask("/writing")).json();
    }
  } finally {
    bar.hidden = true;
  }
  if (status.fault) throw new Error(status.fault);
  if (status.path) tell(word("written", status));
}

function requireSaved() {
  const line = story.lines.find((one) => drafts.has(keyOf(one)));
  if (!line) return;
  edit(line);
  throw new Error(word("unsaved", { line: nameOf(line) }));
}

for (const [form, path] of [["#reword", "/reword"], ["#entitle", "/title"]]) {
  on($(form), "submit", async ({ target }) => {
    await update(path, Object.fromEntries(new FormData(target)));
    target.reset();
    tell(WORDS.changed);
  });
}
on($("#write"), "submit", async ({ target }) => {
  requireSaved();
  const status = await (await ask("/write", { suffix: target.elements.suffix.value })).json();
  tell(WORDS.writing);
  await follow(status);
});
on($("#done"), "click", async () => {
  requireSaved();
  if (!$("progress").hidden) throw new Error(WORDS.still_writing);
  await ask("/done", {});
  stop();
  $("main").replaceChildren(element("h1", WORDS.closed));
  tell(WORDS.closed);
});
on($("#doubts button"), "click", () => edit(story.lines.find((line) => line.doubtful.length)));
on($("#undo"), "click", () => undoing());
on(audio, "ended", stop);
on(window, "beforeunload", (event) => story?.lines.some((line) => drafts.has(keyOf(line))) && event.preventDefault());
on(window, "load", async () => {
  await update("/story");
  await follow(await (await ask("/writing")).json());
});
