#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// A player that the user follows. One that a scene places goes by its name, and so is still the same one after the
/// scene restarts or is edited.
struct Subject {
    std::string name{};
    PlayerId id{}; ///< Only for one whose name does not single it out.

    static Subject of(const World& world, PlayerId player);
    /// None if it is not there.
    PlayerId in(const World& world) const;

    explicit operator bool() const { return !name.empty() || id; }
    friend auto operator<=>(const Subject&, const Subject&) = default;
};

} // namespace footlight
