"""Drives Firefox through Marionette, its own protocol, which sends real key and touch events."""
import base64
import json
import socket
import subprocess
import time
from pathlib import Path
from typing import Any

from browser import PATIENCE_SECONDS

# It picks a free port, and looks up no name on the network.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.captive-portal-service.enabled": False,
               "network.connectivity-service.enabled": False, "dom.w3c_touch_events.enabled": 1}


class Firefox:
    def __init__(self, profile: Path, environment: dict[str, str], **preferences: Any) -> None:
        profile.mkdir()
        (profile / "user.js").write_text("".join(f"user_pref({json.dumps(key)}, {json.dumps(value)});\n"
                                                 for key, value in {**PREFERENCES, **preferences}.items()))
        self.process = subprocess.Popen(["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile],
                                        env={**environment, "HOME": str(profile)}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port, deadline = profile / "MarionetteActivePort", time.monotonic() + 3 * PATIENCE_SECONDS
        while not (port.exists() and port.read_text()):
            if time.monotonic() > deadline or self.process.poll() is not None:
                self.process.kill()
                raise RuntimeError("Firefox has not started")
            time.sleep(0.1)
        self.connection = socket.create_connection(("127.0.0.1", int(port.read_text())))
        self.stream = self.connection.makefile("rb")
        self.receive()
        self.call("WebDriver:NewSession")

    def close(self) -> None:
        self.call("Marionette:Quit")
        self.stream.close()
        self.connection.close()
        self.process.wait()

    def receive(self) -> Any:
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        return json.loads(self.stream.read(int(length)))

    def call(self, command: str, **params: Any) -> Any:
        message = json.dumps([0, 1, command, params]).encode()
        self.connection.sendall(b"%d:%b" % (len(message), message))
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(f"{command}: {error['message']}")
        return result.get("value") if isinstance(result, dict) else result

    def evaluate(self, expression: str) -> Any:
        return self.call("WebDriver:ExecuteScript", script=f"return {expression}", args=[])

    def wait_for(self, expression: str) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.evaluate(expression)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{expression} never held")
            time.sleep(0.1)
        return value

    def tap(self, selector: str) -> None:
        x, y = self.wait_for(f"(r => r && [r.x + r.width / 2, r.y + r.height / 2])"
                             f"(document.querySelector({json.dumps(selector)})?.getBoundingClientRect())")
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.call("WebDriver:PerformActions", actions=[{"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}, "actions": steps}])

    def press(self, key: str) -> None:
        steps = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.call("WebDriver:PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("WebDriver:TakeScreenshot", full=False))
