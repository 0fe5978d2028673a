"""Exports of a game whose folder, title, items and output are all named in several scripts."""
import json
import shutil

from PIL import Image

from browser import Browser
from case import TAKE, WINE, Case

NAME = "Ёж [1] (é) 'q' 遊戲"
TITLE = f'{NAME} "&"'


class NamesTest(Case):
    def setUp(self) -> None:
        super().setUp()
        self.game = self.scratch / NAME
        for folder in ("scenes", "roles", "sprites"):
            (self.game / folder).mkdir(parents=True)
        Image.new("RGB", (4, 4), "red").save(self.game / f"sprites/{NAME}.png")
        files = {"game.json": {"format": 1, "title": TITLE, "icon": NAME, "start": NAME, "size": [40, 30]},
                 f"roles/{NAME}.json": {"sprite": NAME, "vx": 0.1},
                 f"scenes/{NAME}.json": {"players": [{"name": "ёж", "role": NAME}]}}
        for path, content in files.items():
            (self.game / path).write_text(json.dumps(content, ensure_ascii=False), encoding="utf-8")
        self.wanted = self.trace("footlight-player", self.game)
        self.assertIn("ёж", self.wanted)

    def test_linux(self) -> None:
        folder = self.export(self.game, "linux", f"{TITLE} #%20/{NAME}")
        shutil.rmtree(self.game)
        self.assertEqual(self.trace(folder / NAME), self.wanted)

    def test_windows(self) -> None:
        # Windows allows no double quote in a path.
        folder = self.export(self.game, "windows", f"{NAME} #%20/{NAME}")
        shutil.rmtree(self.game)
        self.assertEqual(self.trace(WINE, folder / f"{NAME}.exe", **self.wine()), self.wanted)

    def test_web(self) -> None:
        browser = Browser(self.scratch / "profile")
        self.addCleanup(browser.close)
        browser.open(self.export(self.game, "web", f"{TITLE} #%20/{NAME}.html"))
        self.assertEqual(browser.evaluate("document.title"), TITLE)
        self.assertEqual(browser.evaluate(f"footlight.trace({json.dumps(TAKE)})").splitlines(), self.wanted.splitlines())
        self.assertEqual(browser.errors, [])

    def test_gif(self) -> None:
        with Image.open(self.export(self.game, "gif", f"{TITLE}/{NAME}.gif", "--seconds", 1)) as gif:
            self.assertEqual(gif.convert("RGB").getpixel((0, 0)), (255, 0, 0))
            self.assertGreater(gif.n_frames, 4)
