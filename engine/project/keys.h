#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace footlight {

/// A key by its position, as its USB HID usage number (which SDL's scancodes also are), or a button of
/// the pointer or of a gamepad.
enum class Key : std::uint16_t {
    None = 0,
    A = 4,
    Z = 29,
    Digit1 = 30,
    Digit9 = 38,
    Enter = 40,
    Escape = 41,
    Backspace = 42,
    Space = 44,
    Slash = 56,
    D = 7,
    S = 22,
    W = 26,
    Right = 79,
    Left = 80,
    Down = 81,
    Up = 82,
    KeypadDivide = 84,
    KeypadEnter = 88,
    KeypadPeriod = 99,
    LeftCtrl = 224,
    RightAlt = 230,
    PointerLeft = 240,
    PointerMiddle,
    PointerRight,
    WheelUp,
    WheelDown,
    // Of any gamepad, in the order of SDL's game controller buttons and then the axes. `onPad` gives those of one.
    PadA = 256,
    PadB,
    PadX,
    PadY,
    PadBack,
    PadGuide,
    PadStart,
    PadLeftStick,
    PadRightStick,
    PadLeftShoulder,
    PadRightShoulder,
    PadUp,
    PadDown,
    PadLeft,
    PadRight,
    PadLeftTrigger,
    PadRightTrigger,
    PadLeftStickUp,
    PadLeftStickDown,
    PadLeftStickLeft,
    PadLeftStickRight,
    PadRightStickUp,
    PadRightStickDown,
    PadRightStickLeft,
    PadRightStickRight,
};

constexpr int codeOf(Key key) {
    return static_cast<int>(key);
}

inline constexpr int numberedPads = 4;
inline constexpr int keysOfAPad = codeOf(Key::PadRightStickRight) - codeOf(Key::PadA) + 1;
inline constexpr std::size_t keyCount = codeOf(Key::PadA) + (1 + numberedPads) * keysOfAPad;

/// From 1 for a key of one gamepad, and 0 for all other keys.
constexpr int padNumberOf(Key key) {
    return key < Key::PadA ? 0 : (codeOf(key) - codeOf(Key::PadA)) / keysOfAPad;
}

/// The same button of another gamepad, where 0 is any. Other keys stay as they are.
constexpr Key onPad(Key key, int number) {
    return key < Key::PadA ? key : static_cast<Key>(codeOf(key) + (number - padNumberOf(key)) * keysOfAPad);
}

/// The widest name for a key: `pad.left` for `pad2.left_stick_left`.
constexpr Key generalOf(Key key) {
    key = onPad(key, 0);
    const bool isLeftStick = key >= Key::PadLeftStickUp && key <= Key::PadLeftStickRight;
    return isLeftStick ? static_cast<Key>(codeOf(key) - codeOf(Key::PadLeftStickUp) + codeOf(Key::PadUp)) : key;
}

/// Whether pressing a key works the one that a game names. `pad.a` is that of any gamepad, and the left stick works
/// the four directions.
constexpr bool works(Key pressed, Key named) {
    const int pad = padNumberOf(named);
    return (pad == 0 || pad == padNumberOf(pressed)) &&
           (onPad(named, 0) == onPad(pressed, 0) || onPad(named, 0) == generalOf(pressed));
}

constexpr bool isOfPointer(Key key) {
    return key >= Key::PointerLeft && key <= Key::WheelDown;
}

/// The pointer counts as part of the keyboard, since they are used together.
enum class Device : std::uint8_t { Keyboard, Gamepad };

constexpr Device deviceOf(Key key) {
    return key < Key::PadA ? Device::Keyboard : Device::Gamepad;
}

/// How far a key is pressed, in whole hundredths so that every platform plays alike.
struct Amount {
    std::uint8_t hundredths = 0;

    static constexpr Amount full() { return {100}; }
    static Amount ofShare(double share) { return {static_cast<std::uint8_t>(std::lround(share * 100))}; }
    double share() const { return hundredths / 100.0; }
    // A stick lets go nearer the middle than it takes hold, so that one held at the threshold does not chatter.
    bool takesHold() const { return hundredths >= 50; }
    bool letsGo() const { return hundredths < 35; }

    explicit operator bool() const { return hundredths != 0; }
    friend auto operator<=>(Amount, Amount) = default;
};

struct KeyInfo {
    Key key;
    std::string_view name; ///< As on a US keyboard, in lower case: "a", "space", "left_shift", "pad.a".
    // What each system calls its position. Only the keyboard's keys have these.
    std::string_view browserCode{}; ///< `KeyboardEvent.code`.
    unsigned linuxCode = 0;         ///< As in linux/input-event-codes.h.
    unsigned windowsCode = 0;       ///< The scan code, with 0x100 for an extended key.
};

/// Every key that games can name.
std::span<const KeyInfo> keys();
/// In any letter case.
std::optional<Key> findKey(std::string_view name);
/// Empty for a key that games cannot name.
std::string_view nameOf(Key key);
/// For the person playing: "Left Shift", "Right Click", "Start".
std::string labelOf(Key key);

// Each is None for a key that games cannot name.
Key keyOfBrowserCode(std::string_view code);
Key keyOfLinuxCode(unsigned code);
/// An extended key may be marked by 0x100 or by 0xe000.
Key keyOfWindowsCode(unsigned code);

} // namespace footlight
