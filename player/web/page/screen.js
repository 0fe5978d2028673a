/** The canvas. It is placed in the display's own pixels, so that the game's are even at any zoom. */
class GameScreen {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.canvas = /** @type {HTMLCanvasElement} */ (element('screen'));
    this.context = this.canvas.getContext('2d', {alpha: false});
    /** The last frame, at the game's own size. */
    this.frame = Object.assign(document.createElement('canvas'), {width: engine.width, height: engine.height});
    document.body.style.setProperty('--aspect', engine.width / engine.height);
    this.fills = engine.fillsScreen();
    new ResizeObserver(() => this.place()).observe(element('stage'));
    this.followDensity();
  }

  /** A window that moves to another display keeps its size, but not its pixels. */
  followDensity() {
    this.place();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => this.followDensity(), {once: true});
  }

  /** @param {boolean} fills Whether it grows by any factor. */
  setFilling(fills) {
    this.fills = fills;
    this.place();
  }

  place() {
    const {engine, canvas} = this;
    const room = element('stage').getBoundingClientRect();
    const place = engine.fit(Math.round(room.width * devicePixelRatio), Math.round(room.height * devicePixelRatio), this.fills);
    // Between whole factors it is drawn at the next one, and smoothed down. Pixels stay sharp, and none is wider than another.
    const factor = Math.max(place[2] / engine.width, place[3] / engine.height);
    const isWhole = Number.isInteger(factor);
    canvas.width = engine.width * (isWhole ? 1 : Math.ceil(factor));
    canvas.height = engine.height * (isWhole ? 1 : Math.ceil(factor));
    canvas.style.imageRendering = isWhole ? 'pixelated' : 'auto';
    // Layout may round a position or a size to whole CSS pixels, which a transform is spared.
    const [x, y, width, height] = place.map(pixels => pixels / devicePixelRatio);
    canvas.style.transform = `translate(${x}px, ${y}px) scale(${width / canvas.width}, ${height / canvas.height})`;
    element('answers').style.setProperty('--below', `${innerHeight - room.top - y - height}px`);
    this.paint();
  }

  show() {
    this.frame.getContext('2d', {alpha: false}).putImageData(this.engine.frame(), 0, 0);
    this.paint();
  }

  paint() {
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(this.frame, 0, 0, this.canvas.width, this.canvas.height);
  }

  /** @returns {number} In the game's pixels. */
  fingerHeight() { return 40 * this.engine.height / this.canvas.getBoundingClientRect().height; }

  /** @param {PointerEvent} event @returns {number[]} The game's pixel under it. */
  pixelAt(event) {
    const shown = this.canvas.getBoundingClientRect();
    return [Math.floor((event.clientX - shown.left) * this.engine.width / shown.width),
            Math.floor((event.clientY - shown.top) * this.engine.height / shown.height)];
  }
}

function toggleFullScreen() {
  // A phone also turns to suit the picture. A site that shows the game in a frame may forbid either.
  const {width, height} = element('screen');
  const turn = () => width !== height && screen.orientation.lock(width > height ? 'landscape' : 'portrait');
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.().then(turn))?.catch(() => {});
}
