#include "player/web/web_player.h"

#include "engine/cues/code.h"
#include "engine/draw/draw.h"
#include "engine/project/touch_screen.h"
#include "engine/sim/replay.h"
#include "engine/sim/slots/slot_news.h"
#include "engine/sim/storage/stored_variables.h"
#include "player/headless/clock.h"
#include "player/headless/loading.h"
#include "player/headless/run.h"
#include "player/headless/soundtrack.h"
#include "player/headless/trace.h"

#include <utility>

namespace footlight {

void WebPlayer::start(StartOptions options, const Json& stored) {
    options.saved = readStored(*game_, world_ ? updatedStore(stored) : stored);
    lastStored_ = readStored(*game_, stored);
    world_.emplace(game_, options);
    record_ = RunRecord(*game_, options);
    frame_ = Frame(game_->size);
    input_.releaseAll();
    input_.take();
    clock_.restart();
    if (mixer_)
        mixer_->stopAll();
    toldOfTouch_ = false;
    untold_ = followTick();
}

Json WebPlayer::updatedStore(const Json& stored) const {
    return updateStored(*game_, stored, lastStored_, world_->saved());
}

int WebPlayer::advance(double now) {
    int outcome = std::exchange(untold_, 0);
    for (int due = clock_.advance(now); due > 0 && world_->status() == World::Status::Playing; --due) {
        std::vector<InputEvent> input = input_.take();
        if (usesSlots(*game_))
            tellTime(*world_, input);
        if (std::exchange(toldOfTouch_, byTouch_) != byTouch_)
            input.push_back({.kind = InputEvent::Kind::Send, .message = std::string(touchScreenMessage)});
        record_.step(*world_, input);
        outcome |= followTick();
    }
    if ((outcome & Drew) != 0 && !world_->fault())
        draw(*world_, frame_);
    return outcome;
}

void WebPlayer::pause() {
    clock_.restart();
    input_.releaseAll();
}

void WebPlayer::noteTouchScreen() {
    byTouch_ = static_cast<bool>(game_->code->symbols.find(std::string(touchScreenMessage)));
}

void WebPlayer::setAudible(bool audible) {
    if (!audible)
        mixer_.reset();
    else if (!mixer_)
        mixer_.emplace();
}

std::span<const float> WebPlayer::mix(std::size_t frames) {
    samples_.assign(2 * frames, 0);
    if (mixer_)
        mixer_->mix(samples_);
    return samples_;
}

Result<std::string> WebPlayer::trace(std::string_view takeJson) const {
    const Result<Take> take = loadTake(*game_, "take", fileInMemory(share(takeJson)));
    if (!take)
        return fail(take.error());
    World world(game_, startOf(*game_, *take));
    Frame frame;
    std::string lines;
    playTake(world, *take, [&] {
        draw(world, frame);
        lines += traceLine(world, frame);
    });
    if (world.fault())
        return fail(*world.fault());
    return lines;
}

int WebPlayer::followTick() {
    const bool ended = world_->status() != World::Status::Playing;
    if (mixer_) {
        prepareEffects(*world_);
        feedMixer(*world_, *mixer_);
    }
    if (mixer_ && ended)
        mixer_->setLoops({});
    return Drew | (world_->report().savedChanged ? SavedChanged : 0) | (ended ? Ended : 0) |
           (std::exchange(damagedSlots_, damagedSlotCount(*world_)) < damagedSlotCount(*world_) ? FoundDamagedSlot : 0);
}

} // namespace footlight
