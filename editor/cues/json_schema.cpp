#include "editor/cues/json_schema.h"

#include "engine/base/files.h"
#include "engine/cues/builtins.h"
#include "engine/project/keys.h"

#include <QJsonDocument>

namespace footlight {
namespace {

Json objectOf(std::initializer_list<std::pair<std::string_view, Json>> members) {
    Json object = Json::object();
    for (const auto& [key, value] : members)
        object.set(key, value);
    return object;
}

Json typed(std::string_view type) {
    return objectOf({{"type", Json::ofText(type)}});
}

Json textsOf(const auto& range, const auto& textOf) {
    Json list = Json::list();
    for (const auto& item : range)
        if (const std::string_view text = std::invoke(textOf, item); !text.empty())
            list.items.push_back(Json::ofText(text));
    return list;
}

Json with(Json object, std::string_view key, Json value) {
    object.set(key, std::move(value));
    return object;
}

Json numberIn(std::string_view type, double lowest, double highest) {
    Json json = typed(type);
    if (lowest > std::numeric_limits<double>::lowest())
        json.set("minimum", Json::ofNumber(lowest));
    if (highest < std::numeric_limits<double>::max())
        json.set("maximum", Json::ofNumber(highest));
    return json;
}

class Translation {
public:
    Json definitions = Json::object();

    Json of(const Schema& schema) {
        switch (schema.shape) {
        case Shape::Null: return typed("null");
        case Shape::Boolean: return typed("boolean");
        case Shape::Number: return numberIn("number", schema.lowest, schema.highest);
        case Shape::Integer: return numberIn("integer", schema.lowest, schema.highest);
        case Shape::Color:
            return with(with(typed("string"), "pattern", Json::ofText("^#[0-9a-fA-F]{6}$")), "format",
                        Json::ofText("color-hex"));
        case Shape::Choice: return objectOf({{"enum", textsOf(schema.choices, std::identity())}});
        case Shape::Point:
        case Shape::Size: return coordinates(schema, 2);
        case Shape::Rect: return coordinates(schema, 4);
        case Shape::Expression:
            return objectOf({{"type", textsOf(std::array{"string", "number", "boolean"}, std::identity())}});
        // Editors offer the examples as completions.
        case Shape::Trigger: return with(typed("string"), "examples", textsOf(triggers(), &TriggerInfo::example));
        case Shape::Statement: return with(typed("string"), "examples", textsOf(builtins(), &BuiltinInfo::example));
        case Shape::Name:
            return schema.names == NameKind::Key ? with(typed("string"), "examples", textsOf(keys(), &KeyInfo::name))
                                                 : typed("string");
        case Shape::Text:
        case Shape::Markup: return typed("string");
        case Shape::List: return with(typed("array"), "items", of(*schema.item));
        case Shape::Map: return map(schema);
        case Shape::Object: return reference(schema.title, [&] { return object(schema); });
        case Shape::OneOf:
            if (schema.alternatives[0]->shape == Shape::Statement)
                return reference("action", [&] { return anyOf(schema); });
            return anyOf(schema);
        case Shape::Literal:
        case Shape::Anything: break;
        }
        return Json::object();
    }

    Json object(const Schema& schema) {
        Json properties = Json::object();
        Json required = Json::list();
        for (const Field& field : schema.fields) {
            Json property = of(*field.schema);
            // Draft 7 ignores whatever stands beside a reference.
            if (property["$ref"])
                property = objectOf({{"allOf", Json::list({property})}});
            property.set("description", Json::ofText(field.help.english));
            if (const Result<Json> fallback = parseJson(field.defaultJson))
                property.set("default", *fallback);
            properties.set(field.key, std::move(property));
            if (field.required)
                required.items.push_back(Json::ofText(field.key));
        }
        return objectOf({{"type", Json::ofText("object")},
                         {"properties", properties},
                         {"required", required},
                         {"additionalProperties", Json::ofBoolean(false)}});
    }

private:
    Json reference(std::string_view title, const std::function<Json()>& define) {
        if (!definitions.member(title)) {
            // It may hold itself.
            definitions.set(title, Json::object());
            definitions.set(title, define());
        }
        return objectOf({{"$ref", Json::ofText("#/definitions/" + std::string(title))}});
    }

    Json anyOf(const Schema& schema) {
        Json options = Json::list();
        for (const Schema* alternative : schema.alternatives)
            options.items.push_back(of(*alternative));
        return objectOf({{"anyOf", options}});
    }

    Json coordinates(const Schema& schema, int count) {
        Json items = Json::list();
        for (int i = 0; i < count; ++i)
            items.items.push_back(numberIn("integer", i < 2 ? schema.lowest : 0, schema.highest));
        return objectOf({{"type", Json::ofText("array")},
                         {"items", items},
                         {"minItems", Json::ofNumber(count)},
                         {"maxItems", Json::ofNumber(count)}});
    }

    /// Beside the user's own names, it may have a note and what the editor remembers.
    Json map(const Schema& schema) {
        const Json item = of(*schema.item);
        const auto itemOr = [&](std::string_view type) {
            return objectOf({{"anyOf", Json::list({item, typed(type)})}});
        };
        return objectOf(
            {{"type", Json::ofText("object")},
             {"patternProperties", objectOf({{"^note$", itemOr("string")}, {"^editor$", itemOr("object")}})},
             {"additionalProperties", item}});
    }
};

std::string titleOf(const Schema& schema) {
    return std::string(schema.title.empty() ? "strings" : schema.title);
}

} // namespace

Json jsonSchemaOf(FileKind kind) {
    const Schema& schema = *schemaOf(kind);
    Translation translation;
    Json json = schema.shape == Shape::Object ? translation.object(schema) : translation.of(schema);
    json.set("$schema", Json::ofText("http://json-schema.org/draft-07/schema#"));
    json.set("title", Json::ofText("Footlight " + titleOf(schema)));
    json.set("definitions", std::move(translation.definitions));
    return json;
}

Result<> writeJsonSchemas(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        return fail(Diagnostic{"the folder cannot be made: %1"_msg(error.message())}.in(toText(folder)));
    for (const FileKindInfo& kind : fileKinds()) {
        if (!schemaOf(kind.kind))
            continue;
        const QByteArray text =
            QJsonDocument::fromJson(QByteArray::fromStdString(toJsonText(jsonSchemaOf(kind.kind)))).toJson();
        if (Result<> written =
                writeFile(folder / (titleOf(*schemaOf(kind.kind)) + ".schema.json"), asBytes(text.toStdString()));
            !written)
            return written;
    }
    return {};
}

} // namespace footlight
