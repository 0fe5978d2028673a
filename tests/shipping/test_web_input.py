"""The pointer's buttons, the wheel, gamepads and typing in the web export, in Chromium."""
from typing import Any

from browser import HAND_CRANK, Browser
from case import Case

HEAR_ANY = {"on": "press any", "do": ["game.heard.add(arg)"]}
ASKING = {"states": [{"name": "a", "cues": [{"on": "press n", "to": "b"}]},
                     {"name": "b", "steps": ["let who = ask('Name?')", "game.heard.add(who)"]}]}


class WebInputTest(Case):
    def setUp(self) -> None:
        super().setUp()
        self.browser = Browser(self.scratch / "profile")
        self.addCleanup(self.browser.close)
        self.browser.before_each_page(HAND_CRANK + """
            window.prevented = {};
            for (const type of ['contextmenu', 'wheel']) addEventListener(type, event => prevented[type] = event.defaultPrevented);""")

    def tearDown(self) -> None:
        self.assertEqual(self.browser.errors, [])

    def play(self, machine: dict[str, Any]) -> None:
        game = {"format": 1, "id": "input", "start": "a", "inputs": {"jump": ["space"]}, "saved": {"heard": {"list": "text"}}}
        self.browser.open(self.export(self.write_game({"game.json": game, "scenes/a.json": {"machine": machine}}), "web", "out.html"))
        self.browser.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.crank()

    def crank(self) -> None:
        self.browser.evaluate("crank(3)")

    def heard(self) -> list[str]:
        self.crank()
        return self.browser.evaluate("dispatchEvent(new Event('pagehide')), JSON.parse(localStorage['footlight/game-input']).heard")

    def use_mouse(self) -> dict[str, bool]:
        """Gives whether the browser's own use of each was prevented."""
        for button in ("middle", "right"):
            for kind in ("mousePressed", "mouseReleased"):
                self.browser.call("Input.dispatchMouseEvent", type=kind, x=200, y=200, button=button, clickCount=1)
        self.browser.call("Input.dispatchMouseEvent", type="mouseWheel", x=200, y=200, deltaX=0, deltaY=120)
        return self.browser.wait_for("'wheel' in prevented && prevented")

    def test_the_browser_keeps_what_the_game_does_not_name(self) -> None:
        self.play({"cues": [HEAR_ANY]})
        self.assertEqual(self.use_mouse(), {"contextmenu": False, "wheel": False})
        self.assertEqual(self.heard(), ["pointer.middle", "pointer.right", "wheel.down"])

    def test_the_game_gets_what_it_names(self) -> None:
        self.play({"cues": [{**HEAR_ANY, "on": f"press {key}"} for key in ("pointer.right", "wheel.down")]})
        self.assertEqual(self.use_mouse(), {"contextmenu": True, "wheel": True})
        self.assertEqual(self.heard(), ["pointer.right", "wheel.down"])

    def test_gamepads_keep_their_numbers_and_sticks_have_amounts(self) -> None:
        self.play({"cues": [{"on": "press any", "do": ["let way = axis('pad2.left', 'pad2.right')", "game.heard.add('{arg} {way}')"]}]})
        self.browser.evaluate("""
            const first = {id: 'one', buttons: [{pressed: true}], axes: []}, second = {id: 'two', buttons: [], axes: [0, 0, 0, 0]};
            navigator.getGamepads = () => [first, second]; crank(3);
            navigator.getGamepads = () => [null, second]; second.axes = [-0.64, 0, 0, 1]; crank(3);""")
        self.assertEqual(self.heard(), ["pad1.a 0", "pad2.left_stick_left -0.7", "pad2.right_stick_down -0.7"])

    def test_an_unknown_gamepad_presses_nothing_by_itself(self) -> None:
        self.play({"cues": [HEAR_ANY]})
        self.browser.evaluate("""
            const wheel = {id: 'wheel', mapping: '', axes: [0, -1, -1, 1], buttons: Array.from({length: 20}, (_, i) => ({pressed: i > 11}))};
            navigator.getGamepads = () => [wheel]; crank(3);
            wheel.axes[0] = 1; wheel.buttons[0].pressed = true;""")
        self.assertEqual(self.heard(), ["pad1.a", "pad1.left_stick_right"])

    def test_forbidden_gamepads_do_not_stop_the_game(self) -> None:
        self.browser.before_each_page("navigator.getGamepads = () => { throw new DOMException('', 'SecurityError'); }")
        self.play({"cues": [HEAR_ANY]})
        self.browser.press("KeyJ", "j")
        self.assertEqual(self.heard(), ["j"])

    def test_keys_dead_keys_and_an_input_method_type(self) -> None:
        browser = self.browser
        self.play(ASKING)
        self.assertTrue(browser.evaluate("document.getElementById('typing').hidden"))
        browser.press("KeyN", "n")
        self.crank()
        for code, letter in (("KeyY", "Z"), ("KeyO", "o"), ("KeyX", "x")):
            browser.call("Input.dispatchKeyEvent", type="keyDown", code=code, key=letter, text=letter)
            browser.call("Input.dispatchKeyEvent", type="keyUp", code=code, key=letter)
        browser.press("Backspace", "Backspace")
        for unfinished, finished in (("¨", "ë"), ("にほん", "日本")):
            browser.call("Input.imeSetComposition", text=unfinished, selectionStart=1, selectionEnd=1)
            browser.press("Enter", "Enter")
            self.crank()
            browser.call("Input.insertText", text=finished)
        browser.press("Enter", "Enter")
        self.assertEqual(self.heard(), ["Zoë日本"])
        self.assertTrue(browser.evaluate("document.getElementById('typing').hidden"))

    def test_a_phones_keyboard_is_offered_only_while_the_game_hears_typing(self) -> None:
        browser = self.browser
        browser.set_display(400, 800, 2, phone=True)
        self.play(ASKING)
        self.assertTrue(browser.evaluate("document.getElementById('raise-keyboard').hidden"))
        browser.tap(browser.centre("[aria-label=n]"))
        self.crank()
        self.keep_picture("phone_ask", browser.screenshot())
        self.assertNotEqual(browser.evaluate("document.activeElement.id"), "typing")
        browser.tap(browser.centre("#raise-keyboard"))
        browser.wait_for("document.activeElement.id === 'typing'")
        # Such a keyboard changes the field, and tells no keys but Enter.
        browser.call("Input.insertText", text="Anna")
        browser.evaluate("document.execCommand('delete')")
        browser.press("", "Enter")
        self.assertEqual(self.heard(), ["Ann"])

    def test_a_chosen_key_lasts_and_its_touch_button_follows(self) -> None:
        self.browser.set_display(400, 800, 2, phone=True)
        self.play({"cues": [{**HEAR_ANY, "on": "press jump"}], "steps": [{"if": "len(game.heard) == 0", "then": ["rebind('jump')"]}]})
        for _ in range(2):
            self.browser.press("KeyJ", "j")
            self.crank()
        self.assertEqual(self.heard(), ["j"])
        self.browser.open(self.scratch / "out.html")
        self.browser.press("Space")
        self.browser.tap(self.browser.centre("[aria-label=jump]"))
        self.assertEqual(self.heard(), ["j", "j"])
