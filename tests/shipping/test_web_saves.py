"""Saved variables and languages of the web export, served from this machine as a site would serve it."""
import json
import time
from pathlib import Path
from typing import Any

from browser import HAND_CRANK, PATIENCE_SECONDS, Browser
from case import Case

STORED = "JSON.parse(localStorage['footlight/game-test'])"
FORBID_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})"
NOTICE = "(notice => notice.hidden ? '' : notice.textContent)(document.getElementById('save-notice'))"


class WebSavesTest(Case):
    def setUp(self) -> None:
        super().setUp()
        self.address = f"http://127.0.0.1:{self.serve().server_port}/out.html"
        self.browser = Browser(self.scratch / "profile")
        self.addCleanup(self.browser.close)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors, [])

    def publish(self, best: str = "best", **settings: Any) -> None:
        """A counts up a score, and B adds the language to a list."""
        game = self.write_game({
            "game.json": {"format": 1, "id": "test", "start": "a", "saved": {best: 0, "heard": {"list": "text"}}, **settings},
            "scenes/a.json": {"color": "#305070", "machine": {"cues": [
                {"on": "press a", "do": [f"game.{best} += 1"]}, {"on": "press b", "do": ["game.heard.add(game.locale)"]}]}},
            "strings/de.json": {}})
        self.export(game, "web", "out.html")

    def visit(self) -> None:
        self.browser.before_each_page(HAND_CRANK)
        self.browser.open(self.address)

    def play(self, code: str) -> None:
        self.browser.press(code)
        self.browser.evaluate("crank(3), dispatchEvent(new Event('pagehide'))")

    def test_an_update_follows_renames_and_keeps_what_it_cannot_use(self) -> None:
        self.publish()
        self.visit()
        self.browser.evaluate("""localStorage['footlight/game-test'] = '{"best": 40, "gone": true}'""")
        renamed = [{"kind": "saved", "from": "best", "to": "record"}]
        self.publish("record", renamed=renamed)
        self.browser.open(self.address)
        self.play("KeyA")
        self.assertEqual(self.browser.evaluate(STORED), {"record": 41, "gone": True, "heard": [], "after renames": renamed})

    def test_a_slot_is_loaded_on_the_next_visit(self) -> None:
        cues = [{"on": "press a", "do": ["steps += 7", "save(1)"]}, {"on": "press b", "do": ["load(1)"]},
                {"on": "loaded", "do": ["game.best = steps"]}]
        game = self.write_game({"game.json": {"format": 1, "id": "test", "start": "a", "saved": {"best": 0}},
                                "scenes/a.json": {"vars": {"steps": 0}, "machine": {"cues": cues}}})
        self.export(game, "web", "out.html")
        self.visit()
        self.play("KeyA")
        self.browser.open(self.address)
        self.play("KeyB")
        self.assertEqual(self.browser.evaluate(STORED)["best"], 7)

    def test_two_tabs_keep_each_others_changes(self) -> None:
        self.publish()
        self.visit()
        first = self.browser.session
        self.browser.new_tab()
        self.visit()
        self.play("KeyA")
        self.browser.session = first
        self.browser.call("Page.bringToFront")
        self.browser.wait_for("localStorage.length")
        self.browser.evaluate("document.getElementById('curtain').hidden || document.getElementById('play').click()")
        self.play("KeyB")
        self.assertEqual(self.browser.evaluate(STORED), {"best": 1, "heard": [""]})

    def test_full_storage_is_shown_and_takes_no_keys(self) -> None:
        self.publish()
        self.visit()
        self.browser.evaluate("""for (let size = 1 << 22, key = 0; size > 0; ++key) {
                                   try { localStorage.setItem(key, 'x'.repeat(size)); } catch { size >>= 1; }
                                 }""")
        self.play("KeyA")
        self.assertIn("storage is full", self.browser.evaluate(NOTICE))
        self.keep_picture("web-save-failed", self.browser.screenshot())
        self.assertEqual(self.browser.evaluate("[document.activeElement.id, document.elementFromPoint(9, 9).closest('main').id]"), ["", "stage"])
        self.play("KeyA")
        self.browser.evaluate("localStorage.clear()")
        self.browser.wait_for(f"{NOTICE}.includes('saved again')")
        self.assertEqual(self.browser.evaluate(STORED)["best"], 2)

    def test_forbidden_storage_is_shown(self) -> None:
        self.publish()
        self.browser.before_each_page(FORBID_STORAGE)
        self.visit()
        self.assertIn("does not allow", self.browser.evaluate(NOTICE))

    def download(self) -> Path:
        self.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.scratch / "downloads"))
        self.browser.click(*self.browser.centre("#pause"))
        self.browser.click(*self.browser.centre("#download-saved"))
        file, deadline = self.scratch / "downloads/game-test.json", time.monotonic() + PATIENCE_SECONDS
        while not (file.exists() and file.stat().st_size) and time.monotonic() < deadline:
            time.sleep(0.05)
        return file.rename(self.scratch / "mine.json")

    def bring(self, file: Path) -> None:
        picker = self.browser.call("Runtime.evaluate", expression="document.getElementById('saved-file')")["result"]["objectId"]
        self.browser.call("DOM.setFileInputFiles", files=[str(file)], objectId=picker)
        self.browser.wait_for("document.getElementById('saved-file').value === ''")

    def test_saved_games_come_back_from_a_download(self) -> None:
        self.publish()
        self.visit()
        for code in ("KeyA", "KeyA", "KeyB"):
            self.play(code)
        file = self.download()
        self.browser.evaluate("localStorage.clear()")
        self.browser.open(self.address)
        for code in ("KeyB", "KeyB"):
            self.play(code)
        self.browser.click(*self.browser.centre("#pause"))
        for wrong in ("[1, 2", '{"best": 99}', '{"best": 99, "saved by": "game-other"}'):
            (self.scratch / "wrong.json").write_text(wrong)
            self.bring(self.scratch / "wrong.json")
            self.assertIn("does not hold", self.browser.evaluate(NOTICE))
        self.assertEqual(self.browser.evaluate(STORED), {"best": 0, "heard": ["", ""]})
        self.bring(file)
        self.play("KeyA")
        self.assertEqual(self.browser.evaluate(STORED), {"best": 3, "heard": [""], "saved by": "game-test"})

    def test_a_download_keeps_a_slot_where_storage_is_forbidden(self) -> None:
        self.export(self.write_game({
            "game.json": {"format": 1, "id": "test", "start": "a", "vars": {"n": 0}, "saved": {"seen": 0}},
            "scenes/a.json": {"machine": {"cues": [{"on": "press a", "do": ["game.n += 7", "save(1)"]}, {"on": "press b", "do": ["load(1)"]},
                                                   {"on": "press c", "do": ["game.seen = game.n"]}]}}}), "web", "out.html")
        self.browser.before_each_page(FORBID_STORAGE)
        self.visit()
        self.play("KeyA")
        file = self.download()
        self.browser.open(self.address)
        self.bring(file)
        for code in ("KeyB", "KeyC"):
            self.play(code)
        self.assertEqual(json.loads(self.download().read_text())["seen"], 7)

    def test_every_language_of_the_browser_is_tried(self) -> None:
        self.publish()
        for languages, wanted in (("gsw,de-CH,en", "de"), ("en-US,de", "")):
            self.browser.call("Emulation.setUserAgentOverride", userAgent="test", acceptLanguage=languages)
            self.visit()
            self.assertEqual(self.browser.evaluate("navigator.languages"), languages.split(","))
            self.play("KeyB")
            self.assertEqual(self.browser.evaluate(STORED)["heard"][-1], wanted)
            self.browser.new_tab()
