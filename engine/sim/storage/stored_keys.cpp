#include "engine/sim/storage/stored_keys.h"

namespace footlight {
namespace {

/// Without a value, the member is taken out.
void replace(Json& object, std::string_view name, Json value) {
    if (!object.is(Json::Kind::Object))
        object = Json::object();
    if (value)
        object.set(name, std::move(value));
    else
        std::erase_if(object.items.values(), [&](const Json& member) { return member.key == name; });
}

} // namespace

StoredKeys::StoredKeys(const Game& game, Json stored, const NameAgreement& names)
    : game_(game), stored_(std::move(stored)) {
    for (const auto& [kind, from, to] : names.forData) {
        if (kind == Rename::inputKind) {
            Json keys = stored_[from];
            replace(stored_, from, {});
            replace(stored_, to, std::move(keys));
        }
    }
    for (const InputBinding& input : game.inputs) {
        std::string& name = storedNames_.emplace_back(input.name);
        for (const auto& [kind, from, to] : names.forGame) {
            if (kind == Rename::inputKind && from == name)
                name = to;
        }
    }
}

Json StoredKeys::read() const {
    Json own;
    for (std::size_t i = 0; i < storedNames_.size(); ++i)
        replace(own, game_.inputs[i].name, stored_[storedNames_[i]]);
    return toJson(game_, readChosenKeys(game_, own));
}

void StoredKeys::update(const Json& before, const Json& now) {
    for (std::size_t i = 0; i < storedNames_.size(); ++i) {
        const std::string& name = game_.inputs[i].name;
        for (const std::string_view device : deviceNames) {
            if (before[name][device].text == now[name][device].text)
                continue;
            Json keys = stored_[storedNames_[i]];
            replace(keys, device, now[name][device]);
            replace(stored_, storedNames_[i], keys.items.empty() ? Json() : keys);
        }
    }
}

} // namespace footlight
