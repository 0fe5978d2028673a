#include "engine/sim/input/dialogue_layout.h"

#include "engine/sim/cast/captions.h"
#include "engine/sim/input/conversation.h"
#include "engine/text/markup.h"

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
    lines.back().text.icons = text.icons;
}

TextStyle textStyleOf(const DialogueStyle& style, int width) {
    return {.size = style.fontSize, .color = style.color, .align = Align::Start, .width = std::max(1, width)};
}

DialogueHeading headingOf(const Game& game, const Speech& speech) {
    const DialogueStyle& style = game.dialogue;
    const Speaker* speaker = findSpeaker(game, speech.speaker);
    DialogueHeading heading;
    if (speaker && speaker->portrait)
        heading.portrait = game.load(speaker->portrait).value_or(nullptr);
    if (heading.portrait) {
        for (const auto& [mood, frame] : speaker->moods)
            heading.frame =
                mood == speech.mood && frame < heading.portrait->sheet().frameCount() ? frame : heading.frame;
        const Size size = heading.portrait->sheet().frameSize;
        if (size.width <= style.rect.width / 4 && size.height <= game.size.height / 3)
            heading.inset.x = size.width + std::max(2, style.padding);
    }
    TextStyle textStyle = textStyleOf(style, style.rect.width - 2 * style.padding - heading.inset.x);
    layOut(game, speech.question, style.font, textStyle, heading.question);
    std::string name;
    appendEscaped(name, speech.shownName);
    textStyle.color = speaker ? speaker->color : style.highlight;
    layOut(game, name, style.font, textStyle, heading.name);
    const int belowQuestion = heading.question.lines.empty() ? 0 : 2 * DialogueLayout::rowGap;
    heading.inset.y = heading.name.bounds.height + heading.question.bounds.height + belowQuestion;
    return heading;
}

std::vector<Line> setLines(const Game& game, const Dialogue& dialogue, int width) {
    const DialogueStyle& style = game.dialogue;
    TextStyle textStyle = textStyleOf(style, width);
    textStyle.typewriter =
        dialogue.isChoice() ? 0 : style.typewriter / std::clamp(dialogue.textSpeed, slowestText, fastestText);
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
    const int wanted = std::min(box - 2 * layout.padding - layout.heading.inset.y, room);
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
    const int lowest = lines[first].top + heightForLines();
    const auto end = std::ranges::upper_bound(lines.begin() + first + 1, lines.end(), lowest, {}, &Line::bottom);
    return {first, static_cast<int>(end - lines.begin())};
}

LineRange DialogueLayout::linesUpTo(int end) const {
    const int highest = lines[end - 1].bottom - heightForLines();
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
    layout.heading = headingOf(game, dialogue.speech);
    const Point inset = layout.heading.inset;
    // A question that would leave the answers no room scrolls with the first of them.
    if (dialogue.isChoice() && !dialogue.speech.question.empty() && inset.y > game.size.height / 2) {
        Dialogue joined = dialogue;
        std::ranges::find_if_not(joined.texts, &std::string::empty)
            ->insert(0, std::exchange(joined.speech.question, {}) + '\n');
        return layOutDialogue(game, joined);
    }
    const int width = dialogue.speaker
                          ? game.size.width * 3 / 5
                          : style.rect.width - 2 * style.padding - inset.x - (dialogue.isChoice() ? markerWidth : 0);
    layout.lines = setLines(game, dialogue, width);

    const int room =
        game.size.height - 2 * layout.padding - inset.y - (dialogue.speaker ? 2 * DialogueLayout::bubbleMargin : 0);
    int height = layout.lines.back().bottom;
    // Pages would not help on a screen that is too low for a single line.
    layout.overflows = height > room && layout.lines.front().bottom <= room;
    if (layout.overflows) {
        if (!dialogue.speaker)
            layout.lines = setLines(game, dialogue, width - markerWidth);
        height = windowHeight(game, dialogue, layout, room);
    }

    const int portraitHeight = inset.x > 0 ? layout.heading.portrait->sheet().frameSize.height : 0;
    layout.box = boxAround(style, std::max(inset.y + height, portraitHeight));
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

DialogueLayout layOutBacklog(const Game& game, const std::vector<std::string>& backlog) {
    constexpr int margin = 4;
    DialogueLayout layout{.box = Rect::between(margin, margin, game.size.width - margin, game.size.height - margin),
                          .padding = game.dialogue.padding,
                          .overflows = true};
    // Like the options of a choice, they are shown at once, with a gap between them.
    layout.lines = setLines(game, {.kind = Dialogue::Kind::Choose, .texts = backlog},
                            layout.box.width - 2 * layout.padding - markerWidth);
    if (layout.lines.empty())
        layout.lines.emplace_back();
    return layout;
}

DialogueView DialogueView::ofBacklog(const DialogueLayout& backlog, int lookBack) {
    return {backlog, backlog.linesUpTo(std::max(backlog.linesFrom(0).end, backlog.lineCount() - lookBack + 1))};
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
    return box.corner() + layout.heading.inset + Point{layout.padding + indent, layout.padding + down};
}

Rect DialogueView::rowOf(int option) const {
    const LineRange own = layout.linesOf(option);
    const int first = std::max(own.first, shown.first);
    const int end = std::min(own.end, shown.end);
    if (first >= end)
        return {};
    return {box.x + layout.padding + layout.heading.inset.x, originOf(first).y - DialogueLayout::rowGap / 2,
            box.width - 2 * layout.padding - layout.heading.inset.x - scrollBar().width,
            layout.lines[end - 1].bottom - layout.lines[first].top + DialogueLayout::rowGap};
}

Rect DialogueView::scrollBar() const {
    if (!layout.overflows)
        return {};
    return {box.right() - layout.padding - markerWidth, box.y + layout.padding + layout.heading.inset.y, markerWidth,
            layout.heightForLines()};
}

} // namespace footlight
