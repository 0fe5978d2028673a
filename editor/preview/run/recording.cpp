#include "editor/preview/run/recording.h"

#include "editor/ui/background.h"
#include "engine/sim/replay.h"

namespace footlight {

Recording::Recording(SharedGame game, Take take, std::size_t allowedBytes)
    : game_(std::move(game)), take_(std::move(take)), allowedBytes_(allowedBytes), snapshots_(*game_) {
    note(start());
}

void Recording::setAllowedBytes(std::size_t bytes) {
    allowedBytes_ = bytes;
    keepWithinLimit();
}

World Recording::at(int tick) const {
    const Snapshot* snapshot = snapshots_.before(std::clamp(tick, 0, end_));
    World world = snapshot ? snapshot->restore(game_) : start();
    seek(world, tick);
    return world;
}

void Recording::seek(World& world, int tick) const {
    tick = std::clamp(tick, 0, end_);
    if (world.tick() > tick || world.tick() < snapshotBefore(tick)) {
        world = at(tick);
        return;
    }
    while (world.tick() < tick && world.status() == World::Status::Playing)
        stepWith(world, take_.input);
}

void Recording::advance(World& world) {
    stepWith(world, take_.input);
    if (world.tick() > end_)
        note(world);
}

void Recording::record(World& world, std::span<const InputEvent> input) {
    if (world.status() != World::Status::Playing)
        return;
    cutAfter(world);
    take_.input.erase(std::ranges::upper_bound(take_.input, world.tick(), {}, &TimedInput::tick), take_.input.end());
    take_.ticks = world.tick() + 1;
    for (const InputEvent& event : input)
        take_.input.push_back({take_.ticks, event});
    advance(world);
}

void Recording::conformTo(Take take, const Progress& progress) {
    World world = at(lastSharedTick(take_, take));
    cutAfter(world);
    take_ = std::move(take);
    while (world.tick() < take_.ticks && world.status() == World::Status::Playing && !progress.cancelled())
        advance(world);
}

void Recording::repaint(SharedGame game) {
    // The earlier pictures would be kept for nothing.
    if (game != game_)
        snapshots_.releaseAssets();
    game_ = std::move(game);
}

int Recording::lastSharedTick(const Take& a, const Take& b) {
    const auto [inA, inB] = std::ranges::mismatch(a.input, b.input);
    return std::min({a.ticks, b.ticks, inA == a.input.end() ? a.ticks : inA->tick - 1,
                     inB == b.input.end() ? b.ticks : inB->tick - 1});
}

void Recording::note(const World& world) {
    end_ = world.tick();
    const auto input = std::ranges::equal_range(take_.input, end_, {}, &TimedInput::tick);
    tracks_.note(world, {input.begin(), input.end()});
    snapshots_.offer(world);
    keepWithinLimit();
}

void Recording::cutAfter(const World& world) {
    if (world.tick() >= end_)
        return;
    end_ = world.tick();
    snapshots_.cutAfter(end_);
    tracks_.cutAfter(world);
}

World Recording::start() const {
    StartOptions options = startOf(*game_, take_);
    options.observed = true;
    return {game_, options};
}

std::size_t Recording::bytesBesideSnapshots() const {
    return tracks_.memoryBytes() + take_.input.capacity() * sizeof(TimedInput);
}

void Recording::keepWithinLimit() {
    tracks_.keepWithin(allowedBytes_ / 4);
    snapshots_.keepWithin(allowedBytes_ - std::min(allowedBytes_, bytesBesideSnapshots()));
}

} // namespace footlight
