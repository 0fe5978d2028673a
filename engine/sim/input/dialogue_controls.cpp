#include "engine/sim/input/dialogue_controls.h"

#include "engine/sim/input/ask_controls.h"
#include "engine/sim/input/bindings.h"
#include "engine/sim/input/conversation.h"
#include "engine/sim/input/dialogue.h"
#include "engine/sim/input/dialogue_layout.h"

namespace footlight {
namespace {

struct DirectionKeys {
    Direction direction;
    std::string_view input;
    Key letter;
    std::array<Key, 4> always;
};

constexpr std::array<DirectionKeys, 4> directionKeys{{
    {Direction::Left, "left", Key::A, {Key::Left, Key::PadLeft, Key::PadRightStickLeft}},
    {Direction::Right, "right", Key::D, {Key::Right, Key::PadRight, Key::PadRightStickRight}},
    {Direction::Up, "up", Key::W, {Key::Up, Key::PadUp, Key::PadRightStickUp, Key::WheelUp}},
    {Direction::Down, "down", Key::S, {Key::Down, Key::PadDown, Key::PadRightStickDown, Key::WheelDown}},
}};

/// W, A, S and D steer in a choice, and in a game that uses them. So do the keys of an input named for a direction.
std::optional<Direction> directionOf(const WorldState& world, const Dialogue& dialogue, Key key) {
    for (const DirectionKeys& keys : directionKeys) {
        if (std::ranges::count(keys.always, generalOf(key)) > 0 ||
            (key == keys.letter && (dialogue.isChoice() || usesKey(world, key))))
            return keys.direction;
    }
    for (std::size_t input = 0; input < world.game->inputs.size(); ++input) {
        for (const DirectionKeys& keys : directionKeys) {
            if (world.game->inputs[input].name == keys.input && works(world, key, Button::ofInput(input)))
                return keys.direction;
        }
    }
    return std::nullopt;
}

/// Escape leaves the keys as they are. So does a click, for those who have no keys, unless the game plays with that.
void answerWithKey(WorldState& world, Dialogue& dialogue, Key key) {
    const std::vector<InputBinding>& inputs = world.game->inputs;
    const auto hasKey = [key](const InputBinding& input) { return std::ranges::count(input.keys, key) > 0; };
    const bool cancels = key == Key::Escape || (key == Key::PointerLeft && std::ranges::none_of(inputs, hasKey));
    const auto input = std::ranges::find(inputs, dialogue.input, &InputBinding::name);
    dialogue.answered = true;
    dialogue.selected = !cancels && input != inputs.end() ? 1 : 0;
    if (dialogue.selected == 1)
        chooseKey(world, input - inputs.begin(), key);
}

/// Finishes the typing, or else turns the page, or else ends a `say`.
void goOn(Dialogue& dialogue, const DialogueLayout& layout) {
    const int typed = layout.typedBefore(layout.pages[dialogue.page].end);
    if (dialogue.age < typed)
        dialogue.age = typed;
    else if (dialogue.page + 1 < std::ssize(layout.pages))
        dialogue.age = layout.typedBefore(layout.pages[++dialogue.page].first);
    else
        dialogue.answered = true;
}

/// Scrolls no further than it takes to show the option, or else the start of it.
void select(Dialogue& dialogue, const DialogueLayout& layout, int option) {
    const LineRange lines = layout.linesOf(option);
    dialogue.selected = option;
    dialogue.firstLine = std::min(lines.first, std::max(dialogue.firstLine, layout.linesUpTo(lines.end).first));
}

/// An option that is too tall for the box is read to its end before the next is selected.
void selectNeighbour(Dialogue& dialogue, const DialogueLayout& layout, bool down) {
    const LineRange own = layout.linesOf(dialogue.selected);
    const LineRange shown = layout.linesFrom(dialogue.firstLine);
    if (down ? own.end > shown.end : own.first < shown.first) {
        dialogue.firstLine += down ? 1 : -1;
        return;
    }
    const int line = down ? own.end : own.first - 1 + layout.lineCount();
    select(dialogue, layout, layout.lines[line % layout.lineCount()].option);
}

/// The selection stays in sight.
void scrollByPage(Dialogue& dialogue, const DialogueLayout& layout, bool down) {
    const int lastFirst = layout.linesUpTo(layout.lineCount()).first;
    if (down)
        dialogue.firstLine = std::min(layout.linesFrom(dialogue.firstLine).end, lastFirst);
    else if (dialogue.firstLine > 0)
        dialogue.firstLine = layout.linesUpTo(dialogue.firstLine).first;
    const LineRange shown = layout.linesFrom(dialogue.firstLine);
    dialogue.selected =
        std::clamp(dialogue.selected, layout.lines[shown.first].option, layout.lines[shown.end - 1].option);
}

/// Digits count the options that are not hidden.
bool answerByDigit(Dialogue& dialogue, Key key) {
    if (key < Key::Digit1 || key > Key::Digit9)
        return false;
    int before = static_cast<int>(key) - static_cast<int>(Key::Digit1);
    for (int option = 0; option < std::ssize(dialogue.texts) && !dialogue.answered; ++option) {
        if (!dialogue.texts[option].empty() && before-- == 0) {
            dialogue.selected = option;
            dialogue.answered = true;
        }
    }
    return dialogue.answered;
}

} // namespace

bool isConfirmKey(Key key) {
    return key == Key::Enter || key == Key::KeypadEnter || key == Key::Space || generalOf(key) == Key::PadA;
}

bool keepsToItself(const Dialogue& dialogue, Key key) {
    return dialogue.lookBack > 0 || dialogue.kind == Dialogue::Kind::Rebind ||
           (dialogue.kind == Dialogue::Kind::Ask && isWritingKey(key));
}

bool pressOnDialogue(WorldState& world, Dialogue& dialogue, Key key) {
    if (dialogue.kind == Dialogue::Kind::Rebind) {
        answerWithKey(world, dialogue, key);
        return true;
    }
    // A click is heard as such, and the other buttons mean nothing here.
    if (key >= Key::PointerLeft && key <= Key::PointerRight)
        return key == Key::PointerLeft;
    if (dialogue.kind == Dialogue::Kind::Ask)
        return pressOnAsk(world, dialogue, key);
    const std::optional<Direction> direction = isConfirmKey(key) ? std::nullopt : directionOf(world, dialogue, key);
    world.controls.skipping = false;
    if (pressOnBacklog(world, dialogue, key, direction))
        return true;
    const DialogueLayout& layout = layoutOf(world, dialogue);
    if (!dialogue.isChoice()) {
        if (!direction)
            goOn(dialogue, layout);
        return !direction;
    }
    if (isConfirmKey(key))
        dialogue.answered = true;
    else if (direction == Direction::Up || direction == Direction::Down)
        selectNeighbour(dialogue, layout, direction == Direction::Down);
    else if (direction && layout.overflows)
        scrollByPage(dialogue, layout, direction == Direction::Right);
    else
        return answerByDigit(dialogue, key);
    return true;
}

void pointAtDialogue(WorldState& world, Dialogue& dialogue, bool clicks) {
    if (dialogue.kind == Dialogue::Kind::Ask)
        pointAtAsk(world, dialogue, clicks);
    if (dialogue.kind == Dialogue::Kind::Ask || dialogue.kind == Dialogue::Kind::Rebind)
        return;
    if (clicks)
        world.controls.skipping = false;
    if (pointAtBacklog(world, dialogue, clicks))
        return;
    const DialogueLayout& layout = layoutOf(world, dialogue);
    if (!dialogue.isChoice()) {
        if (clicks)
            goOn(dialogue, layout);
        return;
    }
    const DialogueView view(dialogue, layout);
    const Point pointer = world.pointer;
    // All of the box's edge beside the bar counts, since a finger is wider than the bar.
    if (const Rect bar = view.scrollBar(); clicks && !bar.empty() && view.box.contains(pointer) && pointer.x >= bar.x) {
        scrollByPage(dialogue, layout, pointer.y >= bar.y + bar.height / 2);
        return;
    }
    for (int line = view.shown.first; line < view.shown.end; ++line) {
        if (const int option = layout.lines[line].option; view.rowOf(option).contains(pointer)) {
            dialogue.selected = option;
            dialogue.answered = clicks;
            return;
        }
    }
}

} // namespace footlight
