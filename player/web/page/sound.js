/** Queues the mixer's samples a little ahead of what is heard. A worklet would need a file of its own. */
class Sound {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    /** @type {?AudioContext} */
    this.context = null;
    /** Where the queue ends, in samples. */
    this.queuedUntil = 0;
  }

  /** Browsers heed this only during a gesture of the user's. */
  resume() {
    if (!this.context) {
      this.context = new AudioContext();
      this.engine.startSound(this.context.sampleRate);
    }
    if (this.context.state !== 'running') this.context.resume();
  }

  pause() { this.context?.suspend(); }

  /** @param {number} seconds How long it may be until the next call. */
  fill(seconds) {
    if (!this.context) return;
    const margin = 0.04;
    const rate = this.context.sampleRate;
    const now = Math.ceil(this.context.currentTime * rate);
    if (this.queuedUntil <= now) this.queuedUntil = now + Math.round(margin / 2 * rate);
    const frames = now + Math.round((seconds + margin) * rate) - this.queuedUntil;
    if (frames < 128) return;

    const samples = this.engine.mix(frames);
    const buffer = this.context.createBuffer(2, frames, rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < frames; ++i) channel[i] = samples[2 * i + side];
    }
    const source = new AudioBufferSourceNode(this.context, {buffer});
    source.connect(this.context.destination);
    source.start(this.queuedUntil / rate);
    this.queuedUntil += frames;
  }
}
