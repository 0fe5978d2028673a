#pragma once

#include "editor/document/renumbering.h"
#include "editor/paint/picture/picture.h"

/// Changes to all frames of a sheet. Each refuses a sheet that its frames do not fill, or that would be too large.
/// `blank` is that of the lowest layer.
namespace footlight::paint {

FrameOrder sameFrames(const Sheet& sheet);

/// A sheet of one row stays a row, and any other keeps its columns and is filled up with `blank`. Animations follow.
/// With `links`, the cels of a frame's copies are linked to its own.
Result<> rearrangeFrames(Picture& picture, const FrameOrder& order, Pixel blank, bool links = false);

/// Each frame becomes `window`, which may reach outside it. The origin and boxes stay on the same pixels.
Result<> reframe(Picture& picture, Rect window, Pixel blank);
/// Takes the nearest pixel. The origin and boxes are scaled too.
Result<> scaleFrames(Picture& picture, Size frameSize);
/// Cuts the same image into frames of another size.
Result<> slice(Picture& picture, Size frameSize);
/// Around what is drawn in any frame.
Rect drawnInAnyFrame(const Image& image, const Sheet& sheet, Pixel blank);

} // namespace footlight::paint
