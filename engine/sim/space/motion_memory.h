#pragma once

#include "engine/sim/space/obstacle_index.h"

namespace footlight {

/// A box at the end of a tick's motion, and the way that it came.
struct Passage {
    Box box;
    Vec2 stride{};
    bool fast = false; ///< It came so far that it may have passed something.

    Box bounds() const { return box.united(box.moved(Vec2() - stride)); }
};

/// What the motion phase works with, and what it leaves for the rest of the tick.
struct MotionMemory {
    /// A blocked player during motion.
    struct Course {
        Vec2 start;
        bool waiting = false; ///< It has not yet had its turn.
        bool called = false;  ///< It has had its turn, or waits only for what it stands on.
    };
    /// Where a player has walked, or has been taken by its velocity against obstacles.
    struct Stride {
        PlayerId player;
        Vec2 from;
        Vec2 to;
    };
    struct Shove {
        double edge = 0; ///< How far along the way of the shove its near edge lies.
        Slot slot = 0;
        double distance = 0;
        Slot by = 0;
    };
    struct Ride {
        PlayerId rider;
        PlayerId carrier;
        bool heldBack = false; ///< Something stopped it from going sideways.
    };

    ObstacleIndex obstacles;
    std::vector<Course> courses; ///< By slot.
    std::vector<Slot> turns;     ///< Each waits for the next, on which it stands.
    std::vector<Slot> solids;
    std::vector<Obstacle> heeded;
    std::vector<Obstacle> levelled;
    std::vector<Shove> comingShoves;
    std::vector<Shove> shoves;

    std::vector<Stride> strides; ///< By slot.
    std::vector<Slot> striders;
    std::vector<Ride> rides; ///< A carrier's own ride comes before its riders'.
    std::vector<Vec2> lags;  ///< By slot: how far behind its place a rider's carrier is drawn.
};

} // namespace footlight
