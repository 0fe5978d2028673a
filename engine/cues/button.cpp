#include "engine/cues/chart.h"

#include <algorithm>

namespace footlight {

std::optional<Button> findButton(const Game& game, std::string_view name) {
    if (const auto input = std::ranges::find(game.inputs, name, &InputBinding::name); input != game.inputs.end())
        return Button::ofInput(input - game.inputs.begin());
    if (const std::optional<Key> key = findKey(name))
        return Button::of(*key);
    return name == "any" ? std::optional(Button()) : std::nullopt;
}

} // namespace footlight
