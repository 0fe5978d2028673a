#include "engine/project/keys.h"

#include "engine/base/strings.h"

#include <algorithm>
#include <array>
#include <vector>

namespace footlight {
namespace {

constexpr auto table = std::to_array<KeyInfo>({
    {Key{4}, "a", "KeyA", 30, 0x1e},
    {Key{5}, "b", "KeyB", 48, 0x30},
    {Key{6}, "c", "KeyC", 46, 0x2e},
    {Key{7}, "d", "KeyD", 32, 0x20},
    {Key{8}, "e", "KeyE", 18, 0x12},
    {Key{9}, "f", "KeyF", 33, 0x21},
    {Key{10}, "g", "KeyG", 34, 0x22},
    {Key{11}, "h", "KeyH", 35, 0x23},
    {Key{12}, "i", "KeyI", 23, 0x17},
    {Key{13}, "j", "KeyJ", 36, 0x24},
    {Key{14}, "k", "KeyK", 37, 0x25},
    {Key{15}, "l", "KeyL", 38, 0x26},
    {Key{16}, "m", "KeyM", 50, 0x32},
    {Key{17}, "n", "KeyN", 49, 0x31},
    {Key{18}, "o", "KeyO", 24, 0x18},
    {Key{19}, "p", "KeyP", 25, 0x19},
    {Key{20}, "q", "KeyQ", 16, 0x10},
    {Key{21}, "r", "KeyR", 19, 0x13},
    {Key{22}, "s", "KeyS", 31, 0x1f},
    {Key{23}, "t", "KeyT", 20, 0x14},
    {Key{24}, "u", "KeyU", 22, 0x16},
    {Key{25}, "v", "KeyV", 47, 0x2f},
    {Key{26}, "w", "KeyW", 17, 0x11},
    {Key{27}, "x", "KeyX", 45, 0x2d},
    {Key{28}, "y", "KeyY", 21, 0x15},
    {Key{29}, "z", "KeyZ", 44, 0x2c},
    {Key{30}, "1", "Digit1", 2, 0x02},
    {Key{31}, "2", "Digit2", 3, 0x03},
    {Key{32}, "3", "Digit3", 4, 0x04},
    {Key{33}, "4", "Digit4", 5, 0x05},
    {Key{34}, "5", "Digit5", 6, 0x06},
    {Key{35}, "6", "Digit6", 7, 0x07},
    {Key{36}, "7", "Digit7", 8, 0x08},
    {Key{37}, "8", "Digit8", 9, 0x09},
    {Key{38}, "9", "Digit9", 10, 0x0a},
    {Key{39}, "0", "Digit0", 11, 0x0b},
    {Key{40}, "enter", "Enter", 28, 0x1c},
    {Key{41}, "escape", "Escape", 1, 0x01},
    {Key{42}, "backspace", "Backspace", 14, 0x0e},
    {Key{43}, "tab", "Tab", 15, 0x0f},
    {Key{44}, "space", "Space", 57, 0x39},
    {Key{45}, "minus", "Minus", 12, 0x0c},
    {Key{46}, "equals", "Equal", 13, 0x0d},
    {Key{47}, "left_bracket", "BracketLeft", 26, 0x1a},
    {Key{48}, "right_bracket", "BracketRight", 27, 0x1b},
    {Key{49}, "backslash", "Backslash", 43, 0x2b},
    {Key{51}, "semicolon", "Semicolon", 39, 0x27},
    {Key{52}, "apostrophe", "Quote", 40, 0x28},
    {Key{53}, "grave", "Backquote", 41, 0x29},
    {Key{54}, "comma", "Comma", 51, 0x33},
    {Key{55}, "period", "Period", 52, 0x34},
    {Key{56}, "slash", "Slash", 53, 0x35},
    {Key{57}, "caps_lock", "CapsLock", 58, 0x3a},
    {Key{58}, "f1", "F1", 59, 0x3b},
    {Key{59}, "f2", "F2", 60, 0x3c},
    {Key{60}, "f3", "F3", 61, 0x3d},
    {Key{61}, "f4", "F4", 62, 0x3e},
    {Key{62}, "f5", "F5", 63, 0x3f},
    {Key{63}, "f6", "F6", 64, 0x40},
    {Key{64}, "f7", "F7", 65, 0x41},
    {Key{65}, "f8", "F8", 66, 0x42},
    {Key{66}, "f9", "F9", 67, 0x43},
    {Key{67}, "f10", "F10", 68, 0x44},
    {Key{68}, "f11", "F11", 87, 0x57},
    {Key{69}, "f12", "F12", 88, 0x58},
    {Key{72}, "pause", "Pause", 119, 0x45},
    {Key{73}, "insert", "Insert", 110, 0x152},
    {Key{74}, "home", "Home", 102, 0x147},
    {Key{75}, "page_up", "PageUp", 104, 0x149},
    {Key{76}, "delete", "Delete", 111, 0x153},
    {Key{77}, "end", "End", 107, 0x14f},
    {Key{78}, "page_down", "PageDown", 109, 0x151},
    {Key{79}, "right", "ArrowRight", 106, 0x14d},
    {Key{80}, "left", "ArrowLeft", 105, 0x14b},
    {Key{81}, "down", "ArrowDown", 108, 0x150},
    {Key{82}, "up", "ArrowUp", 103, 0x148},
    {Key{84}, "keypad_divide", "NumpadDivide", 98, 0x135},
    {Key{85}, "keypad_multiply", "NumpadMultiply", 55, 0x37},
    {Key{86}, "keypad_minus", "NumpadSubtract", 74, 0x4a},
    {Key{87}, "keypad_plus", "NumpadAdd", 78, 0x4e},
    {Key{88}, "keypad_enter", "NumpadEnter", 96, 0x11c},
    {Key{89}, "keypad_1", "Numpad1", 79, 0x4f},
    {Key{90}, "keypad_2", "Numpad2", 80, 0x50},
    {Key{91}, "keypad_3", "Numpad3", 81, 0x51},
    {Key{92}, "keypad_4", "Numpad4", 75, 0x4b},
    {Key{93}, "keypad_5", "Numpad5", 76, 0x4c},
    {Key{94}, "keypad_6", "Numpad6", 77, 0x4d},
    {Key{95}, "keypad_7", "Numpad7", 71, 0x47},
    {Key{96}, "keypad_8", "Numpad8", 72, 0x48},
    {Key{97}, "keypad_9", "Numpad9", 73, 0x49},
    {Key{98}, "keypad_0", "Numpad0", 82, 0x52},
    {Key{99}, "keypad_period", "NumpadDecimal", 83, 0x53},
    {Key{224}, "left_ctrl", "ControlLeft", 29, 0x1d},
    {Key{225}, "left_shift", "ShiftLeft", 42, 0x2a},
    {Key{226}, "left_alt", "AltLeft", 56, 0x38},
    {Key{228}, "right_ctrl", "ControlRight", 97, 0x11d},
    {Key{229}, "right_shift", "ShiftRight", 54, 0x36},
    {Key{230}, "right_alt", "AltRight", 100, 0x138},
    {Key::PointerLeft, "pointer.left"},
    {Key::PointerMiddle, "pointer.middle"},
    {Key::PointerRight, "pointer.right"},
    {Key::WheelUp, "wheel.up"},
    {Key::WheelDown, "wheel.down"},
    {Key::PadA, "pad.a"},
    {Key::PadB, "pad.b"},
    {Key::PadX, "pad.x"},
    {Key::PadY, "pad.y"},
    {Key::PadBack, "pad.back"},
    {Key::PadGuide, "pad.guide"},
    {Key::PadStart, "pad.start"},
    {Key::PadLeftStick, "pad.left_stick"},
    {Key::PadRightStick, "pad.right_stick"},
    {Key::PadLeftShoulder, "pad.left_shoulder"},
    {Key::PadRightShoulder, "pad.right_shoulder"},
    {Key::PadUp, "pad.up"},
    {Key::PadDown, "pad.down"},
    {Key::PadLeft, "pad.left"},
    {Key::PadRight, "pad.right"},
    {Key::PadLeftTrigger, "pad.left_trigger"},
    {Key::PadRightTrigger, "pad.right_trigger"},
    {Key::PadLeftStickUp, "pad.left_stick_up"},
    {Key::PadLeftStickDown, "pad.left_stick_down"},
    {Key::PadLeftStickLeft, "pad.left_stick_left"},
    {Key::PadLeftStickRight, "pad.left_stick_right"},
    {Key::PadRightStickUp, "pad.right_stick_up"},
    {Key::PadRightStickDown, "pad.right_stick_down"},
    {Key::PadRightStickLeft, "pad.right_stick_left"},
    {Key::PadRightStickRight, "pad.right_stick_right"},
});

/// The table, and then its gamepad keys again for each numbered gamepad.
struct AllKeys {
    AllKeys() {
        std::string* name = names.data();
        for (int pad = 1; pad <= numberedPads; ++pad) {
            for (const KeyInfo& any : std::span(table).last(keysOfAPad)) {
                *name = std::string(any.name).insert(any.name.find('.'), std::to_string(pad));
                infos.push_back({onPad(any.key, pad), *name++});
            }
        }
    }

    std::array<std::string, std::size_t{numberedPads} * keysOfAPad> names;
    std::vector<KeyInfo> infos{table.begin(), table.end()};
};

template <typename Code>
Key keyWith(Code KeyInfo::* column, Code code) {
    const auto found = std::ranges::find(keys(), code, column);
    return found == keys().end() || code == Code() ? Key::None : found->key;
}

} // namespace

std::span<const KeyInfo> keys() {
    static const AllKeys all;
    return all.infos;
}

Key keyOfBrowserCode(std::string_view code) {
    return keyWith(&KeyInfo::browserCode, code);
}

Key keyOfLinuxCode(unsigned code) {
    return keyWith(&KeyInfo::linuxCode, code);
}

Key keyOfWindowsCode(unsigned code) {
    constexpr unsigned extended = 0x100;
    const unsigned base = code & 0xff;
    // Input methods mark the right shift key as extended.
    const bool isRightShift = base == 0x36;
    return keyWith(&KeyInfo::windowsCode, code == base || isRightShift ? base : extended | base);
}

std::optional<Key> findKey(std::string_view name) {
    const auto found = std::ranges::find(keys(), foldCase(name), &KeyInfo::name);
    return found == keys().end() ? std::nullopt : std::optional(found->key);
}

std::string_view nameOf(Key key) {
    const auto found = std::ranges::find(keys(), key, &KeyInfo::key);
    return found == keys().end() ? std::string_view() : found->name;
}

std::string labelOf(Key key) {
    std::string label(nameOf(key));
    if (key != Key::WheelUp && key != Key::WheelDown)
        label.erase(0, label.find('.') + 1);
    if (key >= Key::PointerLeft && key <= Key::PointerRight)
        label += " click";
    char before = ' ';
    for (char& letter : label) {
        if (letter == '_' || letter == '.')
            letter = ' ';
        else if (before == ' ' && letter >= 'a')
            letter = static_cast<char>(letter - 'a' + 'A');
        before = letter;
    }
    return label;
}

} // namespace footlight
