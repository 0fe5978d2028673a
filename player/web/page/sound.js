/** Queues the mixer's samples a little ahead of what is heard. A worklet would need a file of its own. */
class Sound {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    /** @type {?AudioContext} */
    this.context = null;
    /** Where the queue ends, in frames; 0 if there is none. */
    this.queuedUntil = 0;
    /** Seconds that the queue has grown by, because it has run dry. */
    this.spare = 0;
    /** How many seconds the last `fill` was told to last for. */
    this.promised = 0;
  }

  /** Browsers heed this only during a gesture of the user's. */
  resume() {
    this.context ??= new AudioContext({sampleRate: this.engine.soundRate()});
    if (this.context.state !== 'running') this.context.resume();
  }

  pause() { this.context?.suspend(); }

  /** Call it before the game plays its ticks, so that effects do not pile up while the browser blocks sound. */
  followBrowser() { this.engine.setAudible(this.context?.state === 'running'); }

  /** @param {number} sinceLast Seconds since the last call. @param {number=} untilNext If that is known. */
  fill(sinceLast, untilNext) {
    if (this.context?.state !== 'running') return;
    const rate = this.context.sampleRate;
    const now = Math.ceil(this.context.currentTime * rate);
    // The browser takes a whole buffer at a time, and its clock stands still in between.
    const buffer = this.context.baseLatency || 0;
    if (this.queuedUntil <= now) {
      // Not every browser tells the size of its buffer. If the page was on time, it is larger than was thought.
      if (this.queuedUntil > 0 && sinceLast < this.promised) this.spare = Math.min(2 * this.spare + 0.02, 0.3);
      this.queuedUntil = now + Math.round(0.01 * rate);
    }
    this.promised = (untilNext ?? Math.min(sinceLast, 0.1)) + 0.03;
    const frames = now + Math.round((this.promised + 2 * buffer + this.spare) * rate) - this.queuedUntil;
    if (frames >= 128) this.queue(frames);
  }

  /** @param {number} frames */
  queue(frames) {
    const context = /** @type {AudioContext} */ (this.context);
    const samples = this.engine.mix(frames);
    const buffer = context.createBuffer(2, frames, context.sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < frames; ++i) channel[i] = samples[2 * i + side];
    }
    const source = new AudioBufferSourceNode(context, {buffer});
    source.connect(context.destination);
    source.start(this.queuedUntil / context.sampleRate);
    this.queuedUntil += frames;
  }
}
