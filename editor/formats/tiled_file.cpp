#include "editor/formats/tiled_file.h"

#include "editor/formats/text_file.h"
#include "engine/base/limits.h"

#include <QXmlStreamReader>
#include <algorithm>
#include <cmath>
#include <map>

namespace footlight::importing {
namespace {

constexpr int deepestElement = 100;

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

Json numberOrText(QStringView text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? Json::ofNumber(number) : Json::ofText(text.toUtf8().toStdString());
}

Json attributeValue(std::string_view key, QStringView text) {
    if (isOneOf(key, {"name", "type", "class", "source", "template", "value", "default", "trans", "color", "tintcolor",
                      "backgroundcolor", "fontfamily"}))
        return Json::ofText(text.toUtf8().toStdString());
    if (!isOneOf(key, {"wangid", "terrain", "points"}))
        return numberOrText(text);
    Json list = Json::list();
    for (const QStringView item : text.split(key == "points" ? u' ' : u',')) {
        const qsizetype comma = item.indexOf(u',');
        if (comma < 0)
            list.items.push_back(numberOrText(item));
        else
            list.items.push_back(Json::object()
                                     .set("x", numberOrText(item.first(comma)))
                                     .set("y", numberOrText(item.sliced(comma + 1))));
    }
    return list;
}

class XmlReader {
public:
    explicit XmlReader(ByteView file)
        : xml_(QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()),
                                       static_cast<qsizetype>(file.size()))) {}

    Result<Json> read() {
        Json root;
        if (xml_.readNextStartElement()) {
            const std::string name = xml_.name().toUtf8().toStdString();
            root = element(name, 0);
            root.set("type", Json::ofText(name));
        }
        while (!xml_.atEnd())
            xml_.readNext();
        if (values_ > limits::jsonValues)
            return fail("it has more than the limit of %1 values"_msg(limits::jsonValues));
        if (xml_.hasError())
            return fail(
                Diagnostic{"its XML is damaged or cut short"_msg, {.line = static_cast<int>(xml_.lineNumber())}});
        return root;
    }

private:
    Json element(std::string_view name, int depth) {
        Json json = Json::object();
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            const std::string key = attribute.name().toUtf8().toStdString();
            json.items.emplace_back(attributeValue(key, attribute.value())).key = key;
        }
        values_ += 1 + json.items.size();
        if (depth > deepestElement || values_ > limits::jsonValues)
            xml_.raiseError();
        const bool holdsCells = name == "data" || name == "chunk";
        std::string text;
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters()) {
                text += xml_.text().toUtf8().toStdString();
            } else if (xml_.isStartElement() && holdsCells && xml_.name() == u"tile") {
                const QByteArray gid = xml_.attributes().value(QLatin1String("gid")).toUtf8();
                text += (gid.isEmpty() ? "0" : gid.toStdString()) + ',';
                xml_.skipCurrentElement();
            } else if (xml_.isStartElement()) {
                const std::string child = xml_.name().toUtf8().toStdString();
                adopt(json, name, child, element(child, depth + 1));
            }
        }
        if (holdsCells || name == "text" || (name == "property" && !json["value"]))
            json.set(holdsCells ? "data" : name == "text" ? "text" : "value", Json::ofText(text));
        return json;
    }

    static void append(Json& parent, std::string_view list, Json child) {
        if (!parent[list].is(Json::Kind::List))
            parent.set(list, Json::list());
        std::ranges::find(parent.items, list, &Json::key)->items.push_back(std::move(child));
    }

    static void adopt(Json& parent, std::string_view parentName, const std::string& name, Json child) {
        static const std::map<std::string_view, std::string_view> lists{
            {"tileset", "tilesets"}, {"tile", tiledTilesKey},   {"object", "objects"},   {"property", "properties"},
            {"chunk", "chunks"},     {"frame", "animation"},    {"wangset", "wangsets"}, {"wangcolor", "colors"},
            {"terrain", "terrains"}, {"wangtile", "wangtiles"}, {"item", "items"},       {"objecttype", "objecttypes"}};
        if (parentName != "tile" && isOneOf(name, {"layer", "objectgroup", "imagelayer", "group"})) {
            child.set("type", Json::ofText(name == "layer" ? "tilelayer" : name));
            append(parent, "layers", std::move(child));
        } else if (isOneOf(name, {"properties", "data", "animation", "wangsets", "terraintypes"})) {
            for (Json& member : child.items) {
                const std::string key = member.key;
                parent.set(key, std::move(member));
            }
        } else if (name == "image") {
            parent.set("image", Json::ofText(child["source"].textOr()));
            parent.set("transparentcolor", child["trans"]).set("imagedata", child["data"]);
        } else if (name == "polygon" || name == "polyline") {
            parent.set(name, child["points"]);
        } else if (const auto list = lists.find(name); list != lists.end() && parentName != "template") {
            append(parent, list->second, std::move(child));
        } else if (isOneOf(name, {"ellipse", "point", "capsule"})) {
            parent.set(name, Json::ofBoolean(true));
        } else if (isOneOf(name, {"tileset", "object", "objectgroup", "tileoffset", "transformations", "text"})) {
            parent.set(name, std::move(child));
        }
    }

    QXmlStreamReader xml_;
    std::size_t values_ = 0;
};

Result<Json> readJson(std::string_view text) {
    return parseJson(text).map_error([&](Diagnostic fault) {
        fault.place.line = 1 + static_cast<int>(std::ranges::count(text.substr(0, fault.place.span.begin), '\n'));
        return fault;
    });
}

} // namespace

Result<Json> readMapFile(ByteView file) {
    // Byte-order marks, and the other halves of UTF-16's characters, may come first.
    const auto first = std::ranges::find_if(file, [](std::uint8_t byte) { return byte > ' ' && byte < 0x80; });
    if (first != file.end() && *first == '<')
        return XmlReader(file).read();
    if (first == file.end() || (*first != '{' && *first != '['))
        return fail("this is neither XML nor JSON"_msg);
    const bool isWide = file.size() > 1 && (file[0] == 0xFF || file[0] == 0xFE);
    return isWide ? decodeTextFile(file).and_then(readJson) : readJson(asText(file));
}

} // namespace footlight::importing
