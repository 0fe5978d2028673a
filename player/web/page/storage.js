/** Saved variables, in the browser's storage. Where that is full or forbidden they last as long as the page. */
class SavedData {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    const name = engine.savedName(location.pathname);
    this.key = name && `footlight/${name}`;
    this.text = '';
    /** The timer of a write that is waiting; 0 if there is none. */
    this.timer = 0;
    this.attempt(() => {
      this.text = localStorage.getItem(this.key) ?? '';
      if (!this.text || engine.savedIsWhole(this.text)) return;
      localStorage.setItem(`${this.key}.damaged-${Date.now()}`, this.text);
      localStorage.removeItem(this.key);
    });
  }

  noteChange() { this.timer ||= setTimeout(() => this.flush(), 250); }

  flush() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.text = this.engine.saved();
    this.attempt(() => localStorage.setItem(this.key, this.text));
  }

  /** @param {function(): void} use */
  attempt(use) {
    try {
      if (this.key) use();
    } catch (error) {
      console.warn('Variables cannot be saved:', error);
    }
  }
}
