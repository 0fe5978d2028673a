#pragma once

#include "engine/cues/game.h"
#include "engine/draw/compositor.h"

/// What is done to a scene's finished picture.
namespace footlight {

/// Moves all that has been drawn. Its edges are repeated, so that no gap opens.
void shiftScreen(Point offset, Compositor& compositor);

/// One moment of a transition.
struct TransitionMoment {
    TransitionStyle style;
    double share;      ///< From 0, all the former scene, to 1.
    Point formerFocus; ///< What an iris closes on.
    Point focus;       ///< What it opens on.
};

/// Puts what is left of the former scene's picture over the one that has been drawn. Both have one size.
void drawTransition(const TransitionMoment& moment, const Frame& former, Compositor& compositor);

} // namespace footlight
