#pragma once

#include "engine/sim/space/obstacle.h"

/// A blocked player stands on a slope at the middle of its feet, so the corners of its box reach into the hill.
namespace footlight {

/// Where to look for what a player of this box may meet in an area: the ground beneath its middle counts too.
inline Box withGroundBeneath(Box area, const Box& box) {
    area.bottom += box.width() * steepestSlope / 2;
    return area.grown(2 * contactSlack);
}

/// Makes plain boxes of some obstacles, as they are for a player with this box. A ramp is as high as it is under the
/// player's middle, and the ground that a ramp leads up to is left out until the middle is over it.
void levelFor(const Box& box, std::vector<Obstacle>& obstacles);

} // namespace footlight
