"""What the tests of the shipped programs share. They run the `footlight` that is on the PATH."""
import json
import os
import subprocess
import tempfile
import threading
import unittest
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

WINE = "/usr/lib/wine/wine64"
TAKE = {"seed": 9, "ticks": 300,
        "input": [{"tick": tick + lag, kind: "space"} for tick in range(10, 290, 40) for lag, kind in ((0, "press"), (6, "release"))]}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.environment = {**os.environ, "LC_ALL": "C.UTF-8",
                            **{f"XDG_{kind}_HOME": str(self.scratch / "home") for kind in ("CONFIG", "DATA", "CACHE")}}

    def run_program(self, *command: Any, **environment: str) -> str:
        done = subprocess.run(list(map(str, command)), env={**self.environment, **environment}, cwd=self.scratch,
                              capture_output=True, text=True, timeout=900)
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done.stdout

    def serve(self) -> ThreadingHTTPServer:
        """Makes a site of the scratch folder, for this machine alone."""
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=self.scratch)))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        return server

    def wine(self) -> dict[str, str]:
        return {"WINEPREFIX": str(self.scratch / "wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}

    def new_game(self, template: str) -> Path:
        game = self.scratch / f"Игра [{template}] 'é' 遊戲"
        self.run_program("footlight", "new", game, "--template", template)
        return game

    def export(self, game: Path, target: str, name: str, *more: Any) -> Path:
        self.run_program("footlight", "export", game, "--target", target, "-o", self.scratch / name, *more)
        return self.scratch / name

    def trace(self, *command: Any, **environment: str) -> str:
        (self.scratch / "take.json").write_text(json.dumps(TAKE))
        lines = self.run_program(*command, "--headless", "--trace", "--take", "take.json", **environment)
        self.assertTrue(lines.startswith('{"tick": 0'), lines[:200])
        return lines

    def write_game(self, files: dict[str, Any]) -> Path:
        game = self.scratch / "Game"
        for name, content in files.items():
            (game / name).parent.mkdir(parents=True, exist_ok=True)
            (game / name).write_text(json.dumps(content))
        return game

    def keep_picture(self, name: str, png: bytes) -> None:
        """For people to look at, if FOOTLIGHT_PICTURES names a folder."""
        if folder := os.environ.get("FOOTLIGHT_PICTURES"):
            (Path(folder) / f"{name}.png").write_bytes(png)
