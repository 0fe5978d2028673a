"""The web export in Firefox, and what keeps it within the oldest browsers that are promised."""
import json
import re

from case import TAKE, Case
from firefox import Firefox

# What a page is tempted to use, and one of Chrome 95, Firefox 113 and Safari 16.4 lacks.
TOO_NEW = [r":has\(", r"\d[dsl]v[hw]\b", r"@container", r"@layer", r"@property", r"color-mix\(", r"text-wrap", r"subgrid", r"\bpopover\b",
           r"[{;]\s*(scale|translate|rotate):", r"\binert\b", r"\baria[A-Z]", r"\brole:", r"\.role\b", r"structuredClone", r"\.findLast",
           r"\.to(Sorted|Reversed|Spliced)\b", r"\.groupBy\(", r"withResolvers", r"\.fromAsync", r"\.fromBase64", r"requestIdleCallback",
           r"\.(keys|values|entries)\(\)\.(map|filter|some|every|find|forEach)\(", r"\.(union|intersection|difference)\(", r"checkVisibility"]
HEARD = "JSON.parse(localStorage['footlight/game-test'] ?? '{}').heard"


class BrowsersTest(Case):
    def publish(self) -> str:
        cues = [{"on": f"press {key}", "do": ["game.heard.add(arg)"]} for key in ("left", "right", "up", "x")]
        steps = [{"while": "len(game.heard) < 2", "do": ["wait(1)"]}, "let answer = choose('Tea', 'Cocoa')", "game.heard.add('{answer}')"]
        return self.export(self.write_game({
            "game.json": {"format": 1, "id": "test", "start": "a", "saved": {"heard": {"list": "text"}}},
            "scenes/a.json": {"color": "#305070", "machine": {"cues": cues, "steps": steps}}}), "web", "out.html").read_text()

    def test_the_page_uses_nothing_that_is_too_new(self) -> None:
        code = re.sub(r'<script id=.*?</script>|<pre>.*?</pre>|base64,[^"]*', "", self.publish(), flags=re.DOTALL)
        self.assertIn("touchLayout", code)
        self.assertEqual([feature for feature in TOO_NEW if re.search(feature, code)], [])

    def test_firefox(self) -> None:
        site = f"http://127.0.0.1:{self.serve().server_port}"
        coarse = 1
        firefox = Firefox(self.scratch / "profile", self.environment, **{"ui.primaryPointerCapabilities": coarse})
        self.addCleanup(firefox.close)

        with self.subTest("a sample traces as its folder does"):
            game = self.new_game("platformer")
            self.export(game, "web", "sample.html")
            firefox.call("WebDriver:Navigate", url=f"{site}/sample.html")
            self.assertEqual(firefox.evaluate(f"footlight.trace({json.dumps(TAKE)})").splitlines(), self.trace("footlight-player", game).splitlines())
            self.keep_picture("firefox-sample", firefox.screenshot())

        with self.subTest("keys, touch and saving work in a phone's frame that forbids gamepads"):
            self.publish()
            (self.scratch / "host.html").write_text('<iframe src="out.html" allow="gamepad \'none\'" width="390" height="640"></iframe>')
            firefox.call("WebDriver:Navigate", url=f"{site}/host.html")
            firefox.call("WebDriver:SwitchToFrame", id=0)
            firefox.tap("[aria-label=right]")
            firefox.wait_for(f"{HEARD}?.length")
            self.keep_picture("firefox-frame", firefox.screenshot())
            firefox.evaluate("focus()")
            firefox.press("x")
            firefox.tap("#answers.ready :last-child")
            self.assertEqual(firefox.wait_for(f"{HEARD}.length > 2 && {HEARD}"), ["right", "x", "1"])
            self.assertGreater(float(firefox.evaluate("getComputedStyle(document.getElementById('tools')).opacity")), 0.5)
            firefox.tap("#pause")
            firefox.wait_for("document.getElementById('framed').offsetHeight")
            self.keep_picture("firefox-paused", firefox.screenshot())
