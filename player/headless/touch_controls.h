#pragma once

#include "engine/cues/game.h"
#include "engine/project/touch_screen.h"

namespace footlight {

/// One entry of game.json's "touch".
struct TouchControl {
    enum class Kind : std::uint8_t { Button, Cross, Stick };

    Kind kind = Kind::Button;
    bool onRight = true;
    Point at{}; ///< Of its middle, from its own side and from the bottom.
    int size = 76;
    std::string input{}; ///< For a button: the name of an input or a key.
    std::string label{};
    std::array<std::string, 4> ways{}; ///< For the others, by `Direction`. Any may be empty.

    /// The names that it presses.
    std::vector<std::string> inputs() const;
    friend bool operator==(const TouchControl&, const TouchControl&) = default;
};

/// One for each item, faulty or not, so that indices agree.
std::vector<TouchControl> readTouchControls(const Json& list);
Json toJson(const TouchControl& control);

/// The words on a button, in the game's own language.
std::string captionOf(const Game& game, const TouchControl& button);
/// If it can, one of an input's keys that no other input has, which would be pressed too.
Key ownKeyAmong(std::span<const Key> keys, std::span<const std::vector<Key>> allInputs);

} // namespace footlight
