#include "player/headless/touch_controls.h"

#include "engine/cues/chart.h"

namespace footlight {
namespace {

constexpr std::array<std::string_view, 3> kindWords{"button", "cross", "stick"};

} // namespace

std::vector<std::string> TouchControl::inputs() const {
    std::vector<std::string> names = kind == Kind::Button ? std::vector{input} : std::vector(ways.begin(), ways.end());
    std::erase(names, "");
    return names;
}

std::vector<TouchControl> readTouchControls(const Json& list) {
    std::vector<TouchControl> controls;
    for (const Json& json : list.items) {
        TouchControl& control = controls.emplace_back();
        const auto kind = std::ranges::find(kindWords, json["kind"].textOr()) - kindWords.begin();
        control.kind = static_cast<TouchControl::Kind>(kind < std::ssize(kindWords) ? kind : 0);
        control.onRight = json["side"].textOr() != "left";
        control.size = json["size"].integerOr(control.size);
        control.at = {json["x"].integerOr(control.size), json["y"].integerOr(control.size)};
        control.input = json["input"].textOr();
        control.label = json["label"].textOr();
        for (std::size_t way = 0; way < touchWays.size(); ++way)
            control.ways[way] = json[touchWays[way]].textOr();
    }
    return controls;
}

Json toJson(const TouchControl& control) {
    Json json = Json::object();
    const auto setText = [&](std::string_view key, std::string_view text) {
        if (!text.empty())
            json.set(key, Json::ofText(text));
    };
    setText("kind", kindWords[static_cast<std::size_t>(control.kind)]);
    setText("input", control.input);
    setText("label", control.label);
    for (std::size_t way = 0; way < touchWays.size(); ++way)
        setText(touchWays[way], control.ways[way]);
    setText("side", control.onRight ? "right" : "left");
    json.set("x", Json::ofNumber(control.at.x));
    json.set("y", Json::ofNumber(control.at.y));
    json.set("size", Json::ofNumber(control.size));
    return json;
}

std::string captionOf(const Game& game, const TouchControl& button) {
    constexpr std::array<const char*, 4> arrows{"←", "→", "↑", "↓"};
    if (!button.label.empty())
        return button.label;
    if (const auto way = std::ranges::find(touchWays, button.input) - touchWays.begin(); way < std::ssize(arrows))
        return arrows[way];
    const std::optional<Button> named = findButton(game, button.input);
    if (named && !named->isInput())
        return named->isAny() ? "Any key" : labelOf(static_cast<Key>(named->code));
    std::string words = button.input;
    std::ranges::replace(words, '_', ' ');
    return words;
}

Key ownKeyAmong(std::span<const Key> keys, std::span<const std::vector<Key>> allInputs) {
    const auto own = std::ranges::find_if(keys, [&](Key key) {
        const auto hasKey = [key](const std::vector<Key>& others) { return std::ranges::count(others, key) > 0; };
        return std::ranges::count_if(allInputs, hasKey) == 1;
    });
    return own != keys.end() ? *own : keys.empty() ? Key::None : keys.front();
}

} // namespace footlight
