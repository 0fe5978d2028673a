#include "engine/sim/cast/attaching.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/following.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/cast/z_order.h"

namespace footlight {
namespace {

/// How many generations lie below it.
int heightOf(Runtime& runtime, Slot slot) {
    const std::span children = childrenOf(runtime.world->cast, slot);
    runtime.spendSearches(children.size());
    int height = 0;
    for (const PlayerId child : children)
        height = std::max(height, 1 + heightOf(runtime, child.slot));
    return height;
}

void checkAttaching(Runtime& runtime, Slot slot, Slot parent, Symbol point) {
    const WorldState& world = *runtime.world;
    const Cast& cast = world.cast;
    if (cast.identities[slot].stage != cast.identities[parent].stage)
        fault("these two players are in different scenes"_msg);
    if (slot == parent)
        fault("'%1' cannot be attached to itself"_msg(nameOf(world, slot)));
    if (goesWith(cast, parent, slot))
        fault("'%1' cannot be attached to '%2', which is attached to it; detach that first"_msg(nameOf(world, slot),
                                                                                                nameOf(world, parent)));
    if (const SpriteId sprite = cast.properties[parent].sprite();
        point && !(sprite && world.game->sprites[sprite.index()].point(point)))
        fault("the sprite of '%1' has no point '%2'"_msg(nameOf(world, parent), world.code->symbols[point]));
    int depth = 1 + heightOf(runtime, slot);
    for (PlayerId above = parentOf(cast, parent); above; above = parentOf(cast, above.slot))
        ++depth;
    if (depth > limits::attachmentDepth)
        fault("players are attached to each other deeper than the limit of %1"_msg(limits::attachmentDepth));
    if (childrenOf(cast, parent).size() >= limits::children && parentOf(cast, slot) != cast.idOf(parent))
        fault("more than the limit of %1 players are attached to '%2'"_msg(limits::children, nameOf(world, parent)));
}

Attachment& join(Cast& cast, Stage& stage, Slot slot, Slot parent, Symbol point) {
    cast.attachments.resize(cast.identities.size());
    cast.attachments[parent].children.push_back(cast.idOf(slot));
    Attachment& attachment = cast.attachments[slot];
    attachment.parent = cast.idOf(parent);
    attachment.point = point;
    stage.hasAttachments = stage.orderChanged = true;
    return attachment;
}

} // namespace

Slot wholeOf(const Cast& cast, Slot slot) {
    while (isPart(cast, slot))
        slot = parentOf(cast, slot).slot;
    return slot;
}

void forEachDescendant(const Cast& cast, Slot slot, const std::function<void(Slot)>& visit) {
    for (const PlayerId child : childrenOf(cast, slot)) {
        visit(child.slot);
        forEachDescendant(cast, child.slot, visit);
    }
}

void attach(Runtime& runtime, Slot slot, Slot parent, Symbol point) {
    WorldState& world = *runtime.world;
    Cast& cast = world.cast;
    checkAttaching(runtime, slot, parent, point);
    Stage& stage = world.stageOf(slot);
    if (parentOf(cast, slot) == cast.idOf(parent)) {
        // A cue may ask again in every tick.
        if (point && std::exchange(cast.attachments[slot].point, point) != point)
            setOffset(world, slot, {});
        if (point || !cast.attachments[slot].point)
            return;
    }
    detach(world, slot);
    PropertyRow& row = cast.properties[slot];
    row[Property::Vx] = row[Property::Vy] = 0;
    if (slot < cast.footings.size())
        cast.footings[slot] = {};
    if (join(cast, stage, slot, parent, point).isPart())
        row[Property::Layer] = world.castingOf(slot).properties[Property::Layer];
    beginFollowing(world, slot);
}

void attachAsPart(WorldState& world, Stage& stage, Slot slot, Slot owner, Symbol point) {
    Attachment& attachment = join(world.cast, stage, slot, owner, point);
    attachment.owner = attachment.parent;
    attachment.relative = attachment.given = postureOf(world, slot);
    attachment.parentWas = postureOf(world, owner);
    followParent(world, stage, slot);
}

void detach(WorldState& world, Slot slot) {
    Cast& cast = world.cast;
    if (!parentOf(cast, slot))
        return;
    Stage& stage = world.stageOf(slot);
    endFollowing(world, stage, slot);
    const Slot whole = wholeOf(cast, slot);
    std::erase(cast.attachments[parentOf(cast, slot).slot].children, cast.idOf(slot));
    cast.attachments[slot].parent = {};
    stage.orderChanged = true;
    // A part's layer has only said on which side of its owner it is.
    if (whole != slot)
        moveBeside(world, slot, whole, cast.properties[slot][Property::Layer] >= 0);
}

void dropAttachment(Cast& cast, Slot slot) {
    if (slot >= cast.attachments.size())
        return;
    if (const PlayerId parent = parentOf(cast, slot); cast.exists(parent))
        std::erase(cast.attachments[parent.slot].children, cast.idOf(slot));
    cast.attachments[slot] = {};
}

} // namespace footlight
