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
    /** @type {Set<string>} The axes that have been seen at rest. */
    this.centred = new Set();
  }

  /** @returns {Array<?Gamepad>} */
  static all() {
    // A site that shows the game in a frame may forbid gamepads. Not every browser says so before it throws.
    try {
      return document.featurePolicy?.allowsFeature('gamepad') === false ? [] : [...navigator.getGamepads()];
    } catch {
      return [];
    }
  }

  poll() {
    const pads = new Map(Gamepads.all().flatMap((pad, index) => pad ? [[`${index} ${pad.id}`, pad]] : []));
    for (const [identity, number] of this.numbers) {
      if (pads.has(identity)) continue;
      this.engine.unplug(number);
      this.numbers.delete(identity);
    }
    for (const [identity, pad] of pads) {
      const number = this.numbers.get(identity) ?? this.engine.plugIn(identity);
      if (number < 0) continue;
      this.numbers.set(identity, number);
      // Of a gamepad that the browser does not know, only the first stick and buttons are likely to be what they seem.
      const isUnknown = pad.mapping === '';
      padButtons.slice(0, isUnknown ? 4 : undefined).forEach((name, index) => {
        const button = pad.buttons[index];
        this.engine.lean(number, name, name.endsWith('trigger') && button?.value || +!!button?.pressed);
      });
      padAxes.slice(0, isUnknown ? 2 : undefined).forEach(([back, forth], index) => {
        // A pedal or a throttle rests at one end.
        if (Math.abs(pad.axes[index]) < 0.2) this.centred.add(identity + back);
        if (isUnknown && !this.centred.has(identity + back)) return;
        this.engine.lean(number, back, -(pad.axes[index] ?? 0));
        this.engine.lean(number, forth, pad.axes[index] ?? 0);
      });
    }
  }
}
