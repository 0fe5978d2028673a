#pragma once

#include "editor/paint/picture/picture.h"

/// Changes to all frames of a sheet. Each refuses a sheet that its frames do not fill, or that would be too large.
namespace footlight::paint {

/// For each frame to be, the frame that it was.
using FrameOrder = std::vector<int>;
inline constexpr int blankFrame = -1;

FrameOrder sameFrames(const Sheet& sheet);

/// Follows frames to their new numbers. Of two copies, the first is the original.
class Renumbering {
public:
    Renumbering(const FrameOrder& order, int oldCount);

    /// Nothing if it has been deleted. A number that named no frame stays as it is.
    std::optional<int> find(int frame) const;
    /// A deleted frame gives way to the one before it.
    int nearest(int frame) const;

private:
    std::vector<std::optional<int>> numbers_;
};

/// A sheet of one row stays a row, and any other keeps its columns and is filled up with `blank`. Animations follow.
Result<> rearrangeFrames(Picture& picture, const FrameOrder& order, Pixel blank);

/// Each frame becomes `window`, which may reach outside it. The origin and boxes stay on the same pixels.
Result<> reframe(Picture& picture, Rect window, Pixel blank);
/// Takes the nearest pixel. The origin and boxes are scaled too.
Result<> scaleFrames(Picture& picture, Size frameSize);
/// Cuts the same image into frames of another size.
Result<> slice(Picture& picture, Size frameSize);
/// Around what is drawn in any frame.
Rect drawnInAnyFrame(const Image& image, const Sheet& sheet, Pixel blank);

} // namespace footlight::paint
