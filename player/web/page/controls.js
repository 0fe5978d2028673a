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
    } else if (event.altKey && event.code === 'KeyF') {
      event.preventDefault();
      if (!event.repeat) show.screen.setFilling(!show.screen.fills);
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
  let onlySelects = false;
  let lastPixel = [0, 0];
  // While one button is down, the others come and go with `pointermove`.
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
    stage.addEventListener(type, event => {
      // A new finger takes over, since the first may be only a thumb that holds the phone.
      if (holder !== null && holder !== event.pointerId) {
        if (type !== 'pointerdown') return;
        engine.setPointerButton(lastPixel, false);
      }
      if (holder === null && type !== 'pointerdown' && event.pointerType === 'touch') return;
      lastPixel = screen.pixelAt(event);
      if (type === 'pointerdown') stage.setPointerCapture(holder = event.pointerId);
      isFinger = event.pointerType === 'touch';
      if (type === 'pointerdown') onlySelects = isFinger && engine.onlySelects(lastPixel, screen.fingerHeight());
      const buttons = holder === null || onlySelects || type === 'pointercancel' ? 0 : event.buttons;
      engine.setPointerButton(lastPixel, !!(buttons & 1));
      engine.movePointer(lastPixel);
      engine.setKey('pointer.right', !!(buttons & 2));
      engine.setKey('pointer.middle', !!(buttons & 4));
      if (!event.buttons || type === 'pointercancel') holder = null;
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
