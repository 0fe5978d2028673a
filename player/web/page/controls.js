/** The keyboard and the pointer. @param {Show} show */
function listenToUser(show) {
  const {engine, screen} = show;
  addEventListener('keydown', event => {
    if (event.altKey && (event.code === 'Enter' || event.code === 'KeyP') || event.code === 'Pause') {
      event.preventDefault();
      if (!event.repeat) event.code === 'Enter' ? toggleFullScreen() : show.togglePause();
    } else if (show.playing && !event.metaKey && event.code !== 'F11') {
      const known = engine.setKey(engine.keyName(event.code), true);
      // Arrows and space must not scroll the site around the game, but the browser keeps its own shortcuts.
      const browsersOwn = /^F\d/.test(event.code) || event.ctrlKey && !/^(Arrow|Space)/.test(event.code);
      if (known && !browsersOwn) event.preventDefault();
    }
  });
  addEventListener('keyup', event => engine.setKey(engine.keyName(event.code), false));
  addEventListener('blur', () => engine.releaseAll());

  const stage = element('stage');
  /** @type {?number} The mouse or finger that holds the pointer's button. */
  let holder = null;
  stage.addEventListener('pointerdown', event => {
    if (event.button !== 0 || holder !== null) return;
    holder = event.pointerId;
    stage.setPointerCapture(holder);
    engine.setPointerButton(screen.pixelAt(event), true);
  });
  stage.addEventListener('pointermove', event => {
    if (holder === null || holder === event.pointerId) engine.movePointer(screen.pixelAt(event));
  });
  for (const type of ['pointerup', 'pointercancel']) {
    stage.addEventListener(type, event => {
      if (holder !== event.pointerId) return;
      holder = null;
      engine.setPointerButton(screen.pixelAt(event), false);
    });
  }
  stage.addEventListener('contextmenu', event => event.preventDefault());
}

/** Keys that come from a device which tells what is held now, and not what has changed. */
class HeldKeys {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    /** @type {Set<string>} */
    this.names = new Set();
  }

  /** @param {Set<string>} names */
  update(names) {
    for (const name of this.names) if (!names.has(name)) this.engine.setKey(name, false);
    for (const name of names) if (!this.names.has(name)) this.engine.setKey(name, true);
    this.names = names;
  }
}

/** In the order of the standard gamepad's buttons. */
const padButtons = ['a', 'b', 'x', 'y', 'left_shoulder', 'right_shoulder', 'left_trigger', 'right_trigger', 'back', 'start',
                    'left_stick', 'right_stick', 'up', 'down', 'left', 'right', 'guide'].map(name => `pad.${name}`);
/** @type {[string, number, number][]} A key, the axis that works it, and which way. */
const padLeans = [['pad.left', 0, -1], ['pad.right', 0, 1], ['pad.up', 1, -1], ['pad.down', 1, 1]];

/** @param {Set<string>} before @returns {Set<string>} What is held on any gamepad. */
function readGamepads(before) {
  const held = new Set();
  // A site that shows the game in a frame may forbid gamepads, and asking would then throw.
  if (document.featurePolicy?.allowsFeature('gamepad') === false) return held;
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad) continue;
    padButtons.forEach((name, index) => pad.buttons[index]?.pressed && held.add(name));
    for (const [name, axis, sign] of padLeans) {
      if (sign * pad.axes[axis] > (before.has(name) ? 0.4 : 0.5)) held.add(name);
    }
  }
  return held;
}
