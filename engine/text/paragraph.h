#pragma once

#include "engine/text/bidi.h"
#include "engine/text/characters.h"
#include "engine/text/letters.h"

#include <utility>

namespace footlight {

/// A glyph that is ready to be set in a line.
struct Piece {
    enum class Kind : std::uint8_t {
        Ink,
        Space,
        Tab,
        Attached, ///< It goes wherever the piece before it does, and takes no room of its own.
    };

    Kind kind = Kind::Ink;
    bool mayStartLine = false;
    BidiLevel level = 0;
    const Glyph* glyph = nullptr;
    const Font* kernedBy = nullptr; ///< Null if it is not to be kerned.
    Point offset{};
    int advance = 0;
    Color color{};
    int shownAt = 0;
    TextMotion motion = TextMotion::None;
    const TextIcon* icon = nullptr;

    static Piece of(const Letter& letter, int size);
};

/// Between simple characters, a line may end after a space, or after a dash within a word.
class SimpleBreaks {
public:
    /// Give it each letter that is seen, in order.
    bool mayStartLine(const Letter& letter) {
        const char32_t c = letter.character;
        const bool endsWord = isBlank(c) || (wordFont_ == letter.font && (c == '-' || c == U'–' || c == U'—'));
        wordFont_ = isBlank(c) ? nullptr : letter.font;
        return std::exchange(followsWord_, endsWord);
    }

private:
    const Font* wordFont_ = nullptr; ///< Null between words.
    bool followsWord_ = false;
};

/// Text of any script, up to the end of a line as it is written.
struct Paragraph {
    std::vector<Piece> pieces{}; ///< In the order that they are read.
    bool rightToLeft = false;
};

Paragraph paragraphOf(std::vector<Letter> letters, int size);

} // namespace footlight
