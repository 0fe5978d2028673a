#include "engine/draw/dialogue_box.h"

#include "engine/sim/state.h"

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

/// A stretch of the box, and the stretch of the sprite that is tiled along it.
struct Third {
    int start;
    int length;
    int sourceStart;
    int sourceLength;
};

std::array<Third, 3> thirds(int start, int length, int sourceLength) {
    const int side = std::min(sourceLength / 3, length / 2);
    return {{{start, side, 0, side},
             {start + side, length - 2 * side, side, sourceLength - 2 * side},
             {start + length - side, side, sourceLength - side, side}}};
}

void drawFramedBox(Rect rect, const Sprite& frame, Compositor& compositor) {
    const Size size = frame.sheet().frameSize;
    const Rect shown = rect.intersected(compositor.screen());
    for (const Third& row : thirds(rect.y, rect.height, size.height)) {
        for (const Third& column : thirds(rect.x, rect.width, size.width)) {
            const Rect part = Rect{column.start, row.start, column.length, row.length}.intersected(shown);
            if (part.empty() || row.sourceLength == 0 || column.sourceLength == 0)
                continue;
            for (int y = part.y; y < part.bottom(); y += row.sourceLength)
                for (int x = part.x; x < part.right(); x += column.sourceLength)
                    compositor.drawSprite(frame, 0,
                                          {{{x, y}, {column.sourceStart, row.sourceStart}},
                                           part.intersected({x, y, column.sourceLength, row.sourceLength})});
        }
    }
}

void drawOption(const DialogueOption& option, bool selected, const DialogueStyle& style, Compositor& compositor) {
    if (selected) {
        fillRounded(option.rect, withAlpha(style.highlight, 56), compositor);
        const Point tip{option.textAt.x - 3, option.rect.y + option.rect.height / 2};
        for (int column = 0; column < 3; ++column)
            compositor.fill({tip.x - 1 - column, tip.y - 1 - column, 1, 2 * column + 1}, style.highlight);
    }
    compositor.drawText(option.layout, option.layout.duration, {{option.textAt}});
}

/// It starts in the bubble's edge, to open that.
void drawTail(Point root, bool pointsUp, const DialogueStyle& style, Compositor& compositor) {
    for (int row = 0; row <= Dialogue::tailHeight; ++row) {
        const int half = Dialogue::tailHeight - row;
        const Rect line{root.x - half, root.y + (pointsUp ? -row : row), 2 * half + 1, 1};
        compositor.fill(line, style.border);
        compositor.fill(shrunk(line, 1, 0), style.background);
    }
}

/// A bobbing arrow, which says that a key or a click goes on.
void drawPrompt(const Dialogue& dialogue, const DialogueStyle& style, Compositor& compositor) {
    const int bob = (dialogue.age - dialogue.layout.duration) / 20 % 2;
    const Point tip{dialogue.rect.right() - 9, dialogue.rect.bottom() - 5 + bob};
    for (int row = 0; row < 3; ++row)
        compositor.fill({tip.x - row, tip.y - row, 2 * row + 1, 1}, style.highlight);
}

} // namespace

void drawDialogue(const WorldState& world, Compositor& compositor) {
    if (!world.dialogue())
        return;
    const Dialogue& dialogue = *world.dialogue();
    const DialogueStyle& style = world.game->dialogue;
    const Sprite* frame = style.frame ? world.assets->sprites[style.frame.index()].get() : nullptr;
    if (frame && !dialogue.speaker)
        drawFramedBox(dialogue.rect, *frame, compositor);
    else
        drawPlainBox(dialogue.rect, style, compositor);
    if (dialogue.tailAt)
        drawTail(*dialogue.tailAt, dialogue.tailAt->y == dialogue.rect.y, style, compositor);
    compositor.drawText(dialogue.layout, dialogue.age, {{dialogue.textAt}});
    for (std::size_t i = 0; i < dialogue.options.size(); ++i)
        drawOption(dialogue.options[i], static_cast<int>(i) == dialogue.selected, style, compositor);
    if (dialogue.options.empty() && dialogue.ticks == 0 && dialogue.age >= dialogue.layout.duration)
        drawPrompt(dialogue, style, compositor);
}

} // namespace footlight
