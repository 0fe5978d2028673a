"""What leaves the web page's audio graph, in Chromium."""
import array
import base64
import math
import wave
from pathlib import Path

from browser import HAND_CRANK, Browser
from case import Case

RATE = 48000
# The browser's own graph, rendered afterwards. Its clock follows crank(), a buffer at a time as a device's does.
STEPPED_CONTEXT = """
    window.AudioContext = class extends OfflineAudioContext {
      constructor({sampleRate}) { super(2, 6 * sampleRate, sampleRate); window.graph = this; }
      get state() { return window.blocked ? 'suspended' : 'running'; }
      get baseLatency() { return tellsBuffer ? buffer / this.sampleRate : undefined; }
      get currentTime() { return Math.ceil(elapsed * this.sampleRate / buffer) * buffer / this.sampleRate; }
      resume() {}
    };
    window.elapsed = 0;
    window.play = frames => { for (; frames > 0; --frames) { crank(1); if (!window.blocked) elapsed += 1 / 60; } };
    window.heard = async side => {
      window.rendered ??= await graph.startRendering();
      const bytes = new Uint8Array(rendered.getChannelData(side).buffer);
      return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''));
    };"""
HUM = {"effect": {"wave": "sine", "hertz": 441, "volume": 1, "seconds": 0.07}}


def strength(samples: array.array, hertz: float) -> float:
    turn, count = 2 * math.pi, len(samples)
    return 2 * abs(sum(sample * (1 - math.cos(turn * i / count)) * complex(math.cos(turn * hertz * i / RATE), math.sin(turn * hertz * i / RATE))
                       for i, sample in enumerate(samples))) / count


class WebSoundTest(Case):
    def setUp(self) -> None:
        super().setUp()
        self.browser = Browser(self.scratch / "profile")
        self.addCleanup(self.browser.close)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors, [])

    def open_game(self, scene: dict, sounds: dict, script: str) -> Path:
        game = self.write_game({"game.json": {"format": 1, "start": "a", "size": [16, 16]}, "scenes/a.json": scene,
                                **{f"sounds/{name}.json": sound for name, sound in sounds.items()}})
        self.browser.before_each_page(script)
        self.browser.open(self.export(game, "web", "out.html"))
        self.browser.press("KeyA", "a")
        return game

    def open_stepped(self, scene: dict, sounds: dict, buffer: int, tells_buffer: bool = True) -> Path:
        return self.open_game(scene, sounds, f"{HAND_CRANK} window.buffer = {buffer}, window.tellsBuffer = {int(tells_buffer)}; {STEPPED_CONTEXT}")

    def heard(self, side: int) -> array.array:
        return array.array("f", base64.b64decode(self.browser.evaluate(f"heard({side})")))

    def check_two_tones(self, buffer: int, tells_buffer: bool = True) -> None:
        self.open_stepped({"machine": {"enter": ["loop('hum', 1, 1, -1)", "loop('saw', 1, 1, 1)"]}},
                          {"hum": HUM, "saw": {"effect": {"wave": "saw", "hertz": 5100, "volume": 1}}}, buffer, tells_buffer)
        self.browser.evaluate("play(300)")
        left, right = (self.heard(side)[(1 if tells_buffer else 2) * RATE:4 * RATE] for side in (0, 1))
        self.assertAlmostEqual(strength(left, 441), 0.5, delta=0.005)
        steepest = 0.5 * 2 * math.pi * 441 / RATE
        self.assertLess(max(abs(a - b) for a, b in zip(left, left[1:])), 1.02 * steepest, "a gap or a click")
        self.assertGreater(strength(right[:4800], 5100), 0.25)
        self.assertLess(max(strength(right[:4800], RATE - harmonic * 5100) for harmonic in (5, 6, 7)), 1e-4, "aliasing")

    def test_small_buffers(self) -> None:
        self.check_two_tones(256)

    def test_large_buffers(self) -> None:
        self.check_two_tones(4096)

    def test_large_buffers_that_the_browser_does_not_tell_of(self) -> None:
        self.check_two_tones(4096, tells_buffer=False)

    def test_a_real_clock_with_large_buffers_is_kept_up_with(self) -> None:
        self.open_game({"music": "hum"}, {"hum": HUM}, """
            window.AudioContext = class extends AudioContext {
              constructor(options) { super({...options, latencyHint: 4096 / 48000}); window.graph = this; }
            };
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (when) {
              window.first ??= when;
              window.mixed = (window.mixed ?? 0) + this.buffer.duration;
              window.last = when + this.buffer.duration;
              start.call(this, when);
            };""")
        self.browser.wait_for("window.last - window.first > 4")
        self.assertGreater(self.browser.evaluate("graph.baseLatency"), 0.08)
        self.assertGreater(self.browser.evaluate("mixed / (last - first)"), 0.9)

    def test_effects_do_not_pile_up_while_sound_is_blocked(self) -> None:
        self.open_stepped({"machine": {"update": [{"if": "tick < 50 or tick == 90", "then": ["play('hum')"]}]}}, {"hum": HUM}, 256)
        self.browser.evaluate("window.blocked = true, play(60), window.blocked = false, play(60)")
        left = self.heard(0)
        self.assertEqual(max(left[:RATE * 4 // 10]), 0)
        self.assertAlmostEqual(max(left), 0.5, delta=0.01)

    def test_a_tune_has_the_samples_that_the_desktop_has(self) -> None:
        voices = [{"name": wave_name, "instrument": {"wave": wave_name, "volume": 0.3, "vibrato": 0.3, "tone": -0.3, "noise": 0.1, "pitch_curve": [3, 0]}}
                  for wave_name in ("square", "pulse", "saw", "triangle", "organ", "noise")]
        notes = {voice["name"]: [f"C{2 + number} - E{2 + number}@70 . G3:5"] for number, voice in enumerate(voices)}
        game = self.open_stepped({"music": "tune"}, {"tune": {"tune": {"swing": 0.4, "voices": voices, "patterns": [{"name": "a", "bars": 1, "notes": notes}]}}}, 256)
        self.browser.evaluate("play(240)")
        self.run_program("footlight-player", game, "--ticks", 300, "--record", "desktop.wav")
        with wave.open(str(self.scratch / "desktop.wav")) as recorded:
            desktop = array.array("h", recorded.readframes(recorded.getnframes()))[::2]
        web = array.array("h", (int(math.copysign(abs(sample) * 32768 + 0.5, sample)) for sample in self.heard(0)))
        self.assertIn(desktop[2 * RATE:3 * RATE].tobytes(), web.tobytes())
