/** Enter and Backspace then belong to the unfinished text. Safari tells that only by this code. @param {KeyboardEvent} event */
const isForInputMethod = event => event.isComposing || event.keyCode === 229;

/** Typed text comes through a field, which is what dead keys, input methods and a phone's keyboard need. */
class Typing {
  /** It stays in the field, since a phone's Backspace shows only in what it takes away. */
  static filler = ' ';

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.field = /** @type {HTMLInputElement} */ (element('typing'));
    this.field.addEventListener('focus', () => this.reset());
    this.field.addEventListener('compositionstart', () => this.field.classList.add('composing'));
    this.field.addEventListener('compositionend', () => this.handOver());
    this.field.addEventListener('input', event => event.isComposing || this.handOver());
  }

  /** Call it in each frame. @param {boolean} heard Whether the game hears typing now. */
  follow(heard) {
    // A phone's keyboard covers much of the game, so it comes only when it is asked for.
    const isPhone = matchMedia('(pointer: coarse)').matches;
    this.field.hidden = !heard;
    element('raise-keyboard').hidden = !heard || !isPhone;
    if (heard && !isPhone && document.hasFocus() && document.activeElement === document.body) this.raise();
  }

  raise() { this.field.focus({preventScroll: true}); }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key must reach the field, to type there. */
  needs(event) { return event.target === this.field && !/^(Backspace|Tab|Arrow|Home|End|Page)/.test(event.key); }

  handOver() {
    const text = this.field.value;
    if (text) this.engine.type(text.slice(text.startsWith(Typing.filler) ? Typing.filler.length : 0));
    else for (const down of [true, false]) this.engine.setKey('backspace', down);
    this.reset();
  }

  reset() {
    this.field.classList.remove('composing');
    this.field.value = Typing.filler;
  }
}
