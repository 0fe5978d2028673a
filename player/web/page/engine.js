/** @param {string} id @returns {HTMLElement} */
const element = id => document.getElementById(id);

/** Decodes the base64 in one of the page's data blocks, and lets go of it. @param {string} id @returns {Uint8Array} */
function takeBytes(id) {
  const text = atob(element(id).textContent);
  element(id).remove();
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The compiled engine, with the game loaded. exports.cpp is the other side of it. */
class Engine {
  /** @returns {Promise<Engine>} */
  static async load() {
    const size = Number(element('engine').dataset.size);
    return new Engine(await createEngine({wasmBinary: unpackLzma(takeBytes('engine'), size)}));
  }

  /** @param {Object} module What Emscripten's loader gives. */
  constructor(module) {
    this.module = module;
    this.pass(takeBytes('package'));
    [this.width, this.height] = JSON.parse(this.text(module._loadPackage()));
  }

  /** Sets the argument of the next call. @param {string|Uint8Array} value @returns {Object} The module. */
  pass(value) {
    const bytes = typeof value === 'string' ? new TextEncoder().encode(value) : value;
    const address = this.module._reserve(bytes.length);
    this.module.HEAPU8.set(bytes, address);
    return this.module;
  }

  /** @param {number} address What a call returned. @returns {string} */
  text(address) {
    if (!address) throw new Error(this.module.UTF8ToString(this.module._lastError()));
    return this.module.UTF8ToString(address);
  }

  /** @param {readonly string[]} locales @param {string} stored */
  start(locales, stored) {
    this.pass(JSON.stringify({locales, stored}))._startGame(crypto.getRandomValues(new Uint32Array(1))[0]);
  }

  /** @param {number} seconds @returns {{drew: boolean, savedChanged: boolean, ended: boolean, foundDamagedSlot: boolean}} */
  advance(seconds) {
    const bits = this.module._advanceTo(seconds);
    return {drew: !!(bits & 1), savedChanged: !!(bits & 2), ended: !!(bits & 4), foundDamagedSlot: !!(bits & 8)};
  }

  pause() { this.module._pauseGame(); }

  /** It borrows the engine's memory, and lasts until the next call. @returns {ImageData} */
  frame() {
    const pixels = new Uint8ClampedArray(this.module.HEAPU8.buffer, this.module._framePixels(), 4 * this.width * this.height);
    return new ImageData(pixels, this.width);
  }

  /** @param {number} width @param {number} height @param {boolean} fill @returns {number[]} The picture's x, y, width and height. */
  fit(width, height, fill) { return JSON.parse(this.text(this.module._fitInto(width, height, fill))); }

  /** @returns {boolean} */
  fillsScreen() { return !!this.module._fillsScreen(); }

  /** @returns {string} Empty unless the game has stopped on a fault. */
  fault() { return this.text(this.module._faultText()); }

  /** @returns {string} The run so far, as the editor opens it. */
  runFile() { return this.text(this.module._runFile()); }

  /** @param {string} place @returns {string} Empty if the game saves nothing. */
  savedName(place) { return this.text(this.pass(place)._savedNameAt()); }

  /** @returns {boolean} */
  storesAnything() { return !!this.module._gameStoresAnything(); }

  /** @param {string} text @returns {boolean} */
  savedIsWhole(text) { return !!this.pass(text)._savedIsWhole(); }

  /** @param {string} stored @returns {string} The same, with this run's changes. */
  updatedStore(stored) { return this.text(this.pass(stored)._updatedStore()); }

  noteStored() { this.module._noteStored(); }

  /** @param {string} code A key's position, such as "ShiftLeft". @returns {string} Its name in games, if any. */
  keyName(code) { return this.text(this.pass(code)._keyNameOfCode()); }

  /** @param {string} name @param {boolean} down @returns {boolean} Whether games know this key. */
  setKey(name, down) { return !!this.pass(name)._setKey(down); }

  /** @param {string} name @returns {boolean} Whether the game has a use of its own for this key. */
  hearsKey(name) { return !!this.pass(name)._hearsKey(); }

  /** @returns {boolean} */
  hearsTyping() { return !!this.module._hearsTyping(); }

  /** @returns {boolean} */
  wantsFullScreen() { return !!this.module._wantsFullScreen(); }

  /** @param {string} text */
  type(text) { this.pass(text)._typeText(); }

  /** @param {number} notches Upward is positive. */
  turnWheel(notches) { this.module._turnWheel(notches); }

  /** @param {string} identity @returns {number} The gamepad's number, or -1 if there are too many. */
  plugIn(identity) { return this.pass(identity)._plugInPad(); }

  /** @param {number} pad */
  unplug(pad) { this.module._unplugPad(pad); }

  /** @param {number} pad @param {string} button Such as "a". @param {number} share How far it is pressed. */
  lean(pad, button, share) { this.pass(`pad.${button}`)._leanPad(pad, share); }

  /** @param {number[]} point */
  movePointer([x, y]) { this.module._movePointer(x, y); }

  /** @param {number[]} point @param {boolean} down */
  setPointerButton([x, y], down) { this.module._setPointerButton(x, y, down); }

  releaseAll() { this.module._releaseAll(); }

  noteTouchScreen() { this.module._noteTouchScreen(); }

  /** @returns {string} The controls, as JSON. */
  touchLayout() { return this.text(this.module._touchLayout()); }

  /** @param {string} name An input's or a key's. @returns {number} */
  keyToPress(name) { return this.pass(name)._keyCodeToPress(); }

  /** @param {number} key From `keyToPress`. @param {number} share */
  leanKey(key, share) { this.module._leanKey(key, share); }

  /** @returns {string} The rows of the choice that is shown, as JSON. */
  answers() { return this.text(this.module._listAnswers()); }

  /** @param {number} finger Its height in the game's pixels. @returns {string} The stock controls that are shown, as JSON. */
  menuRows(finger) { return this.text(this.module._listMenuRows(finger)); }

  /** @param {number[]} point @param {number} finger Its height in the game's pixels. @returns {boolean} */
  onlySelects([x, y], finger) { return !!this.module._onlySelects(x, y, finger); }

  /** @returns {number} */
  soundRate() { return this.module._soundRate(); }

  /** @param {boolean} audible */
  setAudible(audible) { this.module._setAudible(audible); }

  /** @param {number} frames @returns {Float32Array} Left and right in turn; it lasts until the next call. */
  mix(frames) {
    const address = this.module._mixSound(frames);
    return new Float32Array(this.module.HEAPU8.buffer, address, 2 * frames);
  }

  /** @param {Object} take @returns {string} */
  trace(take) { return this.text(this.pass(JSON.stringify(take))._traceTake()); }
}
