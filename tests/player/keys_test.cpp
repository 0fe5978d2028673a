// The table of keys, against the systems' own headers. tests/shipping presses every key in a browser and on X11.

#include "engine/project/keys.h"
#include "tests/support/test.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace footlight;

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyHasACodeOfItsOwnOnEverySystem() {
        for (const KeyInfo& info : keys()) {
            const Key wanted = info.key < Key::PointerLeft ? info.key : Key::None;
            QCOMPARE(findKey(info.name), info.key);
            QCOMPARE(keyOfBrowserCode(info.browserCode), wanted);
            QCOMPARE(keyOfLinuxCode(info.linuxCode), wanted);
            QCOMPARE(keyOfWindowsCode(info.windowsCode), wanted);
        }
    }

    void theKeysThatLookAlikeAreToldApart() {
        const std::vector<std::tuple<std::string_view, SDL_Scancode, unsigned, unsigned, const char*>> known{
            {"right_ctrl", SDL_SCANCODE_RCTRL, 97, 0xe01d, "ControlRight"},
            {"right_alt", SDL_SCANCODE_RALT, 100, 0x138, "AltRight"},
            {"right_shift", SDL_SCANCODE_RSHIFT, 54, 0x136, "ShiftRight"},
            {"keypad_divide", SDL_SCANCODE_KP_DIVIDE, 98, 0xe035, "NumpadDivide"},
            {"keypad_period", SDL_SCANCODE_KP_PERIOD, 83, 0x53, "NumpadDecimal"},
            {"keypad_7", SDL_SCANCODE_KP_7, 71, 0x47, "Numpad7"},
            {"home", SDL_SCANCODE_HOME, 102, 0xe047, "Home"}};
        for (const auto& [name, sdl, onLinux, onWindows, inBrowsers] : known) {
            QCOMPARE(nameOf(static_cast<Key>(sdl)), name);
            QCOMPARE(nameOf(keyOfLinuxCode(onLinux)), name);
            QCOMPARE(nameOf(keyOfWindowsCode(onWindows)), name);
            QCOMPARE(nameOf(keyOfBrowserCode(inBrowsers)), name);
        }
        QCOMPARE(keyOfLinuxCode(69), Key::None);
        QCOMPARE(keyOfWindowsCode(0x145), Key::None);
    }
};

FOOTLIGHT_TEST(KeysTest)
#include "keys_test.moc"
