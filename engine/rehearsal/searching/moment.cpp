#include "engine/rehearsal/searching/moment.h"

#include "engine/sim/replay.h"
#include "engine/sim/snapshot/footprint.h"

#include <ranges>

namespace footlight {
namespace {

/// From the moment back to the first for which `isFarEnough` holds, or else to one on the first segment.
std::vector<const Moment*> chainOf(const Moment& moment, auto&& isFarEnough) {
    std::vector<const Moment*> chain{&moment};
    while (!isFarEnough(*chain.back()) && chain.back()->segment->from)
        chain.push_back(chain.back()->segment->from.get());
    return chain;
}

std::size_t bytesOf(const World& world) {
    Snapshot snapshot(world);
    snapshot.releaseAssets();
    Footprint footprint(*world.game()->code);
    footprint.add(snapshot);
    // A world also holds its laid-out texts, and the allocator takes its share.
    return footprint.bytes() * 5 / 4;
}

} // namespace

Segment::~Segment() {
    // One by one, since a long chain of destructors would overflow the stack.
    for (SharedMoment moment = std::move(from); moment.use_count() == 1 && moment->segment.use_count() == 1;)
        moment = SharedMoment(moment->segment->from);
}

SharedMoment endOf(Take take, int met) {
    const int tick = take.ticks;
    auto segment = std::make_shared<Segment>();
    segment->input = std::exchange(take.input, {});
    take.expect.clear();
    segment->start = std::make_unique<Take>(std::move(take));
    return std::make_shared<Moment>(Moment{std::move(segment), tick, met});
}

Take takeTo(const Moment& moment) {
    const std::vector<const Moment*> chain = chainOf(moment, [](const Moment&) { return false; });
    Take take = *chain.back()->segment->start;
    take.ticks = moment.tick;
    for (const Moment* link : std::views::reverse(chain)) {
        std::ranges::copy_if(link->segment->input, std::back_inserter(take.input),
                             [&](const TimedInput& timed) { return timed.tick <= link->tick; });
    }
    return take;
}

World beginObserved(const SharedGame& game, const Take& take) {
    StartOptions options = startOf(*game, take);
    options.observed = true;
    return World(game, options);
}

void goBackTo(const Moment& moment, const SharedGame& game, std::optional<World>& world) {
    const std::vector<const Moment*> chain = chainOf(moment, [](const Moment& link) { return link.world != nullptr; });
    if (chain.back()->world)
        world = *chain.back()->world;
    else
        world = beginObserved(game, *chain.back()->segment->start);
    for (const Moment* link : std::views::reverse(chain)) {
        while (world->tick() < link->tick && world->status() == World::Status::Playing)
            stepWith(*world, link->segment->input);
    }
}

CachedWorld::CachedWorld(SharedMoment of, const World& original)
    : moment(std::move(of)), world(std::make_shared<World>(original)), bytes(bytesOf(original)) {}

void WorldCache::keep(CachedWorld cached) {
    if (cached.moment->world)
        return;
    cached.moment->world = std::move(cached.world);
    kept_.emplace_back(cached.moment, cached.bytes);
    for (used_ += cached.bytes; used_ > room_; kept_.pop_front()) {
        if (const SharedMoment oldest = kept_.front().first.lock())
            oldest->world.reset();
        used_ -= kept_.front().second;
    }
}

} // namespace footlight
