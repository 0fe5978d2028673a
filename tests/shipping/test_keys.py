"""Every key has the same name in every host. X11 gives the positions, and Chromium and Wine translate them by themselves."""
import json

from browser import Browser
from display import DisplayCase

# The keyboard in the order of X11's key codes, from 9. A dot is a key that games cannot name, or that the players keep.
KEYBOARD = """escape 1 2 3 4 5 6 7 8 9 0 minus equals backspace tab q w e r t y u i o p left_bracket right_bracket enter left_ctrl
    a s d f g h j k l semicolon apostrophe grave left_shift backslash z x c v b n m comma period slash right_shift keypad_multiply
    left_alt space caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 . . keypad_7 keypad_8 keypad_9 keypad_minus keypad_4 keypad_5 keypad_6
    keypad_plus keypad_1 keypad_2 keypad_3 keypad_0 keypad_period . . . . f12 . . . . . . . keypad_enter right_ctrl keypad_divide .
    right_alt . home up page_up left right end down page_down insert delete""".split()
CODES = {name: code for code, name in enumerate(KEYBOARD, 9) if name != "."}
FILES = {"game.json": {"format": 1, "id": "keys", "title": "Game", "start": "a", "saved": {"ready": False, "heard": {"list": "text"}}},
         "scenes/a.json": {"machine": {"cues": [{"on": f"press {name}", "do": [f"game.heard.add('{name}')"]}
                                                for name in CODES] + [{"on": "after 30", "do": ["game.ready = true"]}]}}}


class KeysTest(DisplayCase):
    def press_every_key(self) -> None:
        # A number with a leading zero is a key code even where it has one digit.
        self.run_program("xdotool", "key", "--delay", 30, *(f"0{code}" for code in CODES.values()))

    def check_program(self, target: str) -> None:
        command, environment = self.exported_program(self.write_game(FILES), target)
        self.start(*command, "--saves", "saves", **environment)
        stored = self.scratch / "saves/game-keys.json"
        self.wait_for(stored.exists)
        self.window("^Game$")
        self.press_every_key()
        self.wait_for(lambda: '"delete"' in stored.read_text())
        self.assertEqual(json.loads(stored.read_text())["heard"], list(CODES))

    def test_linux(self) -> None:
        self.check_program("linux")

    def test_windows(self) -> None:
        self.check_program("windows")

    def test_web(self) -> None:
        browser = Browser(self.scratch / "profile", self.environment)
        self.addCleanup(browser.close)
        # The browser's own shortcuts would take the keyboard away.
        browser.before_each_page("for (const type of ['keydown', 'keyup']) addEventListener(type, event => event.preventDefault())")
        browser.open(self.export(self.write_game(FILES), "web", "out.html"))
        self.window("^Game")
        self.press_every_key()
        heard = "JSON.parse(localStorage['footlight/game-keys'] ?? '{}').heard"
        browser.wait_for(f"{heard}?.includes('delete')")
        self.assertEqual(browser.evaluate(heard), list(CODES))
