#include "engine/sim/input/conversation.h"

#include "engine/sim/code/formatting.h"
#include "engine/sim/input/bindings.h"
#include "engine/sim/input/dialogue.h"
#include "engine/sim/sound/effects.h"
#include "engine/text/markup.h"

#include <algorithm>

namespace footlight {
namespace {

constexpr std::size_t backlogLength = 100;
constexpr int ticksBetweenBlips = 4;
constexpr int ticksOfSkippedLine = 3;

bool worksInput(const WorldState& world, Key key, const std::string& input) {
    return !input.empty() && works(world, key, *findButton(*world.game, input));
}

std::string colored(Color color, const std::string& markup) {
    return "[color=" + toHex(color) + ']' + markup + "[/color]";
}

void addToBacklog(WorldState& world, const Speech& speech, const std::string& markup) {
    std::string name;
    if (!speech.shownName.empty()) {
        const Speaker* speaker = findSpeaker(*world.game, speech.speaker);
        appendEscaped(name, speech.shownName + ": ");
        name = colored(speaker ? speaker->color : world.game->dialogue.highlight, name);
    }
    std::vector<std::string>& backlog = world.conversation.backlog;
    // A question may be the line before it.
    if (markup.empty() || (&markup == &speech.question && !backlog.empty() && backlog.back() == name + markup))
        return;
    if (backlog.size() >= backlogLength)
        backlog.erase(backlog.begin());
    backlog.push_back(name + markup);
}

/// Going on past its end closes it.
void scrollBacklog(WorldState& world, Dialogue& dialogue, bool back, bool byPage) {
    const DialogueLayout& backlog = *layoutOf(world, dialogue).backlog;
    const LineRange shown = DialogueView::ofBacklog(backlog, dialogue.lookBack).shown;
    const int lines = byPage ? shown.end - shown.first : 1;
    const int now = backlog.lineCount() - shown.end + 1;
    dialogue.lookBack = back ? now + std::min(lines, shown.first) : now == 1 ? 0 : std::max(1, now - lines);
}

} // namespace

const Speaker* findSpeaker(const Game& game, std::string_view name) {
    const auto found = std::ranges::find(game.speakers, name, &Speaker::name);
    return found == game.speakers.end() ? nullptr : &*found;
}

Speech speechOf(const WorldState& world, const std::string& speaker, const std::string& mood) {
    const Speaker* known = findSpeaker(*world.game, speaker);
    return {speaker, mood, std::string(translate(world, known ? known->shownName : speaker))};
}

void remember(WorldState& world, const Dialogue& dialogue) {
    const bool isLine = dialogue.kind == Dialogue::Kind::Say && dialogue.waits();
    if (isLine && !dialogue.speech.speaker.empty()) {
        world.conversation.justSpoken = dialogue.speech;
        world.conversation.justSpoken.question = dialogue.texts[0];
    }
    const DialogueStyle& style = world.game->dialogue;
    if (style.backlog.empty())
        return;
    if (isLine)
        addToBacklog(world, dialogue.speech, dialogue.texts[0]);
    if (dialogue.isChoice()) {
        addToBacklog(world, dialogue.speech, dialogue.speech.question);
        addToBacklog(world, {}, colored(style.highlight, "> " + dialogue.texts[dialogue.selected]));
    }
}

void soundVoice(WorldState& world, const Dialogue& dialogue) {
    if (dialogue.speech.speaker.empty() || dialogue.age % ticksBetweenBlips != 0)
        return;
    const Speaker* speaker = findSpeaker(*world.game, dialogue.speech.speaker);
    if (!speaker || !speaker->voice)
        return;
    const DialogueView view(dialogue, layoutOf(world, dialogue));
    const auto isNew = [&](const PlacedGlyph& placed) {
        return placed.shownAt <= dialogue.age && placed.shownAt > dialogue.age - ticksBetweenBlips;
    };
    bool isDue = dialogue.age == 0;
    for (int line = view.shown.first; line < view.shown.end; ++line)
        isDue = isDue || std::ranges::any_of(view.layout.lines[line].text.glyphs, isNew);
    if (isDue)
        playSound(world, speaker->voice, {.pitch = speaker->pitch});
}

void skipLine(WorldState& world, Dialogue& dialogue) {
    if (dialogue.kind != Dialogue::Kind::Say) {
        world.controls.skipping = false;
        return;
    }
    const auto skips = [&](const auto& pressed) {
        return pressed.second.takesHold() && worksInput(world, pressed.first, world.game->dialogue.skip);
    };
    if (dialogue.waits() && dialogue.age >= ticksOfSkippedLine)
        dialogue.answered = world.controls.skipping || std::ranges::any_of(world.controls.amounts, skips);
}

bool pressOnBacklog(WorldState& world, Dialogue& dialogue, Key key, std::optional<Direction> direction) {
    const std::string& input = world.game->dialogue.backlog;
    if (dialogue.lookBack > 0) {
        if (direction)
            scrollBacklog(world, dialogue, direction == Direction::Up || direction == Direction::Left,
                          direction == Direction::Left || direction == Direction::Right);
        else
            dialogue.lookBack = 0;
        return true;
    }
    if (!worksInput(world, key, input) && (input.empty() || key != Key::WheelUp || dialogue.isChoice()))
        return false;
    dialogue.lookBack = world.conversation.backlog.empty() ? 0 : 1;
    return true;
}

bool pointAtBacklog(WorldState& world, Dialogue& dialogue, bool clicks) {
    if (dialogue.lookBack == 0)
        return false;
    if (clicks)
        scrollBacklog(world, dialogue, world.pointer.y < world.game->size.height / 2, true);
    return true;
}

} // namespace footlight
