#pragma once

#include "engine/cues/code.h"
#include "engine/sim/world.h"

namespace footlight {

/// A child has its own share of each of these, times its parent's.
inline constexpr std::array multipliedProperties{Property::Opacity, Property::Scale, Property::ScaleX,
                                                 Property::ScaleY};

/// What passes from a parent to its children.
struct Posture {
    Vec2 position{};
    double angle = 0;
    bool flipX = false;
    bool flipY = false;
    std::array<double, multipliedProperties.size()> factors{};
};

/// How a player is tied to others. Its properties stay in the scene's terms, and cues may assign them at any time, so
/// what differs from `given` is what they have changed.
struct Attachment {
    PlayerId parent{};
    PlayerId owner{}; ///< The player that it came with, as a part. It may since have been detached.
    Symbol point{};   ///< Of the parent's sprite.
    std::vector<PlayerId> children{};

    Posture relative{};  ///< As its parent sees it.
    Posture given{};     ///< Its own, when it last followed.
    Posture parentWas{}; ///< Its parent's then.
    bool hiddenByParent = false;

    // Set aside during the motion phase.
    double gravity = 0;
    bool blocked = false;

    bool isPart() const { return parent && parent == owner; }
};

} // namespace footlight
