#include "engine/sim/input/dialogue_layout.h"

#include "engine/sim/cast/captions.h"

namespace footlight {
namespace {

using Line = DialogueLayout::Line;

constexpr int markerWidth = DialogueLayout::markerWidth;
constexpr int bubblePadding = 4;

void addLines(const TextLayout& text, int option, int top, std::vector<Line>& lines) {
    TextLine previous;
    int typed = 0;
    for (const TextLine& set : text.lines) {
        Line& line = lines.emplace_back(Line{{}, option, top + previous.bottom, top + set.bottom});
        line.text.bounds = {0, 0, text.bounds.width, set.bottom - previous.bottom};
        line.text.lines = {{set.glyphEnd - previous.glyphEnd, line.text.bounds.height, set.width, set.rightToLeft}};
        for (std::size_t i = previous.glyphEnd; i < set.glyphEnd; ++i) {
            line.text.glyphs.emplace_back(text.glyphs[i]).position.y -= previous.bottom;
            typed = text.glyphs[i].shownAt;
        }
        line.text.duration = &set == &text.lines.back() ? text.duration : typed;
        previous = set;
    }
}

std::vector<Line> setLines(const Game& game, const Dialogue& dialogue, int width) {
    const DialogueStyle& style = game.dialogue;
    const TextStyle textStyle{.size = style.fontSize,
                              .color = style.color,
                              .align = Align::Start,
                              .width = std::max(1, width),
                              .typewriter = dialogue.isChoice() ? 0 : style.typewriter};
    std::vector<Line> lines;
    TextLayout text;
    int top = 0;
    for (int i = 0; i < std::ssize(dialogue.texts); ++i) {
        if (dialogue.isChoice() && dialogue.texts[i].empty())
            continue;
        layOut(game, dialogue.texts[i], style.font, textStyle, text);
        // A text of nothing but tags still has a row.
        if (text.lines.empty())
            text.lines.emplace_back();
        addLines(text, i, top, lines);
        top = std::min(lines.back().bottom + DialogueLayout::rowGap, farthestPixel);
    }
    return lines;
}

/// Draws the lines that are set against the right edge in, until the widest line starts at the left one.
void closeUp(std::vector<Line>& lines, int width) {
    int widest = 0;
    for (const Line& line : lines)
        widest = std::max(widest, line.text.lines[0].width);
    for (Line& line : lines) {
        for (PlacedGlyph& placed : line.text.glyphs)
            placed.position.x -= line.text.lines[0].rightToLeft ? width - widest : 0;
    }
}

int inkWidthOf(const std::vector<Line>& lines) {
    int right = 0;
    for (const Line& line : lines) {
        for (const PlacedGlyph& placed : line.text.glyphs)
            right = std::max(right, placed.position.x + placed.glyph->size.width);
    }
    return right;
}

/// No page begins with an empty line, and so none is blank.
std::vector<LineRange> pagesOf(const DialogueLayout& layout) {
    std::vector<LineRange> pages;
    for (int first = 0; layout.overflows && first < layout.lineCount();) {
        if (layout.lines[first].text.glyphs.empty())
            ++first;
        else
            first = pages.emplace_back(layout.linesFrom(first)).end;
    }
    if (pages.empty())
        pages.push_back(layout.linesFrom(0));
    return pages;
}

/// The style's box, grown upward to hold its content, or downward once it meets the top of the screen.
Rect boxAround(const DialogueStyle& style, int contentHeight) {
    const int height = std::max(style.rect.height, contentHeight + 2 * style.padding);
    return {style.rect.x, std::max(std::min(0, style.rect.y), style.rect.bottom() - height), style.rect.width, height};
}

/// The height of the whole lines that a box of overflowing text shows at once. It leaves much of the scene in sight.
int windowHeight(const Game& game, const Dialogue& dialogue, const DialogueLayout& layout, int room) {
    const int screen = game.size.height;
    const int box = dialogue.speaker      ? screen / 3
                    : dialogue.isChoice() ? std::max(game.dialogue.rect.height, screen * 2 / 3)
                                          : std::max(game.dialogue.rect.height, screen / 2);
    const int wanted = std::min(box - 2 * layout.padding, room);
    int height = 0;
    for (const Line& line : layout.lines)
        height = std::max({height, line.bottom - line.top, line.bottom <= wanted ? line.bottom : 0});
    return std::min(height, room);
}

/// A timed line keeps to its time, of which each page has a share by its length. The typewriter hurries if it must.
void showTimedPage(const Dialogue& dialogue, DialogueView& view) {
    const DialogueLayout& layout = view.layout;
    const auto lengthOf = [&](LineRange page) {
        // Even a page of one word takes a moment to read.
        long long length = 20;
        for (int line = page.first; line < page.end; ++line)
            length += std::ssize(layout.lines[line].text.glyphs);
        return length;
    };
    long long whole = 0;
    for (const LineRange page : layout.pages)
        whole += lengthOf(page);
    long long read = 0;
    for (const LineRange page : layout.pages) {
        const long long begins = dialogue.ticks * read / whole;
        read += lengthOf(page);
        const long long ends = dialogue.ticks * read / whole;
        if (dialogue.age < ends) {
            const int from = layout.typedBefore(page.first);
            const long long elapsed = dialogue.age - begins;
            const long long typing = layout.typedBefore(page.end) - from;
            const long long hurried = typing * elapsed / std::max(1LL, (ends - begins) / 2);
            view.shown = page;
            view.typed = from + static_cast<int>(std::min(typing, std::max(elapsed, hurried)));
            return;
        }
    }
}

} // namespace

LineRange DialogueLayout::linesFrom(int first) const {
    const int lowest = lines[first].top + box.height - 2 * padding;
    const auto end = std::ranges::upper_bound(lines.begin() + first + 1, lines.end(), lowest, {}, &Line::bottom);
    return {first, static_cast<int>(end - lines.begin())};
}

LineRange DialogueLayout::linesUpTo(int end) const {
    const int highest = lines[end - 1].bottom - (box.height - 2 * padding);
    const auto first = std::ranges::lower_bound(lines.begin(), lines.begin() + end - 1, highest, {}, &Line::top);
    return {static_cast<int>(first - lines.begin()), end};
}

LineRange DialogueLayout::linesOf(int option) const {
    const auto own = std::ranges::equal_range(lines, option, {}, &Line::option);
    return {static_cast<int>(own.begin() - lines.begin()), static_cast<int>(own.end() - lines.begin())};
}

DialogueLayout layOutDialogue(const Game& game, const Dialogue& dialogue) {
    const DialogueStyle& style = game.dialogue;
    DialogueLayout layout{.dialogue = dialogue.id, .padding = dialogue.speaker ? bubblePadding : style.padding};
    const int width = dialogue.speaker ? game.size.width * 3 / 5
                                       : style.rect.width - 2 * style.padding - (dialogue.isChoice() ? markerWidth : 0);
    layout.lines = setLines(game, dialogue, width);

    const int room = game.size.height - 2 * layout.padding - (dialogue.speaker ? 2 * DialogueLayout::bubbleMargin : 0);
    int height = layout.lines.back().bottom;
    // Pages would not help on a screen that is too low for a single line.
    layout.overflows = height > room && layout.lines.front().bottom <= room;
    if (layout.overflows) {
        if (!dialogue.speaker)
            layout.lines = setLines(game, dialogue, width - markerWidth);
        height = windowHeight(game, dialogue, layout, room);
    }

    layout.box = boxAround(style, height);
    layout.rightToLeft = layout.lines.front().text.lines[0].rightToLeft;
    if (dialogue.speaker) {
        closeUp(layout.lines, std::max(1, width));
        // A bubble has its prompt and its scroll bar after the text.
        const int marks = dialogue.waits() || layout.overflows ? markerWidth : 0;
        layout.box.width = inkWidthOf(layout.lines) + 2 * bubblePadding + marks;
        layout.box.height = height + 2 * bubblePadding;
    } else if (layout.overflows) {
        layout.box.height = std::min(layout.box.height, game.size.height);
        layout.box.y = std::clamp(layout.box.y, 0, game.size.height - layout.box.height);
    }
    if (!dialogue.isChoice())
        layout.pages = pagesOf(layout);
    return layout;
}

DialogueView::DialogueView(const Dialogue& dialogue, const DialogueLayout& laidOut)
    : layout(laidOut), box(Rect::at(dialogue.corner.value_or(layout.box.corner()), layout.box.size())),
      indent(dialogue.isChoice() && !layout.rightToLeft ? markerWidth : 0),
      shown(dialogue.isChoice() ? layout.linesFrom(dialogue.firstLine) : layout.pages[dialogue.page]),
      typed(dialogue.age) {
    if (!dialogue.waits() && layout.overflows)
        showTimedPage(dialogue, *this);
}

Point DialogueView::originOf(int line) const {
    const int down = layout.lines[line].top - layout.lines[shown.first].top;
    return box.corner() + Point{layout.padding + indent, layout.padding + down};
}

Rect DialogueView::rowOf(int option) const {
    const LineRange own = layout.linesOf(option);
    const int first = std::max(own.first, shown.first);
    const int end = std::min(own.end, shown.end);
    if (first >= end)
        return {};
    return {box.x + layout.padding, originOf(first).y - DialogueLayout::rowGap / 2,
            box.width - 2 * layout.padding - scrollBar().width,
            layout.lines[end - 1].bottom - layout.lines[first].top + DialogueLayout::rowGap};
}

Rect DialogueView::scrollBar() const {
    if (!layout.overflows)
        return {};
    return {box.right() - layout.padding - markerWidth, box.y + layout.padding, markerWidth,
            box.height - 2 * layout.padding};
}

} // namespace footlight
