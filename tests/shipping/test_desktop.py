"""The installed editor, and its desktop exports."""
import json
import re
import shutil
import struct
import subprocess
import zipfile
from pathlib import Path

from PIL import Image

from case import WINE, Case

SAMPLES = ("skater", "runner", "pirates", "platformer", "blocks", "quest")


class DesktopTest(Case):
    def test_the_editor_opens_a_new_game(self) -> None:
        game = self.new_game("skater")
        with self.assertRaises(subprocess.TimeoutExpired, msg="the editor ended by itself") as waited:
            subprocess.run(["footlight", game], env={**self.environment, "QT_QPA_PLATFORM": "offscreen"}, capture_output=True, timeout=5)
        self.assertNotIn(b"annot", waited.exception.stderr or b"")

    def test_packages_and_gifs(self) -> None:
        game = self.new_game("skater")
        package = self.export(game, "package", "out.footlight")
        self.assertIsNone(zipfile.ZipFile(package).testzip())
        self.assertEqual(self.trace("footlight-player", package), self.trace("footlight-player", game))
        take = self.scratch / "take.json"
        with Image.open(self.export(game, "gif", "out.gif", "--take", take, "--scale", 2)) as gif:
            self.assertEqual(gif.size, (640, 480))
            self.assertGreater(gif.n_frames, 10)

    def test_linux_programs_need_only_glibc_and_play_alike(self) -> None:
        for template in SAMPLES:
            game = self.new_game(template)
            self.run_program("unzip", "-q", self.export(game, "linux", "out.zip"), "-d", "unzipped")
            program = self.scratch / "unzipped" / game.name / game.name
            headers = self.run_program("objdump", "-p", program)
            needed = re.findall(r"NEEDED\s+(\S+)", headers)
            self.assertEqual([name for name in needed if not re.match(r"lib(c|m|dl|pthread|rt)\.so|ld-linux", name)], [])
            self.assertLessEqual(max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))), 28)
            self.assertNotRegex(headers, "GLIBC_[A-Z]|RPATH|RUNPATH")
            self.assertEqual(self.trace(program), self.trace("footlight-player", game))

    def test_windows_programs_open_no_console_and_play_alike(self) -> None:
        for template in SAMPLES:
            game = self.new_game(template)
            program = self.export(game, "windows", template) / f"{game.name}.exe"
            content = program.read_bytes()
            header, = struct.unpack_from("<I", content, 0x3c)
            self.assertEqual(struct.unpack_from("<H", content, header + 92), (2,), "its subsystem is not the graphical one")
            self.assertIn(b'level="asInvoker"', content)
            self.assertEqual(content.count(json.loads((game / "game.json").read_text())["title"].encode("utf-16-le") + b"\0\0"), 2)
            self.assertEqual(self.trace(WINE, program, **self.wine()), self.trace("footlight-player", game))


class InstallationTest(Case):
    """These need an installation, and the C++ skater's folder beside this file."""

    def test_slots_are_saved_and_loaded_alike_by_both_programs(self) -> None:
        cues = [{"on": "after 20", "do": ["save(1)"]}, {"on": "after 50", "do": ["game.loads += 1", "load(1)"]}]
        game = self.write_game({"game.json": {"format": 1, "start": "a", "saved": {"loads": 0}},
                                "scenes/a.json": {"players": [{"name": "sign", "text": "{game.loads}", "vx": 1}],
                                                  "machine": {"cues": cues}}})
        wanted = self.trace("footlight-player", game)
        self.assertLess(json.loads(wanted.splitlines()[-1])["players"][0]["x"], 60)
        self.assertEqual(self.trace(self.export(game, "linux", "linux") / game.name), wanted)
        self.assertEqual(self.trace(WINE, self.export(game, "windows", "windows") / f"{game.name}.exe", **self.wine()), wanted)

    def test_the_desktop_knows_it(self) -> None:
        share = Path(shutil.which("footlight")).parents[1] / "share"
        self.run_program("desktop-file-validate", *(share / f"applications/{name}.desktop" for name in ("footlight", "footlight-player")))
        self.assertTrue((share / "icons/hicolor/scalable/apps/footlight.svg").is_file())

    def test_the_cpp_skater_builds_against_it(self) -> None:
        self.run_program("cmake", "-G", "Ninja", "-S", Path(__file__).parent / "samples/skater_cpp", "-B", "built")
        self.run_program("cmake", "--build", "built")
        self.run_program("ctest", "--test-dir", "built", "--no-tests=error", "--output-on-failure")
