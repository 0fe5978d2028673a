/** The rows of a stock menu are too small for a finger, so the page shows them again as buttons. */
class Menu {
  /** @param {Engine} engine @param {GameScreen} screen */
  constructor(engine, screen) {
    this.engine = engine;
    this.screen = screen;
    this.list = element('menu');
    this.shown = '[]';
    this.since = 0;
  }

  /** Call it in each frame. @param {number} now In seconds. */
  follow(now) {
    // It comes up under a thumb that may still be jumping.
    if (this.list.hidden) this.since = now;
    this.list.classList.toggle('ready', now > this.since + 0.4);
    const menu = this.engine.menuRows(this.screen.fingerHeight());
    if (menu === this.shown) return;
    this.shown = menu;
    this.list.hidden = menu === '[]';
    document.body.classList.toggle('in-menu', !this.list.hidden);
    this.list.replaceChildren(...JSON.parse(menu).map(buttons => {
      const row = document.createElement('div');
      row.append(...buttons.map(button => this.draw(button)));
      return row;
    }));
  }

  /** @param {{words: string, x: number, y: number, wheel: number, on?: boolean}} button @returns {HTMLElement} */
  draw({words, x, y, wheel, on}) {
    const node = Object.assign(document.createElement('button'), {textContent: words, dir: 'auto'});
    if (on !== undefined) node.setAttribute('aria-pressed', on);
    onPress(node, () => {
      this.engine.movePointer([x, y]);
      if (wheel) this.engine.turnWheel(wheel);
      else [true, false].forEach(down => this.engine.setPointerButton([x, y], down));
    });
    return node;
  }
}
