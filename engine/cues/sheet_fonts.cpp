#include "engine/cues/sheet_fonts.h"

#include "engine/base/strings.h"
#include "engine/cues/compiler/settings.h"

namespace footlight {
namespace {

std::u32string charactersOf(std::string_view text) {
    std::u32string characters;
    for (std::size_t at = 0; at < text.size();) {
        if (const char32_t character = nextCharacter(text, at); character != '\n' && character != '\r')
            characters += character;
    }
    return characters;
}

} // namespace

const Font* findFont(const Game& game, std::string_view name) {
    const Item* item = game.project.find(FileKind::Font, name);
    return item ? game.fonts[item->index].get() : nullptr;
}

const Item* sheetOfFont(const Project& project, const Item& font) {
    return project.find(FileKind::Sprite, font.json()["sprite"].textOr());
}

SheetFont readSheetFont(const Json& file, Size frame) {
    SheetFont font{.characters = charactersOf(file["characters"].textOr()),
                   .spacing = valueOrDefault(file, objectSchema("font"), "spacing").integerOr(0),
                   .spaceWidth = file["space_width"].integerOr((frame.width + 1) / 2),
                   .fixedWidth = file["fixed_width"].booleanOr(false),
                   .lineHeight = file["line_height"].integerOr(frame.height),
                   .baseline = file["baseline"].integerOr(frame.height),
                   .origin = pointOf(file["origin"])};
    appendIntegers(font.advances, file["advances"], file["advances"].items.size(), 0);
    for (const Json& pair : file["kerning"].items) {
        if (const std::u32string both = charactersOf(pair.key); both.size() == 2)
            font.kerning[{both[0], both[1]}] = pair.integerOr(0);
    }
    return font;
}

Json toJson(const SheetFont& font) {
    const auto textOf = [](std::u32string_view characters) {
        std::string text;
        for (const char32_t character : characters)
            appendCharacter(text, character);
        return text;
    };
    Json file = Json::object();
    file.set("characters", Json::ofText(textOf(font.characters)));
    file.set("fixed_width", Json::ofBoolean(font.fixedWidth));
    file.set("spacing", Json::ofNumber(font.spacing));
    file.set("space_width", Json::ofNumber(font.spaceWidth));
    file.set("line_height", Json::ofNumber(font.lineHeight));
    file.set("baseline", Json::ofNumber(font.baseline));
    if (font.advances.empty())
        return file;
    file.set("origin", Json::ofIntegers(std::array{font.origin.x, font.origin.y}));
    file.set("advances", Json::ofIntegers(font.advances));
    Json kerning = Json::object();
    for (const auto& [pair, amount] : font.kerning)
        kerning.items.emplace_back(Json::ofNumber(amount)).key = textOf(std::u32string{pair.first, pair.second});
    file.set("kerning", std::move(kerning));
    return file;
}

} // namespace footlight
