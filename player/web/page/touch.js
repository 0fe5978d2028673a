/** Calls back once: now on a phone, and otherwise when a finger first touches the page. @param {function(): void} begin */
function onceTouched(begin) {
  if (matchMedia('(pointer: coarse)').matches) begin();
  else addEventListener('touchend', begin, {once: true});
}

/** Browsers make no click for a finger while another is down. @param {HTMLElement} button @param {function(): void} command */
function onPress(button, command) {
  button.addEventListener('click', () => {
    button.blur(); // Or the game's next Space would press it again.
    command();
  });
  button.addEventListener('touchend', event => {
    const [{clientX, clientY}] = event.changedTouches;
    // One that cannot be cancelled has scrolled.
    if (!event.cancelable) return;
    event.preventDefault();
    if (button.contains(document.elementFromPoint(clientX, clientY))) command();
  });
}

/** Each with its arrow, and its direction on the screen. */
const touchWays = [['left', '←', -1, 0], ['right', '→', 1, 0], ['up', '↑', 0, -1], ['down', '↓', 0, 1]];

/** @typedef {{kind: string, input?: string, label: string, side: string, x: number, y: number, size: number, node: HTMLElement}} Control */

/** The buttons, crosses and sticks. */
class TouchControls {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.pad = element('touch');
    /** @type {Control[]} */
    this.controls = [];
    /** @type {Map<number, {control: ?Control, x: number, y: number}>} */
    this.fingers = new Map();
    /** @type {Map<string, number>} The key that each name is pressing. A game may rebind it before it is let go. */
    this.held = new Map();
    this.pad.addEventListener('touchstart', event => event.preventDefault(), {passive: false});
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) this.pad.addEventListener(type, event => this.follow(event));
  }

  /** Call it again when the game's language may have changed. */
  layOut() {
    const layout = this.engine.touchLayout();
    if (layout === this.layout) return;
    this.layout = layout;
    this.releaseAll();
    this.controls = JSON.parse(layout).map(control => ({...control, node: TouchControls.draw(control)}));
    this.pad.replaceChildren(...this.controls.map(({node}) => node));
    this.pad.hidden = !this.controls.length;
    this.pad.style.setProperty('--reach', Math.max(...this.controls.map(({y, size}) => y + size / 2)));
  }

  /** @param {Control} control @returns {HTMLElement} */
  static draw(control) {
    const part = (className, name, words) => {
      const node = Object.assign(document.createElement('div'), {className});
      const way = touchWays.find(([, arrow]) => arrow === words);
      if (way) node.innerHTML = `<svg viewBox="0 0 16 16" class="${way[0]}"><path d="m6 3 5 5-5 5"/></svg>`;
      else node.textContent = words;
      if (name) node.setAttribute('role', 'button'), node.setAttribute('aria-label', name);
      return node;
    };
    const isButton = control.kind === 'button';
    const node = part(`${control.kind} on-${control.side}`, isButton && control.input, isButton ? control.label : '');
    for (const key of ['x', 'y', 'size']) node.style.setProperty(`--${key}`, control[key]);
    if (isButton) node.style.setProperty('--letters', Math.max(1, ...(control.label ?? '').split(' ').map(word => word.length)));
    if (control.kind === 'stick') node.append(part('knob', '', ''));
    for (const [way, arrow] of touchWays) {
      if (control.kind === 'cross' && control[way]) node.appendChild(part('arm', control[way], arrow)).style.gridArea = way;
    }
    return node;
  }

  /** @param {Control} control @param {{x: number, y: number}} finger @returns {number[]} From its middle, in radii. */
  static offset({node}, {x, y}) {
    const {left, top, width} = node.getBoundingClientRect();
    return [2 * (x - left) / width - 1, 2 * (y - top) / width - 1];
  }

  /** A thumb keeps a cross or a stick wherever it strays, and slides from one button to the next. @param {PointerEvent} event */
  follow(event) {
    if (event.type === 'pointerdown') {
      this.pad.setPointerCapture(event.pointerId);
      this.fingers.set(event.pointerId, {control: null, x: 0, y: 0});
    }
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    Object.assign(finger, {x: event.clientX, y: event.clientY});
    if (/up|cancel/.test(event.type)) this.fingers.delete(event.pointerId);
    if (!finger.control || finger.control.kind === 'button') {
      const pointsOfGrace = 14;
      let least = pointsOfGrace;
      finger.control = null;
      for (const control of this.controls) {
        const beyondRim = (Math.hypot(...TouchControls.offset(control, finger)) - 1) * control.size / 2;
        if (beyondRim < least) [least, finger.control] = [beyondRim, control];
      }
    }
    this.press();
  }

  releaseAll() {
    this.fingers.clear();
    this.press();
  }

  /** Makes the keys, and the look of the controls, agree with the fingers. */
  press() {
    /** @type {Map<string, number>} */
    const shares = new Map();
    for (const {node} of this.controls) node.style.setProperty('--lean', '0, 0');
    for (const finger of this.fingers.values()) {
      const {control} = finger;
      if (!control) continue;
      if (control.kind === 'button') {
        shares.set(control.input, 1);
        continue;
      }
      const offset = TouchControls.offset(control, finger);
      const knobTravel = 0.6;
      const [x, y] = offset.map(part => part / Math.max(knobTravel, Math.hypot(...offset)));
      control.node.style.setProperty('--lean', `${60 * x}%, ${60 * y}%`);
      for (const [way, , dx, dy] of touchWays) {
        const along = x * dx + y * dy;
        // A cross's diagonals are narrower than its arms, since a thumb is seldom straight.
        const share = control.kind === 'stick' ? along : +(along > 0.25 && along > 0.6 * Math.abs(x * dy + y * dx));
        if (control[way] && share > 0) shares.set(control[way], share);
      }
    }
    for (const [name, key] of this.held) {
      if (!shares.has(name)) this.engine.leanKey(key, 0), this.held.delete(name);
    }
    for (const [name, share] of shares) {
      if (!this.held.has(name)) this.held.set(name, this.engine.keyToPress(name));
      this.engine.leanKey(this.held.get(name), share);
    }
    for (const node of this.pad.querySelectorAll('[role]')) node.classList.toggle('held', shares.has(node.getAttribute('aria-label')));
  }
}
