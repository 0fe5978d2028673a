#include "player/headless/usual_touch_controls.h"

#include "engine/base/strings.h"
#include "engine/cues/code.h"

namespace footlight {
namespace {

using Controls = std::vector<TouchControl>;
using Names = std::vector<std::string>;

/// Whoever holds the phone is the first player.
bool isOfAnotherPerson(std::span<const Key> keys) {
    const auto isOnLaterPad = [](Key key) { return padNumberOf(key) > 1; };
    const auto isOnFirstPad = [](Key key) { return deviceOf(key) == Device::Gamepad && padNumberOf(key) <= 1; };
    return std::ranges::any_of(keys, isOnLaterPad) && std::ranges::none_of(keys, isOnFirstPad);
}

bool overlap(const TouchControl& a, const TouchControl& b) {
    const int across = a.onRight == b.onRight ? a.at.x - b.at.x : touchPad.width - a.at.x - b.at.x;
    return 2 * Vec2{1.0 * across, 1.0 * a.at.y - b.at.y}.length() < a.size + b.size;
}

/// Many letters are easiest to find where a phone's own keyboard has them.
void takeKeyboard(Names& names, Controls& controls) {
    constexpr int fewestKeys = 7;
    constexpr int pitch = touchPad.width / 10;
    Controls keyboard;
    int y = 28;
    for (const std::string_view row : {"zxcvbnm", "asdfghjkl", "qwertyuiop", "1234567890"}) {
        const std::size_t before = keyboard.size();
        int x = (touchPad.width - (static_cast<int>(row.size()) - 1) * pitch) / 2;
        for (const char letter : row) {
            const bool onRight = x > touchPad.width / 2;
            if (const std::string name(1, letter); std::ranges::count(names, name) > 0)
                keyboard.push_back({.onRight = onRight,
                                    .at = {onRight ? touchPad.width - x : x, y},
                                    .size = pitch - 2,
                                    .input = name});
            x += pitch;
        }
        y += keyboard.size() > before ? 46 : 0;
    }
    if (keyboard.size() < fewestKeys)
        return;
    for (const TouchControl& key : keyboard)
        std::erase(names, key.input);
    controls = std::move(keyboard);
}

/// False if the game has none.
bool takeDirections(Names& names, Controls& controls) {
    TouchControl cross{TouchControl::Kind::Cross, false, {96, 104}, 160};
    std::erase_if(names, [&](const std::string& name) {
        const std::string word = foldCase(name.substr(name.starts_with("pad") ? name.find('.') + 1 : 0));
        const auto way = std::ranges::find(touchWays, word) - touchWays.begin();
        if (way < std::ssize(touchWays) && cross.ways[way].empty())
            cross.ways[way] = name;
        return way < std::ssize(touchWays);
    });
    if (cross.inputs().size() > 2) {
        addWhereFree(controls, cross);
        return true;
    }
    constexpr std::array<Point, 4> places{{{52, 84}, {140, 84}, {96, 168}, {96, 76}}};
    for (std::size_t way = 0; way < places.size(); ++way) {
        if (!cross.ways[way].empty())
            addWhereFree(controls, {.onRight = false, .at = places[way], .size = 80, .input = cross.ways[way]});
    }
    return !cross.inputs().empty();
}

} // namespace

std::vector<std::string> inputsForTouch(const Game& game) {
    std::vector<std::vector<Key>> inputKeys;
    inputKeys.reserve(game.inputs.size());
    for (const InputBinding& input : game.inputs)
        inputKeys.push_back(input.keys);
    const std::set<Button>& named = game.code->buttons;
    Names names;
    // A finger on the picture is the pointer's left button.
    std::vector<Key> pressed{Key::None, Key::PointerLeft};
    const auto add = [&](std::string_view name, Key key) {
        if (std::ranges::count(pressed, key) > 0)
            return;
        pressed.push_back(key);
        names.emplace_back(name);
    };
    // A finger works the stock controls directly.
    const bool hasControls = game.project.find(FileKind::Behaviour, "menu_control") != nullptr;
    for (std::size_t i = 0; i < game.inputs.size(); ++i) {
        if (hasControls && game.inputs[i].name.starts_with("menu_"))
            continue;
        if (named.contains(Button::ofInput(i)) && !isOfAnotherPerson(inputKeys[i]))
            add(game.inputs[i].name, ownKeyAmong(inputKeys[i], inputKeys));
    }
    for (const KeyInfo& info : keys()) {
        const bool scrollsLists = hasControls && (info.key == Key::WheelUp || info.key == Key::WheelDown);
        if (named.contains(Button::of(info.key)) && !scrollsLists && padNumberOf(info.key) <= 1)
            add(info.name, info.key);
    }
    if (names.empty() && named.contains(Button()))
        names.emplace_back("any");
    return names;
}

bool addWhereFree(Controls& controls, TouchControl control) {
    const auto isFree = [&] {
        return std::ranges::none_of(controls, [&](const TouchControl& other) { return overlap(control, other); });
    };
    constexpr int step = 6;
    const bool wantsRight = control.onRight;
    const int size = control.kind == TouchControl::Kind::Button ? 50 : 108;
    const int margin = size / 2 + 4;
    const int columns = (touchPad.width / 2 - margin) / step + 1;
    const int placesInHalf = columns * ((touchPad.height - 2 * margin) / step + 1);
    for (int place = 0; !isFree(); ++place) {
        if (place == 2 * placesInHalf)
            return false;
        control.size = size;
        control.onRight = wantsRight == (place < placesInHalf);
        control.at = {margin + place % columns * step, margin + place % placesInHalf / columns * step};
    }
    controls.push_back(std::move(control));
    return true;
}

Controls usualTouchControls(const Game& game) {
    Names names = inputsForTouch(game);
    Controls controls;
    takeKeyboard(names, controls);
    const bool leftThumbSteers = takeDirections(names, controls);
    constexpr std::array<std::string_view, 5> seldomPressed{"pause", "menu", "escape", "pad.start", "pad.back"};
    constexpr std::array<Point, 4> underThumb{{{56, 112}, {140, 66}, {140, 158}, {56, 204}}};
    const bool isCrowded = names.size() > 8;
    std::size_t count = 0;
    for (const std::string& name : names) {
        if (std::ranges::count(seldomPressed, name) > 0) {
            addWhereFree(controls, {.onRight = false, .at = {40, 264}, .size = 56, .input = name});
            continue;
        }
        const std::size_t place = leftThumbSteers ? count : count / 2;
        addWhereFree(controls, {.onRight = leftThumbSteers || count % 2 == 0,
                                .at = isCrowded ? Point{29, 29} : underThumb[place % underThumb.size()],
                                .size = isCrowded ? 50 : 80,
                                .input = name});
        ++count;
    }
    return controls;
}

} // namespace footlight
