"""The web export by touch, on a phone that Chromium emulates."""
import json
import shutil
import string
import zipfile
from pathlib import Path
from typing import Any

from browser import HAND_CRANK, Browser
from case import Case

PORTRAIT, LANDSCAPE = (390, 844), (844, 390)
HEAR_ANY = {"on": "press any", "do": ["game.heard.add(arg)"]}
# The run so far, as the page would hand it to the game's maker.
RUN = """(async () => {
  let run;
  [URL.createObjectURL, HTMLAnchorElement.prototype.click] = [blob => { run = blob; }, () => {}];
  dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyR', altKey: true}));
  const lines = await footlight.trace(JSON.parse(await run.text()));
  return JSON.parse(lines.trim().split('\\n').pop());
})()"""


def overlap(a: dict[str, float], b: dict[str, float]) -> bool:
    return max(a["left"], b["left"]) + 0.5 < min(a["right"], b["right"]) and max(a["top"], b["top"]) + 0.5 < min(a["bottom"], b["bottom"])


class PhoneCase(Case):
    def setUp(self) -> None:
        super().setUp()
        self.browser = Browser(self.scratch / "profile")
        self.addCleanup(self.browser.close)
        self.browser.before_each_page(HAND_CRANK)
        self.hold(PORTRAIT)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors, [])

    def hold(self, size: tuple[int, int]) -> None:
        """With a status bar or a notch."""
        self.browser.set_display(*size, 3, phone=True)
        insets = {"top": 47, "bottom": 34} if size == PORTRAIT else {"left": 47, "right": 47, "bottom": 21}
        self.browser.call("Emulation.setSafeAreaInsetsOverride", insets=insets)

    def crank(self, frames: int = 3) -> None:
        self.browser.evaluate(f"crank({frames})")

    def look(self, name: str) -> None:
        self.keep_picture(f"phone-{name}", self.browser.screenshot())

    def press(self, name: str, frames: int = 3) -> None:
        self.browser.touch("touchStart", self.browser.centre(f"[aria-label='{name}']"))
        self.crank(frames)
        self.browser.touch("touchEnd")
        self.crank()

    def tap_pixel(self, x: int, y: int, width: int = 320, frames: int = 3) -> None:
        box = self.browser.box("#screen")
        self.browser.tap([box["x"] + (x + 0.5) * box["width"] / width, box["y"] + (y + 0.5) * box["width"] / width])
        self.crank(frames)

    def answer(self, words: str) -> None:
        self.crank(30)
        shown = self.browser.evaluate("[...document.getElementById('answers').children].map(button => button.textContent)")
        button = f"#answers :nth-child({shown.index(words) + 1})"
        self.assertGreaterEqual(self.browser.box(button)["height"], 44)
        self.browser.tap(self.browser.centre(button))
        self.crank(40)

    def words(self) -> list[str]:
        return self.browser.evaluate("[...document.querySelectorAll('#menu button')].map(button => button.textContent)")

    def tap(self, words: str) -> None:
        found = f"document.querySelectorAll('#menu button')[{self.words().index(words)}]"
        box = self.browser.evaluate(f"{found}.scrollIntoView({{block: 'nearest'}}), {found}.getBoundingClientRect().toJSON()")
        self.assertGreaterEqual(min(box["width"], box["height"]), 44)
        self.browser.tap([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])
        self.crank(5)

    def state(self) -> dict[str, Any]:
        """The last line of the trace."""
        return self.browser.evaluate(RUN)

    def player(self, name: str) -> dict[str, Any]:
        return next(player for player in self.state()["players"] if player["name"] == name)


class SamplesByTouchTest(PhoneCase):
    def start(self, template: str) -> None:
        self.browser.open(self.export(self.new_game(template), "web", "out.html"))
        self.crank(120 if template == "pirates" else 30)
        self.assertAlmostEqual(self.browser.box("#screen")["width"], 390, 1)
        self.look(f"{Path(template).name}-title")

    def test_skater(self) -> None:
        self.start("skater")
        self.press("enter", 20)
        self.assertEqual(self.player("skater")["states"], ["sinking"])

    def test_runner(self) -> None:
        self.start("runner")
        self.assertTrue(self.state()["vars"]["by_touch"])
        self.tap_pixel(160, 90, frames=30)
        self.press("jump", 8)
        self.look("runner")
        self.assertEqual(self.player("dino")["states"], ["air"])

    def test_platformer(self) -> None:
        self.start("platformer")
        self.tap_pixel(160, 90, frames=90)
        before = self.player("fox")
        right, jump = (self.browser.centre(f"[aria-label={name}]") for name in ("right", "jump"))
        self.browser.touch("touchStart", right)
        self.browser.touch("touchStart", right, jump)
        self.crank(14)
        self.look("platformer")
        after = self.player("fox")
        self.assertTrue(after["x"] > before["x"] and after["y"] < before["y"], (before, after))
        self.browser.touch("touchEnd")
        self.crank(60)
        self.press("pause")
        self.tap_pixel(160, 124)  # Meant for "Carry on", but on another row.
        self.crank(30)
        self.look("platformer-pause")
        self.hold(LANDSCAPE)
        self.look("platformer-pause-wide")
        self.answer("Carry on")
        self.look("platformer-wide")
        self.assertAlmostEqual(self.browser.box("#screen")["height"], 390, 1)
        self.assertGreaterEqual(self.player("fox")["x"], after["x"])

    def test_blocks(self) -> None:
        self.start("blocks")
        self.answer("One player")
        self.crank(200)
        for name in ("left", "turn", "drop", "right", "turn_back", "drop"):
            self.press(name)
            self.crank(15)
        self.look("blocks")
        self.assertGreater(sum(player["vars"].get("score", 0) for player in self.state()["players"]), 0)

    def test_quest(self) -> None:
        self.start("quest")
        self.tap("New game")
        self.crank(90)
        self.browser.tap(self.browser.centre("#raise-keyboard"))
        self.browser.wait_for("document.activeElement.id === 'typing'")
        self.browser.call("Input.insertText", text="Ann")
        self.crank()
        self.look("quest-name")
        self.browser.press("", "Enter")
        self.crank(30)
        self.tap_pixel(160, 90, frames=150)
        before = self.player("hero")["x"]
        cross = self.browser.box(".cross")
        self.browser.touch("touchStart", [cross["left"] + 12, cross["top"] + cross["height"] / 2])
        self.crank(15)
        self.browser.touch("touchEnd")
        self.look("quest")
        self.assertLess(self.player("hero")["x"], before)
        self.press("bag", 20)
        self.look("quest-bag")
        self.assertEqual([self.state()["scene"], self.state()["vars"]["name"]], ["village", "Ann"])

    def test_pirates(self) -> None:
        self.start("pirates")
        self.tap_pixel(43, 226, frames=90)
        for _ in range(10):
            self.tap_pixel(200, 160, frames=30)
        self.look("pirates")
        state = self.state()
        self.assertEqual([state["scene"], state["vars"]["introduced"]], ["quay", True])

    def test_the_starters_that_walk(self) -> None:
        for template in ("platformer", "top_down"):
            self.start(f"starters/{template}")
            before = self.player("hero")["x"]
            self.press("right", 20)
            self.assertGreater(self.player("hero")["x"], before)

    def test_the_starter_that_points(self) -> None:
        self.start("starters/point_and_click")
        before = self.player("nell")["x"]
        self.tap_pixel(160, 215, frames=60)
        self.assertNotEqual(self.player("nell")["x"], before)


class StockMenuTest(PhoneCase):
    def setUp(self) -> None:
        super().setUp()
        library = Path(__file__).with_name("samples") / "library"
        controls = [{"name": "go", "role": "menu_button", "vars": {"label": "<b>Go"}},
                    {"name": "shut", "role": "menu_button", "x": 120, "vars": {"label": "Shut", "enabled": False}},
                    {"name": "music", "role": "menu_slider", "y": 24, "vars": {"label": "Music"}},
                    {"name": "hard", "role": "menu_switch", "y": 48, "vars": {"label": "Hard"}},
                    {"name": "world", "role": "menu_chooser", "y": 72, "vars": {"label": "World"}},
                    {"name": "bag", "role": "menu_list", "y": 96, "height": 50, "vars": {"items": ["Rope", "Lamp", "Key"]}}]
        cues = [{"on": f"message {name}", "do": ["game.heard.add('{other.name} {arg}')"]}
                for name in ("button pressed", "slider moved", "switch flipped", "item picked")]
        inputs = {f"menu_{name}": [] for name in ("up", "down", "left", "right", "accept")}
        game = self.write_game({
            "game.json": {"format": 1, "size": [320, 180], "start": "a", "inputs": inputs, "vars": {"heard": {"list": "text"}}},
            "scenes/a.json": {"players": controls, "machine": {"cues": [*cues, *({"on": f"press {key}"} for key in ("escape", "left", "right", "up", "x"))]}}})
        for kind in ("behaviours", "roles", "sounds", "sprites"):
            (game / kind).mkdir()
            for file in (library / kind).glob("menu_*"):
                if file.stem not in ("menu_backdrop", "menu_slot"):
                    shutil.copy(file, game / kind)
        self.browser.open(self.export(game, "web", "out.html"))
        self.crank(40)

    def test_each_control_is_worked_by_buttons_that_suit_a_finger(self) -> None:
        self.look("menu")
        self.assertEqual(self.words(), ["<b>Go", "−", "Music", "+", "Hard", "←", "World · 1", "→", "Rope", "Lamp", "↑", "↓"])
        for words in ("<b>Go", "+", "Music", "−", "−", "Hard", "←", "→", "Lamp", "↓", "Key"):
            self.tap(words)
        self.assertEqual(self.state()["vars"]["heard"],
                         ["go <b>Go", "music 0.6", "music 0.5", "music 0.4", "hard true", "world 2", "world 0", "bag 1", "bag 2"])
        self.assertEqual(self.browser.evaluate("document.querySelector('#menu [aria-pressed=true]').textContent"), "Hard")

    def test_the_buttons_cover_neither_the_picture_nor_the_controls(self) -> None:
        self.browser.screenshot()
        self.assertAlmostEqual(self.browser.box("#screen")["width"], 390, 1)
        for other in ("#screen", "[aria-label=escape]"):
            self.assertFalse(overlap(self.browser.box("#menu"), self.browser.box(other)))
        self.assertGreater(self.browser.box("#menu")["height"], 5 * 48)
        self.hold(LANDSCAPE)
        self.assertEqual(self.browser.box("#menu")["height"], 0)


class PhoneTest(PhoneCase):
    def write(self, cues: list[dict[str, Any]], **settings: Any) -> Any:
        game = {"format": 1, "id": "phone", "title": "Zoë's \"game\"", "size": [320, 180], "start": "a", "vars": {"heard": {"list": "text"}}}
        return self.write_game({"game.json": {**game, **settings}, "scenes/a.json": {"color": "#305070", "machine": {"cues": cues}}})

    def play(self, cues: list[dict[str, Any]], **settings: Any) -> None:
        self.browser.open(self.export(self.write(cues, **settings), "web", "out.html"))
        self.crank()

    def heard(self) -> list[str]:
        self.crank()
        return self.state()["vars"]["heard"]

    def is_paused(self) -> bool:
        return self.browser.evaluate("!document.getElementById('curtain').hidden")

    def test_the_pages_buttons_are_clear_of_the_picture_and_the_status_bar(self) -> None:
        self.play([HEAR_ANY], saved={"best": 0})
        for size in (PORTRAIT, LANDSCAPE):
            self.hold(size)
            self.browser.screenshot()
            tools = self.browser.box("#tools")
            self.assertFalse(overlap(tools, self.browser.box("#screen")))
            self.assertTrue(tools["top"] >= 47 if size == PORTRAIT else tools["right"] <= 844 - 47)
            self.browser.tap(self.browser.centre("#show-notices"))
            self.look(f"notices-{size[0]}")
            notices = self.browser.box("#notices")
            self.assertTrue(notices["left"] >= 0 and notices["right"] <= size[0] and notices["bottom"] <= size[1])
            self.assertTrue(self.browser.evaluate("(box => box.scrollWidth <= box.clientWidth)(document.getElementById('notices'))"))
            self.browser.tap(self.browser.centre("#notices button"))
            self.browser.wait_for("!document.getElementById('notices').open")
            self.look(f"paused-{size[0]}")

    def test_a_second_finger_pauses_and_goes_on(self) -> None:
        self.play([HEAR_ANY])
        thumb, pause = self.browser.centre("[aria-label=any]"), self.browser.centre("#pause")
        self.browser.touch("touchStart", thumb)
        for wanted in (True, False):
            self.browser.touch("touchStart", thumb, pause)
            self.browser.lift(1, pause)
            self.assertEqual(self.is_paused(), wanted)

    def test_a_second_finger_taps_the_picture(self) -> None:
        self.play([{"on": "click", "do": ["game.heard.add('{pointer.x}')"]}])
        x, y = self.browser.centre("#screen")
        self.browser.touch("touchStart", [1, y])
        self.browser.touch("touchStart", [1, y], [x, y])
        self.assertEqual(self.heard(), ["0", "160"])

    def test_it_comes_back_from_the_background_paused(self) -> None:
        self.play([HEAR_ANY])
        game = self.browser.session
        self.browser.new_tab()
        self.browser.call("Page.bringToFront")
        self.browser.session = game
        self.browser.wait_for("document.hidden")
        self.browser.call("Page.bringToFront")
        self.browser.wait_for("!document.hidden")
        self.assertTrue(self.is_paused())

    def test_every_letter_is_within_reach(self) -> None:
        keys = [*string.ascii_lowercase, "enter", "backspace"]
        self.play([{**HEAR_ANY, "on": f"press {key}"} for key in keys])
        self.look("letters")
        for key in keys:
            self.press(key, 1)
        self.assertEqual(self.heard(), keys)

    def test_the_authors_stick_leans_and_a_label_stays_text(self) -> None:
        self.play([{"on": "press x", "do": ["let way = axis('left', 'right')", "game.heard.add('{way}')"]}],
                  touch=[{"kind": "stick", "left": "left", "right": "right", "side": "left", "x": 100, "y": 100, "size": 160},
                         {"input": "x", "label": "<b>Go", "x": 60, "y": 80}])
        x, y = self.browser.centre(".stick")
        button = self.browser.centre("[aria-label=x]")
        self.browser.touch("touchStart", [x, y])
        for stick in ([x + 24, y], [x - 95, y]):
            self.browser.touch("touchMove", stick)
            self.look("stick")
            self.browser.touch("touchStart", stick, button)
            self.crank()
            self.browser.lift(1, button)
        self.assertEqual(self.heard(), ["0.5", "-1"])
        self.assertEqual(self.browser.evaluate("document.querySelector('[aria-label=x]').textContent"), "<b>Go")

    def test_a_zip_can_be_installed_and_plays_offline(self) -> None:
        zipfile.ZipFile(self.export(self.write([HEAR_ANY]), "web", "out.zip")).extractall(self.scratch / "site")
        server = self.serve()
        self.browser.open(f"http://127.0.0.1:{server.server_port}/site/")
        self.browser.evaluate("navigator.serviceWorker.ready.then(() => true)")
        self.assertEqual(json.loads(self.browser.call("Page.getAppManifest")["data"])["name"], "Zoë's \"game\"")
        self.assertEqual(self.browser.call("Page.getInstallabilityErrors")["installabilityErrors"], [])
        server.shutdown()
        server.server_close()
        self.browser.open(f"http://127.0.0.1:{server.server_port}/site/index.html")
        self.press("any")
        self.assertEqual(self.heard(), ["space"])
