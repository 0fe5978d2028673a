#pragma once

#include "editor/document/renumbering.h"
#include "engine/image/image.h"
#include "engine/image/sheet.h"

#include <set>

namespace footlight::importing {

/// Where the frames of a sheet have gone in its new version.
struct FrameMatch {
    FrameOrder order{};
    /// The old frames that are gone, or whose new place is a guess.
    std::set<int> unsure{};
};

/// A frame is found by its pixels. One that has been redrawn moves as its nearest neighbour did, and where nothing is
/// found it keeps its column and row or, in a sheet that was joined from a list of pictures, its number.
FrameMatch matchFrames(const Image& before, const Sheet& from, const Image& after, const Sheet& to, bool isJoined);

} // namespace footlight::importing
