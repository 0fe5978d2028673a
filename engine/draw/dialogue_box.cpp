#include "engine/draw/dialogue_box.h"

#include "engine/draw/ask_box.h"
#include "engine/sim/input/dialogue_layout.h"

namespace footlight {
namespace {

Rect shrunk(Rect rect, int across, int down) {
    return Rect::between(rect.x + across, rect.y + down, rect.right() - across, rect.bottom() - down);
}

Color withAlpha(Color color, std::uint8_t alpha) {
    return {color.r, color.g, color.b, alpha};
}

/// A rectangle without its four corner pixels.
void fillRounded(Rect rect, Color color, Compositor& compositor) {
    compositor.fill({rect.x + 1, rect.y, rect.width - 2, 1}, color);
    compositor.fill(shrunk(rect, 0, 1), color);
    compositor.fill({rect.x + 1, rect.bottom() - 1, rect.width - 2, 1}, color);
}

void drawPlainBox(Rect rect, const DialogueStyle& style, Compositor& compositor) {
    fillRounded(shrunk(rect, -1, -1), Color{0, 0, 0, 110}, compositor);
    fillRounded(rect, style.border, compositor);
    fillRounded(shrunk(rect, 1, 1), style.background, compositor);
}

void drawFramedBox(Rect rect, const Sprite& frame, Compositor& compositor) {
    const Size size = frame.sheet().frameSize;
    compositor.drawSlices(frame, 0, {size, Slices::middleThird(size), rect.size()}, {{rect.corner()}});
}

void drawSelection(Rect row, bool rightToLeft, const DialogueStyle& style, Compositor& compositor) {
    fillRounded(row, withAlpha(style.highlight, 56), compositor);
    for (int column = 0; column < 3; ++column) {
        const int inset = DialogueLayout::markerWidth - 4 - column;
        compositor.fill({rightToLeft ? row.right() - 1 - inset : row.x + inset, row.y + row.height / 2 - 1 - column, 1,
                         2 * column + 1},
                        style.highlight);
    }
}

/// It starts in the bubble's edge, to open that.
void drawTail(Point root, bool pointsUp, const DialogueStyle& style, Compositor& compositor) {
    for (int row = 0; row <= DialogueLayout::tailHeight; ++row) {
        const int half = DialogueLayout::tailHeight - row;
        const Rect line{root.x - half, root.y + (pointsUp ? -row : row), 2 * half + 1, 1};
        compositor.fill(line, style.border);
        compositor.fill(shrunk(line, 1, 0), style.background);
    }
}

void drawArrow(Point tip, bool pointsUp, Color color, Compositor& compositor) {
    for (int row = 0; row < 3; ++row)
        compositor.fill({tip.x - row, tip.y + (pointsUp ? row : -row), 2 * row + 1, 1}, color);
}

/// Shows which part of the text is in the box. A choice also has an arrow at each end, bright where there is more.
void drawScrollBar(const DialogueView& view, bool hasArrows, const DialogueStyle& style, Compositor& compositor) {
    constexpr int arrowRoom = 5;
    const Rect bar = view.scrollBar();
    const int middle = bar.right() - 3;
    const Color faint = withAlpha(style.color, 64);
    const long long lines = hasArrows ? view.layout.lineCount() : view.layout.pages.back().end;
    const Rect track = Rect::between(middle, bar.y + (hasArrows ? arrowRoom : 0), middle + 1, bar.bottom() - arrowRoom);
    const int length = std::min(3, track.height);
    const auto along = [&](int line) {
        return track.y + static_cast<int>(line * 1LL * (track.height - length) / lines);
    };
    compositor.fill(track, faint);
    compositor.fill(Rect::between(middle - 1, along(view.shown.first), middle + 2, along(view.shown.end) + length),
                    style.color);
    if (hasArrows) {
        drawArrow({middle, bar.y}, true, view.shown.first > 0 ? style.highlight : faint, compositor);
        drawArrow({middle, bar.bottom() - 1}, false, view.shown.end < lines ? style.highlight : faint, compositor);
    }
}

/// A bobbing arrow, which says that a key or a click goes on.
void drawPrompt(const DialogueView& view, bool inBubble, const DialogueStyle& style, Compositor& compositor) {
    const int bob = (view.typed - view.layout.typedBefore(view.shown.end)) / 20 % 2;
    const Rect bar = view.scrollBar();
    const Point tip = bar.empty() ? Point{view.layout.rightToLeft && !inBubble ? view.box.x + 8 : view.box.right() - 9,
                                          view.box.bottom() - 5}
                                  : Point{bar.right() - 3, bar.bottom() - 1};
    drawArrow(tip + Point{0, bob}, false, style.highlight, compositor);
}

void drawBox(const WorldState& world, Rect box, bool isBubble, Compositor& compositor) {
    const DialogueStyle& style = world.game->dialogue;
    if (const Sprite* frame = style.frame && !isBubble ? world.assets->sprites[style.frame.index()].get() : nullptr)
        drawFramedBox(box, *frame, compositor);
    else
        drawPlainBox(box, style, compositor);
}

void drawLines(const DialogueView& view, Compositor& compositor) {
    for (int line = view.shown.first; line < view.shown.end; ++line)
        compositor.drawText(view.layout.lines[line].text, view.typed, {{view.originOf(line)}});
}

void drawHeading(const DialogueView& view, Compositor& compositor) {
    const DialogueHeading& heading = view.layout.heading;
    if (heading.portrait) {
        const Size size = heading.portrait->sheet().frameSize;
        const int padding = view.layout.padding;
        const Point corner = view.box.corner() + Point{padding, heading.inset.x > 0 ? padding : -size.height};
        compositor.drawSprite(*heading.portrait, heading.frame, {{corner}});
    }
    const Point origin = view.box.corner() + Point{view.layout.padding + heading.inset.x, view.layout.padding};
    compositor.drawText(heading.name, INT_MAX, {{origin}});
    compositor.drawText(heading.question, INT_MAX, {{origin + Point{0, heading.name.bounds.height}}});
}

void drawBacklog(const WorldState& world, const DialogueView& view, Compositor& compositor) {
    drawBox(world, view.box, false, compositor);
    drawLines(view, compositor);
    drawScrollBar(view, true, world.game->dialogue, compositor);
}

} // namespace

void drawDialogue(const WorldState& world, Compositor& compositor) {
    const Dialogue* dialogue = world.dialogue();
    // A tick that a C++ object has broken off may not have laid it out.
    if (!dialogue || !world.dialogueLayout || world.dialogueLayout->dialogue != dialogue->id)
        return;
    if (dialogue->kind == Dialogue::Kind::Rebind && dialogue->texts[0].empty())
        return;
    const DialogueLayout& layout = *world.dialogueLayout;
    const Rect box = world.askLayout ? world.askLayout->box
                                     : Rect::at(dialogue->corner.value_or(layout.box.corner()), layout.box.size());
    const DialogueStyle& style = world.game->dialogue;
    if (layout.backlog) {
        drawBacklog(world, DialogueView::ofBacklog(*layout.backlog, dialogue->lookBack), compositor);
        return;
    }
    drawBox(world, box, static_cast<bool>(dialogue->speaker), compositor);
    if (world.askLayout) {
        drawAsk(*dialogue, *world.askLayout, style, compositor);
        return;
    }
    const DialogueView view(*dialogue, layout);
    if (dialogue->tailAt)
        drawTail(*dialogue->tailAt, dialogue->tailAt->y == view.box.y, style, compositor);
    if (dialogue->isChoice())
        drawSelection(view.rowOf(dialogue->selected), layout.rightToLeft, style, compositor);
    drawHeading(view, compositor);
    drawLines(view, compositor);
    if (view.layout.overflows)
        drawScrollBar(view, dialogue->isChoice(), style, compositor);
    if (dialogue->kind == Dialogue::Kind::Say && dialogue->waits() && view.isTyped())
        drawPrompt(view, static_cast<bool>(dialogue->speaker), style, compositor);
}

} // namespace footlight
