#include "engine/cues/value_json.h"

#include "engine/project/name_kinds.h"

#include <cmath>

namespace footlight {

const Item* itemOf(const Game& game, const Value& asset) {
    const auto items = game.project.items(*fileKindOf(namesOf(asset.type())));
    return asset.number() < 0 ? nullptr : &items[static_cast<std::size_t>(asset.number())];
}

std::optional<Value> valueFromJson(const Game& game, const Json& json, Type type) {
    if (type.isList()) {
        if (json.kind != Json::Kind::List)
            return declaredType(json) == type ? std::optional(Value(type, std::vector<Value>())) : std::nullopt;
        std::vector<Value> items;
        for (const Json& item : json.items) {
            std::optional<Value> value = valueFromJson(game, item, type.item());
            if (!value)
                return std::nullopt;
            items.push_back(std::move(*value));
        }
        return Value(type, std::move(items));
    }
    if (type.isRecord()) {
        std::vector<Value> values;
        for (const RecordField& field : recordFields(type)) {
            const Json& member = json[field.name];
            if (std::optional<Value> value = member ? valueFromJson(game, member, field.type) : std::nullopt)
                values.push_back(std::move(*value));
        }
        if (values.size() != recordFields(type).size() || values.size() != json.items.size())
            return std::nullopt;
        return Value(type, std::move(values));
    }
    if (type.isAsset()) {
        const Json& name = json.kind == Json::Kind::Object ? json[keyOf(type.base)] : json;
        if (name.is(Json::Kind::Null))
            return Value(type, nullScalar);
        const FileKind kind = *fileKindOf(namesOf(type));
        const Item* item = game.project.find(kind, name.text);
        if (!item)
            return std::nullopt;
        return Value(type, static_cast<double>(item->index));
    }
    if (declaredType(json) != type || !std::isfinite(json.number))
        return std::nullopt;
    if (type == Type::Base::Player)
        return Value(type, nullScalar);
    return type == Type::Base::Text ? Value(json.text) : Value(type, json.number);
}

} // namespace footlight
