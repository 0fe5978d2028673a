#include "engine/sim/input/dialogue.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/captions.h"

namespace footlight {
namespace {

constexpr int markerWidth = 10;
constexpr int rowGap = 2;
constexpr int bubblePadding = 4;
constexpr int bubbleMargin = 2;

Dialogue* showing(WorldState& world) {
    return const_cast<Dialogue*>(world.dialogue());
}

TextStyle textStyle(const DialogueStyle& style, Color color, int indent) {
    return {
        .size = style.fontSize, .color = color, .width = std::max(1, style.rect.width - 2 * style.padding - indent)};
}

/// The style's box, grown upward to hold its content, or downward once it meets the top of the screen.
Rect boxAround(const DialogueStyle& style, int contentHeight) {
    const int height = std::max(style.rect.height, contentHeight + 2 * style.padding);
    return {style.rect.x, std::max(std::min(0, style.rect.y), style.rect.bottom() - height), style.rect.width, height};
}

bool isOneOf(Key key, std::initializer_list<Key> keys) {
    return std::ranges::count(keys, key) > 0;
}

/// Other keys are left to the game, so that a menu can still be closed with Escape.
bool pressOnOptions(Dialogue& dialogue, Key key) {
    const auto count = static_cast<int>(dialogue.options.size());
    const int digit = static_cast<int>(key) - static_cast<int>(Key::Digit1);
    if (isOneOf(key, {Key::Up, Key::W, Key::PadUp})) {
        dialogue.selected = (dialogue.selected + count - 1) % count;
    } else if (isOneOf(key, {Key::Down, Key::S, Key::PadDown})) {
        dialogue.selected = (dialogue.selected + 1) % count;
    } else if (key >= Key::Digit1 && key <= Key::Digit9 && digit < count) {
        dialogue.selected = digit;
        dialogue.answered = true;
    } else if (isOneOf(key, {Key::Enter, Key::KeypadEnter, Key::Space, Key::PadA})) {
        dialogue.answered = true;
    } else {
        return false;
    }
    return true;
}

} // namespace

const Dialogue* WorldState::dialogue() const {
    const auto found = std::ranges::find(dialogues, false, &Dialogue::answered);
    return found == dialogues.end() ? nullptr : &*found;
}

int say(WorldState& world, std::string_view markup, PlayerId speaker, int ticks) {
    const DialogueStyle& style = world.game->dialogue;
    Dialogue& dialogue =
        world.dialogues.emplace_back(Dialogue{.id = world.nextId++, .ticks = ticks, .speaker = speaker});
    TextStyle text = textStyle(style, style.color, 0);
    text.typewriter = style.typewriter;
    layOut(*world.game, markup, style.font, text, dialogue.layout);
    dialogue.rect = boxAround(style, dialogue.layout.bounds.height);
    dialogue.textAt = dialogue.rect.corner() + Point{style.padding, style.padding};
    if (speaker) {
        text.width = std::max(1, world.game->size.width * 3 / 5);
        layOut(*world.game, markup, style.font, text, dialogue.layout);
        int right = 0;
        for (const PlacedGlyph& placed : dialogue.layout.glyphs)
            right = std::max(right, placed.position.x + placed.glyph->size.width);
        // A bubble that waits for a key has its prompt after the text.
        dialogue.rect.width = right + 2 * bubblePadding + (ticks == 0 ? markerWidth : 0);
        dialogue.rect.height = dialogue.layout.bounds.height + 2 * bubblePadding;
    }
    return dialogue.id;
}

int ask(WorldState& world, std::span<const std::string> options) {
    const DialogueStyle& style = world.game->dialogue;
    Dialogue& dialogue = world.dialogues.emplace_back(Dialogue{.id = world.nextId++});
    int height = 0;
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (options[i].empty())
            continue;
        DialogueOption& option = dialogue.options.emplace_back(DialogueOption{static_cast<int>(i)});
        layOut(*world.game, options[i], style.font, textStyle(style, style.color, markerWidth), option.layout);
        option.rect = {0, height, style.rect.width - 2 * style.padding, option.layout.bounds.height + rowGap};
        height = toPixel(1.0 * option.rect.bottom());
    }
    dialogue.rect = boxAround(style, height - rowGap);
    dialogue.textAt = dialogue.rect.corner() + Point{style.padding, style.padding};
    for (DialogueOption& option : dialogue.options) {
        option.textAt = dialogue.textAt + Point{markerWidth, option.rect.y};
        option.rect = option.rect.moved(dialogue.textAt - Point{0, rowGap / 2});
    }
    return dialogue.id;
}

std::optional<int> answerOf(const WorldState& world, int dialogue) {
    const Dialogue& asked = *std::ranges::find(world.dialogues, dialogue, &Dialogue::id);
    if (!asked.answered)
        return std::nullopt;
    return asked.options.empty() ? 0 : asked.options[asked.selected].index;
}

void closeDialogue(WorldState& world, int dialogue) {
    std::erase_if(world.dialogues, [&](const Dialogue& open) { return open.id == dialogue; });
}

bool offerToDialogue(WorldState& world, const InputEvent& event) {
    Dialogue* dialogue = showing(world);
    if (!dialogue || dialogue->ticks > 0)
        return false;
    const bool isPress = event.kind == InputEvent::Kind::Press;
    const bool takes = isPress || event.kind == InputEvent::Kind::Click;
    if (dialogue->options.empty()) {
        if (takes)
            dialogue->answered = std::exchange(dialogue->age, dialogue->layout.duration) >= dialogue->layout.duration;
    } else if (isPress) {
        return pressOnOptions(*dialogue, event.key);
    } else {
        const auto under = std::ranges::find_if(
            dialogue->options, [&](const DialogueOption& option) { return option.rect.contains(world.pointer); });
        if (under != dialogue->options.end()) {
            dialogue->selected = static_cast<int>(under - dialogue->options.begin());
            dialogue->answered = takes;
        }
    }
    return takes;
}

void advanceDialogue(WorldState& world) {
    if (Dialogue* dialogue = showing(world); dialogue && dialogue->age < INT_MAX)
        dialogue->answered = ++dialogue->age == dialogue->ticks;
}

void placeBubble(WorldState& world) {
    Dialogue* const dialogue = showing(world);
    if (!dialogue || !dialogue->speaker)
        return;
    Rect& rect = dialogue->rect;
    dialogue->tailAt.reset();
    if (const Slot slot = dialogue->speaker.slot; world.cast.exists(dialogue->speaker)) {
        const Point corner = viewCorner(world.stageOf(slot), world.cast.properties[slot][Property::Parallax]);
        const Rect picture = placementOf(world, slot).bounds(pictureOf(world, slot)).moved(Point() - corner);
        const int middle = picture.x + picture.width / 2;
        const int above = picture.y - Dialogue::tailHeight - 1 - rect.height;
        const int below = picture.bottom() + Dialogue::tailHeight + 1;
        const Size room{world.game->size.width - rect.width, world.game->size.height - rect.height};
        const bool hangs = above < 0 && below <= room.height;
        const auto within = [](int at, int last) { return std::max(bubbleMargin, std::min(at, last - bubbleMargin)); };
        rect.x = within(middle - rect.width / 2, room.width);
        rect.y = within(hangs ? below : above, room.height);
        const int inset = std::min(Dialogue::tailHeight + 1, rect.width / 2);
        dialogue->tailAt = {std::clamp(middle, rect.x + inset, rect.right() - inset),
                            hangs ? rect.y : rect.bottom() - 1};
    }
    dialogue->textAt = rect.corner() + Point{bubblePadding, bubblePadding};
}

} // namespace footlight
