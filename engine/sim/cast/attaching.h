#pragma once

#include "engine/sim/runtime.h"

/// Parents and their children. A part is a child that came with its parent.
namespace footlight {

/// None unless it is attached.
inline PlayerId parentOf(const Cast& cast, Slot slot) {
    return slot < cast.attachments.size() ? cast.attachments[slot].parent : PlayerId();
}

inline std::span<const PlayerId> childrenOf(const Cast& cast, Slot slot) {
    if (slot >= cast.attachments.size())
        return {};
    return cast.attachments[slot].children;
}

inline bool isPart(const Cast& cast, Slot slot) {
    return slot < cast.attachments.size() && cast.attachments[slot].isPart();
}

/// Whether the first is the second, or is attached to it through any number of others.
inline bool goesWith(const Cast& cast, Slot follower, Slot leader) {
    while (follower != leader && parentOf(cast, follower))
        follower = parentOf(cast, follower).slot;
    return follower == leader;
}

/// The player that it is a part of, through any number of parts; itself if it is no part.
Slot wholeOf(const Cast& cast, Slot slot);
/// Calls `visit` with all that are attached to it, each before its own children.
void forEachDescendant(const Cast& cast, Slot slot, const std::function<void(Slot)>& visit);

/// It stays where it is, or else goes to `point` and faces as the parent does.
void attach(Runtime& runtime, Slot slot, Slot parent, Symbol point = {});
/// For a new player, whose properties are still as its owner sees them.
void attachAsPart(WorldState& world, Stage& stage, Slot slot, Slot owner, Symbol point);
void detach(WorldState& world, Slot slot);
/// For a player that leaves.
void dropAttachment(Cast& cast, Slot slot);

} // namespace footlight
