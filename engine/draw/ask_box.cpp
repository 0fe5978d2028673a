#include "engine/draw/ask_box.h"

namespace footlight {
namespace {

constexpr int caretTicks = 30;

// The commands have pictures, which need no translation. Each byte is a row, with the leftmost pixel highest.
constexpr Size pictureSize{8, 5};
constexpr std::array<std::array<std::uint8_t, pictureSize.height>, AskLayout::commandCount> commandPictures{{
    {0b00000000, 0b00000000, 0b10000001, 0b10000001, 0b11111111},
    {0b00100000, 0b01100000, 0b11111111, 0b01100000, 0b00100000},
    {0b00000011, 0b00000110, 0b11001100, 0b01111000, 0b00110000},
}};

Color faded(Color color, std::uint8_t alpha) {
    color.a = alpha;
    return color;
}

Point centredIn(Rect cell, Size size) {
    return cell.corner() + Point{(cell.width - size.width) / 2, (cell.height - size.height) / 2};
}

void drawCommand(AskLayout::Command command, Rect cell, Color color, Compositor& compositor) {
    const Point corner = centredIn(cell, pictureSize);
    for (int y = 0; y < pictureSize.height; ++y) {
        for (int x = 0; x < pictureSize.width; ++x) {
            if ((commandPictures[static_cast<std::size_t>(command)][y] << x & 0x80) != 0)
                compositor.fill({corner.x + x, corner.y + y, 1, 1}, color);
        }
    }
}

/// A long answer shows its end.
void drawField(const Dialogue& dialogue, const AskLayout& layout, const DialogueStyle& style, Compositor& compositor) {
    constexpr int padding = AskLayout::fieldPadding;
    const Rect field = layout.field;
    const int width = layout.answer.bounds.width;
    const int end = std::min(field.x + padding + width, field.right() - 2 * padding);
    compositor.fill(field, faded(style.color, 28));
    compositor.drawText(layout.answer, INT_MAX, {{{end - width, field.y + padding}}, field});
    if (dialogue.age / caretTicks % 2 == 0)
        compositor.fill({end + 1, field.y + padding, 1, field.height - 2 * padding}, style.highlight);
}

} // namespace

void drawAsk(const Dialogue& dialogue, const AskLayout& layout, const DialogueStyle& style, Compositor& compositor) {
    compositor.drawText(layout.question, INT_MAX, {{layout.questionAt}});
    drawField(dialogue, layout, style, compositor);
    for (int index = 0; index < layout.cellCount(); ++index) {
        const Rect cell = layout.rectOf(index, dialogue.firstLine);
        if (cell.empty())
            continue;
        if (index == dialogue.selected)
            compositor.fill(cell, faded(style.highlight, 90));
        if (const std::optional<AskLayout::Command> command = layout.commandAt(index)) {
            compositor.fill({cell.x + 1, cell.y + 1, cell.width - 2, cell.height - 2}, faded(style.color, 28));
            drawCommand(*command, cell, command == AskLayout::Command::Done ? style.highlight : style.color,
                        compositor);
        } else {
            const TextLayout& letter = layout.letters[index].text;
            compositor.drawText(letter, INT_MAX, {{centredIn(cell, letter.bounds.size())}});
        }
    }
}

} // namespace footlight
