#include "editor/import/maps/tiled_properties.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"

#include <QByteArray>

namespace footlight::importing {

std::optional<Color> tiledColor(const Json& text) {
    std::string_view digits = text.textOr();
    digits.remove_prefix(digits.starts_with('#') ? 1 : 0);
    if (digits.size() != 8)
        return parseColor('#' + std::string(digits));
    std::optional<Color> color = parseColor('#' + std::string(digits.substr(2)));
    if (color)
        color->a = parseColor('#' + std::string(digits.substr(0, 6))).value_or(Color()).r;
    return color;
}

std::string classOf(const Json& json) {
    return std::string(json["class"].textOr().empty() ? json["type"].textOr() : json["class"].textOr());
}

void overlay(Json& values, const Json& stronger) {
    std::map<std::string, std::size_t> places;
    for (const Json& value : values.items)
        places.emplace(value.key, places.size());
    for (const Json& value : stronger.items) {
        const auto [place, isNew] = places.try_emplace(value.key, values.items.size());
        Json& kept = isNew ? values.items.emplace_back(Json()) : values.items[place->second];
        if (kept.is(Json::Kind::Object) && value.is(Json::Kind::Object))
            overlay(kept, value);
        else
            kept = value;
    }
}

TiledProperties::TiledProperties(MapDraft& map, const std::filesystem::path& path) {
    const std::filesystem::path file = map.files().tiledProject();
    if (file.empty())
        return;
    const MapDraft::File& project = map.open(path, toText(file));
    for (const Json& type : project.json["propertyTypes"].items)
        classes_[type["name"].text] = &type["members"];
    // Before Tiled 1.9, classes had a file of their own.
    const std::string_view older = project.json["objectTypesFile"].textOr();
    if (older.empty())
        return;
    if (!map.files().find(project.path, older)) {
        map.note("Classes lack their defaults, since this file is not in the project"_msg, older);
        return;
    }
    const Json& types = map.open(project.path, older).json;
    for (const Json& type : (types["objecttypes"] ? types["objecttypes"] : types).items)
        classes_.try_emplace(type["name"].text, &type["properties"]);
}

Json TiledProperties::defaultsOf(std::string_view className, int depth) const {
    const auto members = classes_.find(className);
    return members == classes_.end() ? Json::object() : read(*members->second, depth);
}

Json TiledProperties::read(const Json& properties, int depth) const {
    // Before Tiled 1.2, JSON had them by name.
    Json values = properties.is(Json::Kind::Object) ? properties : Json::object();
    if (properties.is(Json::Kind::List)) {
        for (const Json& property : properties.items)
            addMember(values, property["name"].textOr(), valueOf(property, depth));
    }
    return values;
}

Json TiledProperties::valueOf(const Json& property, int depth) const {
    // Classes can hold one another.
    if (++valuesRead_ > limits::jsonValues)
        refuseMap("it has more than the limit of %1 values"_msg(limits::jsonValues));
    if (depth > limits::listDepth)
        return {};
    const std::string_view type = property["type"].textOr();
    const Json& value = property["value"] ? property["value"] : property["default"];
    const double number = value.is(Json::Kind::Text) ? QByteArray::fromStdString(value.text).toDouble() : value.number;
    if (type == "int" || type == "float")
        return std::isfinite(number) ? Json::ofNumber(number) : Json();
    if (type == "bool")
        return Json::ofBoolean(number != 0 || value.text == "true");
    if (type == "object")
        return referenceTo("object " + toJsonText(Json::ofNumber(number)));
    if (const std::optional<Color> color = type == "color" ? tiledColor(value) : std::nullopt)
        return Json::ofText(toHex(*color));
    if (type == "class") {
        Json record = defaultsOf(property["propertytype"].textOr(property["propertyType"].textOr()), depth + 1);
        overlay(record, read(value.is(Json::Kind::Object) ? value : property["properties"], depth + 1));
        return record;
    }
    if (type != "list")
        return value ? value : Json::ofText("");
    Json list = Json::list();
    for (const Json& item : (value.is(Json::Kind::List) ? value : property["items"]).items)
        list.items.push_back(valueOf(item, depth + 1));
    return list;
}

} // namespace footlight::importing
