#include "engine/text/paragraph.h"

#include "engine/text/line_breaks.h"

namespace footlight {
namespace {

/// For each character, whether a line may begin with it.
std::vector<char> lineStartsOf(const std::u32string& text, std::span<const Letter> letters) {
    std::vector<char> starts = lineBreaksOf(text);
    SimpleBreaks simple;
    bool followsSimple = true;
    bool allowed = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char32_t character = text[i];
        // A soft hyphen is never drawn, so it is no place for a break.
        allowed = allowed || (starts[i] != 0 && text[i - 1] != 0xAD);
        starts[i] = 0;
        if (!isUnseen(character)) {
            const bool simply = simple.mayStartLine(letters[i]);
            starts[i] = (followsSimple && isSimple(character) ? simply : allowed) ? 1 : 0;
            allowed = false;
        }
        if (!isBlank(character))
            followsSimple = isSimple(character);
    }
    return starts;
}

class ParagraphBuilder {
public:
    ParagraphBuilder(std::span<const Letter> letters, int size) : letters_(letters), size_(size) {
        for (const Letter& letter : letters)
            text_ += letter.character;
        levels_ = bidiLevelsOf(text_);
        lineStarts_ = lineStartsOf(text_, letters);
    }

    Paragraph build() {
        for (std::size_t first = 0, end = 0; first < letters_.size(); first = end) {
            end = graphemeEnd(letters_, first);
            if (!wantsShaping(first, end)) {
                addUnshaped(first, end);
                continue;
            }
            while (end < letters_.size() && letters_[end].font == letters_[first].font &&
                   levels_.characters[end] == levels_.characters[first] &&
                   wantsShaping(end, graphemeEnd(letters_, end)))
                end = graphemeEnd(letters_, end);
            addShaped(first, end);
        }
        return {std::move(pieces_), levels_.paragraph != 0};
    }

private:
    bool isRightToLeft(std::size_t index) const { return levels_.characters[index] % 2 != 0; }

    bool wantsShaping(std::size_t first, std::size_t end) const {
        const Letter& base = letters_[first];
        const bool hasMark = end > first + 1 && isMark(text_[first + 1]) && base.font->has(text_[first + 1]);
        return (isShaped(base.character) || hasMark) && !isBlank(base.character) && !isUnseen(base.character) &&
               base.font->needsShaper() && base.font->has(base.character);
    }

    void add(Piece piece, std::size_t index) {
        piece.level = levels_.characters[index];
        piece.mayStartLine = lineStarts_[index] != 0;
        pieces_.push_back(piece);
    }

    void addUnshaped(std::size_t first, std::size_t end) {
        std::optional<int> baseAdvance;
        for (std::size_t i = first; i < end; ++i) {
            Letter letter = letters_[i];
            if (isUnseen(letter.character))
                continue;
            if (isRightToLeft(i))
                letter.character = mirrored(letter.character);
            Piece piece = Piece::of(letter, size_);
            if (isRightToLeft(i))
                piece.kernedBy = nullptr;
            if (!isMark(letter.character)) {
                baseAdvance = piece.advance;
            } else if (piece.glyph->index == 0) {
                continue;
            } else if (baseAdvance) {
                piece.kind = Piece::Kind::Attached;
                piece.offset.x = *baseAdvance - piece.advance;
            }
            add(piece, i);
        }
    }

    void addShaped(std::size_t first, std::size_t end) {
        const std::vector<ShapedGlyph> glyphs =
            letters_[first].font->shape({text_, first, end, isRightToLeft(first), size_});
        for (std::size_t i = 0; i < glyphs.size(); ++i) {
            const ShapedGlyph& shaped = glyphs[i];
            const bool leads = i == 0 || glyphs[i - 1].first != shaped.first;
            add({.kind = leads ? Piece::Kind::Ink : Piece::Kind::Attached,
                 .glyph = shaped.glyph,
                 .offset = shaped.offset,
                 .advance = shaped.advance,
                 .color = letters_[shaped.first].color,
                 .shownAt = letters_[shaped.last].shownAt,
                 .motion = letters_[shaped.first].motion},
                shaped.first);
        }
    }

    std::span<const Letter> letters_;
    int size_;
    std::u32string text_;
    BidiLevels levels_;
    std::vector<char> lineStarts_;
    std::vector<Piece> pieces_;
};

} // namespace

Piece Piece::of(const Letter& letter, int size) {
    const bool blank = isBlank(letter.character);
    const Glyph& glyph = letter.icon ? letter.icon->glyph : letter.font->glyph(blank ? ' ' : letter.character, size);
    return {.kind = letter.character == '\t' ? Kind::Tab
                    : blank                  ? Kind::Space
                                             : Kind::Ink,
            .glyph = &glyph,
            .kernedBy = blank || letter.icon ? nullptr : letter.font,
            .advance = glyph.advance,
            .color = letter.color,
            .shownAt = letter.shownAt,
            .motion = letter.motion,
            .icon = letter.icon};
}

Paragraph paragraphOf(std::vector<Letter> letters, int size) {
    composeAccents(letters);
    return ParagraphBuilder(letters, size).build();
}

} // namespace footlight
