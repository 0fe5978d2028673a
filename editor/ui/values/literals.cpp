#include "editor/ui/values/literals.h"

namespace footlight {
namespace {

using Kind = Json::Kind;

JsonStep stepToFirstItem(const Json& list) {
    return list.kind == Kind::List ? JsonStep(0) : JsonStep(emptyListKey);
}

std::optional<Json> toListLiteral(const Json& value, Type type, const Json& model) {
    if (value.kind != Kind::List)
        return declaredType(value) == type ? std::optional(value) : std::nullopt;
    const Json& list = model ? model : value;
    const Json blank = blankItemOf(list, type);
    std::vector<Json> items;
    for (const Json& item : value.items) {
        std::optional<Json> literal = toLiteral(item, type.item(), blank);
        if (!literal)
            return {};
        items.push_back(std::move(*literal));
    }
    return withItems(list, type, std::move(items));
}

std::optional<Json> toRecordLiteral(const Json& value, Type type, const Json& model) {
    if (value.kind != Kind::Object)
        return {};
    Json record = model ? model : blankLike(value, type);
    for (const Json& member : value.items) {
        const RecordField* field = findField(type, member.key);
        std::optional<Json> literal = field ? toLiteral(member, field->type, record[member.key]) : std::nullopt;
        if (!literal)
            return {};
        record.set(member.key, std::move(*literal));
    }
    return record;
}

} // namespace

std::optional<Json> toLiteral(const Json& value, Type type, const Json& model) {
    if (value.kind == Kind::Missing)
        return model ? model : blankLiteral(type);
    if (type.isList())
        return toListLiteral(value, type, model);
    if (type.isRecord())
        return toRecordLiteral(value, type, model);
    const bool isName = value.kind == Kind::Text || value.kind == Kind::Null;
    if (isName && type.isAsset())
        return Json::object().set(keyOf(type.base), value);
    if (declaredType(value) == type || (isName && type == Type::Base::Player))
        return value;
    return {};
}

Json toPlain(const Json& literal, Type type) {
    if (type.isAsset() && literal.kind == Kind::Object)
        return literal[keyOf(type.base)];
    if (type.isList()) {
        Json list = Json::list();
        for (std::size_t i = 0; literal.kind == Kind::List && i < literal.items.size(); ++i)
            list.items.push_back(toPlain(literal.items[i], type.item()));
        return list;
    }
    if (!type.isRecord())
        return literal;
    Json record = Json::object();
    for (const Json& member : literal.items)
        record.set(member.key, toPlain(member, findField(type, member.key)->type));
    return record;
}

Json blankLike(const Json& model, Type type) {
    if (type.isList())
        return withItems(model, type, {});
    if (!type.isRecord())
        return blankLiteral(type);
    Json record = Json::object();
    for (const Json& member : model.items) {
        if (const RecordField* field = findField(type, member.key))
            record.set(member.key, blankLike(member, field->type));
    }
    for (const RecordField& field : recordFields(type)) {
        if (!record.member(field.name))
            record.set(field.name, blankLiteral(field.type));
    }
    return record;
}

Json blankItemOf(const Json& list, Type type) {
    return blankLike(valueAt(list, {stepToFirstItem(list)}), type.item());
}

Json withItems(const Json& list, Type type, std::vector<Json> items) {
    for (Json& item : items)
        item.key.clear();
    if (!items.empty())
        return Json::list(std::move(items));
    return type.base == Type::Base::Record ? Json::object().set(emptyListKey, blankItemOf(list, type))
                                           : blankLiteral(type);
}

Json withPart(Json whole, std::span<const JsonStep> path, Json part) {
    Json* place = &whole;
    for (const JsonStep& step : path)
        place = step.index ? &place->items[*step.index] : &*std::ranges::find(place->items, step.key, &Json::key);
    part.key = place->key;
    *place = std::move(part);
    return whole;
}

Json withFieldsChanged(Json literal, Type type, std::span<const std::string> records, const FieldChange& change) {
    if (type.isRecord() && records.empty()) {
        change(literal.items.values());
        return literal;
    }
    // The one member of an empty list stands for its items.
    for (Json& part : literal.items) {
        if (type.isList())
            part = withFieldsChanged(std::move(part), type.item(), records, change);
        else if (type.isRecord() && part.key == records.front())
            part =
                withFieldsChanged(std::move(part), findField(type, records.front())->type, records.subspan(1), change);
    }
    return literal;
}

JsonPath firstPathOf(const Json& literal, Type type, std::span<const std::string> field) {
    if (field.empty())
        return {};
    if (type.isList()) {
        const JsonPath step{stepToFirstItem(literal)};
        return step / firstPathOf(valueAt(literal, step), type.item(), field);
    }
    const JsonPath step{field.front()};
    return step / firstPathOf(valueAt(literal, step), findField(type, field.front())->type, field.subspan(1));
}

} // namespace footlight
