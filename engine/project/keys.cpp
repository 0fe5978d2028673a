#include "engine/project/keys.h"

#include "engine/base/strings.h"

#include <algorithm>
#include <vector>

namespace footlight {
namespace {

std::vector<KeyInfo> makeTable() {
    std::vector<KeyInfo> table;
    const auto addFrom = [&](int code, std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names)
            table.push_back({static_cast<Key>(code++), name});
    };
    // clang-format off
    addFrom(4, {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u",
                "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "enter", "escape",
                "backspace", "tab", "space", "minus", "equals", "left_bracket", "right_bracket", "backslash"});
    addFrom(51, {"semicolon", "apostrophe", "grave", "comma", "period", "slash", "caps_lock", "f1", "f2", "f3", "f4",
                 "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12"});
    addFrom(72, {"pause", "insert", "home", "page_up", "delete", "end", "page_down", "right", "left", "down", "up"});
    addFrom(84, {"keypad_divide", "keypad_multiply", "keypad_minus", "keypad_plus", "keypad_enter", "keypad_1",
                 "keypad_2", "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9",
                 "keypad_0", "keypad_period"});
    addFrom(224, {"left_ctrl", "left_shift", "left_alt"});
    addFrom(228, {"right_ctrl", "right_shift", "right_alt"});
    addFrom(256, {"pad.a", "pad.b", "pad.x", "pad.y", "pad.back", "pad.guide", "pad.start", "pad.left_stick",
                  "pad.right_stick", "pad.left_shoulder", "pad.right_shoulder", "pad.up", "pad.down", "pad.left",
                  "pad.right", "pad.left_trigger", "pad.right_trigger"});
    // clang-format on
    return table;
}

} // namespace

std::span<const KeyInfo> keys() {
    static const std::vector<KeyInfo> table = makeTable();
    return table;
}

std::optional<Key> findKey(std::string_view name) {
    const auto found = std::ranges::find(keys(), foldCase(name), &KeyInfo::name);
    return found == keys().end() ? std::nullopt : std::optional(found->key);
}

std::string_view nameOf(Key key) {
    const auto found = std::ranges::find(keys(), key, &KeyInfo::key);
    return found == keys().end() ? std::string_view() : found->name;
}

} // namespace footlight
