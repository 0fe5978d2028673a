#include "editor/project/font_edits.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/sprite_json.h"
#include "editor/project/item_edits.h"
#include "engine/cues/sheet_fonts.h"

namespace footlight {
namespace {

constexpr int columns = 16;
constexpr int asciiCount = 96;
constexpr Size cell{8, 12};
constexpr std::uint8_t white = 7;

void paintLetters(Edit& edit, const std::string& sprite, std::u32string_view characters) {
    const Size size{columns * cell.width, asciiCount / columns * cell.height};
    Image image{size, starterPalette(), Bytes(size.area())};
    for (int frame = 0; const char32_t character : characters) {
        const Glyph& glyph = Font::builtIn()->glyph(character, 0);
        const Point corner{frame % columns * cell.width + 1, frame / columns * cell.height};
        for (int i = 0; i < glyph.size.area(); ++i) {
            if (glyph.pixels[i].a != 0)
                image.pixels[image.offsetOf(corner + Point{i % glyph.size.width, i / glyph.size.width})] = white;
        }
        ++frame;
    }
    edit.writeImage(pathOf(FileKind::Sprite, sprite, ".png"), std::move(image));
    edit.writeJson(
        pathOf(FileKind::Sprite, sprite, ".json"),
        Json::object().set("frame_size", numberList({cell.width, cell.height})).set("transparent", Json::ofNumber(0)));
}

} // namespace

void addSheetFont(Edit& edit, const std::string& name, const std::string& sprite) {
    const Project& project = edit.document().project();
    const Item* sheet = project.find(FileKind::Sprite, sprite);
    const int frames = sheet ? readSpriteInfo(*sheet).sheet.frameCount() : asciiCount;
    // A guess, which the font's page shows beside the letters.
    SheetFont font;
    for (char32_t character = ' '; character <= '~'; ++character)
        font.characters += character;
    font.characters += U'€';
    if (frames < asciiCount - 1)
        font.characters = frames == 10 ? U"0123456789" : U"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?'-:";
    font.characters.resize(std::min<std::size_t>(font.characters.size(), frames));

    Json file = Json::object();
    file.set("sprite", Json::ofText(sheet ? sheet->name : freeItemName(project, FileKind::Sprite, name + "_letters")));
    file.set("characters", toJson(font)["characters"]);
    if (!sheet) {
        file.set("baseline", Json::ofNumber(Font::builtIn()->glyph(' ', 0).line.ascent));
        paintLetters(edit, file["sprite"].text, font.characters);
    }
    edit.writeJson(pathOf(FileKind::Font, name, ".json"), file);
}

} // namespace footlight
