#include "engine/sim/space/strides.h"

#include "engine/sim/cast/attaching.h"

namespace footlight {

void forgetStrides(Runtime& runtime) {
    MotionMemory& memory = runtime.motion;
    for (const Slot slot : memory.striders)
        memory.strides[slot] = {};
    memory.striders.clear();
}

void noteStride(Runtime& runtime, Slot slot, Vec2 from) {
    const Cast& cast = runtime.world->cast;
    MotionMemory& memory = runtime.motion;
    if (slot >= memory.strides.size())
        memory.strides.resize(cast.identities.size());
    if (!memory.strides[slot].player)
        memory.striders.push_back(slot);
    memory.strides[slot] = {cast.idOf(slot), from, cast.properties[slot].position()};
}

Passage passageOf(const Runtime& runtime, Slot slot) {
    const Cast& cast = runtime.world->cast;
    const PropertyRow& row = cast.properties[slot];
    Passage passage{boxOf(*runtime.world, slot)};
    if (!row.is(Property::Blocked))
        passage.stride = {row[Property::Vx], row[Property::Vy]};
    if (slot < runtime.motion.strides.size()) {
        const MotionMemory::Stride& noted = runtime.motion.strides[slot];
        if (noted.player == cast.idOf(slot) && noted.to + passage.stride == row.position())
            passage.stride = passage.stride + (noted.to - noted.from);
    }
    if (const PlayerId parent = parentOf(cast, slot))
        passage.stride = passage.stride + passageOf(runtime, parent.slot).stride;
    passage.fast =
        2 * std::fabs(passage.stride.x) > passage.box.width() || 2 * std::fabs(passage.stride.y) > passage.box.height();
    return passage;
}

std::optional<double> meetingOf(const Box& box, Vec2 move, const Box& other) {
    // NOLINTNEXTLINE(readability-suspicious-call-argument): it is the other that grows.
    const Box within = grownBy(other, box).grown(-contactSlack);
    double enter = -1;
    double leave = 1;
    for (const Axis* axis : {&across, &down}) {
        const double low = within.*axis->low;
        const double high = within.*axis->high;
        if (const double distance = move.*axis->of; distance != 0) {
            enter = std::max(enter, std::min(low / distance, high / distance));
            leave = std::min(leave, std::max(low / distance, high / distance));
        } else if (low >= 0 || high <= 0) {
            return std::nullopt;
        }
    }
    return enter < leave && leave > 0 ? std::optional(enter) : std::nullopt;
}

} // namespace footlight
