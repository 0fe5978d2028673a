/** The keyboard and the pointer. @param {Show} show */
function listenToUser(show) {
  const {engine} = show;
  /** A phone's keyboard tells no positions. @param {KeyboardEvent} event */
  const nameOf = event => engine.keyName(event.code || event.key);
  addEventListener('keydown', event => {
    if (event.altKey && (event.code === 'Enter' || event.code === 'KeyP') || event.code === 'Pause') {
      event.preventDefault();
      if (!event.repeat) event.code === 'Enter' ? toggleFullScreen() : show.togglePause();
    } else if (event.altKey && event.code === 'KeyR') {
      event.preventDefault();
      if (!event.repeat) show.saveRun();
    } else if (show.playing && !event.metaKey && event.code !== 'F11' && !isForInputMethod(event)) {
      const known = engine.setKey(nameOf(event), true);
      // Arrows and space must not scroll the site around the game, but the browser keeps its own shortcuts.
      const browsersOwn = /^F\d/.test(event.code) || event.ctrlKey && !/^(Arrow|Space)/.test(event.code);
      if (known && !browsersOwn && !show.typing.needs(event)) event.preventDefault();
    }
  });
  addEventListener('keyup', event => engine.setKey(nameOf(event), false));
  addEventListener('blur', () => engine.releaseAll());
  listenToPointer(show);
}

/** @param {Show} show */
function listenToPointer({engine, screen}) {
  const stage = element('stage');
  /** @type {?number} The mouse or finger that holds the pointer's buttons. */
  let holder = null;
  let isFinger = false;
  // While one button is down, the others come and go with `pointermove`.
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
    stage.addEventListener(type, event => {
      if (holder !== null && holder !== event.pointerId) return;
      if (type === 'pointerdown') stage.setPointerCapture(holder = event.pointerId);
      isFinger = event.pointerType === 'touch';
      const buttons = holder === null || type === 'pointercancel' ? 0 : event.buttons;
      engine.setPointerButton(screen.pixelAt(event), !!(buttons & 1));
      engine.movePointer(screen.pixelAt(event));
      engine.setKey('pointer.right', !!(buttons & 2));
      engine.setKey('pointer.middle', !!(buttons & 4));
      if (!buttons) holder = null;
    });
  }

  // The browser keeps its own uses of these unless the game has one. A finger that rests is only holding the pointer.
  stage.addEventListener('contextmenu', event => {
    if (isFinger || engine.hearsKey('pointer.right')) event.preventDefault();
  });
  for (const type of ['mousedown', 'mouseup']) {
    stage.addEventListener(type, event => {
      if (event.button === 1 && engine.hearsKey('pointer.middle')) event.preventDefault();
    });
  }
  stage.addEventListener('wheel', event => {
    if (event.ctrlKey) return;
    // A wheel's notch is one event of any size, and a touchpad gives many small ones.
    const pixelsInANotch = 40;
    const notches = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / pixelsInANotch : event.deltaY;
    engine.turnWheel(-Math.max(-1, Math.min(1, notches)));
    if (engine.hearsKey('wheel.up') || engine.hearsKey('wheel.down')) event.preventDefault();
  }, {passive: false});
}

/** In the order of the standard gamepad's buttons. */
const padButtons = ['a', 'b', 'x', 'y', 'left_shoulder', 'right_shoulder', 'left_trigger', 'right_trigger', 'back', 'start',
                    'left_stick', 'right_stick', 'up', 'down', 'left', 'right', 'guide'];
/** Its axes, each as its way back and its way forth. */
const padAxes = ['left', 'right'].flatMap(side => [['left', 'right'], ['up', 'down']].map(ways => ways.map(way => `${side}_stick_${way}`)));

class Gamepads {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    /** @type {Map<string, number>} The number of each one that is plugged in. */
    this.numbers = new Map();
  }

  poll() {
    // A site that shows the game in a frame may forbid gamepads, and asking would then throw.
    if (document.featurePolicy?.allowsFeature('gamepad') === false) return;
    const pads = new Map([...navigator.getGamepads?.() ?? []].flatMap((pad, index) => pad ? [[`${index} ${pad.id}`, pad]] : []));
    for (const [identity, number] of this.numbers) {
      if (pads.has(identity)) continue;
      this.engine.unplug(number);
      this.numbers.delete(identity);
    }
    for (const [identity, pad] of pads) {
      const number = this.numbers.get(identity) ?? this.engine.plugIn(identity);
      if (number < 0) continue;
      this.numbers.set(identity, number);
      padButtons.forEach((name, index) => {
        const button = pad.buttons[index];
        this.engine.lean(number, name, name.endsWith('trigger') && button?.value || +!!button?.pressed);
      });
      padAxes.forEach(([back, forth], index) => {
        this.engine.lean(number, back, -(pad.axes[index] ?? 0));
        this.engine.lean(number, forth, pad.axes[index] ?? 0);
      });
    }
  }
}
