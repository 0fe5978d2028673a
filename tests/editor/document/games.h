#pragma once

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "engine/base/files.h"
#include "engine/image/pixels.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace footlight::test {

/// Each file's bytes by its path.
using Texts = std::map<std::string, std::string>;

inline GameFiles filesOf(const Texts& texts) {
    GameFiles files;
    for (const auto& [path, text] : texts)
        files[path] = fileInMemory(share(text));
    return files;
}

inline Texts textsOf(const GameFiles& files) {
    Texts texts;
    for (const auto& [path, file] : files)
        texts[path] = asText(*valueOf(file->read()));
    return texts;
}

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

/// A game's folder, with a name that is hard on paths, and room beside it.
class GameFolder {
public:
    explicit GameFolder(const Texts& texts = smallGame()) {
        for (const auto& [file, text] : texts)
            write(file, text);
    }

    std::filesystem::path beside(std::string_view name) const {
        return toPath(home_.path().toStdString()) / toPath(name);
    }
    std::filesystem::path path() const { return beside("Моя игра [1] 'é' 遊戲"); }
    Texts texts() const { return textsOf(valueOf(openFolder(path()))); }
    std::unique_ptr<Document> open() const { return valueOf(Document::open(path(), beside("recovery"))); }

    void write(const std::string& file, std::string_view text) const {
        std::filesystem::create_directories((path() / toPath(file)).parent_path());
        valueOf(writeFile(path() / toPath(file), asBytes(text)));
    }

private:
    QTemporaryDir home_;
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
