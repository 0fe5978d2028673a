"""Saved variables and languages of the web export, served from this machine as a site would serve it."""
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from browser import HAND_CRANK, Browser
from case import Case

STORED = "JSON.parse(localStorage['footlight/game-test'])"
NOTICE = "(notice => notice.hidden ? '' : notice.textContent)(document.getElementById('save-notice'))"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


class WebSavesTest(Case):
    def setUp(self) -> None:
        super().setUp()
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=self.scratch)))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}/out.html"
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
        self.browser.before_each_page("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})")
        self.visit()
        self.assertIn("does not allow", self.browser.evaluate(NOTICE))

    def test_every_language_of_the_browser_is_tried(self) -> None:
        self.publish()
        for languages, wanted in (("gsw,de-CH,en", "de"), ("en-US,de", "")):
            self.browser.call("Emulation.setUserAgentOverride", userAgent="test", acceptLanguage=languages)
            self.visit()
            self.assertEqual(self.browser.evaluate("navigator.languages"), languages.split(","))
            self.play("KeyB")
            self.assertEqual(self.browser.evaluate(STORED)["heard"][-1], wanted)
            self.browser.new_tab()
