#include "editor/stage/edits/overrides.h"

#include <map>

namespace footlight {

std::vector<JsonPath> overridesOf(const PlayerOrRole& player) {
    std::vector<JsonPath> keys;
    if (!player.values().role())
        return keys;
    for (const Json& member : player.json().items) {
        if (!member || !belongsInRole(member.key))
            continue;
        if (!isInheritedByName(member.key)) {
            keys.push_back({member.key});
            continue;
        }
        for (const Json& item : member.items)
            keys.push_back({member.key, item.key});
    }
    return keys;
}

void pushToRole(Edit& edit, const PlayerOrRole& player, std::span<const JsonPath> keys) {
    const Inheritance values = player.values();
    const std::string role = values.role().file->path();
    std::map<std::string, std::size_t> taken;
    for (const JsonPath& key : keys) {
        const std::string& first = key.front().key;
        const Json& value = valueAt(player.json(), key);
        edit.set(role, key,
                 first == OwnerView::variablesKey ? overridden(*values.inheritedVariable(key.back().key), value)
                                                  : value);
        const bool isLast = key.size() > 1 && ++taken[first] == player.json()[first].items.size();
        edit.remove(player.file, player.path / (isLast ? parentOf(key) : key));
        // Its own frame has stopped the role's animation, which the role's frame would not.
        if (first == "frame" && !values.value("animation"))
            edit.remove(role, {"animation"});
    }
}

} // namespace footlight
