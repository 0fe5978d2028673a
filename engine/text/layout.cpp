#include "engine/text/layout.h"

#include "engine/text/markup.h"

namespace footlight {
namespace {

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

bool isUnseen(char32_t c) {
    return (c < ' ' && c != '\t') || c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0xFE00 && c <= 0xFE0F) ||
           c == 0xFEFF;
}

bool isAccent(char32_t c) {
    return c >= 0x300 && c <= 0x36F;
}

/// Chinese and Japanese have no spaces, and break between any characters.
bool allowsBreakAfter(char32_t c) {
    return c == '-' || c == 0x2013 || c == 0x2014 || (c >= 0x3001 && c <= 0x9FFF);
}

class Typesetter {
public:
    Typesetter(const TextStyle& style, const Font& font, TextLayout& layout)
        : style_(style), layout_(layout), colors_(style.color), fonts_(&font),
          usualLine_(font.glyph(' ', style.size).line) {}

    void add(const MarkupToken& token, const FontFinder& findFont) {
        using Kind = MarkupToken::Kind;
        switch (token.kind) {
        case Kind::Character: addCharacter(token.character); break;
        case Kind::Color: colors_.push(token.color); break;
        case Kind::EndColor: colors_.pop(); break;
        case Kind::Font: {
            const Font* font = findFont ? findFont(token.text) : nullptr;
            fonts_.push(font ? font : fonts_.top());
            previous_ = nullptr;
            break;
        }
        case Kind::EndFont:
            fonts_.pop();
            previous_ = nullptr;
            break;
        case Kind::Pause: paused_ += token.ticks; break;
        }
    }

    void finish() {
        if (hasText_)
            endLineHere();
        layout_.duration = age();
    }

private:
    /// A place where the line may end.
    struct Break {
        std::size_t glyph; ///< The first of the next line.
        int width;         ///< Of the line, without the spaces at its end.
        int resume;        ///< Where the pen stood after those spaces.
    };

    int age() const {
        // The margin keeps 0.1 ticks for each of 30 characters from rounding up to 4.
        return style_.typewriter > 0 ? -toPixel(1e-9 - typed_ * style_.typewriter - paused_) : 0;
    }

    void addCharacter(char32_t character) {
        hasText_ = true;
        if (character == '\n')
            endLineHere();
        if (isUnseen(character))
            return;
        const bool blank = character == ' ' || character == '\t';
        const Glyph& glyph = fonts_.top()->glyph(blank ? ' ' : character, style_.size);
        if (isAccent(character)) {
            if (glyph.index != 0)
                place(glyph, pen_ - glyph.advance);
            return;
        }
        ++typed_;
        if (blank) {
            const int tab = std::max(1, 4 * glyph.advance);
            moveTo(character == '\t' ? (pen_ / tab + 1) * tab : pen_ + glyph.advance);
            previous_ = nullptr;
            if (inkEnd_ > 0)
                break_ = {layout_.glyphs.size(), inkEnd_, pen_};
            return;
        }
        if (previous_)
            pen_ += fonts_.top()->kerning(*previous_, glyph, style_.size);
        while (style_.width > 0 && pen_ > 0 && pen_ + glyph.advance > style_.width)
            endLine(break_.value_or(Break{layout_.glyphs.size(), inkEnd_, pen_}));
        place(glyph, pen_);
        moveTo(pen_ + glyph.advance);
        const bool endsWord = previous_ && allowsBreakAfter(character);
        inkEnd_ = pen_;
        previous_ = &glyph;
        if (endsWord)
            break_ = {layout_.glyphs.size(), pen_, pen_};
    }

    void moveTo(int x) { pen_ = std::min(x, farthestPixel); }

    void place(const Glyph& glyph, int x) {
        if (!glyph.size.empty())
            layout_.glyphs.push_back({&glyph, Point{x, 0} + glyph.offset, colors_.top(), age()});
    }

    void endLineHere() {
        const bool spacesOverflow = style_.width > 0 && pen_ > style_.width;
        endLine({layout_.glyphs.size(), spacesOverflow ? inkEnd_ : pen_, pen_});
        previous_ = nullptr;
    }

    void endLine(Break at) {
        const std::span all(layout_.glyphs);
        const std::span line = all.subspan(lineStart_, at.glyph - lineStart_);
        LineMetrics room = usualLine_;
        for (const PlacedGlyph& placed : line)
            room = {std::max(room.ascent, placed.glyph->line.ascent),
                    std::max(room.descent, placed.glyph->line.descent)};

        const int column = std::max(0, style_.width);
        const int spare = column - at.width;
        const int left = style_.align == Align::Left ? 0 : style_.align == Align::Right ? spare : spare / 2;
        for (PlacedGlyph& placed : line)
            placed.position = placed.position + Point{left, top_ + room.ascent};
        for (PlacedGlyph& carried : all.subspan(at.glyph))
            carried.position.x -= at.resume;

        top_ = std::min(top_ + room.ascent + room.descent, farthestPixel);
        Rect& bounds = layout_.bounds;
        bounds = Rect::between(std::min(bounds.x, left), 0, std::max({bounds.right(), left + at.width, column}), top_);
        layout_.lines.push_back({at.glyph, top_});
        lineStart_ = at.glyph;
        pen_ -= at.resume;
        inkEnd_ = pen_;
        break_.reset();
    }

    const TextStyle& style_;
    TextLayout& layout_;
    TagStack<Color> colors_;
    TagStack<const Font*> fonts_;
    LineMetrics usualLine_;
    const Glyph* previous_ = nullptr;
    std::optional<Break> break_;
    std::size_t lineStart_ = 0;
    int pen_ = 0;
    int inkEnd_ = 0;
    int top_ = 0;
    int typed_ = 0;
    double paused_ = 0;
    bool hasText_ = false;
};

} // namespace

void layOutText(std::string_view markup, const TextStyle& style, const FontFinder& findFont, TextLayout& layout) {
    layout.glyphs.clear();
    layout.lines.clear();
    layout.bounds = {};
    Typesetter typesetter(style, style.font ? *style.font : *Font::builtIn(), layout);
    for (std::size_t offset = 0; offset < markup.size();)
        typesetter.add(nextToken(markup, offset), findFont);
    typesetter.finish();
}

} // namespace footlight
