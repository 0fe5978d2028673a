#pragma once

#include "editor/preview/run/trail.h"

class QPainter;

namespace footlight {

struct Overlays {
    bool trails = true;
    bool boxes = false;
    bool walls = false;
    bool portals = false; ///< And zones.
};

// The painter is in the pixels of the game's screen.
void paintOverlays(QPainter& painter, const World& world, Overlays overlays);
void paintTrail(QPainter& painter, const Trail& trail);
void paintWatched(QPainter& painter, const World& world, PlayerId player);

} // namespace footlight
