// An audio worklet: hands the microphone's samples to the page, a tenth of a second at a time.

registerProcessor("capture", class extends AudioWorkletProcessor {
  constructor() {
    super();
    this.samples = [];
  }

  process([[block]]) {
    for (const sample of block ?? []) this.samples.push(Math.max(-1, Math.min(sample, 1)) * 32767);
    if (this.samples.length >= sampleRate / 10) this.port.postMessage(Int16Array.from(this.samples.splice(0)));
    return true;
  }
});
