#pragma once

#include "engine/cues/game.h"

#include <array>

namespace footlight {

/// A key that the person playing has put in the place of those that an input has on the same device.
struct ChosenKey {
    int input = 0; ///< Into the game's inputs.
    Key key = Key::None;

    friend bool operator==(ChosenKey, ChosenKey) = default;
};

/// They stand among the saved variables under this name, as {"jump": {"keyboard": "j", "gamepad": "pad.x"}}.
inline constexpr std::string_view chosenKeysName = "chosen keys";
/// In the order of `Device`.
inline constexpr std::array<std::string_view, 2> deviceNames{"keyboard", "gamepad"};

/// Those that the game can use.
std::vector<ChosenKey> readChosenKeys(const Game& game, const Json& json);
Json toJson(const Game& game, std::span<const ChosenKey> chosen);

/// Whether any of the game's code lets keys be chosen.
bool rebindsKeys(const Game& game);

} // namespace footlight
