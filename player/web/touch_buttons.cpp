#include "player/web/touch_buttons.h"

#include "engine/base/strings.h"
#include "engine/cues/code.h"

namespace footlight {
namespace {

std::optional<Direction> directionOf(std::string_view name) {
    constexpr std::array<std::string_view, 4> names{"left", "right", "up", "down"};
    const auto index =
        std::ranges::find(names, name.substr(name.starts_with("pad") ? name.find('.') + 1 : 0)) - names.begin();
    return index == std::ssize(names) ? std::nullopt : std::optional(static_cast<Direction>(index));
}

/// If it can, one that no other input has, which would be pressed too.
Key keyFor(std::span<const Key> keys, std::span<const std::vector<Key>> allInputs) {
    const auto own = std::ranges::find_if(keys, [&](Key key) {
        const auto hasKey = [key](const std::vector<Key>& others) { return std::ranges::count(others, key) > 0; };
        return std::ranges::count_if(allInputs, hasKey) == 1;
    });
    return own == keys.end() ? keys.front() : *own;
}

/// Whoever holds the phone is the first player.
bool isOfAnotherPerson(std::span<const Key> keys) {
    const auto isOnLaterPad = [](Key key) { return padNumberOf(key) > 1; };
    const auto isOnFirstPad = [](Key key) { return deviceOf(key) == Device::Gamepad && padNumberOf(key) <= 1; };
    return std::ranges::any_of(keys, isOnLaterPad) && std::ranges::none_of(keys, isOnFirstPad);
}

} // namespace

std::vector<TouchButton> touchButtons(const World& world) {
    const Game& game = *world.game();
    std::vector<std::vector<Key>> inputKeys(game.inputs.size());
    for (std::size_t i = 0; i < inputKeys.size(); ++i)
        inputKeys[i] = world.keysOfInput(i);
    const std::set<Button>& named = game.code->buttons;
    std::vector<TouchButton> buttons;
    const auto add = [&](std::string_view label, Key key) {
        std::optional<Direction> direction = directionOf(foldCase(label));
        if (std::ranges::count(buttons, direction, &TouchButton::direction) > 0)
            direction.reset();
        // A finger on the picture is the pointer's left button.
        if (key != Key::PointerLeft && std::ranges::count(buttons, key, &TouchButton::key) == 0)
            buttons.push_back({std::string(label), key, direction});
    };
    // A finger works the stock controls directly.
    const bool hasControls = game.project.find(FileKind::Behaviour, "menu_control") != nullptr;
    for (std::size_t i = 0; i < game.inputs.size(); ++i) {
        if (hasControls && game.inputs[i].name.starts_with("menu_"))
            continue;
        if (named.contains(Button::ofInput(i)) && !inputKeys[i].empty() && !isOfAnotherPerson(inputKeys[i]))
            add(game.inputs[i].name, keyFor(inputKeys[i], inputKeys));
    }
    for (const KeyInfo& info : keys()) {
        const bool scrollsLists = hasControls && (info.key == Key::WheelUp || info.key == Key::WheelDown);
        if (named.contains(Button::of(info.key)) && !scrollsLists)
            add(info.name, info.key);
    }
    if (buttons.empty() && named.contains(Button()))
        add("●", Key::Space);
    return buttons;
}

} // namespace footlight
