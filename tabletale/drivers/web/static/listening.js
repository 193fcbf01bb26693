// Opens the microphone, and sends its sound to the host. It is closed again after each press and each turn, so the
// phone's own sign that it is listening tells the truth.

import { call } from "./link.js";

const TAIL_MS = 250; // people let go as they say the last word
const SEND_MS = 4000;

let context = null;
let ready = null;

// Browsers start sound only from a press, so every press calls this.
export function wakeAudio() {
  context = context ?? new (window.AudioContext ?? window.webkitAudioContext)();
  ready = ready ?? context.audioWorklet.addModule("/static/capture.js");
  context.resume();
}

export const isAudioAwake = () => context?.state === "running";

export const openMicrophone = () => navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1, echoCancellation: false, noiseSuppression: false } });
export const closeMicrophone = (stream) => stream.getTracks().forEach((track) => track.stop());

// For somebody who cannot see the button. A screen reader's own words would be recorded.
function beep() {
  const [tone, volume] = [context.createOscillator(), context.createGain()];
  [tone.frequency.value, volume.gain.value] = [880, 0.05];
  tone.connect(volume).connect(context.destination);
  tone.start();
  tone.stop(context.currentTime + 0.06);
  navigator.vibrate?.(40);
}

// `onChange` is told whether the microphone is open. `answer` is the host's last reply, or fails with the reason.
export function listen(details, onChange) {
  let [wanted, finish] = [true, () => {}];
  async function run() {
    const stream = await openMicrophone();
    try {
      await ready;
      if (!wanted) return null;
      const [source, capture] = [context.createMediaStreamSource(stream), new AudioWorkletNode(context, "capture")];
      const sender = sendInOrder({ ...details, rate: context.sampleRate });
      capture.port.onmessage = ({ data }) => sender.add(data);
      source.connect(capture).connect(context.destination);
      onChange(true);
      if (details.held) beep();
      await Promise.race([sender.done.catch(() => {}), new Promise((resolve) => (finish = () => setTimeout(resolve, details.held ? TAIL_MS : 0)))]);
      [source, capture].forEach((node) => node.disconnect());
      capture.port.onmessage = null;
      sender.end();
      return { sent: sender.done };
    } finally {
      closeMicrophone(stream);
      onChange(false);
    }
  }
  const stop = () => {
    wanted = false;
    finish();
  };
  return { stop, answer: run().then((result) => result?.sent ?? null) };
}

// One request at a time, each with all that has gathered. None is tried again: late sound is no use.
function sendInOrder(details) {
  const session = crypto.getRandomValues(new Uint32Array(2)).join("-");
  let [waiting, last, nudge] = [[], false, () => {}];
  async function run() {
    for (let number = 0; ; number += 1) {
      if (!waiting.length && !last) await new Promise((resolve) => (nudge = resolve));
      const [body, isLast, patience] = [Int16Array.from(waiting.splice(0)), last, new AbortController()];
      const timer = isLast ? null : setTimeout(() => patience.abort(), SEND_MS);
      const reply = await call(`/phone/sound?${new URLSearchParams({ ...details, session, number, last: isLast })}`, { method: "POST", body, signal: patience.signal });
      clearTimeout(timer);
      if (reply.status !== 200) throw new Error(reply.body.reason);
      if (isLast || reply.body.refused) return reply.body;
    }
  }
  const add = (samples) => {
    waiting.push(...samples);
    nudge();
  };
  const end = () => {
    last = true;
    nudge();
  };
  return { add, end, done: run() };
}
