/** The rows of a choice are too small for a finger, so the page shows them again as buttons. */
class Answers {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.list = element('answers');
    this.shown = '[]';
    this.since = 0;
  }

  /** Call it in each frame. @param {number} now In seconds. */
  follow(now) {
    const answers = this.engine.answers();
    if (answers !== this.shown) {
      this.shown = answers;
      this.since = now;
      this.list.replaceChildren(...JSON.parse(answers).map(([words, [x, y, width, height]]) => {
        const button = Object.assign(document.createElement('button'), {textContent: words, dir: 'auto'});
        onPress(button, () => [true, false].forEach(down => this.engine.setPointerButton([x + (width >> 1), y + (height >> 1)], down)));
        return button;
      }));
      document.body.classList.toggle('choosing', answers !== '[]');
    }
    // They come up under a thumb that may still be jumping.
    this.list.classList.toggle('ready', now > this.since + 0.4);
  }
}
