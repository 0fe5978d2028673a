#include "engine/text/letters.h"

#include "engine/text/characters.h"
#include "engine/text/icons.h"

#include <utf8proc.h>

namespace footlight {
namespace {

/// Real text has a handful. The limit keeps a heap of accents quick to set.
constexpr std::size_t longestGrapheme = 32;

bool isTyped(char32_t c) {
    const bool continuesHangul = c >= 0x1160 && c <= 0x11FF;
    return !isUnseen(c) && (c < 0x300 || !(isMark(c) || continuesHangul));
}

int combiningClassOf(utf8proc_int32_t character) {
    return utf8proc_get_property(character)->combining_class;
}

/// Unicode's normal form C.
std::vector<utf8proc_int32_t> composed(std::span<const Letter> grapheme) {
    std::vector<utf8proc_int32_t> parts;
    for (const Letter& letter : grapheme) {
        std::array<utf8proc_int32_t, 8> own{};
        const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(letter.character), own.data(),
                                                   std::ssize(own), UTF8PROC_DECOMPOSE, nullptr);
        for (const utf8proc_int32_t part : std::span(own).first(std::clamp<utf8proc_ssize_t>(count, 0, own.size()))) {
            auto place = parts.end();
            while (combiningClassOf(part) > 0 && place != parts.begin() &&
                   combiningClassOf(place[-1]) > combiningClassOf(part))
                --place;
            parts.insert(place, part);
        }
    }
    const auto options = static_cast<unsigned>(UTF8PROC_COMPOSE) | static_cast<unsigned>(UTF8PROC_STABLE);
    parts.resize(utf8proc_normalize_utf32(parts.data(), std::ssize(parts), utf8proc_option_t(options)));
    return parts;
}

} // namespace

LetterReader::LetterReader(std::string_view markup, const TextStyle& style, const FontFinder& findFont,
                           const SpriteFinder* findSprite)
    : markup_(markup), typewriter_(style.typewriter), findFont_(findFont), findSprite_(findSprite), size_(style.size),
      colors_(style.color), fonts_(style.font ? style.font : Font::builtIn().get()) {}

bool LetterReader::next(Letter& letter) {
    using Kind = MarkupToken::Kind;
    while (offset_ < markup_.size()) {
        const MarkupToken token = nextToken(markup_, offset_);
        switch (token.kind) {
        case Kind::Character:
            typed_ += isTyped(token.character) ? 1 : 0;
            letter = {token.character, fonts_.top(), colors_.top(), age(), motions_.top()};
            return true;
        case Kind::Color: colors_.push(token.color); break;
        case Kind::EndColor: colors_.pop(); break;
        case Kind::Font: {
            const Font* font = findFont_ ? findFont_(token.text) : nullptr;
            fonts_.push(font ? font : fonts_.top());
            break;
        }
        case Kind::EndFont: fonts_.pop(); break;
        case Kind::Pause: paused_ += token.ticks; break;
        case Kind::Wave: motions_.push(TextMotion::Wave); break;
        case Kind::Shake: motions_.push(TextMotion::Shake); break;
        case Kind::EndWave:
        case Kind::EndShake: motions_.pop(); break;
        case Kind::Icon:
        case Kind::Key:
            if (const TextIcon* icon = addIcon(token)) {
                ++typed_;
                // Like an asterisk, it takes the direction of the words around it.
                letter = {U'*', fonts_.top(), colors_.top(), age(), motions_.top(), icon};
                return true;
            }
            break;
        }
    }
    return false;
}

const TextIcon* LetterReader::addIcon(const MarkupToken& tag) {
    if (tag.kind == MarkupToken::Kind::Key)
        return icons_.emplace_back(std::make_shared<const TextIcon>(keyCap(tag.text, *fonts_.top(), size_))).get();
    SharedSprite sprite = findSprite_ && *findSprite_ ? (*findSprite_)(tag.text) : nullptr;
    if (!sprite || tag.frame >= sprite->sheet().frameCount())
        return nullptr;
    const LineMetrics line = fonts_.top()->glyph(' ', size_).line;
    return icons_.emplace_back(std::make_shared<const TextIcon>(spriteIcon(std::move(sprite), tag.frame, line))).get();
}

int LetterReader::age() const {
    // The margin keeps 0.1 ticks for each of 30 characters from rounding up to 4.
    return typewriter_ > 0 ? -toPixel(1e-9 - typed_ * typewriter_ - paused_) : 0;
}

std::size_t graphemeEnd(std::span<const Letter> letters, std::size_t first) {
    const auto at = [&](std::size_t index) { return static_cast<utf8proc_int32_t>(letters[index].character); };
    utf8proc_int32_t state = 0;
    std::size_t end = first + 1;
    while (end < std::min(letters.size(), first + longestGrapheme) &&
           !utf8proc_grapheme_break_stateful(at(end - 1), at(end), &state))
        ++end;
    return end;
}

void composeAccents(std::vector<Letter>& letters) {
    std::vector<Letter> result;
    result.reserve(letters.size());
    for (std::size_t first = 0, end = 0; first < letters.size(); first = end) {
        end = graphemeEnd(letters, first);
        const std::span grapheme = std::span(letters).subspan(first, end - first);
        Letter base = grapheme[0];
        const auto isOwn = [&](const Letter& letter) { return base.font->has(letter.character); };
        // The shaper composes its own scripts, as their fonts expect.
        if (grapheme.size() > 1 && !isShaped(base.character)) {
            const std::vector<utf8proc_int32_t> parts = composed(grapheme);
            const auto whole = static_cast<char32_t>(parts[0]);
            if (base.font->has(whole) || (Font::builtIn()->has(whole) && !std::ranges::all_of(grapheme, isOwn))) {
                for (const utf8proc_int32_t part : parts) {
                    base.character = static_cast<char32_t>(part);
                    result.push_back(base);
                }
                continue;
            }
        }
        for (const Letter& letter : grapheme)
            result.push_back(letter);
    }
    letters = std::move(result);
}

} // namespace footlight
