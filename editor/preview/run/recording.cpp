#include "editor/preview/run/recording.h"

#include "editor/ui/background.h"
#include "engine/sim/replay.h"

namespace footlight {

Recording::Recording(SharedGame game, Take take, std::size_t snapshotBytes)
    : game_(std::move(game)), take_(std::move(take)), allowedBytes_(snapshotBytes) {
    StartOptions start = startOf(*game_, take_);
    start.observed = true;
    note(World(game_, start));
}

World Recording::at(int tick) const {
    World world = snapshots_[snapshotBefore(tick) / interval_];
    if (world.game() != game_)
        world.repaint(game_);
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

int Recording::lastSharedTick(const Take& a, const Take& b) {
    const auto [inA, inB] = std::ranges::mismatch(a.input, b.input);
    return std::min({a.ticks, b.ticks, inA == a.input.end() ? a.ticks : inA->tick - 1,
                     inB == b.input.end() ? b.ticks : inB->tick - 1});
}

void Recording::note(const World& world) {
    end_ = world.tick();
    const auto input = std::ranges::equal_range(take_.input, end_, {}, &TimedInput::tick);
    tracks_.note(world, {input.begin(), input.end()});
    if (end_ % interval_ != 0)
        return;
    usedBytes_ += snapshots_.emplace_back(world).memoryBytes();
    if (usedBytes_ > allowedBytes_ && snapshots_.size() > 2) {
        for (std::size_t kept = 1; 2 * kept < snapshots_.size(); ++kept)
            snapshots_[kept] = std::move(snapshots_[2 * kept]);
        snapshots_.erase(snapshots_.begin() + (std::ssize(snapshots_) + 1) / 2, snapshots_.end());
        interval_ *= 2;
        countBytes();
    }
}

void Recording::cutAfter(const World& world) {
    if (world.tick() >= end_)
        return;
    end_ = world.tick();
    snapshots_.erase(snapshots_.begin() + end_ / interval_ + 1, snapshots_.end());
    countBytes();
    tracks_.cutAfter(world);
}

void Recording::countBytes() {
    usedBytes_ = 0;
    for (const World& snapshot : snapshots_)
        usedBytes_ += snapshot.memoryBytes();
}

} // namespace footlight
