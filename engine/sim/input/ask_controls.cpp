#include "engine/sim/input/ask_controls.h"

#include "engine/base/strings.h"
#include "engine/sim/input/ask_layout.h"
#include "engine/sim/input/dialogue.h"

#include <utility>

namespace footlight {
namespace {

constexpr double secondsBeforeRepeat = 0.4;
constexpr double secondsBetweenRepeats = 0.08;

const AskLayout& askLayoutOf(WorldState& world, const Dialogue& dialogue) {
    layoutOf(world, dialogue);
    return *world.askLayout;
}

void append(WorldState& world, Typing& typing, std::string_view character) {
    if (std::cmp_less(countCharacters(typing.text), typing.longest))
        typing.text += character;
    world.dialogueLayout.reset();
}

void erase(WorldState& world, Typing& typing) {
    std::size_t last = 0;
    for (std::size_t offset = 0; offset < typing.text.size(); nextCharacter(typing.text, offset))
        last = offset;
    typing.text.resize(last);
    world.dialogueLayout.reset();
}

void pressSelected(WorldState& world, Dialogue& dialogue) {
    const AskLayout& layout = askLayoutOf(world, dialogue);
    const std::optional<AskLayout::Command> command = layout.commandAt(dialogue.selected);
    if (command == AskLayout::Command::Done)
        dialogue.answered = true;
    else if (command == AskLayout::Command::Erase)
        erase(world, dialogue.typing);
    else
        append(world, dialogue.typing, command ? " " : layout.letters[dialogue.selected].character);
}

void moveSelection(WorldState& world, Dialogue& dialogue, Direction direction) {
    const AskLayout& layout = askLayoutOf(world, dialogue);
    dialogue.selected = dialogue.selected == Dialogue::noCell ? 0 : layout.neighbourOf(dialogue.selected, direction);
    if (const int row = layout.rowOf(dialogue.selected); row < layout.rowCount())
        dialogue.firstLine = std::clamp(dialogue.firstLine, row + 1 - layout.rowsShown, row);
}

/// Says whether the key is one of those that repeat.
bool pressRepeating(WorldState& world, Dialogue& dialogue, Key key) {
    switch (generalOf(key)) {
    case Key::Backspace:
    case Key::PadB: erase(world, dialogue.typing); return true;
    case Key::PadLeft: moveSelection(world, dialogue, Direction::Left); return true;
    case Key::PadRight: moveSelection(world, dialogue, Direction::Right); return true;
    case Key::WheelUp:
    case Key::PadUp: moveSelection(world, dialogue, Direction::Up); return true;
    case Key::WheelDown:
    case Key::PadDown: moveSelection(world, dialogue, Direction::Down); return true;
    default: return false;
    }
}

} // namespace

bool isWritingKey(Key key) {
    return (key >= Key::A && key <= Key::Slash && key != Key::Escape) ||
           (key >= Key::KeypadDivide && key <= Key::KeypadPeriod) || (key >= Key::LeftCtrl && key <= Key::RightAlt);
}

void typeIntoAsk(WorldState& world, Dialogue& dialogue, std::string_view character) {
    dialogue.selected = Dialogue::noCell;
    append(world, dialogue.typing, character);
}

bool pressOnAsk(WorldState& world, Dialogue& dialogue, Key key) {
    switch (generalOf(key)) {
    case Key::Enter:
    case Key::KeypadEnter:
    case Key::PadStart: dialogue.answered = true; return true;
    case Key::PadA:
        if (dialogue.selected == Dialogue::noCell)
            moveSelection(world, dialogue, Direction::Right);
        else
            pressSelected(world, dialogue);
        return true;
    default: return pressRepeating(world, dialogue, key) || isWritingKey(key);
    }
}

void repeatOnAsk(WorldState& world, Dialogue& dialogue) {
    const Controls& controls = world.controls;
    const auto ticksIn = [&](double seconds) { return wholeTurns(seconds * world.game->tickRate); };
    const int overdue = world.tick - controls.lastKeyTick - ticksIn(secondsBeforeRepeat);
    if (world.consumed[codeOf(controls.lastKey)] && overdue >= 0 && overdue % ticksIn(secondsBetweenRepeats) == 0)
        pressRepeating(world, dialogue, controls.lastKey);
}

void pointAtAsk(WorldState& world, Dialogue& dialogue, bool clicks) {
    const AskLayout& layout = askLayoutOf(world, dialogue);
    dialogue.selected = Dialogue::noCell;
    for (int index = 0; index < layout.cellCount(); ++index) {
        if (layout.rectOf(index, dialogue.firstLine).contains(world.pointer))
            dialogue.selected = index;
    }
    if (clicks && dialogue.selected != Dialogue::noCell)
        pressSelected(world, dialogue);
}

} // namespace footlight
