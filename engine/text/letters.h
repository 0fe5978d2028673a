#pragma once

#include "engine/text/layout.h"
#include "engine/text/markup.h"

#include <algorithm>
#include <array>

namespace footlight {

/// A character, with what the tags around it say.
struct Letter {
    char32_t character = 0;
    const Font* font = nullptr;
    Color color{};
    int shownAt = 0;
    TextMotion motion = TextMotion::None;
    const TextIcon* icon = nullptr; ///< It stands in place of the character.
};

/// Reads markup a letter at a time.
class LetterReader {
public:
    LetterReader(std::string_view markup, const TextStyle& style, const FontFinder& findFont,
                 const SpriteFinder* findSprite = nullptr);

    /// False at the end.
    bool next(Letter& letter);
    /// The typewriter's age at the place that has been reached.
    int age() const;
    /// Those that the letters so far point to.
    std::vector<std::shared_ptr<const TextIcon>> takeIcons() { return std::move(icons_); }

private:
    /// The values of nested tags. Past its depth, the innermost replace one another.
    template <typename Value>
    class TagStack {
    public:
        explicit TagStack(Value outermost) { values_[0] = outermost; }

        Value top() const { return values_[std::min(depth_, values_.size() - 1)]; }
        void push(Value value) { values_[std::min(++depth_, values_.size() - 1)] = value; }
        void pop() { depth_ -= depth_ > 0 ? 1 : 0; }

    private:
        std::array<Value, 16> values_{};
        std::size_t depth_ = 0;
    };

    /// Null if there is nothing to show.
    const TextIcon* addIcon(const MarkupToken& tag);

    std::string_view markup_;
    std::size_t offset_ = 0;
    double typewriter_;
    const FontFinder& findFont_;
    const SpriteFinder* findSprite_;
    int size_;
    std::vector<std::shared_ptr<const TextIcon>> icons_;
    TagStack<TextMotion> motions_{TextMotion::None};
    TagStack<Color> colors_;
    TagStack<const Font*> fonts_;
    int typed_ = 0;
    double paused_ = 0;
};

/// One past the last letter of what a reader takes for one character, such as a letter with its accents.
std::size_t graphemeEnd(std::span<const Letter> letters, std::size_t first);
/// Joins letters and their accents into one character each, wherever their font can draw that.
void composeAccents(std::vector<Letter>& letters);

} // namespace footlight
