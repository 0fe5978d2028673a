/** Shows buttons for the game's inputs on a phone, or once a finger touches the page. @param {Engine} engine */
function offerTouchButtons(engine) {
  if (matchMedia('(pointer: coarse)').matches) addTouchButtons(engine);
  else addEventListener('touchend', () => addTouchButtons(engine), {once: true});
}

/** @param {Engine} engine */
function addTouchButtons(engine) {
  /** By the engine's number for the direction: its cell in the cross, and its arrow. */
  const ways = [['left', 'M10 3 5 8l5 5'], ['right', 'm6 3 5 5-5 5'], ['up', 'm3 10 5-5 5 5'], ['down', 'm3 6 5 5 5-5']];
  const buttons = engine.touchButtons().map(({label, direction}) => {
    const button = Object.assign(document.createElement('div'), {role: 'button', ariaLabel: label});
    button.dataset.label = label;
    if (direction === undefined) {
      button.textContent = label.replaceAll('_', ' ');
    } else {
      button.style.gridArea = ways[direction][0];
      button.innerHTML = `<svg viewBox="0 0 16 16"><path d="${ways[direction][1]}"/></svg>`;
    }
    return element(direction === undefined ? 'actions' : 'cross').appendChild(button);
  });
  element('cross').classList.toggle('one-way', element('cross').children.length <= 2);
  const pad = element('touch');
  pad.hidden = buttons.length === 0;

  // Each finger presses whatever is under it now, so a thumb can slide from one button to the next.
  let held = new Set();
  /** @param {TouchEvent} event */
  const follow = event => {
    event.preventDefault();
    const under = [...event.touches].map(touch => document.elementFromPoint(touch.clientX, touch.clientY)?.closest('[data-label]'));
    // The keys are asked for each time, since the person playing may have chosen others.
    const keys = new Set(engine.touchButtons().filter(({label}) => under.some(button => button?.dataset.label === label)).map(({key}) => key));
    for (const key of held) if (!keys.has(key)) engine.setKey(key, false);
    for (const key of keys) if (!held.has(key)) engine.setKey(key, true);
    held = keys;
    for (const button of buttons) button.classList.toggle('held', under.includes(button));
  };
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel']) pad.addEventListener(type, follow, {passive: false});
}
