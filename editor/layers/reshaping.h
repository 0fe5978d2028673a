#pragma once

#include "editor/layers/stack.h"
#include "engine/image/sheet.h"

/// Changes to the frames of all layers. Tags and slices follow.
namespace footlight::layers {

/// Frame `i` becomes the one that was at `order[i]`, or an empty one where that is negative. The cels of a second
/// copy are linked to those of the first only if `links`.
void rearrangeFrames(Stack& stack, std::span<const int> order, bool links = false);
/// Each frame becomes `window`. What falls outside is kept out of sight, but not in a background.
void reframe(Stack& stack, Rect window);
/// Takes the nearest pixel. Tilemaps become ordinary layers.
void scaleFrames(Stack& stack, Size frameSize);
/// Cuts the sheet of each layer into other frames. Links end, and tilemaps become ordinary layers.
void slice(Stack& stack, const Sheet& from, const Sheet& to);

} // namespace footlight::layers
