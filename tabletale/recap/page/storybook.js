"use strict";
const audio = document.querySelector("audio");
const [begin, toggle, seek, clock, speed] = ["begin", "toggle", "seek", "clock", "speed"].map((id) => document.getElementById(id));
const sentences = [...document.querySelectorAll("[data-start]")];
const starts = sentences.map((sentence) => Number(sentence.dataset.start));
// An MP3 is sought by frames, so a jump lands a little early rather than inside the first word.
const RUN_UP = 0.1;
let lit = null;
let pressed = null; // the button that was last used, on which Space goes on pausing and resuming

function place() {
  return starts.filter((start) => start <= audio.currentTime + 2 * RUN_UP).length - 1;
}

function inView(element) {
  const box = element.getBoundingClientRect();
  return box.bottom > 0 && box.top < innerHeight;
}

function light(follow) {
  const sentence = (!audio.ended && sentences[place()]) || null;
  if (sentence === lit && !follow) return;
  // Whoever has scrolled away to read something else is left there.
  const following = follow || !lit || inView(lit);
  lit?.removeAttribute("aria-current");
  lit = sentence;
  lit?.setAttribute("aria-current", "true");
  if (lit && following) lit.scrollIntoView({ block: "nearest" });
}

function play() {
  // A pause or another jump rejects this promise, and neither is a fault.
  audio.play().catch(() => {});
  light(true);
}

function hearFrom(seconds) {
  audio.currentTime = Math.max(0, seconds - RUN_UP);
  play();
}

function playOrPause() {
  if (audio.paused) play();
  else audio.pause();
}

function skip(by) {
  hearFrom(starts[Math.min(Math.max(place() + by, 0), starts.length - 1)]);
}

function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

function showTime() {
  clock.textContent = minutes(audio.currentTime);
  // A screen reader would announce every second of a slider that has the focus.
  if (document.activeElement === seek && !audio.seeking) return;
  seek.value = audio.currentTime;
  seek.setAttribute("aria-valuetext", clock.textContent);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-from]");
  const sentence = target.closest("[data-start]");
  pressed = target.closest("button");
  if (button) hearFrom(Number(button.dataset.from));
  else if (sentence && getSelection().isCollapsed) hearFrom(Number(sentence.dataset.start));
});
// Space pauses wherever the focus is. While all is quiet, it still presses a button that was just tabbed to.
document.addEventListener("keydown", (event) => {
  if (event.key !== " " || event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
  const button = event.target.closest("button");
  if (event.target.closest("summary, select") || (audio.paused && button && button !== pressed)) return;
  event.preventDefault();
  pressed = button;
  if (!event.repeat) playOrPause();
  document.addEventListener("keyup", (lifted) => lifted.preventDefault(), { once: true }); // Firefox clicks then
});
for (const button of [begin, toggle]) button.addEventListener("click", playOrPause);
document.getElementById("previous").addEventListener("click", () => skip(-1));
document.getElementById("next").addEventListener("click", () => skip(1));
seek.addEventListener("input", () => { audio.currentTime = Number(seek.value); });
seek.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -5, ArrowDown: -5, ArrowRight: 5, ArrowUp: 5 }[event.key];
  if (!by) return;
  event.preventDefault();
  audio.currentTime = Math.max(0, audio.currentTime + by);
});
speed.addEventListener("change", () => { audio.playbackRate = Number(speed.value); });
for (const event of ["timeupdate", "ended"]) audio.addEventListener(event, () => { light(false); showTime(); });
audio.addEventListener("seeking", () => { light(true); showTime(); });
for (const event of ["play", "pause"]) {
  audio.addEventListener(event, () => document.documentElement.classList.toggle("playing", !audio.paused));
}
document.documentElement.classList.add("live");
