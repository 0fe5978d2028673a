#include "player/web/touch_buttons.h"

#include "engine/base/strings.h"
#include "engine/cues/compile.h"

#include <set>

namespace footlight {
namespace {

std::optional<Direction> directionOf(std::string_view name) {
    constexpr std::array<std::string_view, 4> names{"left", "right", "up", "down"};
    const auto index = std::ranges::find(names, name.substr(name.starts_with("pad.") ? 4 : 0)) - names.begin();
    return index == std::ssize(names) ? std::nullopt : std::optional(static_cast<Direction>(index));
}

std::set<std::string> namesInCues(const Game& game) {
    std::set<std::string> names;
    for (const Reference& reference : compile(game.project, {.references = true, .cache = game.cache}).references) {
        if (reference.kind == NameKind::Input && !reference.defines)
            names.insert(foldCase(reference.name));
    }
    return names;
}

} // namespace

std::vector<TouchButton> touchButtons(const Game& game) {
    std::set<std::string> used = namesInCues(game);
    std::vector<TouchButton> buttons;
    std::set<Key> covered;
    const auto add = [&](const std::string& label, Key key) {
        std::optional<Direction> direction = directionOf(foldCase(label));
        if (direction && std::ranges::count(buttons, direction, &TouchButton::direction) > 0)
            direction.reset();
        buttons.push_back({label, key, direction});
    };
    for (const InputBinding& input : game.inputs) {
        if (used.erase(foldCase(input.name)) == 0 || input.keys.empty())
            continue;
        // A key that another input has too would press both.
        const auto own = std::ranges::find_if(input.keys, [&](Key key) {
            return std::ranges::count_if(game.inputs, [&](const InputBinding& other) {
                       return std::ranges::count(other.keys, key) > 0;
                   }) == 1;
        });
        add(input.name, own == input.keys.end() ? input.keys.front() : *own);
        covered.insert(buttons.back().key);
    }
    for (const std::string& name : used) {
        if (const std::optional<Key> key = findKey(name); key && !covered.contains(*key))
            add(name, *key);
    }
    if (buttons.empty() && used.contains("any"))
        add("●", Key::Space);
    return buttons;
}

} // namespace footlight
