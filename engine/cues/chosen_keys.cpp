#include "engine/cues/chosen_keys.h"

#include "engine/cues/code.h"

#include <algorithm>

namespace footlight {
namespace {

std::string_view deviceNameOf(Key key) {
    return deviceNames[static_cast<std::size_t>(deviceOf(key))];
}

} // namespace

std::vector<ChosenKey> readChosenKeys(const Game& game, const Json& json) {
    std::vector<ChosenKey> chosen;
    for (int input = 0; input < std::ssize(game.inputs); ++input) {
        for (const std::string_view device : deviceNames) {
            const std::optional<Key> key = findKey(json[game.inputs[input].name][device].text);
            if (key && deviceNameOf(*key) == device)
                chosen.push_back({input, *key});
        }
    }
    return chosen;
}

Json toJson(const Game& game, std::span<const ChosenKey> chosen) {
    Json json = Json::object();
    for (const auto& [input, key] : chosen) {
        const std::string& name = game.inputs[input].name;
        Json keys = json[name] ? json[name] : Json::object();
        json.set(name, keys.set(deviceNameOf(key), Json::ofText(nameOf(key))));
    }
    return json;
}

bool rebindsKeys(const Game& game) {
    return std::ranges::any_of(game.code->program.instructions, [](const Instruction& instruction) {
        return instruction.op == Op::Call && instruction.c.index() == static_cast<std::uint32_t>(Builtin::Rebind);
    });
}

} // namespace footlight
