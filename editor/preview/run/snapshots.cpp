#include "editor/preview/run/snapshots.h"

namespace footlight {

const Snapshot* Snapshots::before(int tick) const {
    const auto after = std::ranges::upper_bound(all_, tick, {}, &Snapshot::tick);
    return after == all_.begin() ? nullptr : &*std::prev(after);
}

int Snapshots::tickBefore(int tick) const {
    const Snapshot* snapshot = before(tick);
    return snapshot ? snapshot->tick() : 0;
}

void Snapshots::offer(const World& world) {
    if (world.tick() % interval_ != 0)
        return;
    Snapshot& snapshot = all_.emplace_back(world);
    if (hasRoomForAssets_)
        holdsAssets_ = true;
    else
        snapshot.releaseAssets();
    footprint_.add(snapshot);
}

void Snapshots::cutAfter(int tick) {
    if (std::erase_if(all_, [&](const Snapshot& snapshot) { return snapshot.tick() > tick; }) > 0)
        recount();
}

void Snapshots::keepWithin(std::size_t bytes) {
    if (memoryBytes() <= bytes || all_.empty())
        return;
    hasRoomForAssets_ = false;
    releaseAssets();
    if (memoryBytes() <= bytes)
        return;
    // One that would not fit even by itself must not push out all the others.
    Footprint newest(*code_);
    newest.add(all_.back());
    if (newest.bytes() > bytes) {
        all_.pop_back();
        recount();
    }
    while (memoryBytes() > bytes && !all_.empty()) {
        if (all_.size() == 1) {
            all_.clear();
        } else {
            interval_ *= 2;
            std::erase_if(all_, [&](const Snapshot& snapshot) { return snapshot.tick() % interval_ != 0; });
        }
        recount();
    }
}

void Snapshots::releaseAssets() {
    if (!std::exchange(holdsAssets_, false))
        return;
    for (Snapshot& snapshot : all_)
        snapshot.releaseAssets();
    recount();
}

void Snapshots::recount() {
    all_.shrink_to_fit();
    footprint_ = Footprint(*code_);
    for (const Snapshot& snapshot : all_)
        footprint_.add(snapshot);
}

} // namespace footlight
