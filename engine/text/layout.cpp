#include "engine/text/layout.h"

#include "engine/base/strings.h"
#include "engine/text/paragraph.h"

namespace footlight {
namespace {

/// Fills lines with pieces, in the order that they are read.
class Typesetter {
public:
    Typesetter(const TextStyle& style, TextLayout& layout)
        : style_(style), layout_(layout),
          usualLine_((style.font ? *style.font : *Font::builtIn()).glyph(' ', style.size).line) {}

    void add(const Piece& piece) {
        if (piece.kind == Piece::Kind::Attached) {
            place(piece);
            return;
        }
        if (piece.kind == Piece::Kind::Ink)
            makeRoomFor(piece);
        start_ = pen_;
        if (reorders_)
            cells_.push_back({pen_, layout_.glyphs.size(), piece.level});
        const int tab = std::max(1, 4 * piece.advance);
        pen_ = std::min(piece.kind == Piece::Kind::Tab ? (pen_ / tab + 1) * tab : pen_ + piece.advance, farthestPixel);
        if (piece.kind == Piece::Kind::Ink) {
            place(piece);
            inkEnd_ = pen_;
        }
        previous_ = piece.glyph;
        previousFont_ = piece.kernedBy;
    }

    void add(const Paragraph& paragraph) {
        rightToLeft_ = paragraph.rightToLeft;
        reorders_ = std::ranges::any_of(paragraph.pieces, &Piece::level);
        for (const Piece& piece : paragraph.pieces)
            add(piece);
    }

    void endParagraph() {
        const bool spacesOverflow = style_.width > 0 && pen_ > style_.width;
        endLine({layout_.glyphs.size(), cells_.size(), spacesOverflow ? inkEnd_ : pen_, pen_});
        previousFont_ = nullptr;
    }

private:
    /// A place where the line may end.
    struct Break {
        std::size_t glyph; ///< The first of the next line.
        std::size_t cell;
        int width;  ///< Of the line, without the spaces at its end.
        int resume; ///< Where the pen stood after those spaces.
    };

    /// What moves as one when a line is put into the order in which it is seen.
    struct Cell {
        int x;
        std::size_t glyph; ///< Its first.
        BidiLevel level;
    };

    Break here() const { return {layout_.glyphs.size(), cells_.size(), inkEnd_, pen_}; }

    void makeRoomFor(const Piece& piece) {
        if (piece.mayStartLine && inkEnd_ > 0)
            break_ = here();
        if (piece.kernedBy && piece.kernedBy == previousFont_)
            pen_ += piece.kernedBy->kerning(*previous_, *piece.glyph, style_.size);
        while (style_.width > 0 && pen_ > 0 && pen_ + piece.advance > style_.width)
            endLine(break_.value_or(here()));
    }

    void place(const Piece& piece) {
        if (!piece.glyph->size.empty())
            layout_.glyphs.push_back({piece.glyph, Point{start_, 0} + piece.offset + piece.glyph->offset, piece.color,
                                      piece.shownAt, piece.motion, piece.icon});
    }

    void reorder(const Break& at) {
        std::vector<BidiLevel> levels;
        for (const Cell& cell : std::span(cells_).first(at.cell))
            levels.push_back(cell.level);
        int x = 0;
        for (const std::size_t index : visualOrder(levels)) {
            const Cell& cell = cells_[index];
            const Cell next = index + 1 < at.cell ? cells_[index + 1] : Cell{at.width, at.glyph, 0};
            for (std::size_t i = cell.glyph; i < next.glyph; ++i)
                layout_.glyphs[i].position.x += x - cell.x;
            x += std::min(next.x, at.width) - std::min(cell.x, at.width);
        }
        cells_.erase(cells_.begin(), cells_.begin() + static_cast<std::ptrdiff_t>(at.cell));
        for (Cell& carried : cells_)
            carried.x -= at.resume;
    }

    void endLine(Break at) {
        if (reorders_)
            reorder(at);
        const std::span all(layout_.glyphs);
        const std::span line = all.subspan(lineStart_, at.glyph - lineStart_);
        LineMetrics room = usualLine_;
        for (const PlacedGlyph& placed : line)
            room = {std::max(room.ascent, placed.glyph->line.ascent),
                    std::max(room.descent, placed.glyph->line.descent)};

        const int column = std::max(0, style_.width);
        const int spare = column - at.width;
        const bool atRight = style_.align == Align::Right || (style_.align == Align::Start && rightToLeft_);
        const int left = atRight ? spare : style_.align == Align::Center ? spare / 2 : 0;
        for (PlacedGlyph& placed : line)
            placed.position = placed.position + Point{left, top_ + room.ascent};
        for (PlacedGlyph& carried : all.subspan(at.glyph))
            carried.position.x -= at.resume;

        top_ = std::min(top_ + room.ascent + room.descent, farthestPixel);
        Rect& bounds = layout_.bounds;
        bounds = Rect::between(std::min(bounds.x, left), 0, std::max({bounds.right(), left + at.width, column}), top_);
        layout_.lines.push_back({at.glyph, top_, at.width, rightToLeft_});
        lineStart_ = at.glyph;
        pen_ -= at.resume;
        inkEnd_ = pen_;
        break_.reset();
    }

    const TextStyle& style_;
    TextLayout& layout_;
    LineMetrics usualLine_;
    const Glyph* previous_ = nullptr;
    const Font* previousFont_ = nullptr;
    std::optional<Break> break_;
    std::vector<Cell> cells_; ///< Of the line, if it is to be reordered.
    std::size_t lineStart_ = 0;
    int start_ = 0; ///< Of the last piece that took room.
    int pen_ = 0;
    int inkEnd_ = 0;
    int top_ = 0;
    bool reorders_ = false;
    bool rightToLeft_ = false;
};

bool isAllSimple(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        if ((text[offset] & 0x80) == 0)
            ++offset;
        else if (!isSimple(nextCharacter(text, offset)))
            return false;
    }
    return true;
}

} // namespace

void layOutText(std::string_view markup, const TextStyle& style, const FontFinder& findFont, TextLayout& layout,
                const SpriteFinder& findSprite) {
    layout.glyphs.clear();
    layout.lines.clear();
    layout.bounds = {};
    Typesetter typesetter(style, layout);
    LetterReader reader(markup, style, findFont, &findSprite);
    // Simple text is set as it is read, which takes no memory.
    const bool simple = isAllSimple(markup);
    SimpleBreaks breaks;
    std::vector<Letter> waiting;
    const auto endParagraph = [&] {
        if (!simple)
            typesetter.add(paragraphOf(std::exchange(waiting, {}), style.size));
        typesetter.endParagraph();
        breaks = {};
    };
    bool hasText = false;
    for (Letter letter; reader.next(letter); hasText = true) {
        if (letter.character == '\n') {
            endParagraph();
        } else if (!simple) {
            waiting.push_back(letter);
        } else if (!isUnseen(letter.character)) {
            Piece piece = Piece::of(letter, style.size);
            piece.mayStartLine = breaks.mayStartLine(letter);
            typesetter.add(piece);
        }
    }
    if (hasText)
        endParagraph();
    layout.duration = reader.age();
    layout.icons = reader.takeIcons();
}

char32_t firstLackingCharacter(std::string_view markup, const Font* font, const FontFinder& findFont) {
    LetterReader reader(markup, {.font = font}, findFont);
    std::vector<Letter> letters;
    for (Letter letter; reader.next(letter);)
        letters.push_back(letter);
    if (!isAllSimple(markup))
        composeAccents(letters);
    for (const Letter& letter : letters) {
        const char32_t character = letter.character;
        if (!letter.icon && !isBlank(character) && !isUnseen(character) && !letter.font->has(character) &&
            (isMark(character) || !Font::builtIn()->has(character)))
            return character;
    }
    return 0;
}

} // namespace footlight
