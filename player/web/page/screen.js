/** The canvas. It is placed in the display's own pixels, so that the game's are even at any zoom. */
class GameScreen {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.canvas = /** @type {HTMLCanvasElement} */ (element('screen'));
    this.canvas.width = engine.width;
    this.canvas.height = engine.height;
    this.context = this.canvas.getContext('2d', {alpha: false});
    new ResizeObserver(() => this.place()).observe(element('stage'));
    this.followDensity();
  }

  /** A window that moves to another display keeps its size, but not its pixels. */
  followDensity() {
    this.place();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => this.followDensity(), {once: true});
  }

  place() {
    const room = element('stage').getBoundingClientRect();
    const place = this.engine.fit(Math.round(room.width * devicePixelRatio), Math.round(room.height * devicePixelRatio));
    // Layout may round a position or a size to whole CSS pixels, which a transform is spared.
    const [x, y, width, height] = place.map(pixels => pixels / devicePixelRatio);
    this.canvas.style.transform = `translate(${x}px, ${y}px) scale(${width / this.engine.width}, ${height / this.engine.height})`;
  }

  show() { this.context.putImageData(this.engine.frame(), 0, 0); }

  /** @param {PointerEvent} event @returns {number[]} The game's pixel under it. */
  pixelAt(event) {
    const shown = this.canvas.getBoundingClientRect();
    return [Math.floor((event.clientX - shown.left) * this.engine.width / shown.width),
            Math.floor((event.clientY - shown.top) * this.engine.height / shown.height)];
  }
}

function toggleFullScreen() {
  // A site that shows the game in a frame may forbid it.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
}
