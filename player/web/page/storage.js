/** Saved variables, in the browser's storage. Where that is full or forbidden they last as long as the page. */
class SavedData {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    const name = engine.savedName(location.pathname);
    this.key = name && `footlight/${name}`;
    /** The timer of a write that is waiting; 0 if there is none. */
    this.timer = 0;
    this.noticeTimer = 0;
    this.failing = false;
  }

  /** @returns {string} What is stored, for a run to start with. */
  load() {
    try {
      return this.key && this.read();
    } catch (error) {
      if (this.engine.storesAnything()) this.fail(error);
      return '';
    }
  }

  noteChange() { this.timer ||= setTimeout(() => this.flush(), 250); }

  flush() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    try {
      // Another tab may have written since this one last looked.
      localStorage.setItem(this.key, this.engine.updatedStore(this.read()));
      this.engine.noteStored();
      if (this.failing) this.tell('Your progress is saved again.');
      this.failing = false;
    } catch (error) {
      this.fail(error);
      this.timer = setTimeout(() => this.flush(), 5000);
    }
  }

  /** Sets damaged data aside. @returns {string} */
  read() {
    const text = localStorage.getItem(this.key) ?? '';
    if (!text || this.engine.savedIsWhole(text)) return text;
    localStorage.setItem(`${this.key}.damaged-${Date.now()}`, text);
    localStorage.removeItem(this.key);
    this.tell('Your saved progress was damaged, and has been set aside.');
    return '';
  }

  /** @param {Error} error */
  fail(error) {
    if (this.failing) return;
    this.failing = true;
    console.warn('Variables cannot be saved:', error);
    const cause = error.name === 'QuotaExceededError' ? "the browser's storage is full" : 'the browser does not allow it';
    this.tell(`Your progress cannot be saved: ${cause}.`);
  }

  /** The notice takes no focus and no clicks, and goes by itself. @param {string} text */
  tell(text) {
    const notice = Object.assign(element('save-notice'), {textContent: text, hidden: false});
    const hide = () => { notice.hidden = true; };
    const countDown = () => {
      clearTimeout(this.noticeTimer);
      this.noticeTimer = setTimeout(hide, 10000);
    };
    clearTimeout(this.noticeTimer);
    // A page also saves as it goes out of sight.
    if (document.hidden) document.addEventListener('visibilitychange', countDown, {once: true});
    else countDown();
  }
}
