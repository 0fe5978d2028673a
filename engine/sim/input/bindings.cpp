#include "engine/sim/input/bindings.h"

#include <algorithm>
#include <utility>

namespace footlight {
namespace {

bool replaces(ChosenKey chosen, std::size_t input, Key key) {
    return std::cmp_equal(chosen.input, input) && deviceOf(chosen.key) == deviceOf(key);
}

} // namespace

std::vector<Key> keysOfInput(const WorldState& world, std::size_t input) {
    std::vector<Key> keys = world.game->inputs[input].keys;
    for (const ChosenKey chosen : world.controls.chosen) {
        std::erase_if(keys, [&](Key key) { return replaces(chosen, input, key); });
        if (std::cmp_equal(chosen.input, input))
            keys.push_back(chosen.key);
    }
    return keys;
}

bool works(const WorldState& world, Key pressed, Button button) {
    if (button.isAny())
        return pressed != Key::PointerLeft;
    if (!button.isInput())
        return works(pressed, static_cast<Key>(button.code));
    for (const ChosenKey chosen : world.controls.chosen) {
        if (replaces(chosen, button.input(), pressed))
            return works(pressed, chosen.key);
    }
    return std::ranges::any_of(world.game->inputs[button.input()].keys, [&](Key key) { return works(pressed, key); });
}

bool usesKey(const WorldState& world, Key pressed) {
    for (std::size_t input = 0; input < world.game->inputs.size(); ++input) {
        if (works(world, pressed, Button::ofInput(input)))
            return true;
    }
    return std::ranges::any_of(world.code->buttons,
                               [&](Button button) { return !button.isAny() && works(world, pressed, button); });
}

void chooseKey(WorldState& world, std::size_t input, Key pressed) {
    // An input that is for one gamepad stays so, and one that is for any must outlast a change of their numbers.
    const bool isForOnePad =
        std::ranges::any_of(world.game->inputs[input].keys, [](Key key) { return padNumberOf(key) > 0; });
    std::vector<ChosenKey>& chosen = world.controls.chosen;
    std::erase_if(chosen, [&](ChosenKey earlier) { return replaces(earlier, input, pressed); });
    chosen.push_back({static_cast<int>(input), isForOnePad ? pressed : onPad(pressed, 0)});
    world.report.savedChanged = true;
}

Key promptKeyOf(const WorldState& world, Button button) {
    if (!button.isInput())
        return button.isAny() ? Key::None : static_cast<Key>(button.code);
    const std::vector<Key> keys = keysOfInput(world, button.input());
    const auto found = std::ranges::find(keys, world.controls.lastDevice, deviceOf);
    return found != keys.end() ? *found : keys.empty() ? Key::None : keys.front();
}

} // namespace footlight
