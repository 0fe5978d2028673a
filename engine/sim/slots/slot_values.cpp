#include "engine/base/limits.h"
#include "engine/project/name_kinds.h"
#include "engine/sim/slots/packing.h"
#include "engine/sim/slots/slot_coding.h"

#include <algorithm>

namespace footlight {
namespace {

using enum Type::Base;
using JsonKind = Json::Kind;

/// A text counts as one value for each so many bytes.
constexpr std::size_t bytesPerValue = limits::slotBytes / limits::slotValues;

std::string_view wordFor(Type::Base base) {
    switch (base) {
    case Nothing: return "nothing";
    case Markup: return keyOf(Text);
    case Any: return "any";
    case Null: return "null";
    case Record: return "record";
    default: return keyOf(base);
    }
}

Json typeJson(Type type) {
    Json fields = Json::object();
    for (const RecordField& field : type.base == Record ? recordFields(type) : std::span<const RecordField>())
        addMember(fields, field.name, typeJson(field.type));
    return Json::list({Json::ofText(wordFor(type.base)), Json::ofNumber(type.depth), std::move(fields)});
}

Type typeIn(const Json& json) {
    Type type;
    while (wordFor(type.base) != json[0].text) {
        requireWhole(type.base != Record);
        type.base = static_cast<Type::Base>(static_cast<int>(type.base) + 1);
    }
    if (type.base == Record) {
        std::vector<RecordField> fields;
        for (const Json& field : json[2].items)
            fields.push_back({field.key, typeIn(field)});
        requireWhole(json[2].is(JsonKind::Object) && !fields.empty() && fields.size() <= limits::recordFields);
        type = recordOf(std::move(fields));
    }
    const int depth = wholeIn(json[1]);
    requireWhole(depth >= 0 && depth <= 2 * limits::listDepth && (depth > 0 || type.base != Nothing));
    return type.inLists(depth);
}

bool isSmallInteger(const Value& value) {
    return value.number() == toPixel(value.number()) && (value.number() != 0 || !std::signbit(value.number()));
}

} // namespace

Value blankOf(Type type) {
    if (type.isScalar())
        return {type, type == Number || type == Boolean ? 0 : nullScalar};
    if (type == Text || type == Markup)
        return Value("");
    if (!type.isList() && !type.isRecord())
        return {};
    std::vector<Value> fields;
    for (const RecordField& field : type.isRecord() ? recordFields(type) : std::span<const RecordField>())
        fields.push_back(blankOf(field.type));
    return {type, std::move(fields)};
}

std::string outlineOf(Type type) {
    return std::string(wordFor(type.base)).append(type.depth, '*');
}

Json SlotWriter::value(const Value& value, Type place) {
    if (place.base != Any && (place.base != Nothing || !place.isList()))
        return ofItsOwnType(value);
    return value.type() == Null ? Json::null() : Json::list({typeJson(value.type()), ofItsOwnType(value)});
}

Json SlotWriter::ofItsOwnType(const Value& value) {
    const Type type = value.type();
    spend(1 + (value.isText() ? value.text().size() / bytesPerValue : 0));
    if (type == Number)
        return exactNumber(value.number());
    if (type == Boolean)
        return Json::ofBoolean(value.number() != 0);
    if (type == Text)
        return Json::ofText(value.text());
    Json json = type.isList() ? Json::list() : Json::object();
    if (type == Player) {
        addMember(json, keyOf(Player), Json::ofNumber(value.number()));
    } else if (type.isAsset()) {
        addMember(json, keyOf(type.base), file(*fileKindOf(namesOf(type)), toPixel(value.number())));
    } else if (!value.heap()) {
        return Json::null();
    } else if (type.isRecord()) {
        for (std::size_t index = 0; const RecordField& field : recordFields(type))
            addMember(json, field.name, this->value(value.items()[index++], field.type));
    } else if (type.item() == Number && !value.items().empty() && std::ranges::all_of(value.items(), isSmallInteger)) {
        // A row takes a thirtieth of the memory.
        std::vector<int> numbers;
        for (const Value& item : value.items())
            numbers.push_back(toPixel(item.number()));
        spend(numbers.size());
        return Json::ofIntegers(numbers);
    } else {
        for (const Value& item : value.items())
            json.items.push_back(this->value(item, type.item()));
    }
    return json;
}

std::optional<Value> SlotReader::value(const Json& json, Type place, const Value& first) const {
    if (place.base != Any && (place.base != Nothing || !place.isList()))
        return ofType(json, place, first);
    if (!json.is(JsonKind::List))
        return place == Any && json.is(JsonKind::Null) ? std::optional(Value()) : std::nullopt;
    const Type type = typeIn(json[0]);
    return type.depth >= place.depth ? ofType(json[1], type, first) : std::nullopt;
}

std::optional<Value> SlotReader::ofType(const Json& json, Type type, const Value& first) const {
    if (type == Number && (json.is(JsonKind::Number) || std::signbit(numberIn(json))))
        return Value(Number, numberIn(json));
    if (type == Boolean && json.is(JsonKind::Boolean))
        return Value(Boolean, json.number);
    if ((type == Text || type == Markup) && json.is(JsonKind::Text) && json.text.size() <= limits::textBytes)
        return Value(json.text);
    if (type == Null)
        return Value();
    if (type == Player && json[keyOf(Player)])
        return Value(Player, toScalar(playerIn(json[keyOf(Player)])));
    if (const Json& name = json[keyOf(type.base)]; type.isAsset() && name) {
        const int index = file(*fileKindOf(namesOf(type)), name);
        return index >= 0 || name.is(JsonKind::Null) ? std::optional(Value(type, index)) : std::nullopt;
    }
    if (type.isRecord() && json.is(JsonKind::Object))
        return record(json, type, first);
    if (!type.isList() || !json.is(JsonKind::List))
        return std::nullopt;
    requireWhole(json.items.size() <= limits::listItems);
    std::vector<Value> items;
    if (const IntegerRow* row = json.items.row(); row && type.item() == Number) {
        for (const int number : row->numbers)
            items.emplace_back(Number, number);
        return Value(type, std::move(items));
    }
    for (const Json& item : json.items) {
        if (std::optional<Value> usable = value(item, type.item()))
            items.push_back(std::move(*usable));
    }
    return Value(type, std::move(items));
}

Value SlotReader::record(const Json& json, Type type, const Value& first) const {
    const Value usual = first.type() == type ? first : blankOf(type);
    std::vector<Value> fields(usual.items().begin(), usual.items().end());
    for (const Json& member : json.items) {
        const auto name =
            followKey(json, member, [&](const std::string& key) { return findField(type, key) != nullptr; });
        if (!name)
            continue;
        const RecordField* field = findField(type, *name);
        Value& place = fields[field - recordFields(type).data()];
        place = value(member, field->type, place).value_or(place);
    }
    return {type, std::move(fields)};
}

} // namespace footlight
