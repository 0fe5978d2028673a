#pragma once

#include <optional>
#include <string>

namespace footlight {

/// How a camera follows, from left to right or from top to bottom. Its places are those of the view's edge.
struct CameraAxis {
    bool isPlaced = false; ///< Until then it goes straight to its player.
    double aim = 0;        ///< Where the dead zone has been pushed to.
    double lead = 0;       ///< How far it is looking ahead of that.
    double place = 0;      ///< Where smoothing has got to, between pixels.
    // Where its player was a tick ago, and where that was drawn.
    double playerPosition = 0;
    int playerPixel = 0;
};

/// What a camera keeps besides its corner and its player.
struct CameraState {
    // What cues have assigned, in place of the scene's own.
    std::optional<double> zoom;
    std::optional<double> smoothing;
    std::optional<double> deadZoneWidth;
    std::optional<double> deadZoneHeight;
    std::optional<double> lookAheadX;
    std::optional<double> lookAheadY;
    std::optional<std::string> room;

    CameraAxis across;
    CameraAxis down;
    int lastRoom = -1; ///< Among the scene's zones. Where rooms overlap, it stays in this one.
};

} // namespace footlight
