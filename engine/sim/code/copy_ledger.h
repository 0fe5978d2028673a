#pragma once

#include "engine/cues/shared.h"

#include <unordered_map>

namespace footlight {

/// Says which changes to texts, lists and tiles a tick pays for as copies.
///
/// Whether a change really copies depends on the snapshots that happen to be kept, which a game must not be able to
/// tell. So the first change in a tick to anything is free, and only the game's own sharing is seen after that.
class CopyLedger {
public:
    void beginTick();

    /// Notes a change that is about to be made, and says whether it counts as a copy.
    bool countsAsCopy(const SharedHandle& changed) {
        // No snapshot holds what has been changed in this tick.
        return changed.stamp() == stamp_ ? changed.isShared() : wasCopiedBefore(changed);
    }
    /// Whether a change would be neither a copy nor news.
    bool isOwn(const SharedHandle& handle) const { return handle.stamp() == stamp_ && !handle.isShared(); }
    /// For `SharedHandle::change`. No other tick of any world has the same.
    std::uint64_t stamp() const { return stamp_; }

private:
    bool wasCopiedBefore(const SharedHandle& changed);

    std::uint64_t stamp_ = 0;
    /// Held, so that nothing new takes the identity of one.
    std::unordered_map<const void*, SharedHandle> originals_;
};

} // namespace footlight
