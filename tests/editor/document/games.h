#pragma once

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "engine/image/pixels.h"
#include "tests/support/games.h"

namespace footlight::test {

inline Json json(std::string_view text) {
    return valueOf(parseJson(text));
}

inline QString textOf(const Document& document, std::string_view path) {
    return QString::fromStdString(std::string(document.text(path)));
}

inline std::string encoded(Size size, ImageFormat format = ImageFormat::Pcx) {
    Palette palette(256);
    for (std::size_t index = 0; index < palette.size(); ++index)
        palette[index] = Color::fromRgb(index * 0x010203);
    return std::string(asText(valueOf(encodeImage(blankImage(size, palette), format))));
}

inline Texts smallGame() {
    return {{"game.json", R"({"format": 1, "title": "Small", "start": "hall"})"},
            {"scenes/hall.json", R"({"players": [{"name": "hero", "sprite": "hero", "x": 1}]})"},
            {"sprites/hero.pcx", encoded({16, 16})},
            {"sprites/hero.json", R"({"transparent": 0})"}};
}

class GameFolder : public GameOnDisk {
public:
    explicit GameFolder(const Texts& texts = smallGame()) : GameOnDisk(texts) {}

    std::unique_ptr<Document> open() const { return valueOf(Document::open(path(), beside("recovery"))); }
};

inline void setValue(Document& document, std::string_view file, const JsonPath& path, std::string_view value,
                     const QString& mergeKey = {}) {
    Edit edit(document, "Set", mergeKey);
    edit.set(file, path, json(value));
    valueOf(edit.commit());
}

inline void paintPixel(Document& document, std::string_view file, Point pixel, std::uint8_t index) {
    Edit edit(document, "Paint");
    Image& image = *edit.paint(file);
    image.pixels[image.offsetOf(pixel)] = index;
    valueOf(edit.commit());
}

} // namespace footlight::test
