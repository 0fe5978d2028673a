"""What the exported programs show and choose for the person playing, on Linux and on Windows."""
import json

from PIL import Image

from display import DisplayCase

NOTICE_COLOR = (0x8c, 0x1c, 0x24)
FILES = {"game.json": {"format": 1, "id": "test", "title": "Game", "start": "a", "saved": {"runs": 0, "language": ""}},
         "scenes/a.json": {"color": "#305070", "machine": {"enter": ["game.runs += 1", "game.language = game.locale"],
                                                           "cues": [{"on": "press q", "do": ["quit()"]}]}},
         "strings/de.json": {}}


def colors(picture: Image.Image) -> list[tuple[int, ...]]:
    return [color for _, color in picture.getcolors(1 << 24)]


class LinuxMessagesTest(DisplayCase):
    target = "linux"

    def setUp(self) -> None:
        super().setUp()
        self.command, self.more = self.exported_program(self.write_game(FILES), self.target)

    def test_without_its_package_it_says_to_unpack(self) -> None:
        (self.scratch / self.target / "Game.footlight").unlink()
        program = self.start(*self.command, **self.more)
        self.window("^Game$")
        self.wait_for_picture(f"{self.target}-unpack", lambda picture: len(colors(picture)) > 2)
        self.assertIsNone(program.poll())

    def test_a_failed_save_is_shown_and_takes_no_keys(self) -> None:
        (self.scratch / "saves").write_text("a file is in the folder's way")
        program = self.start(*self.command, "--saves", "saves", **self.more)
        self.window(r"^Game \(not saved\)$")
        self.wait_for_picture(f"{self.target}-save-failed", lambda picture: NOTICE_COLOR in colors(picture))
        self.run_program("xdotool", "key", "q")
        self.assertEqual(program.wait(60), 0)

    def test_it_saves_beside_what_is_there_in_the_users_language(self) -> None:
        stored = self.scratch / "saves/game-test.json"
        stored.parent.mkdir()
        stored.write_text('{"runs": 4, "gone": true}')
        self.run_program(*self.command, "--saves", "saves", "--ticks", 1, LC_ALL="de_AT.UTF-8", LANG="en_US.UTF-8", **self.more)
        self.assertEqual(json.loads(stored.read_text()), {"runs": 5, "gone": True, "language": "de"})


class WindowsMessagesTest(LinuxMessagesTest):
    target = "windows"
