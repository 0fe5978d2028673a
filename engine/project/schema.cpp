#include "engine/project/schema.h"

#include "engine/base/color.h"
#include "engine/base/limits.h"
#include "engine/base/spelling.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <cmath>

namespace footlight {
namespace {

using Kind = Json::Kind;

/// Whether a value is of the sort of JSON that the schema is written in.
bool couldBe(const Json& value, const Schema& schema) {
    switch (schema.shape) {
    case Shape::Null: return value.kind == Kind::Null;
    case Shape::Boolean: return value.kind == Kind::Boolean;
    case Shape::Number:
    case Shape::Integer: return value.kind == Kind::Number;
    case Shape::Expression:
        return value.kind == Kind::Text || value.kind == Kind::Number || value.kind == Kind::Boolean;
    case Shape::Point:
    case Shape::Size: return value.kind == Kind::List && value.items.size() == 2;
    case Shape::Rect: return value.kind == Kind::List && value.items.size() == 4;
    case Shape::List: return value.kind == Kind::List;
    case Shape::Map:
    case Shape::Object: return value.kind == Kind::Object;
    case Shape::OneOf: return schema.resolve(value) != nullptr;
    case Shape::Literal:
    case Shape::Anything: return true;
    default: return value.kind == Kind::Text;
    }
}

Message either(std::span<const Message> options) {
    if (options.size() == 1)
        return options[0];
    if (options.size() == 2)
        return "%1 or %2"_msg(options[0], options[1]);
    return "%1, %2"_msg(options[0], either(options.subspan(1)));
}

Message describe(const Schema& schema) {
    std::vector<Message> options;
    switch (schema.shape) {
    case Shape::Null: return "null"_msg;
    case Shape::Boolean: return "true or false"_msg;
    case Shape::Number: return "a number"_msg;
    case Shape::Integer: return "a whole number"_msg;
    case Shape::Color: return "a colour such as \"#ff8800\""_msg;
    case Shape::Name: return "a name in quotes"_msg;
    case Shape::Point: return "[x, y]"_msg;
    case Shape::Size: return "[width, height]"_msg;
    case Shape::Rect: return "[x, y, width, height]"_msg;
    case Shape::List: return "a list"_msg;
    case Shape::Map:
    case Shape::Object: return "an object"_msg;
    case Shape::Choice:
        for (const std::string_view choice : schema.choices)
            options.emplace_back(toJsonText(Json::ofText(choice)));
        return either(options);
    case Shape::OneOf:
        for (const Schema* alternative : schema.alternatives)
            options.push_back(alternative->shape == Shape::Object
                                  ? "an object with the key '%1'"_msg(alternative->fields[0].key)
                                  : describe(*alternative));
        return either(options);
    default: return "text in quotes"_msg;
    }
}

/// Any object may carry these, even one whose other keys are the user's own names.
bool isRemark(const Json& member, const Schema& item) {
    if (member.key == "note")
        return member.kind == Kind::Text && !couldBe(member, item);
    if (member.key != "editor" || member.kind != Kind::Object || item.shape == Shape::Anything)
        return false;
    if (item.shape == Shape::Literal)
        return declaredType(member).value_or(Type::Base::Record).isRecord();
    return item.shape != Shape::Object || !member.member(item.fields[0].key);
}

bool admitsAll(const Schema& item, const IntegerRow* row) {
    return row && (item.shape == Shape::Integer || item.shape == Shape::Number) && row->lowest >= item.lowest &&
           row->highest <= item.highest;
}

class Validator {
public:
    Diagnostics diagnostics;

    /// `key` is the nearest key above the value, for messages.
    void check(Json& value, const Schema& wanted, std::string_view key) {
        const Schema* schema = wanted.resolve(value);
        if (!schema || !couldBe(value, *schema)) {
            expected(value, describe(wanted), key);
            return;
        }
        switch (schema->shape) {
        case Shape::Number:
        case Shape::Integer: checkNumber(value, *schema, schema->lowest, key); break;
        case Shape::Point:
        case Shape::Size:
        case Shape::Rect: checkCoordinates(value, *schema, key); break;
        case Shape::Color:
            if (!parseColor(value.text))
                expected(value, describe(wanted), key);
            break;
        case Shape::Choice:
            if (std::ranges::count(schema->choices, value.text) == 0)
                expected(value, describe(wanted), key);
            break;
        case Shape::Literal:
            if (const Result<Type> type = declaredType(value); !type)
                reject(value, type.error().message, type.error().place.span);
            break;
        case Shape::List:
            if (admitsAll(*schema->item, value.items.row()))
                break;
            for (Json& item : value.items)
                check(item, *schema->item, key);
            break;
        case Shape::Map: checkMap(value, *schema); break;
        case Shape::Object: checkObject(value, *schema); break;
        default: break;
        }
    }

private:
    void checkNumber(Json& value, const Schema& schema, double lowest, std::string_view key) {
        if (value.kind != Kind::Number || (schema.shape != Shape::Number && value.number != std::floor(value.number)))
            expected(value, "a whole number"_msg, key);
        else if (value.number < lowest || value.number > schema.highest)
            expected(value, "a number from %1 to %2"_msg(lowest, schema.highest), key);
    }

    void checkCoordinates(Json& value, const Schema& schema, std::string_view key) {
        for (std::size_t i = 0; i < value.items.size() && !value.rejected; ++i) {
            const bool isExtent = i >= 2;
            checkNumber(value.items[i], schema, isExtent ? 0 : schema.lowest, key);
            value.rejected = value.items[i].rejected;
        }
    }

    void checkMap(Json& value, const Schema& schema) {
        for (Json& member : value.items) {
            if (isRemark(member, *schema.item))
                member.rejected = true;
            else
                check(member, *schema.item, member.key);
        }
    }

    void checkObject(Json& value, const Schema& schema) {
        for (Json& member : value.items) {
            if (const Field* field = schema.field(member.key)) {
                check(member, *field->schema, member.key);
                continue;
            }
            if (isFull()) {
                member.rejected = true;
                continue;
            }
            if (schema.field("else") && foldCase(member.key).starts_with("el") && member.key.ends_with("f")) {
                reject(member, "there is no '%1'; put another {\"if\": …} inside \"else\""_msg(member.key),
                       member.keySpan);
                continue;
            }
            std::vector<std::string_view> known(schema.fields.size());
            std::ranges::transform(schema.fields, known.begin(), &Field::key);
            reject(member, withSuggestion("unknown key '%1'"_msg(member.key), member.key, known), member.keySpan);
        }
        for (const Field& field : schema.fields) {
            if (field.required && !value.member(field.key))
                report("the key '%1' is missing"_msg(field.key), {value.span.begin, value.span.begin + 1});
        }
    }

    void expected(Json& value, const Message& wanted, std::string_view key) {
        reject(value, key.empty() ? "expected %1"_msg(wanted) : "in '%1': expected %2"_msg(key, wanted), value.span);
    }

    void reject(Json& value, Message message, Span span) {
        value.rejected = true;
        report(std::move(message), span);
    }

    bool isFull() const { return diagnostics.size() >= limits::diagnosticsPerFile; }

    void report(Message message, Span span) {
        if (!isFull())
            diagnostics.push_back({std::move(message), {.span = span}});
    }
};

} // namespace

const Field* Schema::field(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

const Schema* Schema::resolve(const Json& value) const {
    if (shape != Shape::OneOf)
        return this;
    // Objects are told apart by their first key, and a rectangle from a list of four by its first item.
    const auto found = std::ranges::find_if(alternatives, [&](const Schema* option) {
        if (option->shape == Shape::Rect && couldBe(value, *option))
            return value.items[0].kind != Kind::List && value.items[0].kind != Kind::Null;
        return couldBe(value, *option) && (option->shape != Shape::Object || value.member(option->fields[0].key));
    });
    return found == alternatives.end() ? nullptr : *found;
}

Diagnostics validate(Json& value, const Schema& schema) {
    Validator validator;
    validator.check(value, schema, {});
    return std::move(validator.diagnostics);
}

} // namespace footlight
