"""Drives Chromium through its DevTools pipe, which sends real key, mouse and touch events."""
import base64
import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

FLAGS = ("--disable-gpu --disable-quic --no-first-run --disable-background-networking "
         "--disable-component-update --disable-sync --remote-debugging-pipe").split()
PATIENCE_SECONDS = 60
# With this the page gets its frames from crank(), so that no result depends on how quick the machine is.
HAND_CRANK = """
    let waiting = null, now = 1000;
    window.requestAnimationFrame = callback => { window.firstRequest ??= performance.now(); waiting = callback; return 1; };
    window.cancelAnimationFrame = () => { waiting = null; };
    window.crank = (frames, rate = 60) => {
      for (; frames > 0 && waiting; --frames) {
        const callback = waiting;
        waiting = null;
        callback(now += 1000 / rate);
      }
    };"""


class Browser:
    """It notes every request and every uncaught error."""

    def __init__(self, profile: Path, display: dict[str, str] | None = None) -> None:
        """Given the environment of a display, it opens a window there."""
        flags = FLAGS + ["--headless"] * (display is None) + ["--no-sandbox"] * (os.geteuid() == 0) + [f"--user-data-dir={profile}"]
        # Chromium reads commands from descriptor 3, and answers on 4.
        self.process = subprocess.Popen(["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *flags],
                                        env=display, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.unread = b""
        self.last_id = 0
        self.session: dict[str, str] = {}
        self.requests: list[str] = []
        self.errors: list[str] = []
        self.new_tab()

    def new_tab(self) -> None:
        """Later calls go to it. Set `session` back to return to another."""
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)
        for domain in ("Page", "Network", "Runtime"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self.process.communicate(json.dumps({"id": 0, "method": "Browser.close"}).encode() + b"\0")

    def call(self, method: str, **params: Any) -> dict[str, Any]:
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.last_id:
            if message.get("method") == "Network.requestWillBeSent":
                self.requests.append(message["params"]["request"]["url"])
            elif message.get("method") == "Runtime.exceptionThrown":
                self.errors.append(json.dumps(message["params"]))
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def receive(self) -> dict[str, Any]:
        while b"\0" not in self.unread:
            if not (more := self.process.stdout.read1()):
                raise RuntimeError("Chromium has ended")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def before_each_page(self, script: str) -> None:
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, page: Path | str) -> None:
        """Loads the page afresh, and waits until its game is ready."""
        self.evaluate("delete window.footlight")
        self.call("Page.navigate", url=page if isinstance(page, str) else page.as_uri())
        self.wait_for("window.footlight?.trace({})")

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"].get("description"))
        return answer["result"].get("value")

    def wait_for(self, expression: str) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.evaluate(expression)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{expression} never held; errors: {self.errors}")
            time.sleep(0.05)
        return value

    def press(self, code: str, key: str = " ", modifiers: int = 0) -> None:
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, code=code, key=key, modifiers=modifiers)

    def click(self, x: float, y: float) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def touch(self, kind: str, *points: list[float]) -> None:
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)

    def lift(self, number: int, point: list[float]) -> None:
        """Lifts one finger, and leaves the others down."""
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[{"x": point[0], "y": point[1], "id": number}])

    def tap(self, point: list[float]) -> None:
        self.touch("touchStart", point)
        self.touch("touchEnd")

    def box(self, selector: str) -> dict[str, float]:
        return self.evaluate(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")

    def centre(self, selector: str) -> list[float]:
        box = self.box(selector)
        return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]

    def set_display(self, width: int, height: int, density: float = 1, phone: bool = False) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density, mobile=phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)

    def screenshot(self) -> bytes:
        """A PNG of the tab."""
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
