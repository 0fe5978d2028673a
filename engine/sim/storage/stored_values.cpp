#include "engine/sim/storage/stored_values.h"

#include "engine/base/strings.h"
#include "engine/cues/value_json.h"
#include "engine/project/name_kinds.h"

#include <algorithm>

namespace footlight {
namespace {

using Kind = Json::Kind;

/// Files may write an asset as {"scene": "hall"}.
const Json& assetNameIn(const Json& value, Type type) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is a part of the value, as `[]` gives.
    return value.is(Kind::Object) ? value[keyOf(type.base)] : value;
}

/// Whether it was stored for a variable of this type, whatever assets it names.
bool hasType(const Json& stored, Type type) {
    if (type.isAsset())
        return assetNameIn(stored, type).is(Kind::Text) || assetNameIn(stored, type).is(Kind::Null);
    if (type.isRecord())
        return stored.is(Kind::Object);
    if (!type.isList() || !stored.is(Kind::List))
        return declaredType(stored) == type;
    return stored.items.empty() ||
           std::ranges::any_of(stored.items, [&](const Json& item) { return hasType(item, type.item()); });
}

} // namespace

std::optional<Json> StoredValues::toGame(const Json& stored, Type type, const Json& first) {
    if (!hasType(stored, type))
        return std::nullopt;
    if (type.isRecord()) {
        Json record = Json::object();
        for (const RecordField& field : recordFields(type)) {
            const Json& member = stored[keyOfField(stored, type, field.name)];
            std::optional<Json> value = member ? toGame(member, field.type, first[field.name]) : std::nullopt;
            // An item of a list is left out whole, and so stays in the data as it is.
            if (member && !value && !first)
                return std::nullopt;
            if (!value)
                value = ofLiteral(first ? first[field.name] : blankLiteral(field.type), field.type);
            record.set(field.name, std::move(*value));
        }
        return record;
    }
    if (type.isList()) {
        Json list = Json::list();
        if (!stored.is(Kind::List))
            return list;
        for (const Json& item : stored.items) {
            if (std::optional<Json> usable = toGame(item, type.item()))
                list.items.push_back(std::move(*usable));
        }
        return list;
    }
    if (!type.isAsset())
        return valueFromJson(game_, stored, type) ? std::optional(stored) : std::nullopt;
    const Json& name = assetNameIn(stored, type);
    if (name.is(Kind::Null))
        return Json::null();
    const Item* asset = findAsset(name.text, type);
    return asset ? std::optional(Json::ofText(asset->name)) : std::nullopt;
}

std::string StoredValues::keyOfField(const Json& stored, Type record, const std::string& field) const {
    if (stored[field])
        return field;
    const auto isFree = [&](const std::string& key) { return stored[key] && !findField(record, key); };
    std::string key = field;
    for (const Rename& rename : later_) {
        if (rename.kind != Rename::fieldKind || rename.from != key)
            continue;
        key = rename.to;
        if (isFree(key))
            return key;
    }
    key = field;
    const Renames earlier = readRenames(game_.project.settings()->json()["renamed"]);
    for (const Rename& rename : std::views::reverse(earlier)) {
        if (rename.kind != Rename::fieldKind || rename.to != key)
            continue;
        key = rename.from;
        if (isFree(key))
            return key;
    }
    return field;
}

Json StoredValues::toStored(Json value, Type type) const {
    renameAssets(value, type, later_);
    return value;
}

Json StoredValues::ofLiteral(const Json& literal, Type type) const {
    return StoredValues(game_, {}).toGame(literal, type).value_or(Json::null());
}

const Item* StoredValues::findAsset(const std::string& storedName, Type type) {
    const FileKind kind = *fileKindOf(namesOf(type));
    if (later_.empty())
        return game_.project.find(kind, storedName);
    const auto [known, isNew] = assets_.try_emplace(type);
    if (isNew) {
        for (const Item& item : game_.project.items(kind)) {
            const std::string name = laterAssetName(later_, keyOf(type.base), item.name);
            // An asset that was renamed to the name of another has taken its place.
            if (const Item*& holder = known->second[foldCase(name)]; !holder || name != item.name)
                holder = &item;
        }
    }
    const auto found = known->second.find(foldCase(storedName));
    return found == known->second.end() ? nullptr : found->second;
}

void renameAssets(Json& value, Type type, std::span<const Rename> renames) {
    if (renames.empty() || (!Type(type.base).isAsset() && type.base != Type::Base::Record))
        return;
    if (type.isRecord() && value.is(Kind::Object)) {
        for (Json& member : value.items) {
            const std::string key = member.key;
            if (const RecordField* field = findField(type, key))
                renameAssets(member, field->type, renames);
            member.key = key;
        }
    } else if (type.isList() && value.is(Kind::List)) {
        for (Json& item : value.items)
            renameAssets(item, type.item(), renames);
    } else if (type.isAsset() && assetNameIn(value, type).is(Kind::Text)) {
        value = Json::ofText(laterAssetName(renames, keyOf(type.base), assetNameIn(value, type).text));
    }
}

} // namespace footlight
