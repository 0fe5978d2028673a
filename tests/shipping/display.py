"""Runs programs in real windows, on an X server of their own."""
import io
import subprocess
import time
from collections.abc import Callable
from typing import Any

from PIL import Image, ImageGrab

from case import WINE, Case

PATIENCE_SECONDS = 240


class DisplayCase(Case):
    def setUp(self) -> None:
        super().setUp()
        server = self.start("Xvfb", "-displayfd", 1, "-noreset", "-screen", 0, "1280x720x24")
        self.environment.update(DISPLAY=f":{int(server.stdout.readline())}", SDL_AUDIODRIVER="dummy")
        self.environment.pop("WAYLAND_DISPLAY", None)

    def start(self, *command: Any, **environment: str) -> subprocess.Popen:
        process = self.enterContext(subprocess.Popen(list(map(str, command)), env={**self.environment, **environment}, cwd=self.scratch,
                                                     stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        self.addCleanup(process.terminate)
        return process

    def exported_program(self, game: Any, target: str) -> tuple[list[Any], dict[str, str]]:
        """The command that starts it, and its environment."""
        folder = self.export(game, target, target)
        return ([WINE, folder / "Game.exe"], self.wine()) if target == "windows" else ([folder / "Game"], {})

    def wait_for(self, look: Callable[[], Any]) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := look()):
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.1)
        return found

    def window(self, title: str) -> str:
        """Waits for it, and gives it the keyboard."""
        search = ["xdotool", "search", "--onlyvisible", "--name", title]
        window = self.wait_for(lambda: subprocess.run(search, env=self.environment, capture_output=True, text=True).stdout.split())[0]
        self.run_program("xdotool", "windowfocus", "--sync", window)
        return window

    def wait_for_picture(self, name: str, is_ready: Callable[[Image.Image], bool]) -> None:
        picture = self.wait_for(lambda: is_ready(shot := ImageGrab.grab(xdisplay=self.environment["DISPLAY"])) and shot)
        png = io.BytesIO()
        picture.save(png, "PNG")
        self.keep_picture(name, png.getvalue())
