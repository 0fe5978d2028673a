/** Hands text to the browser as a file. It goes nowhere else. @param {string} name @param {string} text */
function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], {type: 'application/octet-stream'}));
  Object.assign(document.createElement('a'), {href: address, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

/** Saved variables, in the browser's storage. Where that is full or forbidden they last as long as the page. */
class SavedData {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.name = engine.savedName(location.pathname);
    this.key = this.name && `footlight/${this.name}`;
    /** @type {?string} What came from a file, until it has been stored. */
    this.brought = null;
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
      this.brought = null;
      if (this.failing) this.tell('Your progress is saved again.');
      this.failing = false;
    } catch (error) {
      this.fail(error);
      this.timer = setTimeout(() => this.flush(), 5000);
    }
  }

  /** Sets damaged data aside. @returns {string} */
  read() {
    if (this.brought) return this.brought;
    const text = localStorage.getItem(this.key) ?? '';
    if (!text || this.engine.savedIsWhole(text)) return text;
    localStorage.setItem(`${this.key}.damaged-${Date.now()}`, text);
    localStorage.removeItem(this.key);
    this.tell('Your saved progress was damaged, and has been set aside.');
    return '';
  }

  /** The file is the one that the desktop's player keeps, with a note of whose it is. */
  download() {
    const data = JSON.parse(this.engine.updatedStore(this.load()));
    download(`${this.name}.json`, JSON.stringify({...data, 'saved by': this.name}));
  }

  /** Takes a file in place of what is stored. The game must then start again. @param {File} file @returns {Promise<boolean>} */
  async bring(file) {
    const largest = 1 << 26;
    const text = file.size < largest ? await file.text().catch(() => '') : '';
    const owner = this.engine.savedIsWhole(text) && (JSON.parse(text)['saved by'] ?? (file.name.startsWith(this.name) && this.name));
    if (owner !== this.name) {
      this.tell('That file does not hold saved games of this game.');
      return false;
    }
    try {
      localStorage.setItem(`${this.key}.replaced`, this.read());
    } catch {} // The write that follows tells of it.
    this.engine.noteStored();
    this.brought = text;
    return true;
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
