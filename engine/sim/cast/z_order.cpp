#include "engine/sim/cast/z_order.h"

#include "engine/sim/cast/appearance.h"

namespace footlight {

void link(Cast& cast, Stage& stage, Slot slot, Slot behind) {
    Slot& fromBehind = behind == noSlot ? stage.back : cast.identities[behind].ahead;
    const Slot ahead = std::exchange(fromBehind, slot);
    (ahead == noSlot ? stage.front : cast.identities[ahead].behind) = slot;
    cast.identities[slot].behind = behind;
    cast.identities[slot].ahead = ahead;
    stage.orderChanged = true;
}

void linkInFront(Cast& cast, Stage& stage, Slot slot) {
    link(cast, stage, slot, stage.front);
}

void unlink(Cast& cast, Stage& stage, Slot slot) {
    const Identity& player = cast.identities[slot];
    (player.behind == noSlot ? stage.back : cast.identities[player.behind].ahead) = player.ahead;
    (player.ahead == noSlot ? stage.front : cast.identities[player.ahead].behind) = player.behind;
    stage.orderChanged = true;
}

void moveToEnd(WorldState& world, Slot slot, bool front) {
    Stage& stage = world.stageOf(slot);
    unlink(world.cast, stage, slot);
    link(world.cast, stage, slot, front ? stage.front : noSlot);
}

void moveBeside(WorldState& world, Slot slot, Slot other, bool inFront) {
    Cast& cast = world.cast;
    if (cast.identities[slot].stage != cast.identities[other].stage)
        fault("these two players are in different scenes"_msg);
    if (slot == other)
        return;
    Stage& stage = world.stageOf(slot);
    unlink(cast, stage, slot);
    link(cast, stage, slot, inFront ? other : cast.identities[other].behind);
    cast.properties[slot][Property::Layer] = cast.properties[other][Property::Layer];
}

void sortForDrawing(Runtime& runtime, Stage& stage) {
    const WorldState& world = *runtime.world;
    const bool byY = world.game->scenes[stage.scene.index()].sortByY;
    if (!std::exchange(stage.orderChanged, false) && !byY)
        return;
    stage.drawOrder.clear();
    for (Slot slot = stage.back; slot != noSlot; slot = world.cast.identities[slot].ahead)
        stage.drawOrder.push_back(slot);
    if (!byY && !stage.hasLayers)
        return;

    const auto comparable = [](double value) { return std::isnan(value) ? 0 : value; };
    std::vector<DrawKey>& keys = runtime.drawKeys;
    keys.clear();
    for (const Slot slot : stage.drawOrder) {
        keys.push_back({comparable(world.cast.properties[slot][Property::Layer]),
                        byY ? comparable(boxOf(world, slot).bottom) : 0, static_cast<std::uint32_t>(keys.size()),
                        slot});
    }
    std::ranges::sort(keys, [](const DrawKey& a, const DrawKey& b) {
        return a.layer != b.layer ? a.layer < b.layer : a.bottom != b.bottom ? a.bottom < b.bottom : a.rank < b.rank;
    });
    std::ranges::transform(keys, stage.drawOrder.begin(), &DrawKey::slot);
}

} // namespace footlight
