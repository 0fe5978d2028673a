"""The web export, in Chromium."""
import io
import json
import wave
from pathlib import Path
from typing import Any

from PIL import Image

from browser import HAND_CRANK, Browser
from case import TAKE, Case

TITLE = "</title></script><b>é"
ALT = 1
SAVED = "JSON.parse(Object.entries(localStorage).find(([key]) => !key.includes('damaged'))?.[1] ?? '{}')"


class WebTest(Case):
    def setUp(self) -> None:
        super().setUp()
        self.browser = Browser(self.scratch / "profile")
        self.addCleanup(self.browser.close)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors, [])
        self.assertEqual([url for url in self.browser.requests if not url.startswith("data:") and not url.endswith("/out.html")], [])

    def open_recorder(self, cranked: bool = True) -> Path:
        """A game of one-pixel stripes that saves all that it hears."""
        game = self.scratch / "recorder"
        for folder in ("scenes", "backgrounds", "sounds", "strings"):
            (game / folder).mkdir(parents=True)
        Image.frombytes("L", (40, 30), b"\xff\x80" * 600).convert("RGB").save(game / "backgrounds/stripes.png")
        with wave.open(str(game / "sounds/hum.wav"), "wb") as hum:
            hum.setparams((1, 2, 8000, 0, "NONE", ""))
            hum.writeframes(b"\x00\x40" * 8000)
        names = ["jump", "left", "right", "w", "left_shift", "keypad_7", "page_up", "right_bracket"]
        cues = [{"on": f"{edge} {name}", "do": [f"game.heard.add('{sign}{name}')"]}
                for name in names for edge, sign in (("press", "+"), ("release", "-"))]
        cues += [{"on": "click", "do": ["game.heard.add('{pointer.x},{pointer.y}')"]}, {"on": "press q", "do": ["quit()"]}]
        files = {"game.json": {"format": 1, "title": TITLE, "start": "a", "size": [40, 30], "inputs": {"jump": ["space", "pad.a"], "left": ["left", "pad.left"]},
                               "saved": {"ticks": 0, "heard": {"list": "text"}}},
                 "scenes/a.json": {"background": "stripes", "music": "hum", "machine": {"update": ["game.ticks += 1"], "cues": cues}}}
        for name, content in files.items():
            (game / name).write_text(json.dumps(content))
        if cranked:
            self.browser.before_each_page(HAND_CRANK)
        page = self.export(game, "web", "out.html")
        self.browser.open(page)
        return page

    def saved(self) -> dict[str, Any]:
        return self.browser.evaluate(f"dispatchEvent(new Event('pagehide')), {SAVED}")

    def heard(self) -> list[str]:
        self.browser.evaluate("crank(3)")
        return self.saved()["heard"]

    def test_each_sample_traces_as_its_folder_does(self) -> None:
        for template in ("skater", "runner", "pirates", "platformer", "blocks", "quest"):
            game = self.new_game(template)
            self.browser.open(self.export(game, "web", "out.html"))
            self.assertEqual(self.browser.evaluate(f"footlight.trace({json.dumps(TAKE)})").splitlines(),
                             self.trace("footlight-player", game).splitlines())

    def test_the_best_score_is_there_after_a_reload(self) -> None:
        browser, page = self.browser, self.export(self.new_game("runner"), "web", "out.html")
        title_screen = "crank(2), document.querySelector('canvas').toDataURL()"
        browser.before_each_page(HAND_CRANK)
        browser.set_display(800, 400, 2, phone=True)
        browser.open(page)
        without_score = browser.evaluate(title_screen)
        browser.open(page)
        self.assertEqual(browser.evaluate(title_screen), without_score)

        browser.press("Space")
        browser.evaluate("crank(30)")
        browser.tap(browser.centre("[aria-label=jump]"))
        browser.evaluate("crank(3000)")
        best = browser.wait_for(f"{SAVED}.best")
        browser.open(page)
        self.assertNotEqual(browser.evaluate(title_screen), without_score)
        self.assertEqual(self.saved()["best"], best)

    def test_the_title_stays_text(self) -> None:
        self.open_recorder()
        self.assertEqual(self.browser.evaluate("[document.title, document.querySelectorAll('b').length]"), [TITLE, 0])

    def test_keys_go_by_position(self) -> None:
        self.open_recorder()
        for code, key in (("KeyW", "z"), ("ShiftLeft", "Shift"), ("Numpad7", "Home"), ("PageUp", "PageUp"), ("BracketRight", "$")):
            self.browser.press(code, key)
        self.browser.call("Input.dispatchKeyEvent", type="keyDown", code="Space")
        self.browser.evaluate("dispatchEvent(new Event('blur'))")
        names = ("w", "left_shift", "keypad_7", "page_up", "right_bracket", "jump")
        self.assertEqual(self.heard(), [sign + name for name in names for sign in "+-"])

    def test_a_thumb_slides_while_another_jumps(self) -> None:
        self.browser.set_display(400, 800, 3, phone=True)
        self.open_recorder()
        left, right, jump = (self.browser.centre(f"[aria-label={name}]") for name in ("left", "right", "jump"))
        self.browser.touch("touchStart", left)
        self.browser.touch("touchStart", left, jump)
        self.browser.touch("touchMove", right, jump)
        self.browser.wait_for("document.querySelector('[aria-label=right].held') !== null")
        self.browser.touch("touchEnd")
        heard = self.heard()
        self.assertEqual(heard[:4], ["+left", "+jump", "-left", "+right"])
        self.assertCountEqual(heard[4:], ["-right", "-jump"])

    def test_a_gamepad_plays(self) -> None:
        self.open_recorder()
        self.browser.evaluate("navigator.getGamepads = () => [null, {buttons: [{pressed: true}], axes: [-0.9, 0]}]; crank(3);"
                              "navigator.getGamepads = () => []")
        self.assertEqual(self.heard(), ["+jump", "+left", "-jump", "-left"])

    def test_pixels_are_even_and_clicks_hit_them(self) -> None:
        self.open_recorder()
        for density in (1, 1.25, 1.5, 2):
            self.browser.set_display(332, 204, density)
            self.browser.open(self.scratch / "out.html")
            self.browser.evaluate("crank(2)")
            picture = Image.open(io.BytesIO(self.browser.screenshot())).convert("L")
            scale = int(204 * density // 30)
            row = picture.crop((0, picture.height // 2, picture.width, picture.height // 2 + 1)).tobytes()
            self.assertEqual(row.strip(b"\0"), (b"\xff" * scale + b"\x80" * scale) * 20)
            # A click that comes straight after a screenshot can arrive at the wrong scale.
            self.browser.evaluate("0")
            self.browser.click((row.index(b"\xff") + 8.9 * scale) / density, (picture.height / 2 + scale / 2) / density)
            self.assertEqual(self.heard()[-1], "8,15")

    def test_a_filled_screen_has_even_sharp_pixels(self) -> None:
        self.browser.set_display(390, 844, 3, phone=True)
        self.open_recorder()
        self.browser.evaluate("crank(2)")
        picture = Image.open(io.BytesIO(self.browser.screenshot())).convert("L")
        middle = round(3 * self.browser.centre("#screen")[1])
        row = picture.crop((0, middle, picture.width, middle + 1)).tobytes()
        self.assertGreater(min(row), 0x70)
        self.assertLessEqual(sum(0x82 < value < 0xfd for value in row), 39)
        # Each light stripe is 29.25 of the display's pixels wide.
        for stripe in range(1, 20):
            start = round(58.5 * stripe) - 10
            self.assertAlmostEqual(sum(value - 0x80 for value in row[start:start + 50]) / 0x7f, 29.25, delta=0.2)

    def test_alt_f_fills_a_window(self) -> None:
        self.browser.set_display(332, 204)
        self.open_recorder()
        for wanted in (204, 180):
            self.browser.press("KeyF", "f", ALT)
            self.assertAlmostEqual(self.browser.box("#screen")["height"], wanted, 2)

    def test_speed_is_the_same_at_any_display_rate(self) -> None:
        self.open_recorder()
        self.browser.evaluate("crank(1)")
        for seconds, rate in enumerate((30, 60, 144), 1):
            self.browser.evaluate(f"crank({10 * rate}, {rate})")
            self.assertEqual(self.saved()["ticks"], 600 * seconds)

    def test_pausing_stops_it_and_an_ended_game_starts_again(self) -> None:
        self.open_recorder()
        self.browser.evaluate("crank(11)")
        self.browser.press("KeyP", "p", ALT)
        self.browser.evaluate("crank(100)")
        self.assertEqual(self.saved()["ticks"], 10)
        self.browser.click(*self.browser.centre("#play"))
        self.browser.press("KeyQ", "q")
        self.browser.evaluate("crank(100)")
        self.assertEqual(self.saved()["ticks"], 11)
        self.browser.click(*self.browser.centre("#play"))
        self.browser.evaluate("crank(6)")
        self.assertEqual(self.saved()["ticks"], 16)

    def test_damaged_data_is_set_aside(self) -> None:
        page = self.open_recorder()
        self.heard()
        self.browser.evaluate("localStorage.setItem(localStorage.key(0), '{\"ticks\": 4')")
        self.browser.open(page)
        self.assertEqual(self.heard(), [])
        self.assertIn('{"ticks": 4', self.browser.evaluate("Object.values(localStorage)"))

    def test_sound_and_full_screen_follow_a_gesture(self) -> None:
        self.browser.before_each_page("""
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (when) {
              window.audible ||= this.context.state === 'running' && this.buffer.getChannelData(1).some(sample => sample > 0.2);
              start.call(this, when);
            };""")
        self.open_recorder(cranked=False)
        self.browser.press("Space")
        self.browser.wait_for("window.audible")
        self.browser.press("Enter", "Enter", ALT)
        self.browser.wait_for("document.fullscreenElement !== null")
