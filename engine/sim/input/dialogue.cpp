#include "engine/sim/input/dialogue.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/input/ask_layout.h"
#include "engine/sim/input/conversation.h"
#include "engine/sim/scenes/camera.h"

namespace footlight {
namespace {

Dialogue* showing(WorldState& world) {
    return const_cast<Dialogue*>(world.dialogue());
}

int open(Runtime& runtime, Dialogue dialogue) {
    WorldState& world = *runtime.world;
    dialogue.id = world.nextId++;
    dialogue.textSpeed = world.controls.textSpeed;
    dialogue.stage = runtime.actor.kind == Owner::Kind::Game ? 0 : runtime.actor.stage->id;
    return world.dialogues.emplace_back(std::move(dialogue)).id;
}

void placeBubble(const WorldState& world, Dialogue& dialogue, Rect rect) {
    constexpr int tailHeight = DialogueLayout::tailHeight;
    constexpr int margin = DialogueLayout::bubbleMargin;
    const Size room{world.game->size.width - rect.width, world.game->size.height - rect.height};
    const auto within = [](int at, int last) { return std::max(int{margin}, std::min(at, last - margin)); };
    if (!world.cast.exists(dialogue.speaker)) {
        dialogue.corner = dialogue.corner.value_or(Point{within(rect.x, room.width), within(rect.y, room.height)});
        dialogue.tailAt.reset();
        return;
    }
    const Slot slot = dialogue.speaker.slot;
    const Rect picture =
        sceneToScreen(world, world.stageOf(slot), placementOf(world, slot).bounds(pictureOf(world, slot)),
                      world.cast.properties[slot][Property::Parallax]);
    const int middle = picture.x + picture.width / 2;
    const int above = picture.y - tailHeight - 1 - rect.height;
    const int below = picture.bottom() + tailHeight + 1;
    const bool hangs = above < 0 && below <= room.height;
    rect.x = within(middle - rect.width / 2, room.width);
    rect.y = within(hangs ? below : above, room.height);
    const int inset = std::min(tailHeight + 1, rect.width / 2);
    dialogue.corner = rect.corner();
    dialogue.tailAt = {std::clamp(middle, rect.x + inset, rect.right() - inset), hangs ? rect.y : rect.bottom() - 1};
}

} // namespace

const Dialogue* WorldState::dialogue() const {
    if (dialogues.empty())
        return nullptr;
    const std::span paused = std::span(stages).first(firstRunningStage());
    const auto found = std::ranges::find_if(dialogues, [&](const Dialogue& open) {
        return !open.answered && std::ranges::count(paused, open.stage, &Stage::id) == 0;
    });
    return found == dialogues.end() ? nullptr : &*found;
}

int say(Runtime& runtime, std::string_view markup, PlayerId speaker, int ticks) {
    return open(runtime, {.texts = {std::string(markup)}, .speaker = speaker, .ticks = ticks});
}

int speak(Runtime& runtime, std::string_view markup, Speech speech) {
    return open(runtime, {.texts = {std::string(markup)}, .selected = -1, .speech = std::move(speech)});
}

int ask(Runtime& runtime, std::span<const std::string> options, Speech speech) {
    const auto first = std::ranges::find_if_not(options, &std::string::empty);
    return open(runtime, {.kind = Dialogue::Kind::Choose,
                          .texts = {options.begin(), options.end()},
                          .selected = static_cast<int>(first - options.begin()),
                          .speech = std::move(speech)});
}

int askForText(Runtime& runtime, std::string_view markup, Typing typing) {
    return open(runtime, {.kind = Dialogue::Kind::Ask,
                          .texts = {std::string(markup)},
                          .selected = runtime.world->controls.lastDevice == Device::Gamepad ? 0 : Dialogue::noCell,
                          .typing = std::move(typing)});
}

int askForKey(Runtime& runtime, std::string_view markup, std::string input) {
    return open(runtime, {.kind = Dialogue::Kind::Rebind, .texts = {std::string(markup)}, .input = std::move(input)});
}

std::optional<Value> answerOf(const WorldState& world, int dialogue) {
    const Dialogue& asked = *std::ranges::lower_bound(world.dialogues, dialogue, {}, &Dialogue::id);
    if (!asked.answered)
        return std::nullopt;
    if (asked.kind == Dialogue::Kind::Ask)
        return Value(asked.typing.text);
    return Value(asked.kind == Dialogue::Kind::Rebind ? Type::Base::Boolean : Type::Base::Number, asked.selected);
}

void closeDialogue(WorldState& world, int dialogue) {
    if (const auto closed = std::ranges::find(world.dialogues, dialogue, &Dialogue::id);
        closed != world.dialogues.end() && closed->answered)
        remember(world, *closed);
    std::erase_if(world.dialogues, [&](const Dialogue& open) { return open.id == dialogue; });
}

bool fitDialogue(const Game& game, Dialogue& dialogue) {
    if (dialogue.isChoice() ? std::ranges::all_of(dialogue.texts, &std::string::empty) : dialogue.texts.size() != 1)
        return false;
    if (dialogue.age < 0 || dialogue.ticks < 0 ||
        (dialogue.kind != Dialogue::Kind::Say && (dialogue.speaker || !dialogue.waits())))
        return false;
    const DialogueLayout layout = layOutDialogue(game, dialogue);
    dialogue.page = std::clamp(dialogue.page, 0, std::max(0, static_cast<int>(layout.pages.size()) - 1));
    const bool canLookBack = dialogue.isChoice() || (dialogue.kind == Dialogue::Kind::Say && dialogue.waits());
    dialogue.lookBack = canLookBack ? std::max(0, dialogue.lookBack) : 0;
    if (dialogue.kind == Dialogue::Kind::Ask) {
        const AskLayout board = layOutAsk(game, dialogue);
        dialogue.firstLine = std::clamp(dialogue.firstLine, 0, board.rowCount() - board.rowsShown);
        return dialogue.selected >= Dialogue::noCell && dialogue.selected < board.cellCount();
    }
    dialogue.firstLine = std::clamp(dialogue.firstLine, 0, layout.lineCount() - 1);
    const LineRange selected = layout.linesOf(dialogue.selected);
    return !dialogue.isChoice() || selected.first < selected.end;
}

Dialogue* waitingDialogue(WorldState& world) {
    Dialogue* dialogue = showing(world);
    return dialogue && dialogue->waits() ? dialogue : nullptr;
}

const DialogueLayout& layoutOf(WorldState& world, const Dialogue& dialogue) {
    const bool looksBack = dialogue.lookBack > 0;
    if (!world.dialogueLayout || world.dialogueLayout->dialogue != dialogue.id ||
        looksBack != (world.dialogueLayout->backlog != nullptr)) {
        DialogueLayout layout = layOutDialogue(*world.game, dialogue);
        if (looksBack)
            layout.backlog =
                std::make_shared<const DialogueLayout>(layOutBacklog(*world.game, world.conversation.backlog));
        world.dialogueLayout = std::make_shared<const DialogueLayout>(std::move(layout));
        const bool isAsk = dialogue.kind == Dialogue::Kind::Ask;
        world.askLayout = isAsk ? std::make_shared<const AskLayout>(layOutAsk(*world.game, dialogue)) : nullptr;
    }
    return *world.dialogueLayout;
}

void advanceDialogue(WorldState& world) {
    Dialogue* dialogue = showing(world);
    if (!dialogue || dialogue->age == INT_MAX || dialogue->lookBack > 0)
        return;
    soundVoice(world, *dialogue);
    dialogue->answered = ++dialogue->age == dialogue->ticks;
    skipLine(world, *dialogue);
}

void placeDialogue(WorldState& world) {
    if (!world.conversation.justSpoken.speaker.empty())
        world.conversation.justSpoken = {};
    if (Dialogue* dialogue = showing(world)) {
        const DialogueLayout& layout = layoutOf(world, *dialogue);
        if (dialogue->speaker)
            placeBubble(world, *dialogue, layout.box);
    }
}

} // namespace footlight
