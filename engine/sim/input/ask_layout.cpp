#include "engine/sim/input/ask_layout.h"

#include "engine/base/strings.h"
#include "engine/sim/cast/captions.h"
#include "engine/text/markup.h"

namespace footlight {
namespace {

constexpr int gap = 3;
constexpr int mostColumns = 13;

TextLayout plainText(const Game& game, std::string_view text) {
    std::string markup;
    appendEscaped(markup, text);
    TextLayout layout;
    layOut(game, markup, game.dialogue.font, {.size = game.dialogue.fontSize, .color = game.dialogue.color}, layout);
    return layout;
}

} // namespace

std::optional<AskLayout::Command> AskLayout::commandAt(int index) const {
    return index < letterCount() ? std::nullopt : std::optional(static_cast<Command>(index - letterCount()));
}

Rect AskLayout::rectOf(int index, int firstRow) const {
    if (index >= letterCount()) {
        const int width = columns * cell.width / commandCount;
        return {boardAt.x + (index - letterCount()) * width, boardAt.y + rowsShown * cell.height, width, cell.height};
    }
    const int row = rowOf(index) - firstRow;
    if (row < 0 || row >= rowsShown)
        return {};
    return Rect::at(boardAt + Point{index % columns * cell.width, row * cell.height}, cell);
}

int AskLayout::neighbourOf(int index, Direction direction) const {
    const auto firstOf = [&](int row) { return std::min(row * columns, letterCount()); };
    const auto lengthOf = [&](int row) { return row < rowCount() ? firstOf(row + 1) - firstOf(row) : commandCount; };
    const auto placesOf = [&](int row) { return row < rowCount() ? columns : commandCount; };
    const int row = rowOf(index);
    const int column = index - firstOf(row);
    const int step = direction == Direction::Right || direction == Direction::Down ? 1 : -1;
    if (direction == Direction::Left || direction == Direction::Right)
        return firstOf(row) + (column + step + lengthOf(row)) % lengthOf(row);
    const int next = (row + step + rowCount() + 1) % (rowCount() + 1);
    const int beneathMiddle = (2 * column + 1) * placesOf(next) / (2 * placesOf(row));
    return firstOf(next) + std::min(beneathMiddle, lengthOf(next) - 1);
}

AskLayout layOutAsk(const Game& game, const Dialogue& dialogue) {
    const DialogueStyle& style = game.dialogue;
    const int width = std::max(1, style.rect.width - 2 * style.padding);
    AskLayout layout;
    layOut(game, dialogue.texts[0], style.font,
           {.size = style.fontSize, .color = style.color, .align = Align::Start, .width = width}, layout.question);
    layout.answer = plainText(game, dialogue.typing.text);

    const int lineHeight = plainText(game, "M").bounds.height;
    const std::string& letters = dialogue.typing.letters;
    int widest = 1;
    for (std::size_t begin = 0, end = 0; begin < letters.size(); begin = end) {
        nextCharacter(letters, end);
        const std::string character = letters.substr(begin, end - begin);
        layout.letters.push_back({character, plainText(game, character)});
        widest = std::max(widest, layout.letters.back().text.bounds.width);
    }
    layout.columns = std::clamp(width / (widest + 2), 1, mostColumns);
    layout.cell = {std::min(width / layout.columns, 3 * std::max(widest, lineHeight) / 2), lineHeight + 2};

    const int fieldHeight = lineHeight + 2 * AskLayout::fieldPadding;
    const int aboveField = layout.question.bounds.height + gap;
    const int withoutLetters = 2 * style.padding + aboveField + fieldHeight + gap + layout.cell.height;
    layout.rowsShown =
        std::min(layout.rowCount(), std::max(1, (game.size.height - withoutLetters) / layout.cell.height));
    const int height = withoutLetters + layout.rowsShown * layout.cell.height;
    // If even that is too tall, the question gives way to what answers it.
    const int top = std::min(std::max(0, style.rect.bottom() - height), game.size.height - height);
    layout.box = {style.rect.x, top, style.rect.width, height};
    layout.questionAt = layout.box.corner() + Point{style.padding, style.padding};
    layout.field = {layout.questionAt.x, layout.questionAt.y + aboveField, width, fieldHeight};
    layout.boardAt = {layout.field.x + (width - layout.columns * layout.cell.width) / 2, layout.field.bottom() + gap};
    return layout;
}

} // namespace footlight
