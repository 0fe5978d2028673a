#include "engine/cues/compiler/glyph_warnings.h"

#include "engine/base/strings.h"
#include "engine/cues/sheet_fonts.h"
#include "engine/text/layout.h"

#include <algorithm>

namespace footlight {
namespace {

using Fonts = std::set<FontId>;
using TextPlace = Findings::ShownText::Place;

class GlyphChecker {
public:
    GlyphChecker(const Game& game, Findings& findings) : game_(game), findings_(findings) {
        for (int font = -1; font < std::ssize(game.fonts); ++font)
            all_.insert({font});
        noteFonts(game.code->roles);
        for (const std::vector<Casting>& parts : game.code->parts)
            noteFonts(parts);
        for (const SceneCode& scene : game.code->scenes)
            noteFonts(scene.players);
    }

    void check() {
        std::map<std::string_view, std::set<const Fonts*>> fontsByKey;
        for (const Findings::ShownText& text : findings_.shownTexts) {
            check(text.markup.empty() ? text.words : text.markup, fontsOf(text), text.site);
            fontsByKey[text.key].insert(&fontsOf(text));
        }
        for (const Translation& translation : game_.code->translations) {
            for (const auto& [key, entry] : translation.templates) {
                std::set<const Fonts*>& uses = fontsByKey[key];
                for (const Fonts* fonts : uses.empty() ? std::set<const Fonts*>{&all_} : uses)
                    check(entry->text, *fonts, siteOf(*translation.file, *entry));
            }
        }
    }

private:
    void noteFonts(const std::vector<Casting>& castings) {
        for (const Casting& casting : castings) {
            const FontId font{toPixel(casting.properties[Property::Font])};
            ofPlayers_.insert(font);
            byKind_[casting.kind].insert(font);
            if (casting.text)
                byText_[casting.text].insert(font);
        }
    }

    /// Those that it may be shown in. One that can draw it will do.
    const Fonts& fontsOf(const Findings::ShownText& text) {
        if (text.place == TextPlace::Dialogue)
            return ofDialogue_;
        if (text.place == TextPlace::Unknown || findings_.changesOthersFonts ||
            findings_.changeOwnFont.contains(text.kind))
            return all_;
        const Fonts& fonts = text.place == TextPlace::OtherPlayer ? ofPlayers_
                             : text.written                       ? byText_[text.written]
                                                                  : byKind_[text.kind];
        return fonts.empty() || (text.place == TextPlace::OtherPlayer && !findings_.changeOwnFont.empty()) ? all_
                                                                                                           : fonts;
    }

    void check(std::string_view markup, const Fonts& fonts, const Site& site) {
        const FontFinder named = [this](std::string_view name) { return findFont(game_, name); };
        char32_t lacking = 0;
        for (const FontId font : fonts) {
            lacking = firstLackingCharacter(markup, font ? game_.fonts[font.index()].get() : nullptr, named);
            if (lacking == 0)
                return;
        }
        std::string character;
        appendCharacter(character, lacking);
        const auto other =
            std::ranges::find_if(game_.fonts, [&](const SharedFont& font) { return font && font->has(lacking); });
        if (other == game_.fonts.end()) {
            findings_.warn("no font has the character '%1'"_msg(character), site);
            return;
        }
        const std::string& name = game_.project.items(FileKind::Font)[other - game_.fonts.begin()].name;
        findings_.warn("the font of this text lacks the character '%1'; the font '%2' has it"_msg(character, name),
                       site);
    }

    const Game& game_;
    Findings& findings_;
    Fonts all_;
    Fonts ofPlayers_;
    Fonts ofDialogue_{game_.dialogue.font};
    std::map<const Kind*, Fonts> byKind_;
    std::map<const Json*, Fonts> byText_;
};

} // namespace

void warnOfLackingGlyphs(const Game& game, Findings& findings) {
    GlyphChecker(game, findings).check();
}

} // namespace footlight
