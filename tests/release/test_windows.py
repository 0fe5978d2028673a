"""The editor for Windows as it is downloaded, under Wine."""
import re
import shutil
import struct
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path
from typing import Any

from PIL import Image

from case import WINE
from display import DisplayCase

BUILD = Path(__file__).resolve().parents[2] / "build"
GAME = "Игра [1] é 遊戲"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Footlight"
# A new prefix takes long to make, so all share one.
PREFIX = Path(tempfile.mkdtemp())
WINE_SETTINGS = {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}


def tearDownModule() -> None:
    shutil.rmtree(PREFIX)


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def files_in(folder: Path) -> set[str]:
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


class WineCase(DisplayCase):
    def setUp(self) -> None:
        super().setUp()
        self.environment.update(WINE_SETTINGS)
        self.environment.pop("WINEPATH", None)
        self.addCleanup(subprocess.run, ["/usr/lib/wine/wineserver", "-k"], env=self.environment)
        self.folder = self.scratch / "Zoë's programs" / "Footlight"
        # Wine's own processes would keep a pipe open, so they are started first, and without one.
        for command in (["/usr/lib/wine/wineserver", "-p"], [WINE, "wineboot"]):
            subprocess.run(command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)

    def attempt(self, *command: Any) -> subprocess.CompletedProcess:
        return subprocess.run([WINE, *map(str, command)], env=self.environment, cwd=self.scratch, capture_output=True,
                              text=True, errors="replace", timeout=900)

    def footlight(self, *arguments: Any) -> str:
        return self.run_program(WINE, self.folder / "footlight.com", *arguments)


class ZipTest(WineCase):
    def setUp(self) -> None:
        super().setUp()
        zipfile.ZipFile(BUILD / "Footlight-windows.zip").extractall(self.folder.parent)
        self.footlight("new", GAME, "--template", "platformer")

    def test_a_shell_gets_the_output_and_the_status(self) -> None:
        self.environment["WINEPATH"] = on_windows(self.folder)
        passed = self.attempt("cmd", "/c", "footlight", "test", GAME)
        self.assertEqual(passed.returncode, 0, passed.stderr)
        self.assertRegex(passed.stdout, r"[1-9]\d* passed, 0 failed")
        (self.scratch / GAME / "scenes/é.json").write_text("{")
        failed = self.attempt("cmd", "/c", "footlight", "check", GAME)
        self.assertEqual([failed.returncode, "scenes/é.json" in failed.stdout], [1, True], failed.stdout)
        self.assertEqual(self.attempt("cmd", "/c", "footlight", "test", "--wrong").returncode, 2)

    def test_a_game_may_be_named_in_any_way_and_lie_on_a_server(self) -> None:
        share = PREFIX / "dosdevices/unc/school"
        share.mkdir(parents=True)
        (share / "pupils").symlink_to(self.scratch)
        Image.new("RGB", (8, 8), "red").save(self.scratch / "dot.png")
        names = (self.scratch / GAME, on_windows(self.scratch / GAME / "GAME.JSON"), GAME.upper() + "\\", rf"\\school\pupils\{GAME}")
        for name in names:
            before = files_in(self.scratch / GAME)
            self.footlight("import", name, "dot.png")
            self.assertLess(before, files_in(self.scratch / GAME), name)
        self.footlight("export", names[-1], "--target", "package", "-o", r"\\school\pupils\out.footlight")
        self.footlight("test", "out.footlight")

    def test_every_export_is_made_and_plays_alike(self) -> None:
        for target, name in (("web", "out.html"), ("windows", "windows"), ("linux", "linux.zip")):
            self.footlight("export", GAME, "--target", target, "-o", name)
        self.assertIn("<canvas", (self.scratch / "out.html").read_text())
        self.run_program("unzip", "-q", "linux.zip")
        wanted = self.trace(BUILD / "bin/footlight-player", GAME)
        self.assertEqual(self.trace(self.scratch / GAME / GAME), wanted)
        self.assertEqual(self.trace(WINE, f"windows/{GAME}.exe"), wanted)

    def test_each_library_reads_and_writes_its_format(self) -> None:
        for kind in ("gif", "webp", "jpg", "bmp"):
            Image.new("RGB", (9, 7), "white").save(self.scratch / f"in.{kind}")
            self.footlight("convert", f"in.{kind}", "out.png")
            with Image.open(self.scratch / "out.png") as picture:
                self.assertEqual([picture.size, picture.convert("RGB").getpixel((4, 4))], [(9, 7), (255, 255, 255)])
        sound = next((self.scratch / GAME / "sounds").iterdir())
        for kind in ("flac", "mp3", "ogg"):
            self.footlight("convert", sound, f"out.{kind}")
            self.footlight("convert", f"out.{kind}", f"{kind}.wav")
            self.assertGreater((self.scratch / f"{kind}.wav").stat().st_size, 1000)

    def test_the_editor_opens_a_game(self) -> None:
        self.start(WINE, self.folder / "footlight.exe", GAME)
        self.wait_for_picture("windows-editor", lambda picture: len(picture.getcolors(1 << 24)) > 500)

    def test_the_programs_have_their_resources_and_the_libraries_their_terms(self) -> None:
        for name, subsystem in (("footlight.exe", 2), ("footlight.com", 3)):
            content = (self.folder / name).read_bytes()
            header, = struct.unpack_from("<I", content, 0x3c)
            self.assertEqual(struct.unpack_from("<H", content, header + 92), (subsystem,))
            resources = self.run_program("wrestool", "-l", self.folder / name)
            for kind in ("type=group_icon", "type=version", "--type=24"):
                self.assertIn(kind, resources)
            for setting in (b"asInvoker", b"PerMonitorV2", b">UTF-8<", b"longPathAware"):
                self.assertIn(setting, content)
        notices = self.folder / "notices"
        packages = re.findall(r"^([a-z][\w-]+) \d\S+$", (notices / "README.txt").read_text(), re.MULTILINE)
        self.assertLessEqual({"qt6-base", "libsndfile", "lame", "mpg123"}, set(packages))
        self.assertEqual([name for name in [*packages, "LGPL-3", "footlight"] if not (notices / f"{name}.txt").exists()], [])


class InstallerTest(WineCase):
    def install(self) -> int:
        # NSIS takes the rest of the line for the folder, and no quotes, which Wine would add round a space.
        return self.attempt(BUILD / "Footlight-windows-setup.exe", "/S", *f"/D={on_windows(self.folder)}".split(" ")).returncode

    def registry(self, key: str) -> str:
        found = self.attempt("reg", "query", key, "/s")
        return found.stdout if found.returncode == 0 else ""

    def test_it_installs_updates_and_removes_only_its_own(self) -> None:
        self.assertEqual(self.install(), 0)
        zipped = {name.removeprefix("Footlight/") for name in zipfile.ZipFile(BUILD / "Footlight-windows.zip").namelist()}
        installed = {name for name in zipped if name and not name.endswith("/")} | {"uninstall.exe"}
        self.assertEqual(files_in(self.folder), installed)
        self.assertIn("DisplayVersion", self.registry(UNINSTALL_KEY))
        self.assertEqual(len(list((PREFIX / "drive_c/users").rglob("Footlight*.lnk"))), 2)

        self.footlight("new", "Skating", "--template", "skater")
        self.footlight("export", "Skating", "--target", "package", "-o", "a game.footlight")
        for key in (".footlight", "Footlight.Game"):  # Wine 8 overlooks the user's own classes.
            self.attempt("reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKLM\Software\Classes\{key}", "/s", "/f")
        self.start(WINE, "start", on_windows(self.scratch / "a game.footlight"))
        self.window("Skating")
        self.attempt("taskkill", "/im", "footlight-player.exe", "/f")

        editor = self.start(WINE, self.folder / "footlight.exe")
        self.window("Footlight")
        self.assertNotEqual(self.install(), 0, "it installed over a running editor")
        editor.kill()
        editor.wait()

        own = {"mine.txt", "share/footlight/skater/mine.png"}
        for name in own:
            (self.folder / name).write_text("mine")
        self.assertEqual(self.install(), 0)
        self.assertEqual(files_in(self.folder), installed | own)

        self.attempt(self.folder / "uninstall.exe", "/S")
        self.wait_for(lambda: not self.registry(UNINSTALL_KEY))
        self.assertEqual(files_in(self.folder), own)
        self.assertEqual(self.registry(r"HKCU\Software\Classes\.footlight") + self.registry(r"HKCU\Software\Classes\Footlight.Game"), "")
        self.assertEqual(list((PREFIX / "drive_c/users").rglob("Footlight*.lnk")), [])


if __name__ == "__main__":
    unittest.main()
