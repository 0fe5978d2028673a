"""The one-file editor, run by an ordinary user of another system. The display servers are this system's."""
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path
from typing import Any

from PIL import Image

from display import DisplayCase

EDITOR = Path(__file__).resolve().parents[2] / "build/Footlight-linux"
CACHE = Path(os.environ["FOOTLIGHT_CACHE"])
NOBODY = 65534
ENTER = """root=$1 scratch=$2; shift 2
mount --rbind /dev "$root/dev"; mount --rbind /proc "$root/proc"; mount --rbind /tmp "$root/tmp"
mkdir -p "$root$scratch"; mount --bind "$scratch" "$root$scratch"
exec chroot --userspec=65534:65534 "$root" env -i -C "$scratch" "$@" """


def has_a_game(picture: Image.Image) -> bool:
    """The skater's ice is light, and the editor round it is not."""
    light = sum(picture.convert("L").histogram()[150:])
    return light > 20_000 and len(picture.convert("RGB").getcolors(1 << 24)) > 200


class OtherSystemCase(DisplayCase):
    release = "bullseye"

    def setUp(self) -> None:
        super().setUp()
        os.chown(self.scratch, NOBODY, NOBODY)
        self.editor = Path(shutil.copy(EDITOR, self.scratch / "Footlight für Zoë"))
        self.home = self.scratch / "home; of é: 2"
        self.unpacked = self.home / ".cache/footlight/editor"
        self.settings = {"HOME": self.home, "PATH": f"{self.scratch}:/usr/bin:/bin", "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}

    def inside(self, *command: Any, **more: Any) -> list[Any]:
        settings = [f"{name}={value}" for name, value in {**self.settings, **more}.items()]
        return ["unshare", "--mount", "sh", "-ec", ENTER, "sh", CACHE / "roots" / self.release, self.scratch, *settings, *command]

    def footlight(self, *arguments: Any) -> str:
        return self.run_program(*self.inside(self.editor, *arguments))

    def skater(self) -> str:
        self.footlight("new", "Game", "--template", "skater")
        return "Game"


class OlderSystemTest(OtherSystemCase):
    def test_every_export_is_made_and_the_linux_one_plays_alike(self) -> None:
        game = self.skater()
        for target, name in (("web", "out.html"), ("windows", "windows"), ("linux", "linux")):
            self.footlight("export", game, "--target", target, "-o", name)
        self.assertIn("<canvas", (self.scratch / "out.html").read_text())
        self.assertEqual((self.scratch / "windows/Game.exe").read_bytes()[:2], b"MZ")
        wanted = self.trace(EDITOR.parent / "bin/footlight-player", game)
        self.assertEqual(self.trace(*self.inside("linux/Game")), wanted)
        self.assertEqual(self.trace(*self.inside(self.editor, "--player", game)), wanted)

        self.start(*self.inside("linux/Game", DISPLAY=self.environment["DISPLAY"]))
        self.wait_for_picture(f"{self.release}-export", lambda picture: len(picture.getcolors(1 << 24)) > 4)

    def test_the_editor_opens_a_game_under_x11(self) -> None:
        self.start(*self.inside(self.editor, self.skater(), DISPLAY=self.environment["DISPLAY"]))
        self.window("Footlight")
        self.wait_for_picture(f"{self.release}-x11", has_a_game)

    def test_the_editor_opens_a_game_under_wayland(self) -> None:
        wayland = {"XDG_RUNTIME_DIR": str(self.scratch), "WAYLAND_DISPLAY": "compositor"}
        self.start("weston", "--backend=headless-backend.so", "--use-pixman", "--debug", "--no-config",
                   "--width=1366", "--height=768", "--socket=compositor", **wayland)
        self.wait_for((self.scratch / "compositor").exists)
        os.chown(self.scratch / "compositor", NOBODY, NOBODY)
        editor = self.start(*self.inside(self.editor, self.skater(), **wayland))

        def shows_the_game() -> bool:
            self.run_program("weston-screenshooter", **wayland)
            shot = next(self.scratch.glob("wayland-screenshot*.png")).replace(self.scratch / "shot.png")
            self.keep_picture(f"{self.release}-wayland", shot.read_bytes())
            with Image.open(shot) as picture:
                return has_a_game(picture)
        self.wait_for(shows_the_game)
        libraries = re.findall(r" (/.*\.so[.\d]*)$", Path(f"/proc/{editor.pid}/maps").read_text(), re.MULTILINE)
        self.assertEqual([path for path in libraries if str(self.unpacked) not in path], [])
        self.assertTrue(any(path.endswith("libbradient.so") for path in libraries), "there is no title bar")


class NewerSystemTest(OlderSystemTest):
    release = "trixie"


class LauncherTest(OtherSystemCase):
    def versions(self) -> list[Path]:
        return sorted(path for path in self.unpacked.iterdir() if path.is_dir())

    def test_a_program_that_the_editor_starts_inherits_nothing_of_it(self) -> None:
        stand_in = self.scratch / "ffmpeg"
        stand_in.write_text(f'#!/bin/sh\ncat /proc/$$/environ >"{self.scratch}/environment"; ls -l /proc/$$/fd >"{self.scratch}/files"\n'
                            'cat >/dev/null; touch video.mp4\n')
        stand_in.chmod(0o755)
        self.footlight("export", self.skater(), "--target", "video", "--seconds", 1, "-o", "out.mp4")
        self.assertCountEqual((self.scratch / "environment").read_text().split("\0")[:-1],
                              [f"{name}={value}" for name, value in self.settings.items()])
        self.assertNotIn("lock", (self.scratch / "files").read_text())

    def test_several_may_start_at_once_and_a_lost_file_comes_back(self) -> None:
        for start in [self.start(*self.inside(self.editor, "--version")) for _ in range(3)]:
            self.assertRegex(start.stdout.read(), rb"^footlight \d")
        [folder] = self.versions()
        first = folder.stat().st_ino
        self.footlight("--version")
        self.assertEqual(folder.stat().st_ino, first)
        (folder / "lib/system/libQt6Core.so.6").unlink()
        self.footlight("--version")

    def test_only_what_is_old_and_not_running_is_cleared(self) -> None:
        self.footlight("--version")
        [own] = self.versions()
        for name in ("old", "recent", "running"):
            self.run_program(*self.inside("install", "-D", "/bin/sleep", self.unpacked / name / "sleep"))
            if name != "recent":
                os.utime(self.unpacked / name, (0, 0))
        self.run_program(*self.inside("sh", "-c", '"$1" 60 & until [ "$(readlink /proc/$!/exe)" = "$1" ]; do :; done; "$2" --version; kill $!',
                                      "sh", self.unpacked / "running/sleep", self.editor))
        self.assertCountEqual([folder.name for folder in self.versions()], [own.name, "recent", "running"])

    def test_a_damaged_download_says_so(self) -> None:
        whole = self.editor.read_bytes()
        for damaged in (whole[:-1000], whole[:-5000] + bytes(100) + whole[-4900:]):
            self.editor.write_bytes(damaged)
            done = subprocess.run(self.inside(self.editor, "--version"), capture_output=True, text=True)
            self.assertEqual([done.returncode, "download it again" in done.stderr], [1, True])

    def test_each_library_has_its_terms(self) -> None:
        self.footlight("--unpack", "parts")
        notices = self.scratch / "parts/share/doc/footlight/libraries"
        packages = re.findall(r"^(\S+) \(", (notices / "README").read_text(), re.MULTILINE)
        self.assertLessEqual({"libc6", "libqt6core6", "qt6-wayland", "libsdl2-2.0-0"}, set(packages))
        self.assertEqual([name for name in packages if not (notices / f"{name}.txt").exists()], [])

    def test_an_export_runs_with_the_oldest_glibc(self) -> None:
        self.footlight("export", self.skater(), "--target", "linux", "-o", "linux")
        loader = next(CACHE.glob("gcc-*/*/sysroot/lib64/ld-2.28.so"))
        self.assertEqual(self.trace(loader, "--library-path", loader.parent, "linux/Game", "Game", LD_BIND_NOW="1"),
                         self.trace(EDITOR.parent / "bin/footlight-player", "Game"))


if __name__ == "__main__":
    unittest.main()
