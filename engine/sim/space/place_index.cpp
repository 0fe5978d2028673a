#include "engine/sim/space/place_index.h"

#include "engine/sim/cast/players.h"
#include "engine/sim/space/obstacles.h"

namespace footlight {
namespace {

constexpr std::size_t fewestFiled = 16;
constexpr int searchesBeforeFiling = 4;
constexpr std::size_t mostCrowds = 32;

double reachOf(const WorldState& world, Slot slot, bool asObstacle) {
    if (tilesOf(world, slot))
        return std::numeric_limits<double>::infinity();
    const Box shape = asObstacle ? roomTakenBy(world, slot) : shapeOf(world, slot);
    return std::max({-shape.left, -shape.top, shape.right, shape.bottom, 0.0});
}

} // namespace

void PlaceIndex::close() {
    forget();
    isOpen_ = false;
}

void PlaceIndex::forget() {
    inUse_ = 0;
    changed_.clear();
    hasGrids_ = false;
}

void PlaceIndex::addChange(Slot slot) {
    if (slot != noSlot)
        changed_.push_back(slot);
}

const PlaceGrid* PlaceIndex::gridOf(Runtime& runtime, const Crowd& crowd, std::size_t count) {
    if (!isOpen_ || count < fewestFiled)
        return nullptr;
    std::size_t at = 0;
    while (at < inUse_ && filings_[at].crowd != crowd)
        ++at;
    if (at == mostCrowds)
        return nullptr;
    if (at == inUse_) {
        filings_.resize(std::max(filings_.size(), ++inUse_));
        filings_[at] = {crowd, 0, false, std::move(filings_[at].grid)};
    }
    const WorldState& world = *runtime.world;
    for (Filing& filing : std::span(filings_).first(inUse_)) {
        const auto renew = [&](Slot slot) {
            if (filing.crowd.byBoxes || !filing.grid.has(slot, world.cast.properties[slot].position()))
                refile(world, filing, slot);
        };
        if (!filing.isFiled)
            continue;
        std::ranges::for_each(changed_, renew);
        if (runtime.actor.slot != noSlot)
            renew(runtime.actor.slot);
    }
    changed_.clear();
    Filing& filing = filings_[at];
    if (++filing.searches == searchesBeforeFiling)
        fileAll(runtime, filing);
    return filing.isFiled ? &filing.grid : nullptr;
}

void PlaceIndex::refile(const WorldState& world, Filing& filing, Slot slot) {
    const Identity& player = world.cast.identities[slot];
    const PropertyRow& row = world.cast.properties[slot];
    const auto& [label, stage, byBoxes] = filing.crowd;
    if (player.stage == stage && (label ? player.matches(*world.code, label) : row.is(Property::Solid)))
        filing.grid.file(slot, row.position(), byBoxes ? reachOf(world, slot, !label) : 0);
    else
        filing.grid.drop(slot);
}

void PlaceIndex::fileAll(Runtime& runtime, Filing& filing) {
    const WorldState& world = *runtime.world;
    const Crowd& crowd = filing.crowd;
    members_.clear();
    if (crowd.label) {
        for (const PlayerId member : playersCalled(runtime, crowd.label).members) {
            if (world.cast.exists(member) && world.cast.identities[member.slot].stage == crowd.stage)
                members_.push_back(member.slot);
        }
    } else {
        const Stage& stage = *std::ranges::find(world.stages, crowd.stage, &Stage::id);
        forEachWith(world, stage, Trait::Solid, [&](Slot slot) { members_.push_back(slot); });
    }
    if (members_.size() < fewestFiled)
        return;
    std::array<Vec2, 2 * fewestFiled> sample;
    for (std::size_t i = 0; i < sample.size(); ++i)
        sample[i] = world.cast.properties[members_[i * members_.size() / sample.size()]].position();
    filing.grid.lay(sample, members_.size());
    for (const Slot slot : members_)
        filing.grid.file(slot, world.cast.properties[slot].position(),
                         crowd.byBoxes ? reachOf(world, slot, !crowd.label) : 0);
    filing.isFiled = hasGrids_ = true;
}

void notePlaceChange(WorldState& world, Slot slot) {
    if (Runtime* runtime = world.scratch.runtime.get())
        runtime->places.noteChange(slot);
}

} // namespace footlight
