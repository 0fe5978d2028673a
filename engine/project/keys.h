#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace footlight {

/// A key by its position, as its USB HID usage number (which SDL's scancodes also are), or a gamepad's button.
enum class Key : std::uint16_t {
    None = 0,
    A = 4,
    Z = 29,
    Digit1 = 30,
    Digit9 = 38,
    Enter = 40,
    Escape = 41,
    Space = 44,
    D = 7,
    S = 22,
    W = 26,
    Right = 79,
    Left = 80,
    Down = 81,
    Up = 82,
    KeypadEnter = 88,
    // In the order of SDL's game controller buttons, then the triggers. The left stick works the four directions.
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
};

inline constexpr std::size_t keyCount = static_cast<std::size_t>(Key::PadRightTrigger) + 1;

struct KeyInfo {
    Key key;
    std::string_view name; ///< As on a US keyboard, in lower case: "a", "space", "left_shift", "pad.a".
    // What each system calls its position. A gamepad's buttons have none of these.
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

// Each is None for a key that games cannot name.
Key keyOfBrowserCode(std::string_view code);
Key keyOfLinuxCode(unsigned code);
/// An extended key may be marked by 0x100 or by 0xe000.
Key keyOfWindowsCode(unsigned code);

} // namespace footlight
