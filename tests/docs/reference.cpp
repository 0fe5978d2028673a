#include "tests/docs/reference.h"

#include "engine/cues/builtins.h"
#include "engine/project/keys.h"
#include "engine/project/properties.h"

namespace footlight::test {
namespace {

using Form = BuiltinInfo::Form;

std::string code(std::string_view text) {
    return text.empty() ? "" : '`' + std::string(text) + '`';
}

std::string joined(const auto& items, std::string_view separator, auto toText) {
    std::string text;
    for (const auto& item : items)
        text.append(text.empty() ? "" : separator).append(toText(item));
    return text;
}

std::string row(std::initializer_list<std::string> cells) {
    std::string text = "|";
    for (const std::string& cell : cells)
        text += ' ' + cell + (cell.empty() ? "|" : " |");
    return text + '\n';
}

std::string table(std::string_view heading, std::initializer_list<std::string> columns) {
    return '\n' + std::string(heading) + "\n\n" + row(columns) + joined(columns, "", [](auto&) { return "|---"; }) +
           "|\n";
}

std::string shapeOf(const Schema& schema) {
    switch (schema.shape) {
    case Shape::Null: return "`null`";
    case Shape::Boolean: return "true or false";
    case Shape::Number: return "number";
    case Shape::Integer: return "whole number";
    case Shape::Color: return "`\"#rrggbb\"`";
    case Shape::Name: return "name";
    case Shape::Choice: return joined(schema.choices, ", ", code);
    case Shape::Point: return "`[x, y]`";
    case Shape::Size: return "`[w, h]`";
    case Shape::Rect: return "`[x, y, w, h]`";
    case Shape::Expression: return "expression";
    case Shape::Trigger: return "[trigger](#triggers)";
    case Shape::Literal: return "[first value](games.md#variables)";
    case Shape::List: return "list of " + shapeOf(*schema.item);
    case Shape::Map: return schema.names == NameKind::None ? "object" : shapeOf(*schema.item) + " by name";
    case Shape::Object: return '[' + std::string(schema.title) + "](#" + std::string(schema.title) + ')';
    case Shape::OneOf:
        if (schema.alternatives[0]->shape == Shape::Statement)
            return "actions";
        return joined(schema.alternatives, " or ", [](const Schema* option) { return shapeOf(*option); });
    case Shape::Anything: return "value";
    default: return "text";
    }
}

std::string rowOf(const Field& field) {
    return row({code(field.key),
                field.schema                                               ? shapeOf(*field.schema)
                : findProperty(field.key)->group == PropertyGroup::Derived ? "read only"
                                                                           : "only in cues",
                field.required ? "required" : code(field.defaultJson), field.help.english});
}

std::string signatureOf(const BuiltinInfo& info) {
    const std::string subject = info.subject == BuiltinInfo::Subject::List   ? "list."
                                : info.subject == BuiltinInfo::Subject::None ? ""
                                                                             : "[player.]";
    if (info.form >= Form::Value)
        return code(info.name) + (info.form == Form::Setting ? " (assignable)" : "");
    const std::string parameters = joined(info.parameters, ", ", [](const Parameter& parameter) {
        return std::string(parameter.name) +
               (parameter.fallback.empty() ? "" : " = " + std::string(parameter.fallback));
    });
    return code(subject + std::string(info.name) + '(' + parameters + (info.repeatsLast ? ", …)" : ")"));
}

std::string builtinTable(std::string_view heading, std::initializer_list<Form> forms) {
    std::string text = table(heading, {"Write", "Meaning", "Example"});
    for (const BuiltinInfo& info : builtins()) {
        std::string help = info.help.english;
        for (const Parameter& parameter : info.parameters) {
            if (!parameter.choices.empty())
                help +=
                    " The " + std::string(parameter.name) + " is one of " + joined(parameter.choices, ", ", code) + '.';
        }
        if (std::ranges::count(forms, info.form) > 0)
            text += row({signatureOf(info), help, code(info.example)});
    }
    return text;
}

} // namespace

std::string referencePage() {
    std::string page =
        "# Reference\n\n[How a game works](games.md) and [Machines and cues](cues.md) explain how these fit together.\n";
    page += table("## Triggers", {"Example", "Fires when"});
    for (const TriggerInfo& info : triggers())
        page += row({info.word.empty() ? "no `on`" : code(info.example), info.help.english});
    page += builtinTable("## Actions", {Form::Action});
    page += builtinTable("## Actions that take time", {Form::TimedAction});
    page += builtinTable("## Functions", {Form::Function});
    page += builtinTable("## Values", {Form::Value, Form::Setting});
    page += table("## Properties", {"Key", "Holds", "Default", "Meaning"});
    for (const PropertyInfo& info : properties())
        page += rowOf(info.field);
    page +=
        "\n## Keys\n\nKeys are named by their position on a US keyboard, so `w`, `a`, `s` and `d` lie together on every layout.\n\n";
    page += joined(keys(), " ", [](const KeyInfo& key) { return code(key.name); }) + '\n';
    page += "\n## Files\n\nAny object can also have a `note`, and an `editor` object. A player and a role can have any "
            "[property](#properties).\n";
    for (const Schema* object : objectSchemas()) {
        page += table("### " + std::string(object->title), {"Key", "Holds", "Default", "Meaning"});
        for (const Field& field : object->fields) {
            const PropertyInfo* property = object->field("tags") ? findProperty(field.key) : nullptr;
            if (field.key != "note" && field.key != "editor" && !(property && property->field.schema))
                page += rowOf(field);
        }
    }
    return page;
}

} // namespace footlight::test
