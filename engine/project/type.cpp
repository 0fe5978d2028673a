#include "engine/project/type.h"

#include "engine/base/limits.h"

#include <algorithm>
#include <array>

namespace footlight {
namespace {

using enum Type::Base;

struct BaseInfo {
    std::string_view key;
    NameKind names;
    Phrase one;
    Phrase many;
};

constexpr std::array<BaseInfo, 15> bases{{
    {"", NameKind::None, "nothing"_msg, "an empty list"_msg},
    {"number", NameKind::None, "a number"_msg, "a list of numbers"_msg},
    {"boolean", NameKind::None, "true or false"_msg, "a list of true or false"_msg},
    {"player", NameKind::None, "a player"_msg, "a list of players"_msg},
    {"scene", NameKind::Scene, "a scene"_msg, "a list of scenes"_msg},
    {"role", NameKind::Role, "a role"_msg, "a list of roles"_msg},
    {"sprite", NameKind::Sprite, "a sprite"_msg, "a list of sprites"_msg},
    {"sound", NameKind::Sound, "a sound"_msg, "a list of sounds"_msg},
    {"emitter", NameKind::Emitter, "an emitter"_msg, "a list of emitters"_msg},
    {"font", NameKind::Font, "a font"_msg, "a list of fonts"_msg},
    {"text", NameKind::None, "text"_msg, "a list of texts"_msg},
    {"", NameKind::None, "text"_msg, "a list of texts"_msg},
    {"", NameKind::None, "any value"_msg, "a list"_msg},
    {"", NameKind::None, "null"_msg, "a list of nulls"_msg},
    {"", NameKind::None, "a record with %1"_msg, "a list of records with %1"_msg},
}};

const BaseInfo& infoOf(Type::Base base) {
    return bases[static_cast<std::size_t>(base)];
}

Result<Type> refuse(Message message, const Json& literal) {
    return fail(Diagnostic{std::move(message), {.span = literal.span}});
}

Result<Type> listOf(const Result<Type>& item, const Json& literal) {
    if (item && nestingOf(*item) >= limits::listDepth)
        return refuse("this is nested deeper than the limit of %1 levels"_msg(limits::listDepth), literal);
    return item.map(&Type::list);
}

Type typeNamed(std::string_view key) {
    const auto* found = std::ranges::find(bases, key, &BaseInfo::key);
    return found == bases.end() ? Nothing : static_cast<Type::Base>(found - bases.begin());
}

Result<Type> typeOfRecord(const Json& literal) {
    std::vector<RecordField> fields;
    for (const Json& member : literal.items) {
        Result<Type> type = declaredType(member);
        if (!type)
            return type;
        if (nestingOf(*type) >= limits::listDepth)
            return refuse("this is nested deeper than the limit of %1 levels"_msg(limits::listDepth), literal);
        fields.push_back({member.key, *type});
    }
    if (fields.size() > limits::recordFields)
        return refuse("this record has more than the limit of %1 fields"_msg(limits::recordFields), literal);
    return recordOf(std::move(fields));
}

Result<Type> typeOfObject(const Json& literal) {
    const auto isData = [](const Json& member) { return member.key != "note" && member.key != "editor"; };
    bool isRecord = !literal.items.empty();
    if (std::ranges::count_if(literal.items, isData) == 1) {
        const Json& only = *std::ranges::find_if(literal.items, isData);
        if (only.key == "list" && only.kind == Json::Kind::Object)
            return listOf(typeOfObject(only), literal);
        if (only.key == "list" && typeNamed(only.text) != Nothing)
            return typeNamed(only.text).list();
        if (typeNamed(only.key).isAsset() && (only.kind == Json::Kind::Text || only.kind == Json::Kind::Null))
            return typeNamed(only.key);
        isRecord = only.key != "list" || only.kind != Json::Kind::Text;
    }
    if (isRecord)
        return typeOfRecord(literal);
    return refuse("expected an empty list such as {\"list\": \"text\"}, or an asset such as {\"scene\": \"hall\"}"_msg,
                  literal);
}

Result<Type> typeOfList(const Json& literal) {
    if (literal.items.empty())
        return refuse("an empty list must say what it is for, such as {\"list\": \"text\"}"_msg, literal);
    Result<Type> first = declaredType(literal.items[0]);
    for (std::size_t i = 1; first && i < literal.items.size(); ++i) {
        Result<Type> next = declaredType(literal.items[i]);
        if (!next)
            return next;
        if (*next != *first)
            return refuse("expected %1, like the list's first item"_msg(describe(*first)), literal.items[i]);
    }
    return listOf(first, literal);
}

} // namespace

Message describe(Type type) {
    if (type.depth > 1)
        return "a list in which each item is %1"_msg(describe(type.item()));
    const Phrase phrase = type.isList() ? infoOf(type.base).many : infoOf(type.base).one;
    if (type.base != Record)
        return phrase;
    std::string names;
    for (const RecordField& field : recordFields(type))
        names.append(names.empty() ? "" : ", ").append(field.name);
    return phrase(names);
}

Type assetMarkedBy(std::string_view key) {
    return typeNamed(key).isAsset() ? typeNamed(key) : Nothing;
}

Json blankLiteral(Type type) {
    if (type.isList()) {
        const bool isNamed = type.depth == 1 && type.base != Record;
        return Json::object().set("list", isNamed ? Json::ofText(keyOf(type.base)) : blankLiteral(type.item()));
    }
    if (type.isAsset())
        return Json::object().set(keyOf(type.base), Json::null());
    Json record = Json::object();
    for (const RecordField& field : recordFields(type))
        record.set(field.name, blankLiteral(field.type));
    switch (type.base) {
    case Number: return Json::ofNumber(0);
    case Boolean: return Json::ofBoolean(false);
    case Text: return Json::ofText("");
    case Record: return record;
    default: return Json::null();
    }
}

std::string_view keyOf(Type::Base base) {
    return infoOf(base).key;
}

NameKind namesOf(Type type) {
    return type.isList() ? NameKind::None : infoOf(type.base).names;
}

Result<Type> declaredType(const Json& literal) {
    switch (literal.kind) {
    case Json::Kind::Boolean: return Boolean;
    case Json::Kind::Number: return Number;
    case Json::Kind::Text: return Text;
    case Json::Kind::List: return typeOfList(literal);
    case Json::Kind::Object: return typeOfObject(literal);
    default: return Player;
    }
}

} // namespace footlight
